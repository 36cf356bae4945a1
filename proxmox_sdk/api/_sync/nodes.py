# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import path_segment

if TYPE_CHECKING:
    from proxmox_sdk.api._sync.lxc import LxcApi
    from proxmox_sdk.api._sync.node_aplinfo import NodeAplinfoApi
    from proxmox_sdk.api._sync.node_apt import NodeAptApi
    from proxmox_sdk.api._sync.node_capabilities import NodeCapabilitiesApi
    from proxmox_sdk.api._sync.node_ceph import NodeCephApi
    from proxmox_sdk.api._sync.node_certificates import NodeCertificatesApi
    from proxmox_sdk.api._sync.node_config import NodeConfigApi
    from proxmox_sdk.api._sync.node_disks import NodeDisksApi
    from proxmox_sdk.api._sync.node_dns import NodeDnsApi
    from proxmox_sdk.api._sync.node_execute import NodeExecuteApi
    from proxmox_sdk.api._sync.node_firewall import NodeFirewallApi
    from proxmox_sdk.api._sync.node_hardware import NodeHardwareApi
    from proxmox_sdk.api._sync.node_hosts import NodeHostsApi
    from proxmox_sdk.api._sync.node_journal import NodeJournalApi
    from proxmox_sdk.api._sync.node_migrateall import NodeMigrateallApi
    from proxmox_sdk.api._sync.node_netstat import NodeNetstatApi
    from proxmox_sdk.api._sync.node_network import NodeNetworkApi
    from proxmox_sdk.api._sync.node_query_oci_repo_tags import NodeQueryOciRepoTagsApi
    from proxmox_sdk.api._sync.node_query_url_metadata import NodeQueryUrlMetadataApi
    from proxmox_sdk.api._sync.node_replication import NodeReplicationApi
    from proxmox_sdk.api._sync.node_report import NodeReportApi
    from proxmox_sdk.api._sync.node_rrd import NodeRrdApi
    from proxmox_sdk.api._sync.node_rrddata import NodeRrddataApi
    from proxmox_sdk.api._sync.node_scan import NodeScanApi
    from proxmox_sdk.api._sync.node_sdn import NodeSdnApi
    from proxmox_sdk.api._sync.node_services import NodeServicesApi
    from proxmox_sdk.api._sync.node_spiceshell import NodeSpiceshellApi
    from proxmox_sdk.api._sync.node_startall import NodeStartallApi
    from proxmox_sdk.api._sync.node_status import NodeStatusApi
    from proxmox_sdk.api._sync.node_stopall import NodeStopallApi
    from proxmox_sdk.api._sync.node_storage import NodeStorageApi
    from proxmox_sdk.api._sync.node_subscription import NodeSubscriptionApi
    from proxmox_sdk.api._sync.node_suspendall import NodeSuspendallApi
    from proxmox_sdk.api._sync.node_syslog import NodeSyslogApi
    from proxmox_sdk.api._sync.node_tasks import NodeTasksApi
    from proxmox_sdk.api._sync.node_termproxy import NodeTermproxyApi
    from proxmox_sdk.api._sync.node_time import NodeTimeApi
    from proxmox_sdk.api._sync.node_version import NodeVersionApi
    from proxmox_sdk.api._sync.node_vncshell import NodeVncshellApi
    from proxmox_sdk.api._sync.node_vncwebsocket import NodeVncwebsocketApi
    from proxmox_sdk.api._sync.node_vzdump import NodeVzdumpApi
    from proxmox_sdk.api._sync.node_wakeonlan import NodeWakeonlanApi
    from proxmox_sdk.api._sync.qemu import QemuApi


