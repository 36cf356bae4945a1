# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from proxmox_sdk.core._sync.task import Task


class ClusterSdnApi(Resource):
    """`/cluster/sdn`"""

    __slots__ = ()

    @property
    def controllers(self) -> ClusterSdnControllersApi:
        """`/cluster/sdn/controllers`"""
        return ClusterSdnControllersApi(self._session, self._path + "/controllers")

    @property
    def dns(self) -> ClusterSdnDnsApi:
        """`/cluster/sdn/dns`"""
        return ClusterSdnDnsApi(self._session, self._path + "/dns")

    @property
    def dry_run(self) -> ClusterSdnDryRunApi:
        """`/cluster/sdn/dry-run`

        Preview how applying the pending SDN changes would alter a node's network and routing
        files.
        """
        return ClusterSdnDryRunApi(self._session, self._path + "/dry-run")

    @property
    def fabrics(self) -> ClusterSdnFabricsApi:
        """`/cluster/sdn/fabrics`"""
        return ClusterSdnFabricsApi(self._session, self._path + "/fabrics")

    @property
    def ipams(self) -> ClusterSdnIpamsApi:
        """`/cluster/sdn/ipams`"""
        return ClusterSdnIpamsApi(self._session, self._path + "/ipams")

    @property
    def lock(self) -> ClusterSdnLockApi:
        """`/cluster/sdn/lock`"""
        return ClusterSdnLockApi(self._session, self._path + "/lock")

    @property
    def prefix_lists(self) -> ClusterSdnPrefixListsApi:
        """`/cluster/sdn/prefix-lists`"""
        return ClusterSdnPrefixListsApi(self._session, self._path + "/prefix-lists")

    @property
    def rollback(self) -> ClusterSdnRollbackApi:
        """`/cluster/sdn/rollback`

        Discard all pending SDN changes, returning to what was last applied.
        """
        return ClusterSdnRollbackApi(self._session, self._path + "/rollback")

    @property
    def route_maps(self) -> ClusterSdnRouteMapsApi:
        """`/cluster/sdn/route-maps`"""
        return ClusterSdnRouteMapsApi(self._session, self._path + "/route-maps")

    @property
    def vnets(self) -> ClusterSdnVnetsApi:
        """`/cluster/sdn/vnets`"""
        return ClusterSdnVnetsApi(self._session, self._path + "/vnets")

    @property
    def zones(self) -> ClusterSdnZonesApi:
        """`/cluster/sdn/zones`"""
        return ClusterSdnZonesApi(self._session, self._path + "/zones")

    def get(self) -> list[models.IndexEntry]:
        """List the names below the cluster's SDN path.

        Below it: `.controllers`, `.dns`, `.dry_run`, `.fabrics`, `.ipams`, `.lock`,
        `.prefix_lists`, `.rollback`, `.route_maps`, `.vnets`, `.zones`.

        `GET /cluster/sdn`, in PVE 8.4 to 9.2. Privileges: SDN.Audit on /sdn.
        """
        return self._typed("GET", {}, list[models.IndexEntry])

    def put(self, *, lock_token: str | None = None, release_lock: bool | None = None) -> Task:
        """Apply all pending SDN changes and reload the network on every node.

        Takes everybody's pending changes, and each node's pending network edits too. It can
        report success although a node's reload fails; check `nodes(node).sdn.zones.get()` on
        each node afterwards.

        Returns once the task has started; its `wait()` gives the outcome.

        `PUT /cluster/sdn`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on /sdn.

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            release_lock: Give up the lock afterwards, if lock-token was passed. Always send it
                with the token: left out, the lock may be kept. Default: on. From PVE 9.0.
        """
        return self._task("PUT", {"lock-token": lock_token, "release-lock": release_lock})


class ClusterSdnControllersApi(Resource):
    """`/cluster/sdn/controllers`"""

    __slots__ = ()

    def __call__(self, controller: str | int | None, /) -> ClusterSdnControllersItemApi:
        """`/cluster/sdn/controllers/{controller}`"""
        return ClusterSdnControllersItemApi(
            self._session, self._path + "/" + path_segment("controller", controller)
        )

    def get(
        self,
        *,
        pending: bool | None = None,
        running: bool | None = None,
        type: Literal["bgp", "evpn", "faucet", "isis"] | None = None,
    ) -> list[models.SdnController]:
        """List the cluster's SDN routing controllers.

        `GET /cluster/sdn/controllers`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (SDN.Allocate, SDN.Audit).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
            type: Return only entries of this kind.
        """
        return self._typed(
            "GET",
            {"pending": pending, "running": running, "type": type},
            list[models.SdnController],
        )

    def post(
        self,
        *,
        controller: str,
        type: Literal["bgp", "evpn", "faucet", "isis"],
        asn: int | None = None,
        bgp_mode: Literal["auto", "external", "internal"] | None = None,
        bgp_multipath_as_path_relax: bool | None = None,
        ebgp: bool | None = None,
        ebgp_multihop: int | None = None,
        fabric: str | None = None,
        isis_domain: str | None = None,
        isis_ifaces: str | Sequence[str] | None = None,
        isis_net: str | None = None,
        lock_token: str | None = None,
        loopback: str | None = None,
        node: str | None = None,
        nodes: str | Sequence[str] | None = None,
        peer_group_name: str | None = None,
        peers: str | Sequence[str] | None = None,
        route_map_in: str | None = None,
        route_map_out: str | None = None,
    ) -> None:
        """Create an SDN routing controller for EVPN, BGP or IS-IS.

        An EVPN zone needs an evpn controller; bgp and isis ones add routing for one node.
        Pending until `cluster.sdn.put()`.

        `POST /cluster/sdn/controllers`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/controllers.

        Args:
            controller: Name of the controller.
            type: Routing protocol that the controller sets up.
            asn: BGP and EVPN: own autonomous system number; prefer a private one, such as
                65000.
            bgp_mode: Whether sessions are external or internal BGP; auto follows the BGP
                controller, else internal. Default: auto. From PVE 9.2.
            bgp_multipath_as_path_relax: BGP: balance traffic over peers even when their AS
                numbers differ.
            ebgp: BGP: the peers are in another autonomous system.
            ebgp_multihop: BGP: how many hops away an external peer may be.
            fabric: EVPN: fabric whose nodes are the peers; see
                `cluster.sdn.fabrics.fabric.get()`. From PVE 9.0.
            isis_domain: IS-IS: name of the routing domain.
            isis_ifaces: IS-IS: interfaces to run it on.
            isis_net: IS-IS: the node's unique address (NET), such as 49.0001.1921.6800.2008.00.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            loopback: Interface whose address is the source of EVPN traffic, for multipath
                set-ups.
            node: BGP and IS-IS: node that the controller configures.
            nodes: Nodes that the controller applies to. From PVE 9.2.
            peer_group_name: EVPN: name under which its peers are grouped in the routing
                configuration. Default: VTEP. From PVE 9.2.
            peers: BGP and EVPN: addresses of the neighbours, such as the nodes or route
                reflectors.
            route_map_in: Route map for routes received from peers; see
                `cluster.sdn.route_maps.get()`. From PVE 9.2.
            route_map_out: Route map for routes announced to peers; see
                `cluster.sdn.route_maps.get()`. From PVE 9.2.
        """
        self._nothing(
            "POST",
            {
                "controller": controller,
                "type": type,
                "asn": asn,
                "bgp-mode": bgp_mode,
                "bgp-multipath-as-path-relax": bgp_multipath_as_path_relax,
                "ebgp": ebgp,
                "ebgp-multihop": ebgp_multihop,
                "fabric": fabric,
                "isis-domain": isis_domain,
                "isis-ifaces": joined("isis-ifaces", isis_ifaces),
                "isis-net": isis_net,
                "lock-token": lock_token,
                "loopback": loopback,
                "node": node,
                "nodes": joined("nodes", nodes),
                "peer-group-name": peer_group_name,
                "peers": joined("peers", peers),
                "route-map-in": route_map_in,
                "route-map-out": route_map_out,
            },
        )


