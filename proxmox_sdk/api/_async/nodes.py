# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import path_segment

if TYPE_CHECKING:
    from proxmox_sdk.api._async.lxc import AsyncLxcApi
    from proxmox_sdk.api._async.node_aplinfo import AsyncNodeAplinfoApi
    from proxmox_sdk.api._async.node_apt import AsyncNodeAptApi
    from proxmox_sdk.api._async.node_capabilities import AsyncNodeCapabilitiesApi
    from proxmox_sdk.api._async.node_ceph import AsyncNodeCephApi
    from proxmox_sdk.api._async.node_certificates import AsyncNodeCertificatesApi
    from proxmox_sdk.api._async.node_config import AsyncNodeConfigApi
    from proxmox_sdk.api._async.node_disks import AsyncNodeDisksApi
    from proxmox_sdk.api._async.node_dns import AsyncNodeDnsApi
    from proxmox_sdk.api._async.node_execute import AsyncNodeExecuteApi
    from proxmox_sdk.api._async.node_firewall import AsyncNodeFirewallApi
    from proxmox_sdk.api._async.node_hardware import AsyncNodeHardwareApi
    from proxmox_sdk.api._async.node_hosts import AsyncNodeHostsApi
    from proxmox_sdk.api._async.node_journal import AsyncNodeJournalApi
    from proxmox_sdk.api._async.node_migrateall import AsyncNodeMigrateallApi
    from proxmox_sdk.api._async.node_netstat import AsyncNodeNetstatApi
    from proxmox_sdk.api._async.node_network import AsyncNodeNetworkApi
    from proxmox_sdk.api._async.node_query_oci_repo_tags import AsyncNodeQueryOciRepoTagsApi
    from proxmox_sdk.api._async.node_query_url_metadata import AsyncNodeQueryUrlMetadataApi
    from proxmox_sdk.api._async.node_replication import AsyncNodeReplicationApi
    from proxmox_sdk.api._async.node_report import AsyncNodeReportApi
    from proxmox_sdk.api._async.node_rrd import AsyncNodeRrdApi
    from proxmox_sdk.api._async.node_rrddata import AsyncNodeRrddataApi
    from proxmox_sdk.api._async.node_scan import AsyncNodeScanApi
    from proxmox_sdk.api._async.node_sdn import AsyncNodeSdnApi
    from proxmox_sdk.api._async.node_services import AsyncNodeServicesApi
    from proxmox_sdk.api._async.node_spiceshell import AsyncNodeSpiceshellApi
    from proxmox_sdk.api._async.node_startall import AsyncNodeStartallApi
    from proxmox_sdk.api._async.node_status import AsyncNodeStatusApi
    from proxmox_sdk.api._async.node_stopall import AsyncNodeStopallApi
    from proxmox_sdk.api._async.node_storage import AsyncNodeStorageApi
    from proxmox_sdk.api._async.node_subscription import AsyncNodeSubscriptionApi
    from proxmox_sdk.api._async.node_suspendall import AsyncNodeSuspendallApi
    from proxmox_sdk.api._async.node_syslog import AsyncNodeSyslogApi
    from proxmox_sdk.api._async.node_tasks import AsyncNodeTasksApi
    from proxmox_sdk.api._async.node_termproxy import AsyncNodeTermproxyApi
    from proxmox_sdk.api._async.node_time import AsyncNodeTimeApi
    from proxmox_sdk.api._async.node_version import AsyncNodeVersionApi
    from proxmox_sdk.api._async.node_vncshell import AsyncNodeVncshellApi
    from proxmox_sdk.api._async.node_vncwebsocket import AsyncNodeVncwebsocketApi
    from proxmox_sdk.api._async.node_vzdump import AsyncNodeVzdumpApi
    from proxmox_sdk.api._async.node_wakeonlan import AsyncNodeWakeonlanApi
    from proxmox_sdk.api._async.qemu import AsyncQemuApi


