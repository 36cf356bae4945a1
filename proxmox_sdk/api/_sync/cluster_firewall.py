# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal


class ClusterFirewallApi(Resource):
    """`/cluster/firewall`"""

    __slots__ = ()

    @property
    def aliases(self) -> ClusterFirewallAliasesApi:
        """`/cluster/firewall/aliases`"""
        return ClusterFirewallAliasesApi(self._session, self._path + "/aliases")

    @property
    def groups(self) -> ClusterFirewallGroupsApi:
        """`/cluster/firewall/groups`"""
        return ClusterFirewallGroupsApi(self._session, self._path + "/groups")

    @property
    def ipset(self) -> ClusterFirewallIpsetApi:
        """`/cluster/firewall/ipset`"""
        return ClusterFirewallIpsetApi(self._session, self._path + "/ipset")

    @property
    def macros(self) -> ClusterFirewallMacrosApi:
        """`/cluster/firewall/macros`

        List the firewall macros: ready-made port and protocol sets for common services.
        """
        return ClusterFirewallMacrosApi(self._session, self._path + "/macros")

    @property
    def options(self) -> ClusterFirewallOptionsApi:
        """`/cluster/firewall/options`"""
        return ClusterFirewallOptionsApi(self._session, self._path + "/options")

    @property
    def refs(self) -> ClusterFirewallRefsApi:
        """`/cluster/firewall/refs`

        List the aliases and IP sets that cluster-wide firewall rules can refer to.
        """
        return ClusterFirewallRefsApi(self._session, self._path + "/refs")

    @property
    def rules(self) -> ClusterFirewallRulesApi:
        """`/cluster/firewall/rules`"""
        return ClusterFirewallRulesApi(self._session, self._path + "/rules")

    def get(self) -> list[models.IndexEntry]:
        """List the names below the cluster's firewall path.

        Below it: `.aliases`, `.groups`, `.ipset`, `.macros`, `.options`, `.refs`, `.rules`.

        `GET /cluster/firewall`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])


class ClusterFirewallAliasesApi(Resource):
    """`/cluster/firewall/aliases`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> ClusterFirewallAliasesItemApi:
        """`/cluster/firewall/aliases/{name}`"""
        return ClusterFirewallAliasesItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    def get(self) -> list[models.FirewallAlias]:
        """List the cluster-wide firewall aliases: names for addresses and networks.

        `GET /cluster/firewall/aliases`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return self._typed("GET", {}, list[models.FirewallAlias])

    def post(self, *, cidr: str, name: str, comment: str | None = None) -> None:
        """Create a cluster-wide firewall alias: a name for one address or network.

        For several addresses under one name use `cluster.firewall.ipset.post()`.

        `POST /cluster/firewall/aliases`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            cidr: Address, or network in CIDR notation, that the alias stands for.
            name: Name of the alias; letter case does not matter.
            comment: Free-text note kept with the entry.
        """
        self._nothing("POST", {"cidr": cidr, "name": name, "comment": comment})


class ClusterFirewallAliasesItemApi(Resource):
    """`/cluster/firewall/aliases/{name}`"""

    __slots__ = ()

    def get(self) -> models.FirewallAlias:
        """Read one cluster-wide firewall alias.

        `GET /cluster/firewall/aliases/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return self._typed("GET", {}, models.FirewallAlias)

    def put(
        self,
        *,
        cidr: str,
        comment: str | None = None,
        digest: str | None = None,
        rename: str | None = None,
    ) -> None:
        """Change or rename a cluster-wide firewall alias.

        A comment that is not sent again is lost. Renaming does not update the rules and IP sets
        that use the old name.

        `PUT /cluster/firewall/aliases/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            cidr: Address, or network in CIDR notation, that the alias stands for.
            comment: Free-text note kept with the entry.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            rename: New name for the alias.
        """
        self._nothing("PUT", {"cidr": cidr, "comment": comment, "digest": digest, "rename": rename})

    def delete(self, *, digest: str | None = None) -> None:
        """Delete a cluster-wide firewall alias.

        Succeeds even while rules or IP sets use the alias, which leaves those entries invalid.

        `DELETE /cluster/firewall/aliases/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on
        /.

        Args:
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
        """
        self._nothing("DELETE", {"digest": digest})


class ClusterFirewallGroupsApi(Resource):
    """`/cluster/firewall/groups`"""

    __slots__ = ()

    def __call__(self, group: str | int | None, /) -> ClusterFirewallGroupsItemApi:
        """`/cluster/firewall/groups/{group}`"""
        return ClusterFirewallGroupsItemApi(
            self._session, self._path + "/" + path_segment("group", group)
        )

    def get(self) -> list[models.SecurityGroup]:
        """List the cluster's firewall security groups.

        Gives the names; `cluster.firewall.groups(group).get()` gives the rules.

        `GET /cluster/firewall/groups`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.SecurityGroup])

    def post(
        self,
        *,
        group: str,
        comment: str | None = None,
        digest: str | None = None,
        rename: str | None = None,
    ) -> None:
        """Create an empty firewall security group, or rename one.

        Fill it with `cluster.firewall.groups(group).post()`, then attach it with a rule of type
        group. Renaming also updates the cluster, node and guest rules that use it.

        `POST /cluster/firewall/groups`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            group: Name of the new group or, with rename, the name it gets.
            comment: Free-text note kept with the entry.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            rename: Present name of a group to rename; give the same as group to change only its
                comment.
        """
        self._nothing(
            "POST", {"group": group, "comment": comment, "digest": digest, "rename": rename}
        )


class ClusterFirewallGroupsItemApi(Resource):
    """`/cluster/firewall/groups/{group}`"""

    __slots__ = ()

    def __call__(self, pos: str | int | None, /) -> ClusterFirewallGroupsItemItemApi:
        """`/cluster/firewall/groups/{group}/{pos}`"""
        return ClusterFirewallGroupsItemItemApi(
            self._session, self._path + "/" + path_segment("pos", pos)
        )

    def get(self) -> list[models.FirewallRule]:
        """List the firewall rules of a security group, in the order they are checked.

        `GET /cluster/firewall/groups/{group}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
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
        """Add a firewall rule to a security group.

        The rule goes to the top of the list and stays inactive unless enable is 1. It affects
        every node and guest that uses the group.

        `POST /cluster/firewall/groups/{group}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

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

    def delete(self) -> None:
        """Delete an empty firewall security group.

        Remove its rules first with `cluster.firewall.groups(group)(pos).delete()`.

        `DELETE /cluster/firewall/groups/{group}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on
        /.
        """
        self._nothing("DELETE", {})


class ClusterFirewallGroupsItemItemApi(Resource):
    """`/cluster/firewall/groups/{group}/{pos}`"""

    __slots__ = ()

    def get(self) -> models.FirewallRule:
        """Read one firewall rule of a security group by its position.

        `GET /cluster/firewall/groups/{group}/{pos}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit
        on /.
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
        """Change or move a firewall rule of a security group.

        A call either moves the rule or edits it, never both. Positions shift as rules come and
        go, so pass the digest of the listing.

        `PUT /cluster/firewall/groups/{group}/{pos}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify
        on /.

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
        """Delete a firewall rule from a security group.

        Later rules move up one position, so repeating the call deletes another rule. Pass the
        digest of the listing to guard against that.

        `DELETE /cluster/firewall/groups/{group}/{pos}`, in PVE 8.4 to 9.2. Privileges:
        Sys.Modify on /.

        Args:
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
        """
        self._nothing("DELETE", {"digest": digest})


class ClusterFirewallIpsetApi(Resource):
    """`/cluster/firewall/ipset`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> ClusterFirewallIpsetItemApi:
        """`/cluster/firewall/ipset/{name}`"""
        return ClusterFirewallIpsetItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    def get(self) -> list[models.FirewallIpset]:
        """List the cluster-wide firewall IP sets.

        Gives the names; `cluster.firewall.ipset(name).get()` gives the members.

        `GET /cluster/firewall/ipset`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return self._typed("GET", {}, list[models.FirewallIpset])

    def post(
        self,
        *,
        name: str,
        comment: str | None = None,
        digest: str | None = None,
        rename: str | None = None,
    ) -> None:
        """Create an empty cluster-wide firewall IP set, or rename one.

        Fill it with `cluster.firewall.ipset(name).post()`. Two names are special: management
        may reach the nodes' admin ports, and blacklist is dropped everywhere. Renaming does not
        update rules.

        `POST /cluster/firewall/ipset`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            name: Name of the new set or, with rename, the name it gets.
            comment: Free-text note kept with the entry.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            rename: Present name of a set to rename; give the same as name to change only its
                comment.
        """
        self._nothing(
            "POST", {"name": name, "comment": comment, "digest": digest, "rename": rename}
        )


class ClusterFirewallIpsetItemApi(Resource):
    """`/cluster/firewall/ipset/{name}`"""

    __slots__ = ()

    def __call__(self, cidr: str | int | None, /) -> ClusterFirewallIpsetItemItemApi:
        """`/cluster/firewall/ipset/{name}/{cidr}`"""
        return ClusterFirewallIpsetItemItemApi(
            self._session, self._path + "/" + path_segment("cidr", cidr, slashes=True)
        )

    def get(self) -> list[models.FirewallIpsetEntry]:
        """List the addresses and networks in a cluster-wide firewall IP set.

        `GET /cluster/firewall/ipset/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return self._typed("GET", {}, list[models.FirewallIpsetEntry])

    def post(self, *, cidr: str, comment: str | None = None, nomatch: bool | None = None) -> None:
        """Add an address, network or alias to a cluster-wide firewall IP set.

        A /0 network is refused.

        `POST /cluster/firewall/ipset/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            cidr: The member: an address, a network in CIDR notation, or an alias.
            comment: Free-text note kept with the entry.
            nomatch: Make this member an exception, cut out of a wider network in the set.
        """
        self._nothing("POST", {"cidr": cidr, "comment": comment, "nomatch": nomatch})

    def delete(self, *, force: bool | None = None) -> None:
        """Delete a whole cluster-wide firewall IP set.

        Refused while the set has members, unless forced. Rules that use the set are left
        behind, invalid.

        `DELETE /cluster/firewall/ipset/{name}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            force: Delete the set even though it still has members.
        """
        self._nothing("DELETE", {"force": force})


class ClusterFirewallIpsetItemItemApi(Resource):
    """`/cluster/firewall/ipset/{name}/{cidr}`"""

    __slots__ = ()

    def get(self) -> models.FirewallIpsetEntry:
        """Read one member of a cluster-wide firewall IP set.

        `GET /cluster/firewall/ipset/{name}/{cidr}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on
        /.
        """
        return self._typed("GET", {}, models.FirewallIpsetEntry)

    def put(
        self, *, comment: str | None = None, digest: str | None = None, nomatch: bool | None = None
    ) -> None:
        """Change the comment or exclusion flag of a member of a cluster-wide firewall IP set.

        Both are replaced: whichever you leave out is cleared. To change the address, remove the
        member and add another.

        `PUT /cluster/firewall/ipset/{name}/{cidr}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify
        on /.

        Args:
            comment: Free-text note kept with the entry.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            nomatch: Make this member an exception, cut out of a wider network in the set.
        """
        self._nothing("PUT", {"comment": comment, "digest": digest, "nomatch": nomatch})

    def delete(self, *, digest: str | None = None) -> None:
        """Remove one address or network from a cluster-wide firewall IP set.

        Also succeeds, changing nothing, when no member is spelled exactly that way.

        `DELETE /cluster/firewall/ipset/{name}/{cidr}`, in PVE 8.4 to 9.2. Privileges:
        Sys.Modify on /.

        Args:
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
        """
        self._nothing("DELETE", {"digest": digest})


class ClusterFirewallMacrosApi(Resource):
    """`/cluster/firewall/macros`"""

    __slots__ = ()

    def get(self) -> list[models.FirewallMacro]:
        """List the firewall macros: ready-made port and protocol sets for common services.

        `GET /cluster/firewall/macros`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.FirewallMacro])


class ClusterFirewallOptionsApi(Resource):
    """`/cluster/firewall/options`"""

    __slots__ = ()

    def get(self) -> models.ClusterFirewallOptions:
        """Read the cluster-wide firewall options: main switch and default policies.

        `GET /cluster/firewall/options`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
        """
        return self._typed("GET", {}, models.ClusterFirewallOptions)

    def put(
        self,
        *,
        delete: str | Sequence[str] | None = None,
        digest: str | None = None,
        ebtables: bool | None = None,
        enable: int | None = None,
        log_ratelimit: str | bool | models.FirewallLogRateLimit | None = None,
        policy_forward: Literal["ACCEPT", "DROP"] | None = None,
        policy_in: Literal["ACCEPT", "REJECT", "DROP"] | None = None,
        policy_out: Literal["ACCEPT", "REJECT", "DROP"] | None = None,
    ) -> None:
        """Turn the firewall on or off cluster-wide, or set its default policies.

        Turning it on blocks incoming traffic to every node by default, except management access
        from the local network. Allow your own address first or you may be locked out.

        `PUT /cluster/firewall/options`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            ebtables: Also filter at the Ethernet layer, with ebtables, on every node. Default:
                on.
            enable: Main switch for all nodes and guests: 1 on, 0 off. A higher value turns it
                on for only 60 seconds, as a guard against lock-out.
            log_ratelimit: Cap on how fast packets are written to the firewall log.
            policy_forward: Verdict for forwarded traffic that no rule matches; nftables
                firewall only.
            policy_in: Verdict for traffic to a node that no rule matches; DROP if unset.
            policy_out: Verdict for traffic from a node that no rule matches; ACCEPT if unset.
        """
        self._nothing(
            "PUT",
            {
                "delete": joined("delete", delete),
                "digest": digest,
                "ebtables": ebtables,
                "enable": enable,
                "log_ratelimit": log_ratelimit,
                "policy_forward": policy_forward,
                "policy_in": policy_in,
                "policy_out": policy_out,
            },
        )


class ClusterFirewallRefsApi(Resource):
    """`/cluster/firewall/refs`"""

    __slots__ = ()

    def get(
        self, *, type: Literal["alias", "ipset"] | None = None
    ) -> list[models.FirewallReference]:
        """List the aliases and IP sets that cluster-wide firewall rules can refer to.

        `GET /cluster/firewall/refs`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.

        Args:
            type: Return only aliases or only IP sets.
        """
        return self._typed("GET", {"type": type}, list[models.FirewallReference])


class ClusterFirewallRulesApi(Resource):
    """`/cluster/firewall/rules`"""

    __slots__ = ()

    def __call__(self, pos: str | int | None, /) -> ClusterFirewallRulesItemApi:
        """`/cluster/firewall/rules/{pos}`"""
        return ClusterFirewallRulesItemApi(
            self._session, self._path + "/" + path_segment("pos", pos)
        )

    def get(self) -> list[models.FirewallRule]:
        """List the firewall rules of the cluster (datacenter), in the order they are checked.

        These guard every node, not the guests; for those see
        `nodes(node).qemu(vmid).firewall.rules.get()` and
        `nodes(node).lxc(vmid).firewall.rules.get()`.

        `GET /cluster/firewall/rules`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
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
        """Add a firewall rule to the cluster (datacenter).

        The rule goes to the top of the list and stays inactive unless enable is 1. It guards
        every node, not the guests.

        `POST /cluster/firewall/rules`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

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


class ClusterFirewallRulesItemApi(Resource):
    """`/cluster/firewall/rules/{pos}`"""

    __slots__ = ()

    def get(self) -> models.FirewallRule:
        """Read one firewall rule of the cluster (datacenter) by its position.

        `GET /cluster/firewall/rules/{pos}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /.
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
        """Change or move a firewall rule of the cluster (datacenter).

        A call either moves the rule or edits it, never both. Positions shift as rules come and
        go, so pass the digest of the listing.

        `PUT /cluster/firewall/rules/{pos}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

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
        """Delete a firewall rule from the cluster (datacenter).

        Later rules move up one position, so repeating the call deletes another rule. Pass the
        digest of the listing to guard against that.

        `DELETE /cluster/firewall/rules/{pos}`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.

        Args:
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
        """
        self._nothing("DELETE", {"digest": digest})