class ClusterSdnControllersItemApi(Resource):
    """`/cluster/sdn/controllers/{controller}`"""

    __slots__ = ()

    def get(
        self, *, pending: bool | None = None, running: bool | None = None
    ) -> models.SdnController:
        """Read one SDN routing controller's settings.

        `GET /cluster/sdn/controllers/{controller}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate
        on /sdn/controllers/{controller}.

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed("GET", {"pending": pending, "running": running}, models.SdnController)

    def put(
        self,
        *,
        asn: int | None = None,
        bgp_mode: Literal["auto", "external", "internal"] | None = None,
        bgp_multipath_as_path_relax: bool | None = None,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        ebgp: bool | None = None,
        ebgp_multihop: int | None = None,
        fabric: str | None = None,
        isis_domain: str | None = None,
        isis_ifaces: str | Sequence[str] | None = None,
        isis_net: str | None = None,
        lock_token: str | None = None,
        loopback: str | None = None,
        node: str | None = None,
        nodes: str | Sequence[str] | None = None,
        peer_group_name: str | None = None,
        peers: str | Sequence[str] | None = None,
        route_map_in: str | None = None,
        route_map_out: str | None = None,
    ) -> None:
        """Change an SDN routing controller's settings.

        Pending until `cluster.sdn.put()`.

        `PUT /cluster/sdn/controllers/{controller}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate
        on /sdn/controllers.

        Args:
            asn: BGP and EVPN: own autonomous system number; prefer a private one, such as
                65000.
            bgp_mode: Whether sessions are external or internal BGP; auto follows the BGP
                controller, else internal. Default: auto. From PVE 9.2.
            bgp_multipath_as_path_relax: BGP: balance traffic over peers even when their AS
                numbers differ.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            ebgp: BGP: the peers are in another autonomous system.
            ebgp_multihop: BGP: how many hops away an external peer may be.
            fabric: EVPN: fabric whose nodes are the peers; see
                `cluster.sdn.fabrics.fabric.get()`. From PVE 9.0.
            isis_domain: IS-IS: name of the routing domain.
            isis_ifaces: IS-IS: interfaces to run it on.
            isis_net: IS-IS: the node's unique address (NET), such as 49.0001.1921.6800.2008.00.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            loopback: Interface whose address is the source of EVPN traffic, for multipath
                set-ups.
            node: BGP and IS-IS: node that the controller configures.
            nodes: Nodes that the controller applies to. From PVE 9.2.
            peer_group_name: EVPN: name under which its peers are grouped in the routing
                configuration. Default: VTEP. From PVE 9.2.
            peers: BGP and EVPN: addresses of the neighbours, such as the nodes or route
                reflectors.
            route_map_in: Route map for routes received from peers; see
                `cluster.sdn.route_maps.get()`. From PVE 9.2.
            route_map_out: Route map for routes announced to peers; see
                `cluster.sdn.route_maps.get()`. From PVE 9.2.
        """
        self._nothing(
            "PUT",
            {
                "asn": asn,
                "bgp-mode": bgp_mode,
                "bgp-multipath-as-path-relax": bgp_multipath_as_path_relax,
                "delete": joined("delete", delete),
                "digest": digest,
                "ebgp": ebgp,
                "ebgp-multihop": ebgp_multihop,
                "fabric": fabric,
                "isis-domain": isis_domain,
                "isis-ifaces": joined("isis-ifaces", isis_ifaces),
                "isis-net": isis_net,
                "lock-token": lock_token,
                "loopback": loopback,
                "node": node,
                "nodes": joined("nodes", nodes),
                "peer-group-name": peer_group_name,
                "peers": joined("peers", peers),
                "route-map-in": route_map_in,
                "route-map-out": route_map_out,
            },
        )

    def delete(self, *, lock_token: str | None = None) -> None:
        """Delete an SDN routing controller that no zone uses.

        Pending until `cluster.sdn.put()`.

        `DELETE /cluster/sdn/controllers/{controller}`, in PVE 8.4 to 9.2. Privileges:
        SDN.Allocate on /sdn/controllers.

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
        """
        self._nothing("DELETE", {"lock-token": lock_token})


class ClusterSdnDnsApi(Resource):
    """`/cluster/sdn/dns`"""

    __slots__ = ()

    def __call__(self, dns: str | int | None, /) -> ClusterSdnDnsItemApi:
        """`/cluster/sdn/dns/{dns}`"""
        return ClusterSdnDnsItemApi(self._session, self._path + "/" + path_segment("dns", dns))

    def get(self, *, type: Literal["powerdns"] | None = None) -> list[models.SdnDnsConfig]:
        """List the DNS servers in which the SDN registers guests' names.

        `GET /cluster/sdn/dns`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (SDN.Allocate, SDN.Audit).

        Args:
            type: Return only entries of this kind.
        """
        return self._typed("GET", {"type": type}, list[models.SdnDnsConfig])

    def post(
        self,
        *,
        dns: str,
        key: str,
        type: Literal["powerdns"],
        url: str,
        fingerprint: str | None = None,
        lock_token: str | None = None,
        reversemaskv6: int | None = None,
        reversev6mask: int | None = None,
        ttl: int | None = None,
    ) -> None:
        """Connect a PowerDNS server in which the SDN registers guests' names.

        A zone uses it once its dns or reversedns setting names it. A node's own resolver is set
        with `nodes(node).dns.put()`.

        `POST /cluster/sdn/dns`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on /sdn/dns.

        Args:
            dns: Name of the DNS back end.
            key: Secret key for the server's API.
            type: Product that serves the records.
            url: Base URL of the server's API.
            fingerprint: SHA-256 fingerprint by which to trust the server's TLS certificate.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            reversemaskv6: Prefix length that names IPv6 reverse zones, in place of the subnet's
                own.
            reversev6mask: Not used by PowerDNS; set reversemaskv6.
            ttl: Lifetime of the records created, in seconds; 14400 if unset.
        """
        self._nothing(
            "POST",
            {
                "dns": dns,
                "key": key,
                "type": type,
                "url": url,
                "fingerprint": fingerprint,
                "lock-token": lock_token,
                "reversemaskv6": reversemaskv6,
                "reversev6mask": reversev6mask,
                "ttl": ttl,
            },
        )


class ClusterSdnDnsItemApi(Resource):
    """`/cluster/sdn/dns/{dns}`"""

    __slots__ = ()

    def get(self) -> models.SdnDnsConfig:
        """Read the settings of one SDN DNS back end.

        The answer includes the server's API key.

        `GET /cluster/sdn/dns/{dns}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/dns/{dns}.
        """
        return self._typed("GET", {}, models.SdnDnsConfig)

    def put(
        self,
        *,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        fingerprint: str | None = None,
        key: str | None = None,
        lock_token: str | None = None,
        reversemaskv6: int | None = None,
        ttl: int | None = None,
        url: str | None = None,
    ) -> None:
        """Change the address, key or record lifetime of an SDN DNS back end.

        `PUT /cluster/sdn/dns/{dns}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on /sdn/dns.

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            fingerprint: SHA-256 fingerprint by which to trust the server's TLS certificate.
            key: Secret key for the server's API.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            reversemaskv6: Prefix length that names IPv6 reverse zones, in place of the subnet's
                own.
            ttl: Lifetime of the records created, in seconds; 14400 if unset.
            url: Base URL of the server's API.
        """
        self._nothing(
            "PUT",
            {
                "delete": joined("delete", delete),
                "digest": digest,
                "fingerprint": fingerprint,
                "key": key,
                "lock-token": lock_token,
                "reversemaskv6": reversemaskv6,
                "ttl": ttl,
                "url": url,
            },
        )

    def delete(self, *, lock_token: str | None = None) -> None:
        """Disconnect a DNS back end from the SDN.

        Whether zones still use it is not checked. The records on the server stay.

        `DELETE /cluster/sdn/dns/{dns}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/dns.

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
        """
        self._nothing("DELETE", {"lock-token": lock_token})


class ClusterSdnDryRunApi(Resource):
    """`/cluster/sdn/dry-run`"""

    __slots__ = ()

    def get(self, *, node: str) -> models.SdnDryRun:
        """Preview how applying the pending SDN changes would alter a node's network and routing
        files.

        `GET /cluster/sdn/dry-run`, in PVE 9.1 to 9.2. Privileges: Sys.Audit on /nodes/{node}.

        Args:
            node: Node whose files are compared.
        """
        return self._typed("GET", {"node": node}, models.SdnDryRun)


class ClusterSdnFabricsApi(Resource):
    """`/cluster/sdn/fabrics`"""

    __slots__ = ()

    @property
    def all(self) -> ClusterSdnFabricsAllApi:
        """`/cluster/sdn/fabrics/all`

        List all SDN fabrics together with their member nodes.
        """
        return ClusterSdnFabricsAllApi(self._session, self._path + "/all")

    @property
    def fabric(self) -> ClusterSdnFabricsFabricApi:
        """`/cluster/sdn/fabrics/fabric`"""
        return ClusterSdnFabricsFabricApi(self._session, self._path + "/fabric")

    @property
    def node(self) -> ClusterSdnFabricsNodeApi:
        """`/cluster/sdn/fabrics/node`"""
        return ClusterSdnFabricsNodeApi(self._session, self._path + "/node")

    def get(self) -> list[models.IndexEntry]:
        """List the names below the cluster's SDN fabrics path.

        Below it: `.all`, `.fabric`, `.node`.

        `GET /cluster/sdn/fabrics`, in PVE 9.0 to 9.2. Privileges: SDN.Audit on /sdn/fabrics.
        """
        return self._typed("GET", {}, list[models.IndexEntry])


class ClusterSdnFabricsAllApi(Resource):
    """`/cluster/sdn/fabrics/all`"""

    __slots__ = ()

    def get(
        self, *, pending: bool | None = None, running: bool | None = None
    ) -> models.SdnFabricsAndNodes:
        """List all SDN fabrics together with their member nodes.

        `GET /cluster/sdn/fabrics/all`, in PVE 9.0 to 9.2. Privileges: checked per item or
        argument (SDN.Allocate, SDN.Audit, Sys.Audit, Sys.Modify).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed(
            "GET", {"pending": pending, "running": running}, models.SdnFabricsAndNodes
        )


