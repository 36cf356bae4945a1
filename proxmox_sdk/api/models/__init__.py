# Generated from spec/ by `python -m codegen generate`. Do not edit.

"""Every model. Each is loaded when it is first used."""

from typing import TYPE_CHECKING

from proxmox_sdk.core.lazy import lazy_names

if TYPE_CHECKING:
    from proxmox_sdk.api.models.acl_entry import AclEntry
    from proxmox_sdk.api.models.acme_account import AcmeAccount
    from proxmox_sdk.api.models.acme_challenge_type import AcmeChallengeType
    from proxmox_sdk.api.models.acme_directory import AcmeDirectory
    from proxmox_sdk.api.models.acme_meta import AcmeMeta
    from proxmox_sdk.api.models.acme_plugin import AcmePlugin
    from proxmox_sdk.api.models.acme_registration import AcmeRegistration
    from proxmox_sdk.api.models.added_cluster_node import AddedClusterNode
    from proxmox_sdk.api.models.agent_ccw_address import AgentCcwAddress
    from proxmox_sdk.api.models.agent_command_reply import AgentCommandReply
    from proxmox_sdk.api.models.agent_disk_address import AgentDiskAddress
    from proxmox_sdk.api.models.agent_failure import AgentFailure
    from proxmox_sdk.api.models.agent_file_content import AgentFileContent
    from proxmox_sdk.api.models.agent_filesystem import AgentFilesystem
    from proxmox_sdk.api.models.agent_filesystems_reply import AgentFilesystemsReply
    from proxmox_sdk.api.models.agent_freeze_status_reply import AgentFreezeStatusReply
    from proxmox_sdk.api.models.agent_host_name import AgentHostName
    from proxmox_sdk.api.models.agent_host_name_reply import AgentHostNameReply
    from proxmox_sdk.api.models.agent_info import AgentInfo
    from proxmox_sdk.api.models.agent_info_reply import AgentInfoReply
    from proxmox_sdk.api.models.agent_interface import AgentInterface
    from proxmox_sdk.api.models.agent_interface_statistics import AgentInterfaceStatistics
    from proxmox_sdk.api.models.agent_interfaces_reply import AgentInterfacesReply
    from proxmox_sdk.api.models.agent_ip_address import AgentIpAddress
    from proxmox_sdk.api.models.agent_memory_block import AgentMemoryBlock
    from proxmox_sdk.api.models.agent_memory_block_info import AgentMemoryBlockInfo
    from proxmox_sdk.api.models.agent_memory_block_info_reply import AgentMemoryBlockInfoReply
    from proxmox_sdk.api.models.agent_memory_blocks_reply import AgentMemoryBlocksReply
    from proxmox_sdk.api.models.agent_number_reply import AgentNumberReply
    from proxmox_sdk.api.models.agent_os_info import AgentOsInfo
    from proxmox_sdk.api.models.agent_os_info_reply import AgentOsInfoReply
    from proxmox_sdk.api.models.agent_outcome import AgentOutcome
    from proxmox_sdk.api.models.agent_outcome_reply import AgentOutcomeReply
    from proxmox_sdk.api.models.agent_pci_address import AgentPciAddress
    from proxmox_sdk.api.models.agent_process import AgentProcess
    from proxmox_sdk.api.models.agent_process_status import AgentProcessStatus
    from proxmox_sdk.api.models.agent_supported_command import AgentSupportedCommand
    from proxmox_sdk.api.models.agent_timezone import AgentTimezone
    from proxmox_sdk.api.models.agent_timezone_reply import AgentTimezoneReply
    from proxmox_sdk.api.models.agent_trim import AgentTrim
    from proxmox_sdk.api.models.agent_trim_reply import AgentTrimReply
    from proxmox_sdk.api.models.agent_trimmed_path import AgentTrimmedPath
    from proxmox_sdk.api.models.agent_user import AgentUser
    from proxmox_sdk.api.models.agent_users_reply import AgentUsersReply
    from proxmox_sdk.api.models.agent_vcpu import AgentVcpu
    from proxmox_sdk.api.models.agent_vcpus_reply import AgentVcpusReply
    from proxmox_sdk.api.models.api_token import ApiToken
    from proxmox_sdk.api.models.api_token_summary import ApiTokenSummary
    from proxmox_sdk.api.models.appliance_template import ApplianceTemplate
    from proxmox_sdk.api.models.apt_repositories import AptRepositories
    from proxmox_sdk.api.models.apt_repository import AptRepository
    from proxmox_sdk.api.models.apt_repository_option import AptRepositoryOption
    from proxmox_sdk.api.models.apt_source_error import AptSourceError
    from proxmox_sdk.api.models.apt_source_file import AptSourceFile
    from proxmox_sdk.api.models.apt_source_note import AptSourceNote
    from proxmox_sdk.api.models.apt_standard_repository import AptStandardRepository
    from proxmox_sdk.api.models.backup_contents import BackupContents
    from proxmox_sdk.api.models.backup_contents_guest import BackupContentsGuest
    from proxmox_sdk.api.models.backup_contents_volume import BackupContentsVolume
    from proxmox_sdk.api.models.backup_defaults import BackupDefaults
    from proxmox_sdk.api.models.backup_file_entry import BackupFileEntry
    from proxmox_sdk.api.models.backup_fleecing import BackupFleecing
    from proxmox_sdk.api.models.backup_job import BackupJob
    from proxmox_sdk.api.models.backup_job_fleecing import BackupJobFleecing
    from proxmox_sdk.api.models.backup_job_performance import BackupJobPerformance
    from proxmox_sdk.api.models.backup_job_retention import BackupJobRetention
    from proxmox_sdk.api.models.backup_performance import BackupPerformance
    from proxmox_sdk.api.models.backup_verification import BackupVerification
    from proxmox_sdk.api.models.bandwidth_limits import BandwidthLimits
    from proxmox_sdk.api.models.batch_call_result import BatchCallResult
    from proxmox_sdk.api.models.blocking_ha_resource import BlockingHaResource
    from proxmox_sdk.api.models.ceph_autoscale_status import CephAutoscaleStatus
    from proxmox_sdk.api.models.ceph_cmd_safety import CephCmdSafety
    from proxmox_sdk.api.models.ceph_config_entry import CephConfigEntry
    from proxmox_sdk.api.models.ceph_crush_node import CephCrushNode
    from proxmox_sdk.api.models.ceph_erasure_coding import CephErasureCoding
    from proxmox_sdk.api.models.ceph_filesystem import CephFilesystem
    from proxmox_sdk.api.models.ceph_flag import CephFlag
    from proxmox_sdk.api.models.ceph_fs_map import CephFsMap
    from proxmox_sdk.api.models.ceph_fs_rank import CephFsRank
    from proxmox_sdk.api.models.ceph_health import CephHealth
    from proxmox_sdk.api.models.ceph_health_check import CephHealthCheck
    from proxmox_sdk.api.models.ceph_health_message import CephHealthMessage
    from proxmox_sdk.api.models.ceph_manager import CephManager
    from proxmox_sdk.api.models.ceph_metadata import CephMetadata
    from proxmox_sdk.api.models.ceph_metadata_mds import CephMetadataMds
    from proxmox_sdk.api.models.ceph_metadata_mon import CephMetadataMon
    from proxmox_sdk.api.models.ceph_metadata_node import CephMetadataNode
    from proxmox_sdk.api.models.ceph_metadata_node_version import CephMetadataNodeVersion
    from proxmox_sdk.api.models.ceph_metadata_osd import CephMetadataOsd
    from proxmox_sdk.api.models.ceph_metadata_server import CephMetadataServer
    from proxmox_sdk.api.models.ceph_mgr_map import CephMgrMap
    from proxmox_sdk.api.models.ceph_mon_map import CephMonMap
    from proxmox_sdk.api.models.ceph_mon_map_entry import CephMonMapEntry
    from proxmox_sdk.api.models.ceph_monitor import CephMonitor
    from proxmox_sdk.api.models.ceph_osd_lv_info import CephOsdLvInfo
    from proxmox_sdk.api.models.ceph_osd_map import CephOsdMap
    from proxmox_sdk.api.models.ceph_osd_metadata import CephOsdMetadata
    from proxmox_sdk.api.models.ceph_osd_metadata_device import CephOsdMetadataDevice
    from proxmox_sdk.api.models.ceph_osd_metadata_osd import CephOsdMetadataOsd
    from proxmox_sdk.api.models.ceph_osd_tree import CephOsdTree
    from proxmox_sdk.api.models.ceph_pg_map import CephPgMap
    from proxmox_sdk.api.models.ceph_pg_state_count import CephPgStateCount
    from proxmox_sdk.api.models.ceph_pool_status import CephPoolStatus
    from proxmox_sdk.api.models.ceph_pool_summary import CephPoolSummary
    from proxmox_sdk.api.models.ceph_standby_manager import CephStandbyManager
    from proxmox_sdk.api.models.ceph_status import CephStatus
    from proxmox_sdk.api.models.certificate import Certificate
    from proxmox_sdk.api.models.cluster_firewall_options import ClusterFirewallOptions
    from proxmox_sdk.api.models.cluster_join_info import ClusterJoinInfo
    from proxmox_sdk.api.models.cluster_join_node import ClusterJoinNode
    from proxmox_sdk.api.models.cluster_log_entry import ClusterLogEntry
    from proxmox_sdk.api.models.cluster_options import ClusterOptions
    from proxmox_sdk.api.models.cluster_resource import ClusterResource
    from proxmox_sdk.api.models.cluster_status_entry import ClusterStatusEntry
    from proxmox_sdk.api.models.cluster_task import ClusterTask
    from proxmox_sdk.api.models.console_socket import ConsoleSocket
    from proxmox_sdk.api.models.corosync_link import CorosyncLink
    from proxmox_sdk.api.models.corosync_link_setting import CorosyncLinkSetting
    from proxmox_sdk.api.models.corosync_node import CorosyncNode
    from proxmox_sdk.api.models.corosync_totem import CorosyncTotem
    from proxmox_sdk.api.models.cpu_flag import CpuFlag
    from proxmox_sdk.api.models.cpu_model import CpuModel
    from proxmox_sdk.api.models.custom_cpu_model import CustomCpuModel
    from proxmox_sdk.api.models.directory_mapping import DirectoryMapping
    from proxmox_sdk.api.models.directory_mapping_target import DirectoryMappingTarget
    from proxmox_sdk.api.models.directory_mount import DirectoryMount
    from proxmox_sdk.api.models.firewall_alias import FirewallAlias
    from proxmox_sdk.api.models.firewall_ipset import FirewallIpset
    from proxmox_sdk.api.models.firewall_ipset_entry import FirewallIpsetEntry
    from proxmox_sdk.api.models.firewall_log_rate_limit import FirewallLogRateLimit
    from proxmox_sdk.api.models.firewall_macro import FirewallMacro
    from proxmox_sdk.api.models.firewall_reference import FirewallReference
    from proxmox_sdk.api.models.firewall_rule import FirewallRule
    from proxmox_sdk.api.models.gotify_endpoint import GotifyEndpoint
    from proxmox_sdk.api.models.gotify_endpoint_summary import GotifyEndpointSummary
    from proxmox_sdk.api.models.group import Group
    from proxmox_sdk.api.models.group_summary import GroupSummary
    from proxmox_sdk.api.models.guest_firewall_options import GuestFirewallOptions
    from proxmox_sdk.api.models.guest_ha_state import GuestHaState
    from proxmox_sdk.api.models.guest_nic_traffic import GuestNicTraffic
    from proxmox_sdk.api.models.guest_rrd_sample import GuestRrdSample
    from proxmox_sdk.api.models.guest_without_backup_job import GuestWithoutBackupJob
    from proxmox_sdk.api.models.ha_command_result import HaCommandResult
    from proxmox_sdk.api.models.ha_disarm_state import HaDisarmState
    from proxmox_sdk.api.models.ha_group import HaGroup
    from proxmox_sdk.api.models.ha_lrm_state import HaLrmState
    from proxmox_sdk.api.models.ha_manager_state import HaManagerState
    from proxmox_sdk.api.models.ha_manager_status import HaManagerStatus
    from proxmox_sdk.api.models.ha_migration import HaMigration
    from proxmox_sdk.api.models.ha_node_request import HaNodeRequest
    from proxmox_sdk.api.models.ha_options import HaOptions
    from proxmox_sdk.api.models.ha_quorum import HaQuorum
    from proxmox_sdk.api.models.ha_relocation import HaRelocation
    from proxmox_sdk.api.models.ha_resource import HaResource
    from proxmox_sdk.api.models.ha_resource_config import HaResourceConfig
    from proxmox_sdk.api.models.ha_rule import HaRule
    from proxmox_sdk.api.models.ha_service_state import HaServiceState
    from proxmox_sdk.api.models.ha_setting import HaSetting
    from proxmox_sdk.api.models.ha_status_entry import HaStatusEntry
    from proxmox_sdk.api.models.import_metadata import ImportMetadata
    from proxmox_sdk.api.models.import_metadata_warning import ImportMetadataWarning
    from proxmox_sdk.api.models.imported_nic import ImportedNic
    from proxmox_sdk.api.models.index_entry import IndexEntry
    from proxmox_sdk.api.models.location import Location
    from proxmox_sdk.api.models.log_line import LogLine
    from proxmox_sdk.api.models.login import Login
    from proxmox_sdk.api.models.lvm_physical_volume import LvmPhysicalVolume
    from proxmox_sdk.api.models.lvm_thin_pool import LvmThinPool
    from proxmox_sdk.api.models.lvm_tree import LvmTree
    from proxmox_sdk.api.models.lvm_volume_group import LvmVolumeGroup
    from proxmox_sdk.api.models.lxc_config import LxcConfig
    from proxmox_sdk.api.models.lxc_device import LxcDevice
    from proxmox_sdk.api.models.lxc_feature_check import LxcFeatureCheck
    from proxmox_sdk.api.models.lxc_features import LxcFeatures
    from proxmox_sdk.api.models.lxc_interface import LxcInterface
    from proxmox_sdk.api.models.lxc_interface_ip_address import LxcInterfaceIpAddress
    from proxmox_sdk.api.models.lxc_migration_check import LxcMigrationCheck
    from proxmox_sdk.api.models.lxc_mount_point import LxcMountPoint
    from proxmox_sdk.api.models.lxc_net import LxcNet
    from proxmox_sdk.api.models.lxc_rootfs import LxcRootfs
    from proxmox_sdk.api.models.lxc_snapshot import LxcSnapshot
    from proxmox_sdk.api.models.lxc_status import LxcStatus
    from proxmox_sdk.api.models.lxc_summary import LxcSummary
    from proxmox_sdk.api.models.lxc_unused import LxcUnused
    from proxmox_sdk.api.models.machine_type import MachineType
    from proxmox_sdk.api.models.mapped_resource import MappedResource
    from proxmox_sdk.api.models.mapping_check import MappingCheck
    from proxmox_sdk.api.models.mediated_device_type import MediatedDeviceType
    from proxmox_sdk.api.models.metric_sample import MetricSample
    from proxmox_sdk.api.models.metric_server_config import MetricServerConfig
    from proxmox_sdk.api.models.metric_server_summary import MetricServerSummary
    from proxmox_sdk.api.models.metrics_export import MetricsExport
    from proxmox_sdk.api.models.migration_capabilities import MigrationCapabilities
    from proxmox_sdk.api.models.migration_disk import MigrationDisk
    from proxmox_sdk.api.models.migration_obstacles import MigrationObstacles
    from proxmox_sdk.api.models.migration_tunnel import MigrationTunnel
    from proxmox_sdk.api.models.migration_tunnel_socket import MigrationTunnelSocket
    from proxmox_sdk.api.models.named_entry import NamedEntry
    from proxmox_sdk.api.models.network_interface import NetworkInterface
    from proxmox_sdk.api.models.new_api_token import NewApiToken
    from proxmox_sdk.api.models.new_tfa_entry import NewTfaEntry
    from proxmox_sdk.api.models.next_id_options import NextIdOptions
    from proxmox_sdk.api.models.next_id_setting import NextIdSetting
    from proxmox_sdk.api.models.node_acme import NodeAcme
    from proxmox_sdk.api.models.node_acme_domain import NodeAcmeDomain
    from proxmox_sdk.api.models.node_config import NodeConfig
    from proxmox_sdk.api.models.node_dns import NodeDns
    from proxmox_sdk.api.models.node_firewall_options import NodeFirewallOptions
    from proxmox_sdk.api.models.node_hosts import NodeHosts
    from proxmox_sdk.api.models.node_ksm import NodeKsm
    from proxmox_sdk.api.models.node_rrd_sample import NodeRrdSample
    from proxmox_sdk.api.models.node_service import NodeService
    from proxmox_sdk.api.models.node_status import NodeStatus
    from proxmox_sdk.api.models.node_status_boot_info import NodeStatusBootInfo
    from proxmox_sdk.api.models.node_status_cpuinfo import NodeStatusCpuinfo
    from proxmox_sdk.api.models.node_status_current_kernel import NodeStatusCurrentKernel
    from proxmox_sdk.api.models.node_status_memory import NodeStatusMemory
    from proxmox_sdk.api.models.node_status_rootfs import NodeStatusRootfs
    from proxmox_sdk.api.models.node_storage import NodeStorage
    from proxmox_sdk.api.models.node_subscription import NodeSubscription
    from proxmox_sdk.api.models.node_summary import NodeSummary
    from proxmox_sdk.api.models.node_swap import NodeSwap
    from proxmox_sdk.api.models.node_task import NodeTask
    from proxmox_sdk.api.models.node_task_status import NodeTaskStatus
    from proxmox_sdk.api.models.node_time import NodeTime
    from proxmox_sdk.api.models.node_version import NodeVersion
    from proxmox_sdk.api.models.node_wake_on_lan import NodeWakeOnLan
    from proxmox_sdk.api.models.notification_field_value import NotificationFieldValue
    from proxmox_sdk.api.models.notification_matcher import NotificationMatcher
    from proxmox_sdk.api.models.notification_matcher_summary import NotificationMatcherSummary
    from proxmox_sdk.api.models.notification_target import NotificationTarget
    from proxmox_sdk.api.models.notify_options import NotifyOptions
    from proxmox_sdk.api.models.notify_setting import NotifySetting
    from proxmox_sdk.api.models.openid_login import OpenidLogin
    from proxmox_sdk.api.models.package_update import PackageUpdate
    from proxmox_sdk.api.models.package_version import PackageVersion
    from proxmox_sdk.api.models.pci_device import PciDevice
    from proxmox_sdk.api.models.pci_mapping import PciMapping
    from proxmox_sdk.api.models.pci_mapping_target import PciMappingTarget
    from proxmox_sdk.api.models.pending_setting import PendingSetting
    from proxmox_sdk.api.models.physical_disk import PhysicalDisk
    from proxmox_sdk.api.models.pool import Pool
    from proxmox_sdk.api.models.pool_member import PoolMember
    from proxmox_sdk.api.models.prune_backups import PruneBackups
    from proxmox_sdk.api.models.prune_decision import PruneDecision
    from proxmox_sdk.api.models.qdevice_status import QdeviceStatus
    from proxmox_sdk.api.models.qemu_agent import QemuAgent
    from proxmox_sdk.api.models.qemu_amd_sev import QemuAmdSev
    from proxmox_sdk.api.models.qemu_audio import QemuAudio
    from proxmox_sdk.api.models.qemu_balloon_info import QemuBalloonInfo
    from proxmox_sdk.api.models.qemu_block_statistics import QemuBlockStatistics
    from proxmox_sdk.api.models.qemu_boot import QemuBoot
    from proxmox_sdk.api.models.qemu_cloud_init_files import QemuCloudInitFiles
    from proxmox_sdk.api.models.qemu_config import QemuConfig
    from proxmox_sdk.api.models.qemu_cpu import QemuCpu
    from proxmox_sdk.api.models.qemu_efi_disk import QemuEfiDisk
    from proxmox_sdk.api.models.qemu_feature_check import QemuFeatureCheck
    from proxmox_sdk.api.models.qemu_host_pci import QemuHostPci
    from proxmox_sdk.api.models.qemu_ide import QemuIde
    from proxmox_sdk.api.models.qemu_intel_tdx import QemuIntelTdx
    from proxmox_sdk.api.models.qemu_ip_config import QemuIpConfig
    from proxmox_sdk.api.models.qemu_ivshmem import QemuIvshmem
    from proxmox_sdk.api.models.qemu_machine import QemuMachine
    from proxmox_sdk.api.models.qemu_memory import QemuMemory
    from proxmox_sdk.api.models.qemu_meta import QemuMeta
    from proxmox_sdk.api.models.qemu_migration_check import QemuMigrationCheck
    from proxmox_sdk.api.models.qemu_net import QemuNet
    from proxmox_sdk.api.models.qemu_nic_traffic import QemuNicTraffic
    from proxmox_sdk.api.models.qemu_numa import QemuNuma
    from proxmox_sdk.api.models.qemu_rng import QemuRng
    from proxmox_sdk.api.models.qemu_sata import QemuSata
    from proxmox_sdk.api.models.qemu_scsi import QemuScsi
    from proxmox_sdk.api.models.qemu_smbios import QemuSmbios
    from proxmox_sdk.api.models.qemu_snapshot import QemuSnapshot
    from proxmox_sdk.api.models.qemu_spice_enhancements import QemuSpiceEnhancements
    from proxmox_sdk.api.models.qemu_status import QemuStatus
    from proxmox_sdk.api.models.qemu_summary import QemuSummary
    from proxmox_sdk.api.models.qemu_tpm_state import QemuTpmState
    from proxmox_sdk.api.models.qemu_unused import QemuUnused
    from proxmox_sdk.api.models.qemu_usb import QemuUsb
    from proxmox_sdk.api.models.qemu_vga import QemuVga
    from proxmox_sdk.api.models.qemu_virtio import QemuVirtio
    from proxmox_sdk.api.models.qemu_virtiofs import QemuVirtiofs
    from proxmox_sdk.api.models.qemu_watchdog import QemuWatchdog
    from proxmox_sdk.api.models.realm_config import RealmConfig
    from proxmox_sdk.api.models.realm_summary import RealmSummary
    from proxmox_sdk.api.models.realm_sync_job import RealmSyncJob
    from proxmox_sdk.api.models.realm_sync_options import RealmSyncOptions
    from proxmox_sdk.api.models.realm_tfa import RealmTfa
    from proxmox_sdk.api.models.remote_endpoint import RemoteEndpoint
    from proxmox_sdk.api.models.replication_job import ReplicationJob
    from proxmox_sdk.api.models.replication_job_summary import ReplicationJobSummary
    from proxmox_sdk.api.models.replication_status import ReplicationStatus
    from proxmox_sdk.api.models.role_privileges import RolePrivileges
    from proxmox_sdk.api.models.role_summary import RoleSummary
    from proxmox_sdk.api.models.rrd_image import RrdImage
    from proxmox_sdk.api.models.saved_storage import SavedStorage
    from proxmox_sdk.api.models.saved_storage_config import SavedStorageConfig
    from proxmox_sdk.api.models.scanned_cifs_share import ScannedCifsShare
    from proxmox_sdk.api.models.scanned_gluster_volume import ScannedGlusterVolume
    from proxmox_sdk.api.models.scanned_iscsi_target import ScannedIscsiTarget
    from proxmox_sdk.api.models.scanned_nfs_export import ScannedNfsExport
    from proxmox_sdk.api.models.scanned_pbs_datastore import ScannedPbsDatastore
    from proxmox_sdk.api.models.scanned_volume_group import ScannedVolumeGroup
    from proxmox_sdk.api.models.scanned_zfs_pool import ScannedZfsPool
    from proxmox_sdk.api.models.scheduled_run import ScheduledRun
    from proxmox_sdk.api.models.scheduling_options import SchedulingOptions
    from proxmox_sdk.api.models.scheduling_setting import SchedulingSetting
    from proxmox_sdk.api.models.sdn_bridge import SdnBridge
    from proxmox_sdk.api.models.sdn_bridge_port import SdnBridgePort
    from proxmox_sdk.api.models.sdn_controller import SdnController
    from proxmox_sdk.api.models.sdn_controller_changes import SdnControllerChanges
    from proxmox_sdk.api.models.sdn_dhcp_range import SdnDhcpRange
    from proxmox_sdk.api.models.sdn_dhcp_range_setting import SdnDhcpRangeSetting
    from proxmox_sdk.api.models.sdn_dns_config import SdnDnsConfig
    from proxmox_sdk.api.models.sdn_dry_run import SdnDryRun
    from proxmox_sdk.api.models.sdn_fabric import SdnFabric
    from proxmox_sdk.api.models.sdn_fabric_interface import SdnFabricInterface
    from proxmox_sdk.api.models.sdn_fabric_interface_status import SdnFabricInterfaceStatus
    from proxmox_sdk.api.models.sdn_fabric_neighbor import SdnFabricNeighbor
    from proxmox_sdk.api.models.sdn_fabric_node import SdnFabricNode
    from proxmox_sdk.api.models.sdn_fabric_peer import SdnFabricPeer
    from proxmox_sdk.api.models.sdn_fabric_route import SdnFabricRoute
    from proxmox_sdk.api.models.sdn_fabrics_and_nodes import SdnFabricsAndNodes
    from proxmox_sdk.api.models.sdn_ip_vrf_entry import SdnIpVrfEntry
    from proxmox_sdk.api.models.sdn_ipam_address import SdnIpamAddress
    from proxmox_sdk.api.models.sdn_ipam_config import SdnIpamConfig
    from proxmox_sdk.api.models.sdn_mac_vrf_entry import SdnMacVrfEntry
    from proxmox_sdk.api.models.sdn_prefix_list import SdnPrefixList
    from proxmox_sdk.api.models.sdn_prefix_list_entry import SdnPrefixListEntry
    from proxmox_sdk.api.models.sdn_prefix_rule import SdnPrefixRule
    from proxmox_sdk.api.models.sdn_redistribution import SdnRedistribution
    from proxmox_sdk.api.models.sdn_route_map_action import SdnRouteMapAction
    from proxmox_sdk.api.models.sdn_route_map_entry import SdnRouteMapEntry
    from proxmox_sdk.api.models.sdn_route_map_exit import SdnRouteMapExit
    from proxmox_sdk.api.models.sdn_route_map_match import SdnRouteMapMatch
    from proxmox_sdk.api.models.sdn_subnet import SdnSubnet
    from proxmox_sdk.api.models.sdn_vnet import SdnVnet
    from proxmox_sdk.api.models.sdn_vnet_changes import SdnVnetChanges
    from proxmox_sdk.api.models.sdn_vnet_status import SdnVnetStatus
    from proxmox_sdk.api.models.sdn_zone import SdnZone
    from proxmox_sdk.api.models.sdn_zone_changes import SdnZoneChanges
    from proxmox_sdk.api.models.sdn_zone_status import SdnZoneStatus
    from proxmox_sdk.api.models.security_group import SecurityGroup
    from proxmox_sdk.api.models.sendmail_endpoint import SendmailEndpoint
    from proxmox_sdk.api.models.sendmail_endpoint_summary import SendmailEndpointSummary
    from proxmox_sdk.api.models.smart_attribute import SmartAttribute
    from proxmox_sdk.api.models.smart_report import SmartReport
    from proxmox_sdk.api.models.smtp_endpoint import SmtpEndpoint
    from proxmox_sdk.api.models.smtp_endpoint_summary import SmtpEndpointSummary
    from proxmox_sdk.api.models.spice_connection import SpiceConnection
    from proxmox_sdk.api.models.startup_order import StartupOrder
    from proxmox_sdk.api.models.storage_config import StorageConfig
    from proxmox_sdk.api.models.storage_formats import StorageFormats
    from proxmox_sdk.api.models.storage_identity import StorageIdentity
    from proxmox_sdk.api.models.storage_rrd_sample import StorageRrdSample
    from proxmox_sdk.api.models.storage_status import StorageStatus
    from proxmox_sdk.api.models.tag_access_options import TagAccessOptions
    from proxmox_sdk.api.models.tag_access_setting import TagAccessSetting
    from proxmox_sdk.api.models.tag_style_options import TagStyleOptions
    from proxmox_sdk.api.models.tag_style_setting import TagStyleSetting
    from proxmox_sdk.api.models.terminal_connection import TerminalConnection
    from proxmox_sdk.api.models.tfa_entry import TfaEntry
    from proxmox_sdk.api.models.transfer_options import TransferOptions
    from proxmox_sdk.api.models.transfer_setting import TransferSetting
    from proxmox_sdk.api.models.u2f_options import U2fOptions
    from proxmox_sdk.api.models.u2f_setting import U2fSetting
    from proxmox_sdk.api.models.updated_api_token import UpdatedApiToken
    from proxmox_sdk.api.models.url_metadata import UrlMetadata
    from proxmox_sdk.api.models.usb_device import UsbDevice
    from proxmox_sdk.api.models.usb_mapping import UsbMapping
    from proxmox_sdk.api.models.usb_mapping_target import UsbMappingTarget
    from proxmox_sdk.api.models.user import User
    from proxmox_sdk.api.models.user_summary import UserSummary
    from proxmox_sdk.api.models.user_tfa_summary import UserTfaSummary
    from proxmox_sdk.api.models.user_tfa_types import UserTfaTypes
    from proxmox_sdk.api.models.version import Version
    from proxmox_sdk.api.models.vnc_connection import VncConnection
    from proxmox_sdk.api.models.vnet_firewall_options import VnetFirewallOptions
    from proxmox_sdk.api.models.volume_details import VolumeDetails
    from proxmox_sdk.api.models.volume_summary import VolumeSummary
    from proxmox_sdk.api.models.webauthn_options import WebauthnOptions
    from proxmox_sdk.api.models.webauthn_setting import WebauthnSetting
    from proxmox_sdk.api.models.webhook_endpoint import WebhookEndpoint
    from proxmox_sdk.api.models.webhook_endpoint_summary import WebhookEndpointSummary
    from proxmox_sdk.api.models.zfs_draid import ZfsDraid
    from proxmox_sdk.api.models.zfs_pool import ZfsPool
    from proxmox_sdk.api.models.zfs_pool_summary import ZfsPoolSummary
    from proxmox_sdk.api.models.zfs_vdev import ZfsVdev
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            ".acl_entry": ["AclEntry"],
            ".acme_account": ["AcmeAccount"],
            ".acme_challenge_type": ["AcmeChallengeType"],
            ".acme_directory": ["AcmeDirectory"],
            ".acme_meta": ["AcmeMeta"],
            ".acme_plugin": ["AcmePlugin"],
            ".acme_registration": ["AcmeRegistration"],
            ".added_cluster_node": ["AddedClusterNode"],
            ".agent_ccw_address": ["AgentCcwAddress"],
            ".agent_command_reply": ["AgentCommandReply"],
            ".agent_disk_address": ["AgentDiskAddress"],
            ".agent_failure": ["AgentFailure"],
            ".agent_file_content": ["AgentFileContent"],
            ".agent_filesystem": ["AgentFilesystem"],
            ".agent_filesystems_reply": ["AgentFilesystemsReply"],
            ".agent_freeze_status_reply": ["AgentFreezeStatusReply"],
            ".agent_host_name": ["AgentHostName"],
            ".agent_host_name_reply": ["AgentHostNameReply"],
            ".agent_info": ["AgentInfo"],
            ".agent_info_reply": ["AgentInfoReply"],
            ".agent_interface": ["AgentInterface"],
            ".agent_interface_statistics": ["AgentInterfaceStatistics"],
            ".agent_interfaces_reply": ["AgentInterfacesReply"],
            ".agent_ip_address": ["AgentIpAddress"],
            ".agent_memory_block": ["AgentMemoryBlock"],
            ".agent_memory_block_info": ["AgentMemoryBlockInfo"],
            ".agent_memory_block_info_reply": ["AgentMemoryBlockInfoReply"],
            ".agent_memory_blocks_reply": ["AgentMemoryBlocksReply"],
            ".agent_number_reply": ["AgentNumberReply"],
            ".agent_os_info": ["AgentOsInfo"],
            ".agent_os_info_reply": ["AgentOsInfoReply"],
            ".agent_outcome": ["AgentOutcome"],
            ".agent_outcome_reply": ["AgentOutcomeReply"],
            ".agent_pci_address": ["AgentPciAddress"],
            ".agent_process": ["AgentProcess"],
            ".agent_process_status": ["AgentProcessStatus"],
            ".agent_supported_command": ["AgentSupportedCommand"],
            ".agent_timezone": ["AgentTimezone"],
            ".agent_timezone_reply": ["AgentTimezoneReply"],
            ".agent_trim": ["AgentTrim"],
            ".agent_trim_reply": ["AgentTrimReply"],
            ".agent_trimmed_path": ["AgentTrimmedPath"],
            ".agent_user": ["AgentUser"],
            ".agent_users_reply": ["AgentUsersReply"],
            ".agent_vcpu": ["AgentVcpu"],
            ".agent_vcpus_reply": ["AgentVcpusReply"],
            ".api_token": ["ApiToken"],
            ".api_token_summary": ["ApiTokenSummary"],
            ".appliance_template": ["ApplianceTemplate"],
            ".apt_repositories": ["AptRepositories"],
            ".apt_repository": ["AptRepository"],
            ".apt_repository_option": ["AptRepositoryOption"],
            ".apt_source_error": ["AptSourceError"],
            ".apt_source_file": ["AptSourceFile"],
            ".apt_source_note": ["AptSourceNote"],
            ".apt_standard_repository": ["AptStandardRepository"],
            ".backup_contents": ["BackupContents"],
            ".backup_contents_guest": ["BackupContentsGuest"],
            ".backup_contents_volume": ["BackupContentsVolume"],
            ".backup_defaults": ["BackupDefaults"],
            ".backup_file_entry": ["BackupFileEntry"],
            ".backup_fleecing": ["BackupFleecing"],
            ".backup_job": ["BackupJob"],
            ".backup_job_fleecing": ["BackupJobFleecing"],
            ".backup_job_performance": ["BackupJobPerformance"],
            ".backup_job_retention": ["BackupJobRetention"],
            ".backup_performance": ["BackupPerformance"],
            ".backup_verification": ["BackupVerification"],
            ".bandwidth_limits": ["BandwidthLimits"],
            ".batch_call_result": ["BatchCallResult"],
            ".blocking_ha_resource": ["BlockingHaResource"],
            ".ceph_autoscale_status": ["CephAutoscaleStatus"],
            ".ceph_cmd_safety": ["CephCmdSafety"],
            ".ceph_config_entry": ["CephConfigEntry"],
            ".ceph_crush_node": ["CephCrushNode"],
            ".ceph_erasure_coding": ["CephErasureCoding"],
            ".ceph_filesystem": ["CephFilesystem"],
            ".ceph_flag": ["CephFlag"],
            ".ceph_fs_map": ["CephFsMap"],
            ".ceph_fs_rank": ["CephFsRank"],
            ".ceph_health": ["CephHealth"],
            ".ceph_health_check": ["CephHealthCheck"],
            ".ceph_health_message": ["CephHealthMessage"],
            ".ceph_manager": ["CephManager"],
            ".ceph_metadata": ["CephMetadata"],
            ".ceph_metadata_mds": ["CephMetadataMds"],
            ".ceph_metadata_mon": ["CephMetadataMon"],
            ".ceph_metadata_node": ["CephMetadataNode"],
            ".ceph_metadata_node_version": ["CephMetadataNodeVersion"],
            ".ceph_metadata_osd": ["CephMetadataOsd"],
            ".ceph_metadata_server": ["CephMetadataServer"],
            ".ceph_mgr_map": ["CephMgrMap"],
            ".ceph_mon_map": ["CephMonMap"],
            ".ceph_mon_map_entry": ["CephMonMapEntry"],
            ".ceph_monitor": ["CephMonitor"],
            ".ceph_osd_lv_info": ["CephOsdLvInfo"],
            ".ceph_osd_map": ["CephOsdMap"],
            ".ceph_osd_metadata": ["CephOsdMetadata"],
            ".ceph_osd_metadata_device": ["CephOsdMetadataDevice"],
            ".ceph_osd_metadata_osd": ["CephOsdMetadataOsd"],
            ".ceph_osd_tree": ["CephOsdTree"],
            ".ceph_pg_map": ["CephPgMap"],
            ".ceph_pg_state_count": ["CephPgStateCount"],
            ".ceph_pool_status": ["CephPoolStatus"],
            ".ceph_pool_summary": ["CephPoolSummary"],
            ".ceph_standby_manager": ["CephStandbyManager"],
            ".ceph_status": ["CephStatus"],
            ".certificate": ["Certificate"],
            ".cluster_firewall_options": ["ClusterFirewallOptions"],
            ".cluster_join_info": ["ClusterJoinInfo"],
            ".cluster_join_node": ["ClusterJoinNode"],
            ".cluster_log_entry": ["ClusterLogEntry"],
            ".cluster_options": ["ClusterOptions"],
            ".cluster_resource": ["ClusterResource"],
            ".cluster_status_entry": ["ClusterStatusEntry"],
            ".cluster_task": ["ClusterTask"],
            ".console_socket": ["ConsoleSocket"],
            ".corosync_link": ["CorosyncLink"],
            ".corosync_link_setting": ["CorosyncLinkSetting"],
            ".corosync_node": ["CorosyncNode"],
            ".corosync_totem": ["CorosyncTotem"],
            ".cpu_flag": ["CpuFlag"],
            ".cpu_model": ["CpuModel"],
            ".custom_cpu_model": ["CustomCpuModel"],
            ".directory_mapping": ["DirectoryMapping"],
            ".directory_mapping_target": ["DirectoryMappingTarget"],
            ".directory_mount": ["DirectoryMount"],
            ".firewall_alias": ["FirewallAlias"],
            ".firewall_ipset": ["FirewallIpset"],
            ".firewall_ipset_entry": ["FirewallIpsetEntry"],
            ".firewall_log_rate_limit": ["FirewallLogRateLimit"],
            ".firewall_macro": ["FirewallMacro"],
            ".firewall_reference": ["FirewallReference"],
            ".firewall_rule": ["FirewallRule"],
            ".gotify_endpoint": ["GotifyEndpoint"],
            ".gotify_endpoint_summary": ["GotifyEndpointSummary"],
            ".group": ["Group"],
            ".group_summary": ["GroupSummary"],
            ".guest_firewall_options": ["GuestFirewallOptions"],
            ".guest_ha_state": ["GuestHaState"],
            ".guest_nic_traffic": ["GuestNicTraffic"],
            ".guest_rrd_sample": ["GuestRrdSample"],
            ".guest_without_backup_job": ["GuestWithoutBackupJob"],
            ".ha_command_result": ["HaCommandResult"],
            ".ha_disarm_state": ["HaDisarmState"],
            ".ha_group": ["HaGroup"],
            ".ha_lrm_state": ["HaLrmState"],
            ".ha_manager_state": ["HaManagerState"],
            ".ha_manager_status": ["HaManagerStatus"],
            ".ha_migration": ["HaMigration"],
            ".ha_node_request": ["HaNodeRequest"],
            ".ha_options": ["HaOptions"],
            ".ha_quorum": ["HaQuorum"],
            ".ha_relocation": ["HaRelocation"],
            ".ha_resource": ["HaResource"],
            ".ha_resource_config": ["HaResourceConfig"],
            ".ha_rule": ["HaRule"],
            ".ha_service_state": ["HaServiceState"],
            ".ha_setting": ["HaSetting"],
            ".ha_status_entry": ["HaStatusEntry"],
            ".import_metadata": ["ImportMetadata"],
            ".import_metadata_warning": ["ImportMetadataWarning"],
            ".imported_nic": ["ImportedNic"],
            ".index_entry": ["IndexEntry"],
            ".location": ["Location"],
            ".log_line": ["LogLine"],
            ".login": ["Login"],
            ".lvm_physical_volume": ["LvmPhysicalVolume"],
            ".lvm_thin_pool": ["LvmThinPool"],
            ".lvm_tree": ["LvmTree"],
            ".lvm_volume_group": ["LvmVolumeGroup"],
            ".lxc_config": ["LxcConfig"],
            ".lxc_device": ["LxcDevice"],
            ".lxc_feature_check": ["LxcFeatureCheck"],
            ".lxc_features": ["LxcFeatures"],
            ".lxc_interface": ["LxcInterface"],
            ".lxc_interface_ip_address": ["LxcInterfaceIpAddress"],
            ".lxc_migration_check": ["LxcMigrationCheck"],
            ".lxc_mount_point": ["LxcMountPoint"],
            ".lxc_net": ["LxcNet"],
            ".lxc_rootfs": ["LxcRootfs"],
            ".lxc_snapshot": ["LxcSnapshot"],
            ".lxc_status": ["LxcStatus"],
            ".lxc_summary": ["LxcSummary"],
            ".lxc_unused": ["LxcUnused"],
            ".machine_type": ["MachineType"],
            ".mapped_resource": ["MappedResource"],
            ".mapping_check": ["MappingCheck"],
            ".mediated_device_type": ["MediatedDeviceType"],
            ".metric_sample": ["MetricSample"],
            ".metric_server_config": ["MetricServerConfig"],
            ".metric_server_summary": ["MetricServerSummary"],
            ".metrics_export": ["MetricsExport"],
            ".migration_capabilities": ["MigrationCapabilities"],
            ".migration_disk": ["MigrationDisk"],
            ".migration_obstacles": ["MigrationObstacles"],
            ".migration_tunnel": ["MigrationTunnel"],
            ".migration_tunnel_socket": ["MigrationTunnelSocket"],
            ".named_entry": ["NamedEntry"],
            ".network_interface": ["NetworkInterface"],
            ".new_api_token": ["NewApiToken"],
            ".new_tfa_entry": ["NewTfaEntry"],
            ".next_id_options": ["NextIdOptions"],
            ".next_id_setting": ["NextIdSetting"],
            ".node_acme": ["NodeAcme"],
            ".node_acme_domain": ["NodeAcmeDomain"],
            ".node_config": ["NodeConfig"],
            ".node_dns": ["NodeDns"],
            ".node_firewall_options": ["NodeFirewallOptions"],
            ".node_hosts": ["NodeHosts"],
            ".node_ksm": ["NodeKsm"],
            ".node_rrd_sample": ["NodeRrdSample"],
            ".node_service": ["NodeService"],
            ".node_status": ["NodeStatus"],
            ".node_status_boot_info": ["NodeStatusBootInfo"],
            ".node_status_cpuinfo": ["NodeStatusCpuinfo"],
            ".node_status_current_kernel": ["NodeStatusCurrentKernel"],
            ".node_status_memory": ["NodeStatusMemory"],
            ".node_status_rootfs": ["NodeStatusRootfs"],
            ".node_storage": ["NodeStorage"],
            ".node_subscription": ["NodeSubscription"],
            ".node_summary": ["NodeSummary"],
            ".node_swap": ["NodeSwap"],
            ".node_task": ["NodeTask"],
            ".node_task_status": ["NodeTaskStatus"],
            ".node_time": ["NodeTime"],
            ".node_version": ["NodeVersion"],
            ".node_wake_on_lan": ["NodeWakeOnLan"],
            ".notification_field_value": ["NotificationFieldValue"],
            ".notification_matcher": ["NotificationMatcher"],
            ".notification_matcher_summary": ["NotificationMatcherSummary"],
            ".notification_target": ["NotificationTarget"],
            ".notify_options": ["NotifyOptions"],
            ".notify_setting": ["NotifySetting"],
            ".openid_login": ["OpenidLogin"],
            ".package_update": ["PackageUpdate"],
            ".package_version": ["PackageVersion"],
            ".pci_device": ["PciDevice"],
            ".pci_mapping": ["PciMapping"],
            ".pci_mapping_target": ["PciMappingTarget"],
            ".pending_setting": ["PendingSetting"],
            ".physical_disk": ["PhysicalDisk"],
            ".pool": ["Pool"],
            ".pool_member": ["PoolMember"],
            ".prune_backups": ["PruneBackups"],
            ".prune_decision": ["PruneDecision"],
            ".qdevice_status": ["QdeviceStatus"],
            ".qemu_agent": ["QemuAgent"],
            ".qemu_amd_sev": ["QemuAmdSev"],
            ".qemu_audio": ["QemuAudio"],
            ".qemu_balloon_info": ["QemuBalloonInfo"],
            ".qemu_block_statistics": ["QemuBlockStatistics"],
            ".qemu_boot": ["QemuBoot"],
            ".qemu_cloud_init_files": ["QemuCloudInitFiles"],
            ".qemu_config": ["QemuConfig"],
            ".qemu_cpu": ["QemuCpu"],
            ".qemu_efi_disk": ["QemuEfiDisk"],
            ".qemu_feature_check": ["QemuFeatureCheck"],
            ".qemu_host_pci": ["QemuHostPci"],
            ".qemu_ide": ["QemuIde"],
            ".qemu_intel_tdx": ["QemuIntelTdx"],
            ".qemu_ip_config": ["QemuIpConfig"],
            ".qemu_ivshmem": ["QemuIvshmem"],
            ".qemu_machine": ["QemuMachine"],
            ".qemu_memory": ["QemuMemory"],
            ".qemu_meta": ["QemuMeta"],
            ".qemu_migration_check": ["QemuMigrationCheck"],
            ".qemu_net": ["QemuNet"],
            ".qemu_nic_traffic": ["QemuNicTraffic"],
            ".qemu_numa": ["QemuNuma"],
            ".qemu_rng": ["QemuRng"],
            ".qemu_sata": ["QemuSata"],
            ".qemu_scsi": ["QemuScsi"],
            ".qemu_smbios": ["QemuSmbios"],
            ".qemu_snapshot": ["QemuSnapshot"],
            ".qemu_spice_enhancements": ["QemuSpiceEnhancements"],
            ".qemu_status": ["QemuStatus"],
            ".qemu_summary": ["QemuSummary"],
            ".qemu_tpm_state": ["QemuTpmState"],
            ".qemu_unused": ["QemuUnused"],
            ".qemu_usb": ["QemuUsb"],
            ".qemu_vga": ["QemuVga"],
            ".qemu_virtio": ["QemuVirtio"],
            ".qemu_virtiofs": ["QemuVirtiofs"],
            ".qemu_watchdog": ["QemuWatchdog"],
            ".realm_config": ["RealmConfig"],
            ".realm_summary": ["RealmSummary"],
            ".realm_sync_job": ["RealmSyncJob"],
            ".realm_sync_options": ["RealmSyncOptions"],
            ".realm_tfa": ["RealmTfa"],
            ".remote_endpoint": ["RemoteEndpoint"],
            ".replication_job": ["ReplicationJob"],
            ".replication_job_summary": ["ReplicationJobSummary"],
            ".replication_status": ["ReplicationStatus"],
            ".role_privileges": ["RolePrivileges"],
            ".role_summary": ["RoleSummary"],
            ".rrd_image": ["RrdImage"],
            ".saved_storage": ["SavedStorage"],
            ".saved_storage_config": ["SavedStorageConfig"],
            ".scanned_cifs_share": ["ScannedCifsShare"],
            ".scanned_gluster_volume": ["ScannedGlusterVolume"],
            ".scanned_iscsi_target": ["ScannedIscsiTarget"],
            ".scanned_nfs_export": ["ScannedNfsExport"],
            ".scanned_pbs_datastore": ["ScannedPbsDatastore"],
            ".scanned_volume_group": ["ScannedVolumeGroup"],
            ".scanned_zfs_pool": ["ScannedZfsPool"],
            ".scheduled_run": ["ScheduledRun"],
            ".scheduling_options": ["SchedulingOptions"],
            ".scheduling_setting": ["SchedulingSetting"],
            ".sdn_bridge": ["SdnBridge"],
            ".sdn_bridge_port": ["SdnBridgePort"],
            ".sdn_controller": ["SdnController"],
            ".sdn_controller_changes": ["SdnControllerChanges"],
            ".sdn_dhcp_range": ["SdnDhcpRange"],
            ".sdn_dhcp_range_setting": ["SdnDhcpRangeSetting"],
            ".sdn_dns_config": ["SdnDnsConfig"],
            ".sdn_dry_run": ["SdnDryRun"],
            ".sdn_fabric": ["SdnFabric"],
            ".sdn_fabric_interface": ["SdnFabricInterface"],
            ".sdn_fabric_interface_status": ["SdnFabricInterfaceStatus"],
            ".sdn_fabric_neighbor": ["SdnFabricNeighbor"],
            ".sdn_fabric_node": ["SdnFabricNode"],
            ".sdn_fabric_peer": ["SdnFabricPeer"],
            ".sdn_fabric_route": ["SdnFabricRoute"],
            ".sdn_fabrics_and_nodes": ["SdnFabricsAndNodes"],
            ".sdn_ip_vrf_entry": ["SdnIpVrfEntry"],
            ".sdn_ipam_address": ["SdnIpamAddress"],
            ".sdn_ipam_config": ["SdnIpamConfig"],
            ".sdn_mac_vrf_entry": ["SdnMacVrfEntry"],
            ".sdn_prefix_list": ["SdnPrefixList"],
            ".sdn_prefix_list_entry": ["SdnPrefixListEntry"],
            ".sdn_prefix_rule": ["SdnPrefixRule"],
            ".sdn_redistribution": ["SdnRedistribution"],
            ".sdn_route_map_action": ["SdnRouteMapAction"],
            ".sdn_route_map_entry": ["SdnRouteMapEntry"],
            ".sdn_route_map_exit": ["SdnRouteMapExit"],
            ".sdn_route_map_match": ["SdnRouteMapMatch"],
            ".sdn_subnet": ["SdnSubnet"],
            ".sdn_vnet": ["SdnVnet"],
            ".sdn_vnet_changes": ["SdnVnetChanges"],
            ".sdn_vnet_status": ["SdnVnetStatus"],
            ".sdn_zone": ["SdnZone"],
            ".sdn_zone_changes": ["SdnZoneChanges"],
            ".sdn_zone_status": ["SdnZoneStatus"],
            ".security_group": ["SecurityGroup"],
            ".sendmail_endpoint": ["SendmailEndpoint"],
            ".sendmail_endpoint_summary": ["SendmailEndpointSummary"],
            ".smart_attribute": ["SmartAttribute"],
            ".smart_report": ["SmartReport"],
            ".smtp_endpoint": ["SmtpEndpoint"],
            ".smtp_endpoint_summary": ["SmtpEndpointSummary"],
            ".spice_connection": ["SpiceConnection"],
            ".startup_order": ["StartupOrder"],
            ".storage_config": ["StorageConfig"],
            ".storage_formats": ["StorageFormats"],
            ".storage_identity": ["StorageIdentity"],
            ".storage_rrd_sample": ["StorageRrdSample"],
            ".storage_status": ["StorageStatus"],
            ".tag_access_options": ["TagAccessOptions"],
            ".tag_access_setting": ["TagAccessSetting"],
            ".tag_style_options": ["TagStyleOptions"],
            ".tag_style_setting": ["TagStyleSetting"],
            ".terminal_connection": ["TerminalConnection"],
            ".tfa_entry": ["TfaEntry"],
            ".transfer_options": ["TransferOptions"],
            ".transfer_setting": ["TransferSetting"],
            ".u2f_options": ["U2fOptions"],
            ".u2f_setting": ["U2fSetting"],
            ".updated_api_token": ["UpdatedApiToken"],
            ".url_metadata": ["UrlMetadata"],
            ".usb_device": ["UsbDevice"],
            ".usb_mapping": ["UsbMapping"],
            ".usb_mapping_target": ["UsbMappingTarget"],
            ".user": ["User"],
            ".user_summary": ["UserSummary"],
            ".user_tfa_summary": ["UserTfaSummary"],
            ".user_tfa_types": ["UserTfaTypes"],
            ".version": ["Version"],
            ".vnc_connection": ["VncConnection"],
            ".vnet_firewall_options": ["VnetFirewallOptions"],
            ".volume_details": ["VolumeDetails"],
            ".volume_summary": ["VolumeSummary"],
            ".webauthn_options": ["WebauthnOptions"],
            ".webauthn_setting": ["WebauthnSetting"],
            ".webhook_endpoint": ["WebhookEndpoint"],
            ".webhook_endpoint_summary": ["WebhookEndpointSummary"],
            ".zfs_draid": ["ZfsDraid"],
            ".zfs_pool": ["ZfsPool"],
            ".zfs_pool_summary": ["ZfsPoolSummary"],
            ".zfs_vdev": ["ZfsVdev"],
        },
    )