class AsyncNodesApi(AsyncResource):
    """`/nodes`"""

    __slots__ = ()

    def __call__(self, node: str | int | None, /) -> AsyncNodesItemApi:
        """`/nodes/{node}`"""
        return AsyncNodesItemApi(self._session, self._path + "/" + path_segment("node", node))

    async def get(self) -> list[models.NodeSummary]:
        """List the cluster's nodes with their online state, CPU, memory and uptime.

        `GET /nodes`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.NodeSummary])


class AsyncNodesItemApi(AsyncResource):
    """`/nodes/{node}`"""

    __slots__ = ()

    @property
    def aplinfo(self) -> AsyncNodeAplinfoApi:
        """`/nodes/{node}/aplinfo`"""
        from proxmox_sdk.api._async.node_aplinfo import AsyncNodeAplinfoApi

        return AsyncNodeAplinfoApi(self._session, self._path + "/aplinfo")

    @property
    def apt(self) -> AsyncNodeAptApi:
        """`/nodes/{node}/apt`"""
        from proxmox_sdk.api._async.node_apt import AsyncNodeAptApi

        return AsyncNodeAptApi(self._session, self._path + "/apt")

    @property
    def capabilities(self) -> AsyncNodeCapabilitiesApi:
        """`/nodes/{node}/capabilities`"""
        from proxmox_sdk.api._async.node_capabilities import AsyncNodeCapabilitiesApi

        return AsyncNodeCapabilitiesApi(self._session, self._path + "/capabilities")

    @property
    def ceph(self) -> AsyncNodeCephApi:
        """`/nodes/{node}/ceph`"""
        from proxmox_sdk.api._async.node_ceph import AsyncNodeCephApi

        return AsyncNodeCephApi(self._session, self._path + "/ceph")

    @property
    def certificates(self) -> AsyncNodeCertificatesApi:
        """`/nodes/{node}/certificates`"""
        from proxmox_sdk.api._async.node_certificates import AsyncNodeCertificatesApi

        return AsyncNodeCertificatesApi(self._session, self._path + "/certificates")

    @property
    def config(self) -> AsyncNodeConfigApi:
        """`/nodes/{node}/config`"""
        from proxmox_sdk.api._async.node_config import AsyncNodeConfigApi

        return AsyncNodeConfigApi(self._session, self._path + "/config")

    @property
    def disks(self) -> AsyncNodeDisksApi:
        """`/nodes/{node}/disks`"""
        from proxmox_sdk.api._async.node_disks import AsyncNodeDisksApi

        return AsyncNodeDisksApi(self._session, self._path + "/disks")

    @property
    def dns(self) -> AsyncNodeDnsApi:
        """`/nodes/{node}/dns`"""
        from proxmox_sdk.api._async.node_dns import AsyncNodeDnsApi

        return AsyncNodeDnsApi(self._session, self._path + "/dns")

    @property
    def execute(self) -> AsyncNodeExecuteApi:
        """`/nodes/{node}/execute`

        Make several API calls on one node in a single request.
        """
        from proxmox_sdk.api._async.node_execute import AsyncNodeExecuteApi

        return AsyncNodeExecuteApi(self._session, self._path + "/execute")

    @property
    def firewall(self) -> AsyncNodeFirewallApi:
        """`/nodes/{node}/firewall`"""
        from proxmox_sdk.api._async.node_firewall import AsyncNodeFirewallApi

        return AsyncNodeFirewallApi(self._session, self._path + "/firewall")

    @property
    def hardware(self) -> AsyncNodeHardwareApi:
        """`/nodes/{node}/hardware`"""
        from proxmox_sdk.api._async.node_hardware import AsyncNodeHardwareApi

        return AsyncNodeHardwareApi(self._session, self._path + "/hardware")

    @property
    def hosts(self) -> AsyncNodeHostsApi:
        """`/nodes/{node}/hosts`"""
        from proxmox_sdk.api._async.node_hosts import AsyncNodeHostsApi

        return AsyncNodeHostsApi(self._session, self._path + "/hosts")

    @property
    def journal(self) -> AsyncNodeJournalApi:
        """`/nodes/{node}/journal`

        Read a node's systemd journal as plain lines, by time or from the end.
        """
        from proxmox_sdk.api._async.node_journal import AsyncNodeJournalApi

        return AsyncNodeJournalApi(self._session, self._path + "/journal")

    @property
    def lxc(self) -> AsyncLxcApi:
        """`/nodes/{node}/lxc`"""
        from proxmox_sdk.api._async.lxc import AsyncLxcApi

        return AsyncLxcApi(self._session, self._path + "/lxc")

    @property
    def migrateall(self) -> AsyncNodeMigrateallApi:
        """`/nodes/{node}/migrateall`

        Migrate all VMs and containers from one node to another.
        """
        from proxmox_sdk.api._async.node_migrateall import AsyncNodeMigrateallApi

        return AsyncNodeMigrateallApi(self._session, self._path + "/migrateall")

    @property
    def netstat(self) -> AsyncNodeNetstatApi:
        """`/nodes/{node}/netstat`

        Show the traffic counters of every guest network card on a node.
        """
        from proxmox_sdk.api._async.node_netstat import AsyncNodeNetstatApi

        return AsyncNodeNetstatApi(self._session, self._path + "/netstat")

    @property
    def network(self) -> AsyncNodeNetworkApi:
        """`/nodes/{node}/network`"""
        from proxmox_sdk.api._async.node_network import AsyncNodeNetworkApi

        return AsyncNodeNetworkApi(self._session, self._path + "/network")

    @property
    def qemu(self) -> AsyncQemuApi:
        """`/nodes/{node}/qemu`"""
        from proxmox_sdk.api._async.qemu import AsyncQemuApi

        return AsyncQemuApi(self._session, self._path + "/qemu")

    @property
    def query_oci_repo_tags(self) -> AsyncNodeQueryOciRepoTagsApi:
        """`/nodes/{node}/query-oci-repo-tags`

        Have a node list the tags of an image in an OCI registry.
        """
        from proxmox_sdk.api._async.node_query_oci_repo_tags import AsyncNodeQueryOciRepoTagsApi

        return AsyncNodeQueryOciRepoTagsApi(self._session, self._path + "/query-oci-repo-tags")

    @property
    def query_url_metadata(self) -> AsyncNodeQueryUrlMetadataApi:
        """`/nodes/{node}/query-url-metadata`

        Have a node look up the file name, size and type behind a URL.
        """
        from proxmox_sdk.api._async.node_query_url_metadata import AsyncNodeQueryUrlMetadataApi

        return AsyncNodeQueryUrlMetadataApi(self._session, self._path + "/query-url-metadata")

    @property
    def replication(self) -> AsyncNodeReplicationApi:
        """`/nodes/{node}/replication`"""
        from proxmox_sdk.api._async.node_replication import AsyncNodeReplicationApi

        return AsyncNodeReplicationApi(self._session, self._path + "/replication")

    @property
    def report(self) -> AsyncNodeReportApi:
        """`/nodes/{node}/report`

        Produce a long plain-text diagnostic report on a node.
        """
        from proxmox_sdk.api._async.node_report import AsyncNodeReportApi

        return AsyncNodeReportApi(self._session, self._path + "/report")

    @property
    def rrd(self) -> AsyncNodeRrdApi:
        """`/nodes/{node}/rrd`

        Draw a node's usage history as a PNG graph.
        """
        from proxmox_sdk.api._async.node_rrd import AsyncNodeRrdApi

        return AsyncNodeRrdApi(self._session, self._path + "/rrd")

    @property
    def rrddata(self) -> AsyncNodeRrddataApi:
        """`/nodes/{node}/rrddata`

        Get a node's CPU, memory, network and disk usage over time.
        """
        from proxmox_sdk.api._async.node_rrddata import AsyncNodeRrddataApi

        return AsyncNodeRrddataApi(self._session, self._path + "/rrddata")

    @property
    def scan(self) -> AsyncNodeScanApi:
        """`/nodes/{node}/scan`"""
        from proxmox_sdk.api._async.node_scan import AsyncNodeScanApi

        return AsyncNodeScanApi(self._session, self._path + "/scan")

    @property
    def sdn(self) -> AsyncNodeSdnApi:
        """`/nodes/{node}/sdn`"""
        from proxmox_sdk.api._async.node_sdn import AsyncNodeSdnApi

        return AsyncNodeSdnApi(self._session, self._path + "/sdn")

    @property
    def services(self) -> AsyncNodeServicesApi:
        """`/nodes/{node}/services`"""
        from proxmox_sdk.api._async.node_services import AsyncNodeServicesApi

        return AsyncNodeServicesApi(self._session, self._path + "/services")

    @property
    def spiceshell(self) -> AsyncNodeSpiceshellApi:
        """`/nodes/{node}/spiceshell`

        Open a shell on a node over SPICE and get the settings for a viewer.
        """
        from proxmox_sdk.api._async.node_spiceshell import AsyncNodeSpiceshellApi

        return AsyncNodeSpiceshellApi(self._session, self._path + "/spiceshell")

    @property
    def startall(self) -> AsyncNodeStartallApi:
        """`/nodes/{node}/startall`

        Start a node's VMs and containers that are set to start at boot, in startup order.
        """
        from proxmox_sdk.api._async.node_startall import AsyncNodeStartallApi

        return AsyncNodeStartallApi(self._session, self._path + "/startall")

    @property
    def status(self) -> AsyncNodeStatusApi:
        """`/nodes/{node}/status`"""
        from proxmox_sdk.api._async.node_status import AsyncNodeStatusApi

        return AsyncNodeStatusApi(self._session, self._path + "/status")

    @property
    def stopall(self) -> AsyncNodeStopallApi:
        """`/nodes/{node}/stopall`

        Shut down all VMs and containers on a node, in reverse startup order.
        """
        from proxmox_sdk.api._async.node_stopall import AsyncNodeStopallApi

        return AsyncNodeStopallApi(self._session, self._path + "/stopall")

    @property
    def storage(self) -> AsyncNodeStorageApi:
        """`/nodes/{node}/storage`"""
        from proxmox_sdk.api._async.node_storage import AsyncNodeStorageApi

        return AsyncNodeStorageApi(self._session, self._path + "/storage")

    @property
    def subscription(self) -> AsyncNodeSubscriptionApi:
        """`/nodes/{node}/subscription`"""
        from proxmox_sdk.api._async.node_subscription import AsyncNodeSubscriptionApi

        return AsyncNodeSubscriptionApi(self._session, self._path + "/subscription")

    @property
    def suspendall(self) -> AsyncNodeSuspendallApi:
        """`/nodes/{node}/suspendall`

        Hibernate all running VMs on a node to disk.
        """
        from proxmox_sdk.api._async.node_suspendall import AsyncNodeSuspendallApi

        return AsyncNodeSuspendallApi(self._session, self._path + "/suspendall")

    @property
    def syslog(self) -> AsyncNodeSyslogApi:
        """`/nodes/{node}/syslog`

        Read a node's system log in numbered pages, optionally for one service.
        """
        from proxmox_sdk.api._async.node_syslog import AsyncNodeSyslogApi

        return AsyncNodeSyslogApi(self._session, self._path + "/syslog")

    @property
    def tasks(self) -> AsyncNodeTasksApi:
        """`/nodes/{node}/tasks`"""
        from proxmox_sdk.api._async.node_tasks import AsyncNodeTasksApi

        return AsyncNodeTasksApi(self._session, self._path + "/tasks")

    @property
    def termproxy(self) -> AsyncNodeTermproxyApi:
        """`/nodes/{node}/termproxy`

        Open a text terminal on a node and get the port and ticket for it.
        """
        from proxmox_sdk.api._async.node_termproxy import AsyncNodeTermproxyApi

        return AsyncNodeTermproxyApi(self._session, self._path + "/termproxy")

    @property
    def time(self) -> AsyncNodeTimeApi:
        """`/nodes/{node}/time`"""
        from proxmox_sdk.api._async.node_time import AsyncNodeTimeApi

        return AsyncNodeTimeApi(self._session, self._path + "/time")

    @property
    def version(self) -> AsyncNodeVersionApi:
        """`/nodes/{node}/version`

        Show which Proxmox VE version a node runs.
        """
        from proxmox_sdk.api._async.node_version import AsyncNodeVersionApi

        return AsyncNodeVersionApi(self._session, self._path + "/version")

    @property
    def vncshell(self) -> AsyncNodeVncshellApi:
        """`/nodes/{node}/vncshell`

        Open a shell on a node over VNC and get the port and ticket for it.
        """
        from proxmox_sdk.api._async.node_vncshell import AsyncNodeVncshellApi

        return AsyncNodeVncshellApi(self._session, self._path + "/vncshell")

    @property
    def vncwebsocket(self) -> AsyncNodeVncwebsocketApi:
        """`/nodes/{node}/vncwebsocket`

        Attach a WebSocket to a node shell that was just opened.
        """
        from proxmox_sdk.api._async.node_vncwebsocket import AsyncNodeVncwebsocketApi

        return AsyncNodeVncwebsocketApi(self._session, self._path + "/vncwebsocket")

    @property
    def vzdump(self) -> AsyncNodeVzdumpApi:
        """`/nodes/{node}/vzdump`"""
        from proxmox_sdk.api._async.node_vzdump import AsyncNodeVzdumpApi

        return AsyncNodeVzdumpApi(self._session, self._path + "/vzdump")

    @property
    def wakeonlan(self) -> AsyncNodeWakeonlanApi:
        """`/nodes/{node}/wakeonlan`

        Power on a node by sending it a wake-on-LAN packet.
        """
        from proxmox_sdk.api._async.node_wakeonlan import AsyncNodeWakeonlanApi

        return AsyncNodeWakeonlanApi(self._session, self._path + "/wakeonlan")

    async def get(self) -> list[models.IndexEntry]:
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
        return await self._typed("GET", {}, list[models.IndexEntry])