class ClusterSdnFabricsFabricApi(Resource):
    """`/cluster/sdn/fabrics/fabric`"""

    __slots__ = ()

    def __call__(self, id: str | int | None, /) -> ClusterSdnFabricsFabricItemApi:
        """`/cluster/sdn/fabrics/fabric/{id}`"""
        return ClusterSdnFabricsFabricItemApi(
            self._session, self._path + "/" + path_segment("id", id)
        )

    def get(
        self, *, pending: bool | None = None, running: bool | None = None
    ) -> list[models.SdnFabric]:
        """List the cluster's SDN fabrics, the routed networks between nodes.

        `GET /cluster/sdn/fabrics/fabric`, in PVE 9.0 to 9.2. Privileges: checked per item or
        argument (SDN.Allocate, SDN.Audit).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed("GET", {"pending": pending, "running": running}, list[models.SdnFabric])

    def post(
        self,
        *,
        id: str,
        protocol: Literal["openfabric", "ospf", "wireguard", "bgp"],
        area: str | None = None,
        csnp_interval: float | None = None,
        digest: str | None = None,
        hello_interval: float | None = None,
        ip6_prefix: str | None = None,
        ip_prefix: str | None = None,
        lock_token: str | None = None,
        persistent_keepalive: float | None = None,
        redistribute: Sequence[str | models.SdnRedistribution] | None = None,
        route_filter: str | None = None,
    ) -> None:
        """Create an SDN fabric, a routed network between nodes.

        Add its nodes with `cluster.sdn.fabrics.node(fabric_id).post()`. Pending until
        `cluster.sdn.put()`.

        `POST /cluster/sdn/fabrics/fabric`, in PVE 9.0 to 9.2. Privileges: SDN.Allocate on
        /sdn/fabrics.

        Args:
            id: Name of the fabric.
            protocol: Protocol that the fabric runs; it decides which other settings apply.
            area: OSPF: id of the area, as a number or in dotted form. Only for ospf.
            csnp_interval: OpenFabric: seconds between summaries that keep neighbours' databases
                in step; 10 if unset. Only for openfabric.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            hello_interval: OpenFabric: seconds between hello packets, 3 if unset; fewer spot
                failures sooner. Only for openfabric.
            ip6_prefix: IPv6 network that the nodes' own addresses must lie in.
            ip_prefix: IPv4 network that the nodes' own addresses must lie in.
            lock_token: Token of the SDN lock, needed while that lock is held.
            persistent_keepalive: WireGuard: seconds between packets that hold NAT mappings
                open; 0 sends none. Only for wireguard. From PVE 9.2.
            redistribute: OSPF and BGP: other kinds of routes to announce into the fabric, such
                as source=connected. Only for ospf, bgp. From PVE 9.2.
            route_filter: Prefix list that picks which learned routes the nodes install; see
                `cluster.sdn.prefix_lists.get()`. Only for ospf, openfabric. From PVE 9.2.
        """
        self._nothing(
            "POST",
            {
                "id": id,
                "protocol": protocol,
                "area": area,
                "csnp_interval": csnp_interval,
                "digest": digest,
                "hello_interval": hello_interval,
                "ip6_prefix": ip6_prefix,
                "ip_prefix": ip_prefix,
                "lock-token": lock_token,
                "persistent_keepalive": persistent_keepalive,
                "redistribute": redistribute,
                "route_filter": route_filter,
            },
        )


class ClusterSdnFabricsFabricItemApi(Resource):
    """`/cluster/sdn/fabrics/fabric/{id}`"""

    __slots__ = ()

    def get(self) -> models.SdnFabric:
        """Read one SDN fabric's settings.

        `GET /cluster/sdn/fabrics/fabric/{id}`, in PVE 9.0 to 9.2. Privileges: one of SDN.Audit,
        SDN.Allocate on /sdn/fabrics/{id}.
        """
        return self._typed("GET", {}, models.SdnFabric)

    def put(
        self,
        *,
        protocol: Literal["openfabric", "ospf", "wireguard", "bgp"],
        area: str | None = None,
        csnp_interval: float | None = None,
        delete: Sequence[
            Literal[
                "hello_interval",
                "csnp_interval",
                "area",
                "ip_prefix",
                "ip6_prefix",
                "route_filter",
                "redistribute",
                "route_map_in",
                "route_map_out",
                "persistent_keepalive",
            ]
        ]
        | None = None,
        digest: str | None = None,
        hello_interval: float | None = None,
        ip6_prefix: str | None = None,
        ip_prefix: str | None = None,
        lock_token: str | None = None,
        persistent_keepalive: float | None = None,
        redistribute: Sequence[str | models.SdnRedistribution] | None = None,
        route_filter: str | None = None,
    ) -> None:
        """Change an SDN fabric's settings.

        Pending until `cluster.sdn.put()`.

        `PUT /cluster/sdn/fabrics/fabric/{id}`, in PVE 9.0 to 9.2. Privileges: SDN.Allocate on
        /sdn/fabrics/{id}.

        Args:
            protocol: Protocol that the fabric runs; it decides which other settings apply.
            area: OSPF: id of the area, as a number or in dotted form. Only for ospf.
            csnp_interval: OpenFabric: seconds between summaries that keep neighbours' databases
                in step; 10 if unset. Only for openfabric.
            delete: Names of settings to remove, so that they fall back to their defaults. Only
                for openfabric, ospf, bgp, wireguard.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            hello_interval: OpenFabric: seconds between hello packets, 3 if unset; fewer spot
                failures sooner. Only for openfabric.
            ip6_prefix: IPv6 network that the nodes' own addresses must lie in.
            ip_prefix: IPv4 network that the nodes' own addresses must lie in.
            lock_token: Token of the SDN lock, needed while that lock is held.
            persistent_keepalive: WireGuard: seconds between packets that hold NAT mappings
                open; 0 sends none. Only for wireguard. From PVE 9.2.
            redistribute: OSPF and BGP: other kinds of routes to announce into the fabric, such
                as source=connected. Only for ospf, bgp. From PVE 9.2.
            route_filter: Prefix list that picks which learned routes the nodes install; see
                `cluster.sdn.prefix_lists.get()`. Only for ospf, openfabric. From PVE 9.2.
        """
        self._nothing(
            "PUT",
            {
                "protocol": protocol,
                "area": area,
                "csnp_interval": csnp_interval,
                "delete": delete,
                "digest": digest,
                "hello_interval": hello_interval,
                "ip6_prefix": ip6_prefix,
                "ip_prefix": ip_prefix,
                "lock-token": lock_token,
                "persistent_keepalive": persistent_keepalive,
                "redistribute": redistribute,
                "route_filter": route_filter,
            },
        )

    def delete(self) -> None:
        """Delete an SDN fabric, with the settings of its member nodes.

        Refused while an EVPN controller or VXLAN zone uses it. Pending until
        `cluster.sdn.put()`.

        `DELETE /cluster/sdn/fabrics/fabric/{id}`, in PVE 9.0 to 9.2. Privileges: SDN.Allocate
        on /sdn/fabrics/{id}.
        """
        self._nothing("DELETE", {})


class ClusterSdnFabricsNodeApi(Resource):
    """`/cluster/sdn/fabrics/node`"""

    __slots__ = ()

    def __call__(self, fabric_id: str | int | None, /) -> ClusterSdnFabricsNodeItemApi:
        """`/cluster/sdn/fabrics/node/{fabric_id}`"""
        return ClusterSdnFabricsNodeItemApi(
            self._session, self._path + "/" + path_segment("fabric_id", fabric_id)
        )

    def get(
        self, *, pending: bool | None = None, running: bool | None = None
    ) -> list[models.SdnFabricNode]:
        """List the member nodes of all SDN fabrics.

        `GET /cluster/sdn/fabrics/node`, in PVE 9.0 to 9.2. Privileges: checked per item or
        argument (SDN.Allocate, SDN.Audit, Sys.Audit, Sys.Modify).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed(
            "GET", {"pending": pending, "running": running}, list[models.SdnFabricNode]
        )