__all__ = [
    "AclEntry",
    "AcmeAccount",
    "AcmeChallengeType",
    "AcmeDirectory",
    "AcmeMeta",
    "AcmePlugin",
    "AcmeRegistration",
    "AddedClusterNode",
    "AgentCcwAddress",
    "AgentCommandReply",
    "AgentDiskAddress",
    "AgentFailure",
    "AgentFileContent",
    "AgentFilesystem",
    "AgentFilesystemsReply",
    "AgentFreezeStatusReply",
    "AgentHostName",
    "AgentHostNameReply",
    "AgentInfo",
    "AgentInfoReply",
    "AgentInterface",
    "AgentInterfaceStatistics",
    "AgentInterfacesReply",
    "AgentIpAddress",
    "AgentMemoryBlock",
    "AgentMemoryBlockInfo",
    "AgentMemoryBlockInfoReply",
    "AgentMemoryBlocksReply",
    "AgentNumberReply",
    "AgentOsInfo",
    "AgentOsInfoReply",
    "AgentOutcome",
    "AgentOutcomeReply",
    "AgentPciAddress",
    "AgentProcess",
    "AgentProcessStatus",
    "AgentSupportedCommand",
    "AgentTimezone",
    "AgentTimezoneReply",
    "AgentTrim",
    "AgentTrimReply",
    "AgentTrimmedPath",
    "AgentUser",
    "AgentUsersReply",
    "AgentVcpu",
    "AgentVcpusReply",
    "ApiToken",
    "ApiTokenSummary",
    "ApplianceTemplate",
    "AptRepositories",
    "AptRepository",
    "AptRepositoryOption",
    "AptSourceError",
    "AptSourceFile",
    "AptSourceNote",
    "AptStandardRepository",
    "BackupContents",
    "BackupContentsGuest",
    "BackupContentsVolume",
    "BackupDefaults",
    "BackupFileEntry",
    "BackupFleecing",
    "BackupJob",
    "BackupJobFleecing",
    "BackupJobPerformance",
    "BackupJobRetention",
    "BackupPerformance",
    "BackupVerification",
    "BandwidthLimits",
    "BatchCallResult",
    "BlockingHaResource",
    "CephAutoscaleStatus",
    "CephCmdSafety",
    "CephConfigEntry",
    "CephCrushNode",
    "CephErasureCoding",
    "CephFilesystem",
    "CephFlag",
    "CephFsMap",
    "CephFsRank",
    "CephHealth",
    "CephHealthCheck",
    "CephHealthMessage",
    "CephManager",
    "CephMetadata",
    "CephMetadataMds",
    "CephMetadataMon",
    "CephMetadataNode",
    "CephMetadataNodeVersion",
    "CephMetadataOsd",
    "CephMetadataServer",
    "CephMgrMap",
    "CephMonMap",
    "CephMonMapEntry",
    "CephMonitor",
    "CephOsdLvInfo",
    "CephOsdMap",
    "CephOsdMetadata",
    "CephOsdMetadataDevice",
    "CephOsdMetadataOsd",
    "CephOsdTree",
    "CephPgMap",
    "CephPgStateCount",
    "CephPoolStatus",
    "CephPoolSummary",
    "CephStandbyManager",
    "CephStatus",
    "Certificate",
    "ClusterFirewallOptions",
    "ClusterJoinInfo",
    "ClusterJoinNode",
    "ClusterLogEntry",
    "ClusterOptions",
    "ClusterResource",
    "ClusterStatusEntry",
    "ClusterTask",
    "ConsoleSocket",
    "CorosyncLink",
    "CorosyncLinkSetting",
    "CorosyncNode",
    "CorosyncTotem",
    "CpuFlag",
    "CpuModel",
    "CustomCpuModel",
    "DirectoryMapping",
    "DirectoryMappingTarget",
    "DirectoryMount",
    "FirewallAlias",
    "FirewallIpset",
    "FirewallIpsetEntry",
    "FirewallLogRateLimit",
    "FirewallMacro",
    "FirewallReference",
    "FirewallRule",
    "GotifyEndpoint",
    "GotifyEndpointSummary",
    "Group",
    "GroupSummary",
    "GuestFirewallOptions",
    "GuestHaState",
    "GuestNicTraffic",
    "GuestRrdSample",
    "GuestWithoutBackupJob",
    "HaCommandResult",
    "HaDisarmState",
    "HaGroup",
    "HaLrmState",
    "HaManagerState",
    "HaManagerStatus",
    "HaMigration",
    "HaNodeRequest",
    "HaOptions",
    "HaQuorum",
    "HaRelocation",
    "HaResource",
    "HaResourceConfig",
    "HaRule",
    "HaServiceState",
    "HaSetting",
    "HaStatusEntry",
    "ImportMetadata",
    "ImportMetadataWarning",
    "ImportedNic",
    "IndexEntry",
    "Location",
    "LogLine",
    "Login",
    "LvmPhysicalVolume",
    "LvmThinPool",
    "LvmTree",
    "LvmVolumeGroup",
    "LxcConfig",
    "LxcDevice",
    "LxcFeatureCheck",
    "LxcFeatures",
    "LxcInterface",
    "LxcInterfaceIpAddress",
    "LxcMigrationCheck",
    "LxcMountPoint",
    "LxcNet",
    "LxcRootfs",
    "LxcSnapshot",
    "LxcStatus",
    "LxcSummary",
    "LxcUnused",
    "MachineType",
    "MappedResource",
    "MappingCheck",
    "MediatedDeviceType",
    "MetricSample",
    "MetricServerConfig",
    "MetricServerSummary",
    "MetricsExport",
    "MigrationCapabilities",
    "MigrationDisk",
    "MigrationObstacles",
    "MigrationTunnel",
    "MigrationTunnelSocket",
    "NamedEntry",
    "NetworkInterface",
    "NewApiToken",
    "NewTfaEntry",
    "NextIdOptions",
    "NextIdSetting",
    "NodeAcme",
    "NodeAcmeDomain",
    "NodeConfig",
    "NodeDns",
    "NodeFirewallOptions",
    "NodeHosts",
    "NodeKsm",
    "NodeRrdSample",
    "NodeService",
    "NodeStatus",
    "NodeStatusBootInfo",
    "NodeStatusCpuinfo",
    "NodeStatusCurrentKernel",
    "NodeStatusMemory",
    "NodeStatusRootfs",
    "NodeStorage",
    "NodeSubscription",
    "NodeSummary",
    "NodeSwap",
    "NodeTask",
    "NodeTaskStatus",
    "NodeTime",
    "NodeVersion",
    "NodeWakeOnLan",
    "NotificationFieldValue",
    "NotificationMatcher",
    "NotificationMatcherSummary",
    "NotificationTarget",
    "NotifyOptions",
    "NotifySetting",
    "OpenidLogin",
    "PackageUpdate",
    "PackageVersion",
    "PciDevice",
    "PciMapping",
    "PciMappingTarget",
    "PendingSetting",
    "PhysicalDisk",
    "Pool",
    "PoolMember",
    "PruneBackups",
    "PruneDecision",
    "QdeviceStatus",
    "QemuAgent",
    "QemuAmdSev",
    "QemuAudio",
    "QemuBalloonInfo",
    "QemuBlockStatistics",
    "QemuBoot",
    "QemuCloudInitFiles",
    "QemuConfig",
    "QemuCpu",
    "QemuEfiDisk",
    "QemuFeatureCheck",
    "QemuHostPci",
    "QemuIde",
    "QemuIntelTdx",
    "QemuIpConfig",
    "QemuIvshmem",
    "QemuMachine",
    "QemuMemory",
    "QemuMeta",
    "QemuMigrationCheck",
    "QemuNet",
    "QemuNicTraffic",
    "QemuNuma",
    "QemuRng",
    "QemuSata",
    "QemuScsi",
    "QemuSmbios",
    "QemuSnapshot",
    "QemuSpiceEnhancements",
    "QemuStatus",
    "QemuSummary",
    "QemuTpmState",
    "QemuUnused",
    "QemuUsb",
    "QemuVga",
    "QemuVirtio",
    "QemuVirtiofs",
    "QemuWatchdog",
    "RealmConfig",
    "RealmSummary",
    "RealmSyncJob",
    "RealmSyncOptions",
    "RealmTfa",
    "RemoteEndpoint",
    "ReplicationJob",
    "ReplicationJobSummary",
    "ReplicationStatus",
    "RolePrivileges",
    "RoleSummary",
    "RrdImage",
    "SavedStorage",
    "SavedStorageConfig",
    "ScannedCifsShare",
    "ScannedGlusterVolume",
    "ScannedIscsiTarget",
    "ScannedNfsExport",
    "ScannedPbsDatastore",
    "ScannedVolumeGroup",
    "ScannedZfsPool",
    "ScheduledRun",
    "SchedulingOptions",
    "SchedulingSetting",
    "SdnBridge",
    "SdnBridgePort",
    "SdnController",
    "SdnControllerChanges",
    "SdnDhcpRange",
    "SdnDhcpRangeSetting",
    "SdnDnsConfig",
    "SdnDryRun",
    "SdnFabric",
    "SdnFabricInterface",
    "SdnFabricInterfaceStatus",
    "SdnFabricNeighbor",
    "SdnFabricNode",
    "SdnFabricPeer",
    "SdnFabricRoute",
    "SdnFabricsAndNodes",
    "SdnIpVrfEntry",
    "SdnIpamAddress",
    "SdnIpamConfig",
    "SdnMacVrfEntry",
    "SdnPrefixList",
    "SdnPrefixListEntry",
    "SdnPrefixRule",
    "SdnRedistribution",
    "SdnRouteMapAction",
    "SdnRouteMapEntry",
    "SdnRouteMapExit",
    "SdnRouteMapMatch",
    "SdnSubnet",
    "SdnVnet",
    "SdnVnetChanges",
    "SdnVnetStatus",
    "SdnZone",
    "SdnZoneChanges",
    "SdnZoneStatus",
    "SecurityGroup",
    "SendmailEndpoint",
    "SendmailEndpointSummary",
    "SmartAttribute",
    "SmartReport",
    "SmtpEndpoint",
    "SmtpEndpointSummary",
    "SpiceConnection",
    "StartupOrder",
    "StorageConfig",
    "StorageFormats",
    "StorageIdentity",
    "StorageRrdSample",
    "StorageStatus",
    "TagAccessOptions",
    "TagAccessSetting",
    "TagStyleOptions",
    "TagStyleSetting",
    "TerminalConnection",
    "TfaEntry",
    "TransferOptions",
    "TransferSetting",
    "U2fOptions",
    "U2fSetting",
    "UpdatedApiToken",
    "UrlMetadata",
    "UsbDevice",
    "UsbMapping",
    "UsbMappingTarget",
    "User",
    "UserSummary",
    "UserTfaSummary",
    "UserTfaTypes",
    "Version",
    "VncConnection",
    "VnetFirewallOptions",
    "VolumeDetails",
    "VolumeSummary",
    "WebauthnOptions",
    "WebauthnSetting",
    "WebhookEndpoint",
    "WebhookEndpointSummary",
    "ZfsDraid",
    "ZfsPool",
    "ZfsPoolSummary",
    "ZfsVdev",
]