class NodesApi(Resource):
    """`/nodes`"""

    __slots__ = ()

    def __call__(self, node: str | int | None, /) -> NodesItemApi:
        """`/nodes/{node}`"""
        return NodesItemApi(self._session, self._path + "/" + path_segment("node", node))

    def get(self) -> list[models.NodeSummary]:
        """List the cluster's nodes with their online state, CPU, memory and uptime.

        `GET /nodes`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.NodeSummary])


class NodesItemApi(Resource):
    """`/nodes/{node}`"""

    __slots__ = ()

    @property
    def aplinfo(self) -> NodeAplinfoApi:
        """`/nodes/{node}/aplinfo`"""
        from proxmox_sdk.api._sync.node_aplinfo import NodeAplinfoApi

        return NodeAplinfoApi(self._session, self._path + "/aplinfo")

    @property
    def apt(self) -> NodeAptApi:
        """`/nodes/{node}/apt`"""
        from proxmox_sdk.api._sync.node_apt import NodeAptApi

        return NodeAptApi(self._session, self._path + "/apt")

    @property
    def capabilities(self) -> NodeCapabilitiesApi:
        """`/nodes/{node}/capabilities`"""
        from proxmox_sdk.api._sync.node_capabilities import NodeCapabilitiesApi

        return NodeCapabilitiesApi(self._session, self._path + "/capabilities")

    @property
    def ceph(self) -> NodeCephApi:
        """`/nodes/{node}/ceph`"""
        from proxmox_sdk.api._sync.node_ceph import NodeCephApi

        return NodeCephApi(self._session, self._path + "/ceph")

    @property
    def certificates(self) -> NodeCertificatesApi:
        """`/nodes/{node}/certificates`"""
        from proxmox_sdk.api._sync.node_certificates import NodeCertificatesApi

        return NodeCertificatesApi(self._session, self._path + "/certificates")

    @property
    def config(self) -> NodeConfigApi:
        """`/nodes/{node}/config`"""
        from proxmox_sdk.api._sync.node_config import NodeConfigApi

        return NodeConfigApi(self._session, self._path + "/config")

    @property
    def disks(self) -> NodeDisksApi:
        """`/nodes/{node}/disks`"""
        from proxmox_sdk.api._sync.node_disks import NodeDisksApi

        return NodeDisksApi(self._session, self._path + "/disks")

    @property
    def dns(self) -> NodeDnsApi:
        """`/nodes/{node}/dns`"""
        from proxmox_sdk.api._sync.node_dns import NodeDnsApi

        return NodeDnsApi(self._session, self._path + "/dns")

    @property
    def execute(self) -> NodeExecuteApi:
        """`/nodes/{node}/execute`

        Make several API calls on one node in a single request.
        """
        from proxmox_sdk.api._sync.node_execute import NodeExecuteApi

        return NodeExecuteApi(self._session, self._path + "/execute")

    @property
    def firewall(self) -> NodeFirewallApi:
        """`/nodes/{node}/firewall`"""
        from proxmox_sdk.api._sync.node_firewall import NodeFirewallApi

        return NodeFirewallApi(self._session, self._path + "/firewall")

    @property
    def hardware(self) -> NodeHardwareApi:
        """`/nodes/{node}/hardware`"""
        from proxmox_sdk.api._sync.node_hardware import NodeHardwareApi

        return NodeHardwareApi(self._session, self._path + "/hardware")

    @property
    def hosts(self) -> NodeHostsApi:
        """`/nodes/{node}/hosts`"""
        from proxmox_sdk.api._sync.node_hosts import NodeHostsApi

        return NodeHostsApi(self._session, self._path + "/hosts")

    @property
    def journal(self) -> NodeJournalApi:
        """`/nodes/{node}/journal`

        Read a node's systemd journal as plain lines, by time or from the end.
        """
        from proxmox_sdk.api._sync.node_journal import NodeJournalApi

        return NodeJournalApi(self._session, self._path + "/journal")

    @property
    def lxc(self) -> LxcApi:
        """`/nodes/{node}/lxc`"""
        from proxmox_sdk.api._sync.lxc import LxcApi

        return LxcApi(self._session, self._path + "/lxc")

    @property
    def migrateall(self) -> NodeMigrateallApi:
        """`/nodes/{node}/migrateall`

        Migrate all VMs and containers from one node to another.
        """
        from proxmox_sdk.api._sync.node_migrateall import NodeMigrateallApi

        return NodeMigrateallApi(self._session, self._path + "/migrateall")

    @property
    def netstat(self) -> NodeNetstatApi:
        """`/nodes/{node}/netstat`

        Show the traffic counters of every guest network card on a node.
        """
        from proxmox_sdk.api._sync.node_netstat import NodeNetstatApi

        return NodeNetstatApi(self._session, self._path + "/netstat")

    @property
    def network(self) -> NodeNetworkApi:
        """`/nodes/{node}/network`"""
        from proxmox_sdk.api._sync.node_network import NodeNetworkApi

        return NodeNetworkApi(self._session, self._path + "/network")

    @property
    def qemu(self) -> QemuApi:
        """`/nodes/{node}/qemu`"""
        from proxmox_sdk.api._sync.qemu import QemuApi

        return QemuApi(self._session, self._path + "/qemu")

    @property
    def query_oci_repo_tags(self) -> NodeQueryOciRepoTagsApi:
        """`/nodes/{node}/query-oci-repo-tags`

        Have a node list the tags of an image in an OCI registry.
        """
        from proxmox_sdk.api._sync.node_query_oci_repo_tags import NodeQueryOciRepoTagsApi

        return NodeQueryOciRepoTagsApi(self._session, self._path + "/query-oci-repo-tags")

    @property
    def query_url_metadata(self) -> NodeQueryUrlMetadataApi:
        """`/nodes/{node}/query-url-metadata`

        Have a node look up the file name, size and type behind a URL.
        """
        from proxmox_sdk.api._sync.node_query_url_metadata import NodeQueryUrlMetadataApi

        return NodeQueryUrlMetadataApi(self._session, self._path + "/query-url-metadata")

    @property
    def replication(self) -> NodeReplicationApi:
        """`/nodes/{node}/replication`"""
        from proxmox_sdk.api._sync.node_replication import NodeReplicationApi

        return NodeReplicationApi(self._session, self._path + "/replication")

    @property
    def report(self) -> NodeReportApi:
        """`/nodes/{node}/report`

        Produce a long plain-text diagnostic report on a node.
        """
        from proxmox_sdk.api._sync.node_report import NodeReportApi

        return NodeReportApi(self._session, self._path + "/report")

    @property
    def rrd(self) -> NodeRrdApi:
        """`/nodes/{node}/rrd`

        Draw a node's usage history as a PNG graph.
        """
        from proxmox_sdk.api._sync.node_rrd import NodeRrdApi

        return NodeRrdApi(self._session, self._path + "/rrd")

    @property
    def rrddata(self) -> NodeRrddataApi:
        """`/nodes/{node}/rrddata`

        Get a node's CPU, memory, network and disk usage over time.
        """
        from proxmox_sdk.api._sync.node_rrddata import NodeRrddataApi

        return NodeRrddataApi(self._session, self._path + "/rrddata")

    @property
    def scan(self) -> NodeScanApi:
        """`/nodes/{node}/scan`"""
        from proxmox_sdk.api._sync.node_scan import NodeScanApi

        return NodeScanApi(self._session, self._path + "/scan")

    @property
    def sdn(self) -> NodeSdnApi:
        """`/nodes/{node}/sdn`"""
        from proxmox_sdk.api._sync.node_sdn import NodeSdnApi

        return NodeSdnApi(self._session, self._path + "/sdn")

    @property
    def services(self) -> NodeServicesApi:
        """`/nodes/{node}/services`"""
        from proxmox_sdk.api._sync.node_services import NodeServicesApi

        return NodeServicesApi(self._session, self._path + "/services")

    @property
    def spiceshell(self) -> NodeSpiceshellApi:
        """`/nodes/{node}/spiceshell`

        Open a shell on a node over SPICE and get the settings for a viewer.
        """
        from proxmox_sdk.api._sync.node_spiceshell import NodeSpiceshellApi

        return NodeSpiceshellApi(self._session, self._path + "/spiceshell")

    @property
    def startall(self) -> NodeStartallApi:
        """`/nodes/{node}/startall`

        Start a node's VMs and containers that are set to start at boot, in startup order.
        """
        from proxmox_sdk.api._sync.node_startall import NodeStartallApi

        return NodeStartallApi(self._session, self._path + "/startall")

    @property
    def status(self) -> NodeStatusApi:
        """`/nodes/{node}/status`"""
        from proxmox_sdk.api._sync.node_status import NodeStatusApi

        return NodeStatusApi(self._session, self._path + "/status")

    @property
    def stopall(self) -> NodeStopallApi:
        """`/nodes/{node}/stopall`

        Shut down all VMs and containers on a node, in reverse startup order.
        """
        from proxmox_sdk.api._sync.node_stopall import NodeStopallApi

        return NodeStopallApi(self._session, self._path + "/stopall")

    @property
    def storage(self) -> NodeStorageApi:
        """`/nodes/{node}/storage`"""
        from proxmox_sdk.api._sync.node_storage import NodeStorageApi

        return NodeStorageApi(self._session, self._path + "/storage")

    @property
    def subscription(self) -> NodeSubscriptionApi:
        """`/nodes/{node}/subscription`"""
        from proxmox_sdk.api._sync.node_subscription import NodeSubscriptionApi

        return NodeSubscriptionApi(self._session, self._path + "/subscription")

    @property
    def suspendall(self) -> NodeSuspendallApi:
        """`/nodes/{node}/suspendall`

        Hibernate all running VMs on a node to disk.
        """
        from proxmox_sdk.api._sync.node_suspendall import NodeSuspendallApi

        return NodeSuspendallApi(self._session, self._path + "/suspendall")

    @property
    def syslog(self) -> NodeSyslogApi:
        """`/nodes/{node}/syslog`

        Read a node's system log in numbered pages, optionally for one service.
        """
        from proxmox_sdk.api._sync.node_syslog import NodeSyslogApi

        return NodeSyslogApi(self._session, self._path + "/syslog")

    @property
    def tasks(self) -> NodeTasksApi:
        """`/nodes/{node}/tasks`"""
        from proxmox_sdk.api._sync.node_tasks import NodeTasksApi

        return NodeTasksApi(self._session, self._path + "/tasks")

    @property
    def termproxy(self) -> NodeTermproxyApi:
        """`/nodes/{node}/termproxy`

        Open a text terminal on a node and get the port and ticket for it.
        """
        from proxmox_sdk.api._sync.node_termproxy import NodeTermproxyApi

        return NodeTermproxyApi(self._session, self._path + "/termproxy")

    @property
    def time(self) -> NodeTimeApi:
        """`/nodes/{node}/time`"""
        from proxmox_sdk.api._sync.node_time import NodeTimeApi

        return NodeTimeApi(self._session, self._path + "/time")

    @property
    def version(self) -> NodeVersionApi:
        """`/nodes/{node}/version`

        Show which Proxmox VE version a node runs.
        """
        from proxmox_sdk.api._sync.node_version import NodeVersionApi

        return NodeVersionApi(self._session, self._path + "/version")

    @property
    def vncshell(self) -> NodeVncshellApi:
        """`/nodes/{node}/vncshell`

        Open a shell on a node over VNC and get the port and ticket for it.
        """
        from proxmox_sdk.api._sync.node_vncshell import NodeVncshellApi

        return NodeVncshellApi(self._session, self._path + "/vncshell")

    @property
    def vncwebsocket(self) -> NodeVncwebsocketApi:
        """`/nodes/{node}/vncwebsocket`

        Attach a WebSocket to a node shell that was just opened.
        """
        from proxmox_sdk.api._sync.node_vncwebsocket import NodeVncwebsocketApi

        return NodeVncwebsocketApi(self._session, self._path + "/vncwebsocket")

    @property
    def vzdump(self) -> NodeVzdumpApi:
        """`/nodes/{node}/vzdump`"""
        from proxmox_sdk.api._sync.node_vzdump import NodeVzdumpApi

        return NodeVzdumpApi(self._session, self._path + "/vzdump")

    @property
    def wakeonlan(self) -> NodeWakeonlanApi:
        """`/nodes/{node}/wakeonlan`

        Power on a node by sending it a wake-on-LAN packet.
        """
        from proxmox_sdk.api._sync.node_wakeonlan import NodeWakeonlanApi

        return NodeWakeonlanApi(self._session, self._path + "/wakeonlan")

    def get(self) -> list[models.IndexEntry]:
        """List the names below a node's path.

        Below it: `.aplinfo`, `.apt`, `.capabilities`, `.ceph`, `.certificates`, `.config`,
        `.disks`, `.dns`, `.execute`, `.firewall`, `.hardware`, `.hosts`, `.journal`, `.lxc`,
        `.migrateall`, `.netstat`, `.network`, `.qemu`, `.query_oci_repo_tags`,
        `.query_url_metadata`, `.replication`, `.report`, `.rrd`, `.rrddata`, `.scan`, `.sdn`,
        `.services`, `.spiceshell`, `.startall`, `.status`, `.stopall`, `.storage`,
        `.subscription`, `.suspendall`, `.syslog`, `.tasks`, `.termproxy`, `.time`, `.version`,
        `.vncshell`, `.vncwebsocket`, `.vzdump`, `.wakeonlan`.

        `GET /nodes/{node}`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])