class ClusterSdnFabricsNodeItemApi(Resource):
    """`/cluster/sdn/fabrics/node/{fabric_id}`"""

    __slots__ = ()

    def __call__(self, node_id: str | int | None, /) -> ClusterSdnFabricsNodeItemItemApi:
        """`/cluster/sdn/fabrics/node/{fabric_id}/{node_id}`"""
        return ClusterSdnFabricsNodeItemItemApi(
            self._session, self._path + "/" + path_segment("node_id", node_id)
        )

    def get(
        self, *, pending: bool | None = None, running: bool | None = None
    ) -> list[models.SdnFabricNode]:
        """List the member nodes of one SDN fabric.

        `GET /cluster/sdn/fabrics/node/{fabric_id}`, in PVE 9.0 to 9.2. Privileges: SDN.Audit on
        /sdn/fabrics/{fabric_id}; depending on the arguments also Sys.Audit, Sys.Modify.

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed(
            "GET", {"pending": pending, "running": running}, list[models.SdnFabricNode]
        )

    def post(
        self,
        *,
        node_id: str,
        protocol: Literal["openfabric", "ospf", "wireguard", "bgp"],
        allowed_ips: Sequence[str] | None = None,
        digest: str | None = None,
        endpoint: str | None = None,
        interfaces: Sequence[str | models.SdnFabricInterface] | None = None,
        ip: str | None = None,
        ip6: str | None = None,
        lock_token: str | None = None,
        peers: Sequence[str | models.SdnFabricPeer] | None = None,
        public_key: str | None = None,
        role: Literal["internal", "external"] | None = None,
    ) -> None:
        """Add a node to an SDN fabric, with its address and interfaces.

        Pending until `cluster.sdn.put()`.

        `POST /cluster/sdn/fabrics/node/{fabric_id}`, in PVE 9.0 to 9.2. Privileges:
        SDN.Allocate on /sdn/fabrics/{fabric_id} and Sys.Modify on /nodes/{node_id}.

        Args:
            node_id: Name of the member node.
            protocol: Protocol that the fabric runs; it decides which other settings apply.
            allowed_ips: WireGuard: networks that are reached through this node. Only for
                wireguard. From PVE 9.2.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            endpoint: WireGuard: where peers reach this member: a host alone for a node of this
                cluster, host:port for an external one. Only for wireguard. From PVE 9.2.
            interfaces: The node's links into the fabric, each a property string such as
                name=eth1. Only for openfabric, ospf, wireguard, bgp.
            ip: The node's own IPv4 address in the fabric, within ip_prefix.
            ip6: The node's own IPv6 address in the fabric, within ip6_prefix.
            lock_token: Token of the SDN lock, needed while that lock is held.
            peers: WireGuard: the members that this node keeps tunnels to. Only for wireguard.
                From PVE 9.2.
            public_key: WireGuard: public key of a member outside the cluster. Only for
                wireguard. From PVE 9.2.
            role: WireGuard: internal for a node of this cluster, external for any other
                machine. Only for wireguard. From PVE 9.2.
        """
        self._nothing(
            "POST",
            {
                "node_id": node_id,
                "protocol": protocol,
                "allowed_ips": allowed_ips,
                "digest": digest,
                "endpoint": endpoint,
                "interfaces": interfaces,
                "ip": ip,
                "ip6": ip6,
                "lock-token": lock_token,
                "peers": peers,
                "public_key": public_key,
                "role": role,
            },
        )


class ClusterSdnFabricsNodeItemItemApi(Resource):
    """`/cluster/sdn/fabrics/node/{fabric_id}/{node_id}`"""

    __slots__ = ()

    def get(self) -> models.SdnFabricNode:
        """Read a node's settings in an SDN fabric.

        `GET /cluster/sdn/fabrics/node/{fabric_id}/{node_id}`, in PVE 9.0 to 9.2. Privileges:
        one of SDN.Audit, SDN.Allocate on /sdn/fabrics/{fabric_id} and one of Sys.Audit,
        Sys.Modify on /nodes/{node_id}.
        """
        return self._typed("GET", {}, models.SdnFabricNode)

    def put(
        self,
        *,
        protocol: Literal["openfabric", "ospf", "wireguard", "bgp"],
        allowed_ips: Sequence[str] | None = None,
        delete: Sequence[Literal["interfaces", "ip", "ip6", "allowed_ips", "endpoint", "peers"]]
        | None = None,
        digest: str | None = None,
        endpoint: str | None = None,
        interfaces: Sequence[str | models.SdnFabricInterface] | None = None,
        ip: str | None = None,
        ip6: str | None = None,
        lock_token: str | None = None,
        peers: Sequence[str | models.SdnFabricPeer] | None = None,
        public_key: str | None = None,
        role: Literal["internal", "external"] | None = None,
    ) -> None:
        """Change a node's address, interfaces or peers in an SDN fabric.

        Pending until `cluster.sdn.put()`.

        `PUT /cluster/sdn/fabrics/node/{fabric_id}/{node_id}`, in PVE 9.0 to 9.2. Privileges:
        SDN.Allocate on /sdn/fabrics/{fabric_id} and Sys.Modify on /nodes/{node_id}.

        Args:
            protocol: Protocol that the fabric runs; it decides which other settings apply.
            allowed_ips: WireGuard: networks that are reached through this node. Only for
                wireguard. From PVE 9.2.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            endpoint: WireGuard: where peers reach this member: a host alone for a node of this
                cluster, host:port for an external one. Only for wireguard. From PVE 9.2.
            interfaces: The node's links into the fabric, each a property string such as
                name=eth1. Only for openfabric, ospf, wireguard, bgp.
            ip: The node's own IPv4 address in the fabric, within ip_prefix.
            ip6: The node's own IPv6 address in the fabric, within ip6_prefix.
            lock_token: Token of the SDN lock, needed while that lock is held.
            peers: WireGuard: the members that this node keeps tunnels to. Only for wireguard.
                From PVE 9.2.
            public_key: WireGuard: public key of a member outside the cluster. Only for
                wireguard. From PVE 9.2.
            role: WireGuard: internal for a node of this cluster, external for any other
                machine. Only for wireguard. From PVE 9.2.
        """
        self._nothing(
            "PUT",
            {
                "protocol": protocol,
                "allowed_ips": allowed_ips,
                "delete": delete,
                "digest": digest,
                "endpoint": endpoint,
                "interfaces": interfaces,
                "ip": ip,
                "ip6": ip6,
                "lock-token": lock_token,
                "peers": peers,
                "public_key": public_key,
                "role": role,
            },
        )

    def delete(self) -> None:
        """Remove a node from an SDN fabric.

        The node stays in the PVE cluster. Pending until `cluster.sdn.put()`.

        `DELETE /cluster/sdn/fabrics/node/{fabric_id}/{node_id}`, in PVE 9.0 to 9.2. Privileges:
        SDN.Allocate on /sdn/fabrics/{fabric_id} and Sys.Modify on /nodes/{node_id}.
        """
        self._nothing("DELETE", {})


class ClusterSdnIpamsApi(Resource):
    """`/cluster/sdn/ipams`"""

    __slots__ = ()

    def __call__(self, ipam: str | int | None, /) -> ClusterSdnIpamsItemApi:
        """`/cluster/sdn/ipams/{ipam}`"""
        return ClusterSdnIpamsItemApi(self._session, self._path + "/" + path_segment("ipam", ipam))

    def get(
        self, *, type: Literal["netbox", "phpipam", "pve"] | None = None
    ) -> list[models.SdnIpamConfig]:
        """List the SDN's IP address management (IPAM) back ends.

        `GET /cluster/sdn/ipams`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (SDN.Allocate, SDN.Audit).

        Args:
            type: Return only entries of this kind.
        """
        return self._typed("GET", {"type": type}, list[models.SdnIpamConfig])

    def post(
        self,
        *,
        ipam: str,
        type: Literal["netbox", "phpipam", "pve"],
        fingerprint: str | None = None,
        lock_token: str | None = None,
        section: int | None = None,
        token: str | None = None,
        url: str | None = None,
    ) -> None:
        """Connect an IP address management (IPAM) server to the SDN.

        A zone uses it once its ipam setting names it; see `cluster.sdn.zones(zone).put()`.

        `POST /cluster/sdn/ipams`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on /sdn/ipams.

        Args:
            ipam: Name of the IPAM back end.
            type: Product that keeps the addresses; pve is the built-in one.
            fingerprint: SHA-256 fingerprint by which to trust the server's TLS certificate.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            section: phpIPAM: number of the section that holds the subnets.
            token: Secret token for the server's API.
            url: Base URL of the server's API.
        """
        self._nothing(
            "POST",
            {
                "ipam": ipam,
                "type": type,
                "fingerprint": fingerprint,
                "lock-token": lock_token,
                "section": section,
                "token": token,
                "url": url,
            },
        )


class ClusterSdnIpamsItemApi(Resource):
    """`/cluster/sdn/ipams/{ipam}`"""

    __slots__ = ()

    @property
    def status(self) -> ClusterSdnIpamsStatusApi:
        """`/cluster/sdn/ipams/{ipam}/status`

        List the IP addresses allocated in the SDN's built-in IPAM, with their guests and MACs.
        """
        return ClusterSdnIpamsStatusApi(self._session, self._path + "/status")

    def get(self) -> models.SdnIpamConfig:
        """Read the settings of one SDN IPAM back end.

        The answer includes the server's API token.

        `GET /cluster/sdn/ipams/{ipam}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/ipams/{ipam}.
        """
        return self._typed("GET", {}, models.SdnIpamConfig)

    def put(
        self,
        *,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        fingerprint: str | None = None,
        lock_token: str | None = None,
        section: int | None = None,
        token: str | None = None,
        url: str | None = None,
    ) -> None:
        """Change the address or credentials of an SDN IPAM back end.

        `PUT /cluster/sdn/ipams/{ipam}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/ipams.

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            fingerprint: SHA-256 fingerprint by which to trust the server's TLS certificate.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            section: phpIPAM: number of the section that holds the subnets.
            token: Secret token for the server's API.
            url: Base URL of the server's API.
        """
        self._nothing(
            "PUT",
            {
                "delete": joined("delete", delete),
                "digest": digest,
                "fingerprint": fingerprint,
                "lock-token": lock_token,
                "section": section,
                "token": token,
                "url": url,
            },
        )

    def delete(self, *, lock_token: str | None = None) -> None:
        """Disconnect an IPAM back end from the SDN.

        Whether zones still use it is not checked. The records on the server stay.

        `DELETE /cluster/sdn/ipams/{ipam}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/ipams.

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
        """
        self._nothing("DELETE", {"lock-token": lock_token})


class ClusterSdnIpamsStatusApi(Resource):
    """`/cluster/sdn/ipams/{ipam}/status`"""

    __slots__ = ()

    def get(self) -> list[models.SdnIpamAddress]:
        """List the IP addresses allocated in the SDN's built-in IPAM, with their guests and
        MACs.

        Covers only zones that have DHCP turned on.

        `GET /cluster/sdn/ipams/{ipam}/status`, in PVE 8.4 to 9.2. Privileges: checked per item
        or argument (SDN.Allocate, SDN.Audit).
        """
        return self._typed("GET", {}, list[models.SdnIpamAddress])


class ClusterSdnLockApi(Resource):
    """`/cluster/sdn/lock`"""

    __slots__ = ()

    def post(self, *, allow_pending: bool | None = None) -> str:
        """Lock the cluster's SDN configuration against other editors and get the lock's token.

        Pass the token as lock-token to each change. The lock stays until `cluster.sdn.put()`,
        `cluster.sdn.rollback.post()` or `cluster.sdn.lock.delete()` releases it.

        `POST /cluster/sdn/lock`, in PVE 9.0 to 9.2. Privileges: SDN.Allocate on /sdn.

        Args:
            allow_pending: Take the lock even though there are changes not yet applied. Default:
                off.
        """
        return self._typed("POST", {"allow-pending": allow_pending}, str)

    def delete(self, *, force: bool | None = None, lock_token: str | None = None) -> None:
        """Release the lock on the cluster's SDN configuration.

        Pending changes stay pending.

        `DELETE /cluster/sdn/lock`, in PVE 9.0 to 9.2. Privileges: SDN.Allocate on /sdn.

        Args:
            force: Break the lock without its token, whoever holds it. Default: off.
            lock_token: Token that `cluster.sdn.lock.post()` gave.
        """
        self._nothing("DELETE", {"force": force, "lock-token": lock_token})


class ClusterSdnPrefixListsApi(Resource):
    """`/cluster/sdn/prefix-lists`"""

    __slots__ = ()

    def __call__(self, id: str | int | None, /) -> ClusterSdnPrefixListsItemApi:
        """`/cluster/sdn/prefix-lists/{id}`"""
        return ClusterSdnPrefixListsItemApi(
            self._session, self._path + "/" + path_segment("id", id)
        )

    def get(
        self,
        *,
        pending: bool | None = None,
        running: bool | None = None,
        verbose: bool | None = None,
    ) -> list[models.SdnPrefixList]:
        """List the SDN prefix lists, which select routes by network.

        `GET /cluster/sdn/prefix-lists`, in PVE 9.2. Privileges: checked per item or argument
        (SDN.Allocate, SDN.Audit).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
            verbose: Return each list in full, not just its name.
        """
        return self._typed(
            "GET",
            {"pending": pending, "running": running, "verbose": verbose},
            list[models.SdnPrefixList],
        )

    def post(
        self,
        *,
        id: str,
        digest: str | None = None,
        entries: Sequence[str | models.SdnPrefixRule] | None = None,
        lock_token: str | None = None,
    ) -> None:
        """Create an SDN prefix list for route maps and fabrics to filter routes with.

        Pending until `cluster.sdn.put()`.

        `POST /cluster/sdn/prefix-lists`, in PVE 9.2. Privileges: SDN.Allocate on
        /sdn/prefix-lists.

        Args:
            id: Name of the prefix list.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            entries: The list's entries, each a property string such as
                action=permit,prefix=10.0.0.0/8.
            lock_token: Token of the SDN lock, needed while that lock is held.
        """
        self._nothing(
            "POST", {"id": id, "digest": digest, "entries": entries, "lock-token": lock_token}
        )


class ClusterSdnPrefixListsItemApi(Resource):
    """`/cluster/sdn/prefix-lists/{id}`"""

    __slots__ = ()

    @property
    def entries(self) -> ClusterSdnPrefixListsEntriesApi:
        """`/cluster/sdn/prefix-lists/{id}/entries`"""
        return ClusterSdnPrefixListsEntriesApi(self._session, self._path + "/entries")

    def get(self) -> models.SdnPrefixList:
        """Read one SDN prefix list.

        `GET /cluster/sdn/prefix-lists/{id}`, in PVE 9.2. Privileges: SDN.Audit on
        /sdn/prefix-lists/{id}.
        """
        return self._typed("GET", {}, models.SdnPrefixList)

    def put(
        self,
        *,
        delete: Sequence[Literal["entries"]] | None = None,
        digest: str | None = None,
        entries: Sequence[str | models.SdnPrefixRule] | None = None,
        lock_token: str | None = None,
    ) -> None:
        """Change an SDN prefix list as a whole.

        For a single entry use `cluster.sdn.prefix_lists(id).entries(url_seq).put()`. Pending
        until `cluster.sdn.put()`.

        `PUT /cluster/sdn/prefix-lists/{id}`, in PVE 9.2. Privileges: SDN.Allocate on
        /sdn/prefix-lists/{id}.

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            entries: The list's entries, each a property string such as
                action=permit,prefix=10.0.0.0/8.
            lock_token: Token of the SDN lock, needed while that lock is held.
        """
        self._nothing(
            "PUT",
            {"delete": delete, "digest": digest, "entries": entries, "lock-token": lock_token},
        )

    def delete(self, *, lock_token: str | None = None) -> None:
        """Delete an SDN prefix list with all its entries.

        Pending until `cluster.sdn.put()`.

        `DELETE /cluster/sdn/prefix-lists/{id}`, in PVE 9.2. Privileges: SDN.Allocate on
        /sdn/prefix-lists/{id}.

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held.
        """
        self._nothing("DELETE", {"lock-token": lock_token})


class ClusterSdnPrefixListsEntriesApi(Resource):
    """`/cluster/sdn/prefix-lists/{id}/entries`"""

    __slots__ = ()

    def __call__(self, url_seq: str | int | None, /) -> ClusterSdnPrefixListsEntriesItemApi:
        """`/cluster/sdn/prefix-lists/{id}/entries/{url_seq}`"""
        return ClusterSdnPrefixListsEntriesItemApi(
            self._session, self._path + "/" + path_segment("url_seq", url_seq)
        )

    def get(self) -> list[models.SdnPrefixListEntry]:
        """List the entries of an SDN prefix list.

        `GET /cluster/sdn/prefix-lists/{id}/entries`, in PVE 9.2. Privileges: SDN.Audit on
        /sdn/prefix-lists/{id}.
        """
        return self._typed("GET", {}, list[models.SdnPrefixListEntry])

    def post(
        self,
        *,
        action: Literal["permit", "deny"],
        prefix: str,
        ge: int | None = None,
        le: int | None = None,
        lock_token: str | None = None,
        seq: int | None = None,
    ) -> None:
        """Add an entry to an SDN prefix list, permitting or denying a network.

        Pending until `cluster.sdn.put()`.

        `POST /cluster/sdn/prefix-lists/{id}/entries`, in PVE 9.2. Privileges: SDN.Allocate on
        /sdn/prefix-lists/{id}.

        Args:
            action: Whether routes that match the entry are let through or rejected.
            prefix: Network to match, in CIDR notation; exactly that one unless ge or le is
                given.
            ge: Match networks inside prefix whose length is at least this many bits.
            le: Match networks inside prefix whose length is at most this many bits.
            lock_token: Token of the SDN lock, needed while that lock is held.
            seq: Number that orders the entry; the lowest one that matches decides.
        """
        self._nothing(
            "POST",
            {
                "action": action,
                "prefix": prefix,
                "ge": ge,
                "le": le,
                "lock-token": lock_token,
                "seq": seq,
            },
        )


class ClusterSdnPrefixListsEntriesItemApi(Resource):
    """`/cluster/sdn/prefix-lists/{id}/entries/{url_seq}`"""

    __slots__ = ()

    def get(self) -> models.SdnPrefixListEntry:
        """Read one entry of an SDN prefix list.

        `GET /cluster/sdn/prefix-lists/{id}/entries/{url_seq}`, in PVE 9.2. Privileges:
        SDN.Audit on /sdn/prefix-lists/{id}.
        """
        return self._typed("GET", {}, models.SdnPrefixListEntry)

    def put(
        self,
        *,
        action: Literal["permit", "deny"] | None = None,
        delete: Sequence[Literal["le", "ge", "seq"]] | None = None,
        digest: str | None = None,
        ge: int | None = None,
        le: int | None = None,
        lock_token: str | None = None,
        prefix: str | None = None,
        seq: int | None = None,
    ) -> None:
        """Change one entry of an SDN prefix list.

        Pending until `cluster.sdn.put()`.

        `PUT /cluster/sdn/prefix-lists/{id}/entries/{url_seq}`, in PVE 9.2. Privileges:
        SDN.Allocate on /sdn/prefix-lists/{id}.

        Args:
            action: Whether routes that match the entry are let through or rejected.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            ge: Match networks inside prefix whose length is at least this many bits.
            le: Match networks inside prefix whose length is at most this many bits.
            lock_token: Token of the SDN lock, needed while that lock is held.
            prefix: Network to match, in CIDR notation; exactly that one unless ge or le is
                given.
            seq: Number that orders the entry; the lowest one that matches decides.
        """
        self._nothing(
            "PUT",
            {
                "action": action,
                "delete": delete,
                "digest": digest,
                "ge": ge,
                "le": le,
                "lock-token": lock_token,
                "prefix": prefix,
                "seq": seq,
            },
        )

    def delete(self, *, lock_token: str | None = None) -> None:
        """Delete one entry from an SDN prefix list.

        Pending until `cluster.sdn.put()`.

        `DELETE /cluster/sdn/prefix-lists/{id}/entries/{url_seq}`, in PVE 9.2. Privileges:
        SDN.Allocate on /sdn/prefix-lists/{id}.

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held.
        """
        self._nothing("DELETE", {"lock-token": lock_token})


class ClusterSdnRollbackApi(Resource):
    """`/cluster/sdn/rollback`"""

    __slots__ = ()

    def post(self, *, lock_token: str | None = None, release_lock: bool | None = None) -> None:
        """Discard all pending SDN changes, returning to what was last applied.

        Drops everybody's pending changes. It does not undo an apply, nor changes to IPAM and
        DNS back ends.

        `POST /cluster/sdn/rollback`, in PVE 9.0 to 9.2. Privileges: SDN.Allocate on /sdn.

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held.
            release_lock: Give up the lock afterwards, if lock-token was passed. Always send it
                with the token: left out, the lock may be kept. Default: on.
        """
        self._nothing("POST", {"lock-token": lock_token, "release-lock": release_lock})


class ClusterSdnRouteMapsApi(Resource):
    """`/cluster/sdn/route-maps`"""

    __slots__ = ()

    @property
    def entries(self) -> ClusterSdnRouteMapsEntriesApi:
        """`/cluster/sdn/route-maps/entries`"""
        return ClusterSdnRouteMapsEntriesApi(self._session, self._path + "/entries")

    def get(self, *, running: bool | None = None) -> list[models.IndexEntry]:
        """List the names of the SDN route maps, which filter and alter routes.

        Below it: `.entries`.

        `GET /cluster/sdn/route-maps`, in PVE 9.2. Privileges: checked per item or argument
        (SDN.Allocate, SDN.Audit).

        Args:
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed("GET", {"running": running}, list[models.IndexEntry])


class ClusterSdnRouteMapsEntriesApi(Resource):
    """`/cluster/sdn/route-maps/entries`"""

    __slots__ = ()

    def __call__(self, route_map_id: str | int | None, /) -> ClusterSdnRouteMapsEntriesItemApi:
        """`/cluster/sdn/route-maps/entries/{route-map-id}`"""
        return ClusterSdnRouteMapsEntriesItemApi(
            self._session, self._path + "/" + path_segment("route_map_id", route_map_id)
        )

    def get(
        self, *, pending: bool | None = None, running: bool | None = None
    ) -> list[models.SdnRouteMapEntry]:
        """List the entries of all SDN route maps.

        `GET /cluster/sdn/route-maps/entries`, in PVE 9.2. Privileges: checked per item or
        argument (SDN.Allocate, SDN.Audit).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed(
            "GET", {"pending": pending, "running": running}, list[models.SdnRouteMapEntry]
        )

    def post(
        self,
        *,
        action: Literal["permit", "deny"],
        order: int,
        route_map_id: str,
        call: str | None = None,
        digest: str | None = None,
        exit_action: str | models.SdnRouteMapExit | None = None,
        lock_token: str | None = None,
        match: Sequence[str | models.SdnRouteMapMatch] | None = None,
        set: Sequence[str | models.SdnRouteMapAction] | None = None,
    ) -> None:
        """Add an entry to an SDN route map, creating the map if it is new.

        Pending until `cluster.sdn.put()`.

        `POST /cluster/sdn/route-maps/entries`, in PVE 9.2. Privileges: SDN.Allocate on
        /sdn/route-maps.

        Args:
            action: Whether routes that match the entry are let through or rejected.
            order: Number that identifies the entry in its map; lower ones are tried first.
            route_map_id: Name of the route map.
            call: Another route map that matching routes also pass through.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            exit_action: Go on to a later entry after a match, instead of stopping.
            lock_token: Token of the SDN lock, needed while that lock is held.
            match: Conditions that a route must all meet, each such as key=metric,value=10.
            set: Changes made to matching routes, each such as key=local-preference,value=200.
        """
        self._nothing(
            "POST",
            {
                "action": action,
                "order": order,
                "route-map-id": route_map_id,
                "call": call,
                "digest": digest,
                "exit-action": exit_action,
                "lock-token": lock_token,
                "match": match,
                "set": set,
            },
        )


class ClusterSdnRouteMapsEntriesItemApi(Resource):
    """`/cluster/sdn/route-maps/entries/{route-map-id}`"""

    __slots__ = ()

    @property
    def entry(self) -> ClusterSdnRouteMapsEntriesEntryApi:
        """`/cluster/sdn/route-maps/entries/{route-map-id}/entry`"""
        return ClusterSdnRouteMapsEntriesEntryApi(self._session, self._path + "/entry")

    def get(
        self, *, pending: bool | None = None, running: bool | None = None
    ) -> list[models.SdnRouteMapEntry]:
        """List the entries of one SDN route map.

        `GET /cluster/sdn/route-maps/entries/{route-map-id}`, in PVE 9.2. Privileges: one of
        SDN.Audit, SDN.Allocate on /sdn/route-maps/{route-map-id}.

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed(
            "GET", {"pending": pending, "running": running}, list[models.SdnRouteMapEntry]
        )


class ClusterSdnRouteMapsEntriesEntryApi(Resource):
    """`/cluster/sdn/route-maps/entries/{route-map-id}/entry`"""

    __slots__ = ()

    def __call__(self, order: str | int | None, /) -> ClusterSdnRouteMapsEntriesEntryItemApi:
        """`/cluster/sdn/route-maps/entries/{route-map-id}/entry/{order}`"""
        return ClusterSdnRouteMapsEntriesEntryItemApi(
            self._session, self._path + "/" + path_segment("order", order)
        )


class ClusterSdnRouteMapsEntriesEntryItemApi(Resource):
    """`/cluster/sdn/route-maps/entries/{route-map-id}/entry/{order}`"""

    __slots__ = ()

    def get(self) -> models.SdnRouteMapEntry:
        """Read one entry of an SDN route map.

        `GET /cluster/sdn/route-maps/entries/{route-map-id}/entry/{order}`, in PVE 9.2.
        Privileges: one of SDN.Audit, SDN.Allocate on /sdn/route-maps/{route-map-id}.
        """
        return self._typed("GET", {}, models.SdnRouteMapEntry)

    def put(
        self,
        *,
        action: Literal["permit", "deny"] | None = None,
        call: str | None = None,
        delete: Sequence[Literal["set", "match", "call", "exit-action"]] | None = None,
        digest: str | None = None,
        exit_action: str | models.SdnRouteMapExit | None = None,
        lock_token: str | None = None,
        match: Sequence[str | models.SdnRouteMapMatch] | None = None,
        set: Sequence[str | models.SdnRouteMapAction] | None = None,
    ) -> None:
        """Change one entry of an SDN route map.

        Pending until `cluster.sdn.put()`.

        `PUT /cluster/sdn/route-maps/entries/{route-map-id}/entry/{order}`, in PVE 9.2.
        Privileges: SDN.Allocate on /sdn/route-maps/{route-map-id}.

        Args:
            action: Whether routes that match the entry are let through or rejected.
            call: Another route map that matching routes also pass through.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            exit_action: Go on to a later entry after a match, instead of stopping.
            lock_token: Token of the SDN lock, needed while that lock is held.
            match: Conditions that a route must all meet, each such as key=metric,value=10.
            set: Changes made to matching routes, each such as key=local-preference,value=200.
        """
        self._nothing(
            "PUT",
            {
                "action": action,
                "call": call,
                "delete": delete,
                "digest": digest,
                "exit-action": exit_action,
                "lock-token": lock_token,
                "match": match,
                "set": set,
            },
        )

    def delete(self, *, lock_token: str | None = None) -> None:
        """Delete one entry from an SDN route map.

        Pending until `cluster.sdn.put()`.

        `DELETE /cluster/sdn/route-maps/entries/{route-map-id}/entry/{order}`, in PVE 9.2.
        Privileges: SDN.Allocate on /sdn/route-maps/{route-map-id}.

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held.
        """
        self._nothing("DELETE", {"lock-token": lock_token})


class ClusterSdnVnetsApi(Resource):
    """`/cluster/sdn/vnets`"""

    __slots__ = ()

    def __call__(self, vnet: str | int | None, /) -> ClusterSdnVnetsItemApi:
        """`/cluster/sdn/vnets/{vnet}`"""
        return ClusterSdnVnetsItemApi(self._session, self._path + "/" + path_segment("vnet", vnet))

    def get(
        self, *, pending: bool | None = None, running: bool | None = None
    ) -> list[models.SdnVnet]:
        """List the cluster's SDN VNets, the virtual networks that guests plug into.

        `GET /cluster/sdn/vnets`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (SDN.Allocate, SDN.Audit).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed("GET", {"pending": pending, "running": running}, list[models.SdnVnet])

    def post(
        self,
        *,
        vnet: str,
        zone: str,
        alias: str | None = None,
        isolate_ports: bool | None = None,
        lock_token: str | None = None,
        tag: int | None = None,
        type: Literal["vnet"] | None = None,
        vlanaware: bool | None = None,
    ) -> None:
        """Create an SDN VNet, a virtual network that guests can use as their bridge.

        Pending until `cluster.sdn.put()`.

        `POST /cluster/sdn/vnets`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/zones/{zone}.

        Args:
            vnet: Name for the VNet and its bridge: up to 8 letters and digits, starting with a
                letter.
            zone: Zone that the VNet belongs to; see `cluster.sdn.zones.get()`.
            alias: Longer, descriptive name to show for the VNet.
            isolate_ports: Keep guests on the same node from reaching each other over the VNet;
                running guests need a restart.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            tag: VLAN id in a VLAN or QinQ zone; VXLAN id in a VXLAN or EVPN zone.
            type: Kind of object; always vnet.
            vlanaware: Let guests use VLAN tags of their own inside the VNet.
        """
        self._nothing(
            "POST",
            {
                "vnet": vnet,
                "zone": zone,
                "alias": alias,
                "isolate-ports": isolate_ports,
                "lock-token": lock_token,
                "tag": tag,
                "type": type,
                "vlanaware": vlanaware,
            },
        )


class ClusterSdnVnetsItemApi(Resource):
    """`/cluster/sdn/vnets/{vnet}`"""

    __slots__ = ()

    @property
    def firewall(self) -> ClusterSdnVnetsFirewallApi:
        """`/cluster/sdn/vnets/{vnet}/firewall`"""
        return ClusterSdnVnetsFirewallApi(self._session, self._path + "/firewall")

    @property
    def ips(self) -> ClusterSdnVnetsIpsApi:
        """`/cluster/sdn/vnets/{vnet}/ips`"""
        return ClusterSdnVnetsIpsApi(self._session, self._path + "/ips")

    @property
    def subnets(self) -> ClusterSdnVnetsSubnetsApi:
        """`/cluster/sdn/vnets/{vnet}/subnets`"""
        return ClusterSdnVnetsSubnetsApi(self._session, self._path + "/subnets")

    def get(self, *, pending: bool | None = None, running: bool | None = None) -> models.SdnVnet:
        """Read one SDN VNet's settings.

        `GET /cluster/sdn/vnets/{vnet}`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (SDN.Allocate, SDN.Audit).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed("GET", {"pending": pending, "running": running}, models.SdnVnet)

    def put(
        self,
        *,
        alias: str | None = None,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        isolate_ports: bool | None = None,
        lock_token: str | None = None,
        tag: int | None = None,
        vlanaware: bool | None = None,
        zone: str | None = None,
    ) -> None:
        """Change an SDN VNet's tag, alias, zone or port isolation.

        Its zone cannot change once it has subnets. Pending until `cluster.sdn.put()`.

        `PUT /cluster/sdn/vnets/{vnet}`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (SDN.Allocate).

        Args:
            alias: Longer, descriptive name to show for the VNet.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            isolate_ports: Keep guests on the same node from reaching each other over the VNet;
                running guests need a restart.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            tag: VLAN id in a VLAN or QinQ zone; VXLAN id in a VXLAN or EVPN zone.
            vlanaware: Let guests use VLAN tags of their own inside the VNet.
            zone: Zone that the VNet belongs to; see `cluster.sdn.zones.get()`.
        """
        self._nothing(
            "PUT",
            {
                "alias": alias,
                "delete": joined("delete", delete),
                "digest": digest,
                "isolate-ports": isolate_ports,
                "lock-token": lock_token,
                "tag": tag,
                "vlanaware": vlanaware,
                "zone": zone,
            },
        )

    def delete(self, *, lock_token: str | None = None) -> None:
        """Delete an SDN VNet that has no subnets.

        Whether guests still use it is not checked. Pending until `cluster.sdn.put()`.

        `DELETE /cluster/sdn/vnets/{vnet}`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (SDN.Allocate).

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
        """
        self._nothing("DELETE", {"lock-token": lock_token})


class ClusterSdnVnetsFirewallApi(Resource):
    """`/cluster/sdn/vnets/{vnet}/firewall`"""

    __slots__ = ()

    @property
    def options(self) -> ClusterSdnVnetsFirewallOptionsApi:
        """`/cluster/sdn/vnets/{vnet}/firewall/options`"""
        return ClusterSdnVnetsFirewallOptionsApi(self._session, self._path + "/options")

    @property
    def rules(self) -> ClusterSdnVnetsFirewallRulesApi:
        """`/cluster/sdn/vnets/{vnet}/firewall/rules`"""
        return ClusterSdnVnetsFirewallRulesApi(self._session, self._path + "/rules")

    def get(self) -> list[models.IndexEntry]:
        """List the names below an SDN VNet's firewall path.

        Below it: `.options`, `.rules`.

        `GET /cluster/sdn/vnets/{vnet}/firewall`, in PVE 8.4 to 9.2. Privileges: root@pam only.
        """
        return self._typed("GET", {}, list[models.IndexEntry])


class ClusterSdnVnetsFirewallOptionsApi(Resource):
    """`/cluster/sdn/vnets/{vnet}/firewall/options`"""

    __slots__ = ()

    def get(self) -> models.VnetFirewallOptions:
        """Read an SDN VNet's firewall options.

        `GET /cluster/sdn/vnets/{vnet}/firewall/options`, in PVE 8.4 to 9.2. Privileges: checked
        per item or argument (SDN.Allocate, SDN.Audit).
        """
        return self._typed("GET", {}, models.VnetFirewallOptions)

    def put(
        self,
        *,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        enable: bool | None = None,
        log_level_forward: Literal[
            "emerg", "alert", "crit", "err", "warning", "notice", "info", "debug", "nolog"
        ]
        | None = None,
        policy_forward: Literal["ACCEPT", "DROP"] | None = None,
    ) -> None:
        """Turn an SDN VNet's firewall on or off, or set its forwarding policy.

        Only the nftables firewall enforces VNet rules; see
        `nodes(node).firewall.options.put()`.

        `PUT /cluster/sdn/vnets/{vnet}/firewall/options`, in PVE 8.4 to 9.2. Privileges: checked
        per item or argument (SDN.Allocate).

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            enable: Filter the traffic that crosses this VNet. Default: off.
            log_level_forward: Level at which forwarded packets stopped by the default policy
                are logged.
            policy_forward: Verdict for forwarded traffic that no rule matches; nftables
                firewall only.
        """
        self._nothing(
            "PUT",
            {
                "delete": joined("delete", delete),
                "digest": digest,
                "enable": enable,
                "log_level_forward": log_level_forward,
                "policy_forward": policy_forward,
            },
        )


class ClusterSdnVnetsFirewallRulesApi(Resource):
    """`/cluster/sdn/vnets/{vnet}/firewall/rules`"""

    __slots__ = ()

    def __call__(self, pos: str | int | None, /) -> ClusterSdnVnetsFirewallRulesItemApi:
        """`/cluster/sdn/vnets/{vnet}/firewall/rules/{pos}`"""
        return ClusterSdnVnetsFirewallRulesItemApi(
            self._session, self._path + "/" + path_segment("pos", pos)
        )

    def get(self) -> list[models.FirewallRule]:
        """List the firewall rules of an SDN VNet, in the order they are checked.

        Only the nftables firewall enforces VNet rules; see
        `nodes(node).firewall.options.put()`.

        `GET /cluster/sdn/vnets/{vnet}/firewall/rules`, in PVE 8.4 to 9.2. Privileges: checked
        per item or argument (SDN.Allocate, SDN.Audit).
        """
        return self._typed("GET", {}, list[models.FirewallRule])

    def post(
        self,
        *,
        action: str,
        type: Literal["in", "out", "forward", "group"],
        comment: str | None = None,
        dest: str | None = None,
        digest: str | None = None,
        dport: str | None = None,
        enable: int | None = None,
        icmp_type: str | None = None,
        iface: str | None = None,
        log: Literal["emerg", "alert", "crit", "err", "warning", "notice", "info", "debug", "nolog"]
        | None = None,
        macro: str | None = None,
        pos: int | None = None,
        proto: str | None = None,
        source: str | None = None,
        sport: str | None = None,
    ) -> None:
        """Add a firewall rule to an SDN VNet.

        The rule goes to the top of the list and stays inactive unless enable is 1. Only the
        nftables firewall enforces VNet rules; see `nodes(node).firewall.options.put()`.

        `POST /cluster/sdn/vnets/{vnet}/firewall/rules`, in PVE 8.4 to 9.2. Privileges: checked
        per item or argument (SDN.Allocate).

        Args:
            action: Verdict ACCEPT, DROP or REJECT (not for forward); in a rule of type group, a
                name from `cluster.firewall.groups.get()`.
            type: Direction of the traffic, or group to insert a security group (groups do not
                nest). forward needs the nftables firewall and is the only direction on a VNet.
            comment: Free-text note kept with the entry.
            dest: Destinations to match: an address, network, range (a-b), comma-separated list,
                alias or +ipset.
            digest: Accepted but not checked when adding a rule.
            dport: Destination ports to match: numbers, service names or ranges (8000:8010),
                comma-separated. Needs proto.
            enable: 1 makes the rule active; left out, the rule is stored but unused.
            icmp_type: Kind of ICMP message to match, such as echo-request; needs an ICMP proto.
            iface: Match only on this interface of the node, such as vmbr0; not allowed in
                security groups or on VNets.
            log: Level at which packets that match the rule are logged; nolog logs none.
            macro: Ready-made service match, such as SSH; see `cluster.firewall.macros.get()`.
            pos: Ignored: a new rule always goes first. Move it afterwards with moveto.
            proto: Protocol to match, by name (tcp, udp, icmp) or number.
            source: Senders to match: an address, network, range (a-b), comma-separated list,
                alias or +ipset.
            sport: Source ports to match: numbers, service names or ranges (8000:8010),
                comma-separated. Needs proto.
        """
        self._nothing(
            "POST",
            {
                "action": action,
                "type": type,
                "comment": comment,
                "dest": dest,
                "digest": digest,
                "dport": dport,
                "enable": enable,
                "icmp-type": icmp_type,
                "iface": iface,
                "log": log,
                "macro": macro,
                "pos": pos,
                "proto": proto,
                "source": source,
                "sport": sport,
            },
        )


class ClusterSdnVnetsFirewallRulesItemApi(Resource):
    """`/cluster/sdn/vnets/{vnet}/firewall/rules/{pos}`"""

    __slots__ = ()

    def get(self) -> models.FirewallRule:
        """Read one firewall rule of an SDN VNet by its position.

        `GET /cluster/sdn/vnets/{vnet}/firewall/rules/{pos}`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument (SDN.Allocate, SDN.Audit).
        """
        return self._typed("GET", {}, models.FirewallRule)

    def put(
        self,
        *,
        action: str | None = None,
        comment: str | None = None,
        delete: str | Sequence[str] | None = None,
        dest: str | None = None,
        digest: str | None = None,
        dport: str | None = None,
        enable: int | None = None,
        icmp_type: str | None = None,
        iface: str | None = None,
        log: Literal["emerg", "alert", "crit", "err", "warning", "notice", "info", "debug", "nolog"]
        | None = None,
        macro: str | None = None,
        moveto: int | None = None,
        proto: str | None = None,
        source: str | None = None,
        sport: str | None = None,
        type: Literal["in", "out", "forward", "group"] | None = None,
    ) -> None:
        """Change or move a firewall rule of an SDN VNet.

        A call either moves the rule or edits it, never both. Positions shift as rules come and
        go, so pass the digest of the listing.

        `PUT /cluster/sdn/vnets/{vnet}/firewall/rules/{pos}`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument (SDN.Allocate).

        Args:
            action: Verdict ACCEPT, DROP or REJECT (not for forward); in a rule of type group, a
                name from `cluster.firewall.groups.get()`.
            comment: Free-text note kept with the entry.
            delete: Names of settings to remove, so that they fall back to their defaults.
            dest: Destinations to match: an address, network, range (a-b), comma-separated list,
                alias or +ipset.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            dport: Destination ports to match: numbers, service names or ranges (8000:8010),
                comma-separated. Needs proto.
            enable: 1 makes the rule active, 0 keeps it listed but unused.
            icmp_type: Kind of ICMP message to match, such as echo-request; needs an ICMP proto.
            iface: Match only on this interface of the node, such as vmbr0; not allowed in
                security groups or on VNets.
            log: Level at which packets that match the rule are logged; nolog logs none.
            macro: Ready-made service match, such as SSH; see `cluster.firewall.macros.get()`.
            moveto: Put the rule before the one now at this position, or last if there is none;
                edits in the same call are dropped.
            proto: Protocol to match, by name (tcp, udp, icmp) or number.
            source: Senders to match: an address, network, range (a-b), comma-separated list,
                alias or +ipset.
            sport: Source ports to match: numbers, service names or ranges (8000:8010),
                comma-separated. Needs proto.
            type: Direction of the traffic, or group to insert a security group (groups do not
                nest). forward needs the nftables firewall and is the only direction on a VNet.
        """
        self._nothing(
            "PUT",
            {
                "action": action,
                "comment": comment,
                "delete": joined("delete", delete),
                "dest": dest,
                "digest": digest,
                "dport": dport,
                "enable": enable,
                "icmp-type": icmp_type,
                "iface": iface,
                "log": log,
                "macro": macro,
                "moveto": moveto,
                "proto": proto,
                "source": source,
                "sport": sport,
                "type": type,
            },
        )

    def delete(self, *, digest: str | None = None) -> None:
        """Delete a firewall rule from an SDN VNet.

        Later rules move up one position, so repeating the call deletes another rule. Pass the
        digest of the listing to guard against that.

        `DELETE /cluster/sdn/vnets/{vnet}/firewall/rules/{pos}`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument (SDN.Allocate).

        Args:
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
        """
        self._nothing("DELETE", {"digest": digest})


class ClusterSdnVnetsIpsApi(Resource):
    """`/cluster/sdn/vnets/{vnet}/ips`"""

    __slots__ = ()

    def post(self, *, ip: str, zone: str, mac: str | None = None) -> None:
        """Reserve an IP address for a MAC address in an SDN VNet's IPAM.

        `POST /cluster/sdn/vnets/{vnet}/ips`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/zones/{zone}/{vnet}.

        Args:
            ip: IP address for the card, inside one of the VNet's subnets.
            zone: Zone that the VNet belongs to; see `cluster.sdn.zones.get()`.
            mac: MAC address of the guest's network card.
        """
        self._nothing("POST", {"ip": ip, "zone": zone, "mac": mac})

    def put(self, *, ip: str, zone: str, mac: str | None = None, vmid: int | None = None) -> None:
        """Give a MAC address a different IP address in an SDN VNet's IPAM.

        The MAC's former address of the same IP version is released.

        `PUT /cluster/sdn/vnets/{vnet}/ips`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/zones/{zone}/{vnet}.

        Args:
            ip: IP address for the card, inside one of the VNet's subnets.
            zone: Zone that the VNet belongs to; see `cluster.sdn.zones.get()`.
            mac: MAC address of the guest's network card.
            vmid: Guest to record as the owner of the address.
        """
        self._nothing("PUT", {"ip": ip, "zone": zone, "mac": mac, "vmid": vmid})

    def delete(self, *, ip: str, zone: str, mac: str | None = None) -> None:
        """Release an IP address from an SDN VNet's IPAM.

        `DELETE /cluster/sdn/vnets/{vnet}/ips`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/zones/{zone}/{vnet}.

        Args:
            ip: IP address to release.
            zone: Zone that the VNet belongs to; see `cluster.sdn.zones.get()`.
            mac: MAC address of the guest's network card.
        """
        self._nothing("DELETE", {"ip": ip, "zone": zone, "mac": mac})


class ClusterSdnVnetsSubnetsApi(Resource):
    """`/cluster/sdn/vnets/{vnet}/subnets`"""

    __slots__ = ()

    def __call__(self, subnet: str | int | None, /) -> ClusterSdnVnetsSubnetsItemApi:
        """`/cluster/sdn/vnets/{vnet}/subnets/{subnet}`"""
        return ClusterSdnVnetsSubnetsItemApi(
            self._session, self._path + "/" + path_segment("subnet", subnet)
        )

    def get(
        self, *, pending: bool | None = None, running: bool | None = None
    ) -> list[models.SdnSubnet]:
        """List the subnets of an SDN VNet.

        `GET /cluster/sdn/vnets/{vnet}/subnets`, in PVE 8.4 to 9.2. Privileges: checked per item
        or argument (SDN.Allocate, SDN.Audit).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed("GET", {"pending": pending, "running": running}, list[models.SdnSubnet])

    def post(
        self,
        *,
        subnet: str,
        type: Literal["subnet"],
        dhcp_dns_server: str | None = None,
        dhcp_range: Sequence[str | models.SdnDhcpRangeSetting] | None = None,
        dnszoneprefix: str | None = None,
        gateway: str | None = None,
        lock_token: str | None = None,
        snat: bool | None = None,
    ) -> None:
        """Add an IP subnet to an SDN VNet, with optional gateway, NAT and DHCP ranges.

        It is entered in the zone's IPAM at once; the network itself changes with
        `cluster.sdn.put()`.

        `POST /cluster/sdn/vnets/{vnet}/subnets`, in PVE 8.4 to 9.2. Privileges: checked per
        item or argument (SDN.Allocate).

        Args:
            subnet: The network in CIDR notation, such as 10.0.0.0/24.
            type: Kind of object; always subnet.
            dhcp_dns_server: Name server that DHCP tells guests to use.
            dhcp_range: Ranges that DHCP hands out, each as start-address=IP,end-address=IP.
            dnszoneprefix: Label put between a guest's name and the zone's domain when it is
                registered in DNS.
            gateway: Address of the default gateway; in simple and EVPN zones the VNet itself
                takes it.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            snat: Send outgoing traffic from the node's address (NAT); for simple and EVPN
                zones.
        """
        self._nothing(
            "POST",
            {
                "subnet": subnet,
                "type": type,
                "dhcp-dns-server": dhcp_dns_server,
                "dhcp-range": dhcp_range,
                "dnszoneprefix": dnszoneprefix,
                "gateway": gateway,
                "lock-token": lock_token,
                "snat": snat,
            },
        )


class ClusterSdnVnetsSubnetsItemApi(Resource):
    """`/cluster/sdn/vnets/{vnet}/subnets/{subnet}`"""

    __slots__ = ()

    def get(self, *, pending: bool | None = None, running: bool | None = None) -> models.SdnSubnet:
        """Read one subnet of an SDN VNet.

        `GET /cluster/sdn/vnets/{vnet}/subnets/{subnet}`, in PVE 8.4 to 9.2. Privileges: checked
        per item or argument (SDN.Allocate, SDN.Audit).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed("GET", {"pending": pending, "running": running}, models.SdnSubnet)

    def put(
        self,
        *,
        delete: str | Sequence[str] | None = None,
        dhcp_dns_server: str | None = None,
        dhcp_range: Sequence[str | models.SdnDhcpRangeSetting] | None = None,
        digest: str | None = None,
        dnszoneprefix: str | None = None,
        gateway: str | None = None,
        lock_token: str | None = None,
        snat: bool | None = None,
    ) -> None:
        """Change the gateway, NAT, DHCP or DNS settings of an SDN subnet.

        A new gateway is entered in the zone's IPAM at once; the network itself changes with
        `cluster.sdn.put()`.

        `PUT /cluster/sdn/vnets/{vnet}/subnets/{subnet}`, in PVE 8.4 to 9.2. Privileges: checked
        per item or argument (SDN.Allocate).

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            dhcp_dns_server: Name server that DHCP tells guests to use.
            dhcp_range: Ranges that DHCP hands out, each as start-address=IP,end-address=IP.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            dnszoneprefix: Label put between a guest's name and the zone's domain when it is
                registered in DNS.
            gateway: Address of the default gateway; in simple and EVPN zones the VNet itself
                takes it.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            snat: Send outgoing traffic from the node's address (NAT); for simple and EVPN
                zones.
        """
        self._nothing(
            "PUT",
            {
                "delete": joined("delete", delete),
                "dhcp-dns-server": dhcp_dns_server,
                "dhcp-range": dhcp_range,
                "digest": digest,
                "dnszoneprefix": dnszoneprefix,
                "gateway": gateway,
                "lock-token": lock_token,
                "snat": snat,
            },
        )

    def delete(self, *, lock_token: str | None = None) -> None:
        """Delete a subnet from an SDN VNet.

        It leaves the zone's IPAM at once; the built-in IPAM refuses while addresses besides the
        gateway are taken. The network itself changes with `cluster.sdn.put()`.

        `DELETE /cluster/sdn/vnets/{vnet}/subnets/{subnet}`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument (SDN.Allocate).

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
        """
        self._nothing("DELETE", {"lock-token": lock_token})


class ClusterSdnZonesApi(Resource):
    """`/cluster/sdn/zones`"""

    __slots__ = ()

    def __call__(self, zone: str | int | None, /) -> ClusterSdnZonesItemApi:
        """`/cluster/sdn/zones/{zone}`"""
        return ClusterSdnZonesItemApi(self._session, self._path + "/" + path_segment("zone", zone))

    def get(
        self,
        *,
        pending: bool | None = None,
        running: bool | None = None,
        type: Literal["evpn", "faucet", "qinq", "simple", "vlan", "vxlan"] | None = None,
    ) -> list[models.SdnZone]:
        """List the cluster's SDN zones and their settings.

        For whether they work on a node see `nodes(node).sdn.zones.get()`.

        `GET /cluster/sdn/zones`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (SDN.Allocate, SDN.Audit).

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
            type: Return only zones of this kind.
        """
        return self._typed(
            "GET", {"pending": pending, "running": running, "type": type}, list[models.SdnZone]
        )

    def post(
        self,
        *,
        type: Literal["evpn", "faucet", "qinq", "simple", "vlan", "vxlan"],
        zone: str,
        advertise_subnets: bool | None = None,
        bridge: str | None = None,
        bridge_disable_mac_learning: bool | None = None,
        controller: str | None = None,
        dhcp: Literal["dnsmasq"] | None = None,
        disable_arp_nd_suppression: bool | None = None,
        dns: str | None = None,
        dnszone: str | None = None,
        dp_id: int | None = None,
        exitnodes: str | Sequence[str] | None = None,
        exitnodes_local_routing: bool | None = None,
        exitnodes_primary: str | None = None,
        fabric: str | None = None,
        ipam: str | None = None,
        lock_token: str | None = None,
        mac: str | None = None,
        mtu: int | None = None,
        nodes: str | Sequence[str] | None = None,
        peers: str | Sequence[str] | None = None,
        reversedns: str | None = None,
        rt_import: str | Sequence[str] | None = None,
        secondary_controllers: Sequence[str] | None = None,
        tag: int | None = None,
        vlan_protocol: Literal["802.1q", "802.1ad"] | None = None,
        vrf_vxlan: int | None = None,
        vxlan_port: int | None = None,
    ) -> None:
        """Create an SDN zone, which sets how its VNets are carried and kept apart.

        Add networks to it with `cluster.sdn.vnets.post()`. Pending until `cluster.sdn.put()`.

        `POST /cluster/sdn/zones`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on /sdn/zones.

        Args:
            type: How the zone carries traffic; simple stays within each node.
            zone: Name for the zone: up to 8 letters and digits, starting with a letter.
            advertise_subnets: EVPN: announce whole subnets, so that silent guests can be
                reached.
            bridge: VLAN and QinQ: existing bridge on each node that carries the traffic; see
                `nodes(node).network.get()`.
            bridge_disable_mac_learning: Stop the bridge from learning MAC addresses on guests'
                ports.
            controller: EVPN: controller that exchanges the routes; see
                `cluster.sdn.controllers.get()`.
            dhcp: Simple zones: DHCP server that hands guests their IPAM addresses.
            disable_arp_nd_suppression: EVPN: flood ARP and neighbour discovery instead of
                answering locally; for floating IPs.
            dns: DNS back end in which guests' names are registered; see
                `cluster.sdn.dns.get()`.
            dnszone: Domain under which guests are registered, such as example.com; needs dns in
                the same call.
            dp_id: Faucet: id of the switch's datapath.
            exitnodes: EVPN: nodes that route between the zone and outside networks.
            exitnodes_local_routing: EVPN: let the exit nodes themselves reach the guests.
            exitnodes_primary: EVPN: exit node to prefer instead of balancing over all; needed
                for SNAT.
            fabric: VXLAN: fabric whose nodes are the peers; see
                `cluster.sdn.fabrics.fabric.get()`. From PVE 9.0.
            ipam: IPAM that tracks the zone's addresses; see `cluster.sdn.ipams.get()`.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            mac: EVPN: MAC address that the gateway has on every node; generated if left out.
            mtu: Largest packet on the VNets, in bytes; keep it 50 below the uplink for VXLAN or
                EVPN, 4 for QinQ.
            nodes: Nodes that get the zone; all if left out.
            peers: VXLAN: addresses of all tunnel ends, usually one for each node.
            reversedns: DNS back end in which PTR records are registered; see
                `cluster.sdn.dns.get()`.
            rt_import: EVPN: foreign route targets whose routes are taken in, such as 65000:100.
            secondary_controllers: Controllers used besides the main one; see
                `cluster.sdn.controllers.get()`. From PVE 9.2.
            tag: QinQ: id of the outer VLAN.
            vlan_protocol: QinQ: standard that the outer tag follows. Default: 802.1q.
            vrf_vxlan: EVPN: VXLAN id for routing between the zone's VNets; no VNet may have it
                as its tag.
            vxlan_port: UDP port of the VXLAN tunnels.
        """
        self._nothing(
            "POST",
            {
                "type": type,
                "zone": zone,
                "advertise-subnets": advertise_subnets,
                "bridge": bridge,
                "bridge-disable-mac-learning": bridge_disable_mac_learning,
                "controller": controller,
                "dhcp": dhcp,
                "disable-arp-nd-suppression": disable_arp_nd_suppression,
                "dns": dns,
                "dnszone": dnszone,
                "dp-id": dp_id,
                "exitnodes": joined("exitnodes", exitnodes),
                "exitnodes-local-routing": exitnodes_local_routing,
                "exitnodes-primary": exitnodes_primary,
                "fabric": fabric,
                "ipam": ipam,
                "lock-token": lock_token,
                "mac": mac,
                "mtu": mtu,
                "nodes": joined("nodes", nodes),
                "peers": joined("peers", peers),
                "reversedns": reversedns,
                "rt-import": joined("rt-import", rt_import),
                "secondary-controllers": secondary_controllers,
                "tag": tag,
                "vlan-protocol": vlan_protocol,
                "vrf-vxlan": vrf_vxlan,
                "vxlan-port": vxlan_port,
            },
        )


class ClusterSdnZonesItemApi(Resource):
    """`/cluster/sdn/zones/{zone}`"""

    __slots__ = ()

    def get(self, *, pending: bool | None = None, running: bool | None = None) -> models.SdnZone:
        """Read one SDN zone's settings.

        `GET /cluster/sdn/zones/{zone}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/zones/{zone}.

        Args:
            pending: Show the applied settings, with changes not yet applied under pending.
            running: Show the settings as last applied, not as last edited.
        """
        return self._typed("GET", {"pending": pending, "running": running}, models.SdnZone)

    def put(
        self,
        *,
        advertise_subnets: bool | None = None,
        bridge: str | None = None,
        bridge_disable_mac_learning: bool | None = None,
        controller: str | None = None,
        delete: str | Sequence[str] | None = None,
        dhcp: Literal["dnsmasq"] | None = None,
        digest: str | None = None,
        disable_arp_nd_suppression: bool | None = None,
        dns: str | None = None,
        dnszone: str | None = None,
        dp_id: int | None = None,
        exitnodes: str | Sequence[str] | None = None,
        exitnodes_local_routing: bool | None = None,
        exitnodes_primary: str | None = None,
        fabric: str | None = None,
        ipam: str | None = None,
        lock_token: str | None = None,
        mac: str | None = None,
        mtu: int | None = None,
        nodes: str | Sequence[str] | None = None,
        peers: str | Sequence[str] | None = None,
        reversedns: str | None = None,
        rt_import: str | Sequence[str] | None = None,
        secondary_controllers: Sequence[str] | None = None,
        tag: int | None = None,
        vlan_protocol: Literal["802.1q", "802.1ad"] | None = None,
        vrf_vxlan: int | None = None,
        vxlan_port: int | None = None,
    ) -> None:
        """Change an SDN zone's settings.

        Its IPAM cannot change once it has subnets. Pending until `cluster.sdn.put()`.

        `PUT /cluster/sdn/zones/{zone}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/zones/{zone}.

        Args:
            advertise_subnets: EVPN: announce whole subnets, so that silent guests can be
                reached.
            bridge: VLAN and QinQ: existing bridge on each node that carries the traffic; see
                `nodes(node).network.get()`.
            bridge_disable_mac_learning: Stop the bridge from learning MAC addresses on guests'
                ports.
            controller: EVPN: controller that exchanges the routes; see
                `cluster.sdn.controllers.get()`.
            delete: Names of settings to remove, so that they fall back to their defaults.
            dhcp: Simple zones: DHCP server that hands guests their IPAM addresses.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            disable_arp_nd_suppression: EVPN: flood ARP and neighbour discovery instead of
                answering locally; for floating IPs.
            dns: DNS back end in which guests' names are registered; see
                `cluster.sdn.dns.get()`.
            dnszone: Domain under which guests are registered, such as example.com; needs dns in
                the same call.
            dp_id: Faucet: id of the switch's datapath.
            exitnodes: EVPN: nodes that route between the zone and outside networks.
            exitnodes_local_routing: EVPN: let the exit nodes themselves reach the guests.
            exitnodes_primary: EVPN: exit node to prefer instead of balancing over all; needed
                for SNAT.
            fabric: VXLAN: fabric whose nodes are the peers; see
                `cluster.sdn.fabrics.fabric.get()`. From PVE 9.0.
            ipam: IPAM that tracks the zone's addresses; see `cluster.sdn.ipams.get()`.
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
            mac: EVPN: MAC address that the gateway has on every node; generated if left out.
            mtu: Largest packet on the VNets, in bytes; keep it 50 below the uplink for VXLAN or
                EVPN, 4 for QinQ.
            nodes: Nodes that get the zone; all if left out.
            peers: VXLAN: addresses of all tunnel ends, usually one for each node.
            reversedns: DNS back end in which PTR records are registered; see
                `cluster.sdn.dns.get()`.
            rt_import: EVPN: foreign route targets whose routes are taken in, such as 65000:100.
            secondary_controllers: Controllers used besides the main one; see
                `cluster.sdn.controllers.get()`. From PVE 9.2.
            tag: QinQ: id of the outer VLAN.
            vlan_protocol: QinQ: standard that the outer tag follows. Default: 802.1q.
            vrf_vxlan: EVPN: VXLAN id for routing between the zone's VNets; no VNet may have it
                as its tag.
            vxlan_port: UDP port of the VXLAN tunnels.
        """
        self._nothing(
            "PUT",
            {
                "advertise-subnets": advertise_subnets,
                "bridge": bridge,
                "bridge-disable-mac-learning": bridge_disable_mac_learning,
                "controller": controller,
                "delete": joined("delete", delete),
                "dhcp": dhcp,
                "digest": digest,
                "disable-arp-nd-suppression": disable_arp_nd_suppression,
                "dns": dns,
                "dnszone": dnszone,
                "dp-id": dp_id,
                "exitnodes": joined("exitnodes", exitnodes),
                "exitnodes-local-routing": exitnodes_local_routing,
                "exitnodes-primary": exitnodes_primary,
                "fabric": fabric,
                "ipam": ipam,
                "lock-token": lock_token,
                "mac": mac,
                "mtu": mtu,
                "nodes": joined("nodes", nodes),
                "peers": joined("peers", peers),
                "reversedns": reversedns,
                "rt-import": joined("rt-import", rt_import),
                "secondary-controllers": secondary_controllers,
                "tag": tag,
                "vlan-protocol": vlan_protocol,
                "vrf-vxlan": vrf_vxlan,
                "vxlan-port": vxlan_port,
            },
        )

    def delete(self, *, lock_token: str | None = None) -> None:
        """Delete an SDN zone that has no VNets.

        Pending until `cluster.sdn.put()`.

        `DELETE /cluster/sdn/zones/{zone}`, in PVE 8.4 to 9.2. Privileges: SDN.Allocate on
        /sdn/zones/{zone}.

        Args:
            lock_token: Token of the SDN lock, needed while that lock is held. From PVE 9.0.
        """
        self._nothing("DELETE", {"lock-token": lock_token})
