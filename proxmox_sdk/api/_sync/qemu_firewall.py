# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Literal


class QemuFirewallApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall`"""

    __slots__ = ()

    @property
    def aliases(self) -> QemuFirewallAliasesApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/aliases`"""
        return QemuFirewallAliasesApi(self._session, self._path + "/aliases")

    @property
    def ipset(self) -> QemuFirewallIpsetApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/ipset`"""
        return QemuFirewallIpsetApi(self._session, self._path + "/ipset")

    @property
    def log(self) -> QemuFirewallLogApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/log`

        Read the firewall log of a VM.
        """
        return QemuFirewallLogApi(self._session, self._path + "/log")

    @property
    def options(self) -> QemuFirewallOptionsApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/options`"""
        return QemuFirewallOptionsApi(self._session, self._path + "/options")

    @property
    def refs(self) -> QemuFirewallRefsApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/refs`

        List the aliases and IP sets that firewall rules of a VM can refer to.
        """
        return QemuFirewallRefsApi(self._session, self._path + "/refs")

    @property
    def rules(self) -> QemuFirewallRulesApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/rules`"""
        return QemuFirewallRulesApi(self._session, self._path + "/rules")

    def get(self) -> list[models.IndexEntry]:
        """List the names below a VM's firewall path.

        Below it: `.aliases`, `.ipset`, `.log`, `.options`, `.refs`, `.rules`.

        `GET /nodes/{node}/qemu/{vmid}/firewall`, in PVE 8.4 to 9.2. Privileges: any signed-in
        user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])


class QemuFirewallAliasesApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/aliases`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> QemuFirewallAliasesItemApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/aliases/{name}`"""
        return QemuFirewallAliasesItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    def get(self) -> list[models.FirewallAlias]:
        """List the firewall aliases of a VM: names for addresses and networks.

        `GET /nodes/{node}/qemu/{vmid}/firewall/aliases`, in PVE 8.4 to 9.2. Privileges:
        VM.Audit on /vms/{vmid}.
        """
        return self._typed("GET", {}, list[models.FirewallAlias])

    def post(self, *, cidr: str, name: str, comment: str | None = None) -> None:
        """Create a firewall alias for a VM: a name for one address or network.

        For several addresses under one name use `nodes(node).qemu(vmid).firewall.ipset.post()`.

        `POST /nodes/{node}/qemu/{vmid}/firewall/aliases`, in PVE 8.4 to 9.2. Privileges:
        VM.Config.Network on /vms/{vmid}.

        Args:
            cidr: Address, or network in CIDR notation, that the alias stands for.
            name: Name of the alias; letter case does not matter.
            comment: Free-text note kept with the entry.
        """
        self._nothing("POST", {"cidr": cidr, "name": name, "comment": comment})


class QemuFirewallAliasesItemApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/aliases/{name}`"""

    __slots__ = ()

    def get(self) -> models.FirewallAlias:
        """Read one firewall alias of a VM.

        `GET /nodes/{node}/qemu/{vmid}/firewall/aliases/{name}`, in PVE 8.4 to 9.2. Privileges:
        VM.Audit on /vms/{vmid}.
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
        """Change or rename a firewall alias of a VM.

        A comment that is not sent again is lost. Renaming does not update the rules and IP sets
        that use the old name.

        `PUT /nodes/{node}/qemu/{vmid}/firewall/aliases/{name}`, in PVE 8.4 to 9.2. Privileges:
        VM.Config.Network on /vms/{vmid}.

        Args:
            cidr: Address, or network in CIDR notation, that the alias stands for.
            comment: Free-text note kept with the entry.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            rename: New name for the alias.
        """
        self._nothing("PUT", {"cidr": cidr, "comment": comment, "digest": digest, "rename": rename})

    def delete(self, *, digest: str | None = None) -> None:
        """Delete a firewall alias of a VM.

        Succeeds even while rules or IP sets use the alias, which leaves those entries invalid.

        `DELETE /nodes/{node}/qemu/{vmid}/firewall/aliases/{name}`, in PVE 8.4 to 9.2.
        Privileges: VM.Config.Network on /vms/{vmid}.

        Args:
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
        """
        self._nothing("DELETE", {"digest": digest})


class QemuFirewallIpsetApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/ipset`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> QemuFirewallIpsetItemApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/ipset/{name}`"""
        return QemuFirewallIpsetItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    def get(self) -> list[models.FirewallIpset]:
        """List the firewall IP sets of a VM.

        Gives the names; `nodes(node).qemu(vmid).firewall.ipset(name).get()` gives the members.

        `GET /nodes/{node}/qemu/{vmid}/firewall/ipset`, in PVE 8.4 to 9.2. Privileges: VM.Audit
        on /vms/{vmid}.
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
        """Create an empty firewall IP set for a VM, or rename one.

        Fill it with `nodes(node).qemu(vmid).firewall.ipset(name).post()`. A set named
        ipfilter-net0 limits the source addresses that card net0 may send from. Renaming does
        not update rules.

        `POST /nodes/{node}/qemu/{vmid}/firewall/ipset`, in PVE 8.4 to 9.2. Privileges:
        VM.Config.Network on /vms/{vmid}.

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


class QemuFirewallIpsetItemApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/ipset/{name}`"""

    __slots__ = ()

    def __call__(self, cidr: str | int | None, /) -> QemuFirewallIpsetItemItemApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/ipset/{name}/{cidr}`"""
        return QemuFirewallIpsetItemItemApi(
            self._session, self._path + "/" + path_segment("cidr", cidr, slashes=True)
        )

    def get(self) -> list[models.FirewallIpsetEntry]:
        """List the addresses and networks in a VM's firewall IP set.

        `GET /nodes/{node}/qemu/{vmid}/firewall/ipset/{name}`, in PVE 8.4 to 9.2. Privileges:
        VM.Audit on /vms/{vmid}.
        """
        return self._typed("GET", {}, list[models.FirewallIpsetEntry])

    def post(self, *, cidr: str, comment: str | None = None, nomatch: bool | None = None) -> None:
        """Add an address, network or alias to a VM's firewall IP set.

        A /0 network is refused.

        `POST /nodes/{node}/qemu/{vmid}/firewall/ipset/{name}`, in PVE 8.4 to 9.2. Privileges:
        VM.Config.Network on /vms/{vmid}.

        Args:
            cidr: The member: an address, a network in CIDR notation, or an alias.
            comment: Free-text note kept with the entry.
            nomatch: Make this member an exception, cut out of a wider network in the set.
        """
        self._nothing("POST", {"cidr": cidr, "comment": comment, "nomatch": nomatch})

    def delete(self, *, force: bool | None = None) -> None:
        """Delete a whole firewall IP set of a VM.

        Refused while the set has members, unless forced. Rules that use the set are left
        behind, invalid.

        `DELETE /nodes/{node}/qemu/{vmid}/firewall/ipset/{name}`, in PVE 8.4 to 9.2. Privileges:
        VM.Config.Network on /vms/{vmid}.

        Args:
            force: Delete the set even though it still has members.
        """
        self._nothing("DELETE", {"force": force})


class QemuFirewallIpsetItemItemApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/ipset/{name}/{cidr}`"""

    __slots__ = ()

    def get(self) -> models.FirewallIpsetEntry:
        """Read one member of a VM's firewall IP set.

        `GET /nodes/{node}/qemu/{vmid}/firewall/ipset/{name}/{cidr}`, in PVE 8.4 to 9.2.
        Privileges: VM.Audit on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.FirewallIpsetEntry)

    def put(
        self, *, comment: str | None = None, digest: str | None = None, nomatch: bool | None = None
    ) -> None:
        """Change the comment or exclusion flag of a member of a VM's firewall IP set.

        Both are replaced: whichever you leave out is cleared. To change the address, remove the
        member and add another.

        `PUT /nodes/{node}/qemu/{vmid}/firewall/ipset/{name}/{cidr}`, in PVE 8.4 to 9.2.
        Privileges: VM.Config.Network on /vms/{vmid}.

        Args:
            comment: Free-text note kept with the entry.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            nomatch: Make this member an exception, cut out of a wider network in the set.
        """
        self._nothing("PUT", {"comment": comment, "digest": digest, "nomatch": nomatch})

    def delete(self, *, digest: str | None = None) -> None:
        """Remove one address or network from a VM's firewall IP set.

        Also succeeds, changing nothing, when no member is spelled exactly that way.

        `DELETE /nodes/{node}/qemu/{vmid}/firewall/ipset/{name}/{cidr}`, in PVE 8.4 to 9.2.
        Privileges: VM.Config.Network on /vms/{vmid}.

        Args:
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
        """
        self._nothing("DELETE", {"digest": digest})


class QemuFirewallLogApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/log`"""

    __slots__ = ()

    def get(
        self,
        *,
        limit: int | None = None,
        since: int | None = None,
        start: int | None = None,
        until: int | None = None,
    ) -> list[models.LogLine]:
        """Read the firewall log of a VM.

        Packets appear only where a rule or a firewall option sets a log level.

        `GET /nodes/{node}/qemu/{vmid}/firewall/log`, in PVE 8.4 to 9.2. Privileges: VM.Console
        on /vms/{vmid}.

        Args:
            limit: Most lines to return.
            since: Leave out lines older than this Unix time, in seconds.
            start: Number of lines to skip.
            until: Leave out lines newer than this Unix time, in seconds.
        """
        return self._rows(
            {"limit": limit, "since": since, "start": start, "until": until},
            list[models.LogLine],
            "limit",
        )

    def iter(
        self, *, since: int | None = None, until: int | None = None
    ) -> Iterator[models.LogLine]:
        """Every row that `get` has, fetched page by page.

        `GET /nodes/{node}/qemu/{vmid}/firewall/log`, in PVE 8.4 to 9.2. Privileges: VM.Console
        on /vms/{vmid}.

        Args:
            since: Leave out lines older than this Unix time, in seconds.
            until: Leave out lines newer than this Unix time, in seconds.
        """
        return self._every_row({"since": since, "until": until}, list[models.LogLine])


class QemuFirewallOptionsApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/options`"""

    __slots__ = ()

    def get(self) -> models.GuestFirewallOptions:
        """Read a VM's firewall options.

        `GET /nodes/{node}/qemu/{vmid}/firewall/options`, in PVE 8.4 to 9.2. Privileges:
        VM.Audit on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.GuestFirewallOptions)

    def put(
        self,
        *,
        delete: str | Sequence[str] | None = None,
        dhcp: bool | None = None,
        digest: str | None = None,
        enable: bool | None = None,
        ipfilter: bool | None = None,
        log_level_in: Literal[
            "emerg", "alert", "crit", "err", "warning", "notice", "info", "debug", "nolog"
        ]
        | None = None,
        log_level_out: Literal[
            "emerg", "alert", "crit", "err", "warning", "notice", "info", "debug", "nolog"
        ]
        | None = None,
        macfilter: bool | None = None,
        ndp: bool | None = None,
        policy_in: Literal["ACCEPT", "REJECT", "DROP"] | None = None,
        policy_out: Literal["ACCEPT", "REJECT", "DROP"] | None = None,
        radv: bool | None = None,
    ) -> None:
        """Turn a VM's firewall on or off, or set its default policies and filters.

        Filtering also needs the cluster-wide switch (`cluster.firewall.options.put()`) and
        firewall=1 on each network card (`nodes(node).qemu(vmid).config.put()`). Incoming
        traffic is then dropped by default.

        `PUT /nodes/{node}/qemu/{vmid}/firewall/options`, in PVE 8.4 to 9.2. Privileges:
        VM.Config.Network on /vms/{vmid}.

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            dhcp: Let the guest's DHCP client traffic through without a rule; on if unset.
                Default: off.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            enable: Filter the guest's traffic, on the cards that have firewall=1. Default: off.
            ipfilter: Drop packets sent from addresses outside each card's ipfilter-netN IP set;
                link-local addresses and a container's configured ones are implied.
            log_level_in: Level at which incoming packets stopped by the default policy are
                logged.
            log_level_out: Level at which outgoing packets stopped by the default policy are
                logged.
            macfilter: Drop frames that the guest sends from any MAC address but its card's.
                Default: on.
            ndp: Let IPv6 neighbour discovery through without a rule.
            policy_in: Verdict for traffic to the guest that no rule matches; DROP if unset.
            policy_out: Verdict for traffic from the guest that no rule matches; ACCEPT if
                unset.
            radv: Let the guest announce itself as an IPv6 router.
        """
        self._nothing(
            "PUT",
            {
                "delete": joined("delete", delete),
                "dhcp": dhcp,
                "digest": digest,
                "enable": enable,
                "ipfilter": ipfilter,
                "log_level_in": log_level_in,
                "log_level_out": log_level_out,
                "macfilter": macfilter,
                "ndp": ndp,
                "policy_in": policy_in,
                "policy_out": policy_out,
                "radv": radv,
            },
        )


class QemuFirewallRefsApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/refs`"""

    __slots__ = ()

    def get(
        self, *, type: Literal["alias", "ipset"] | None = None
    ) -> list[models.FirewallReference]:
        """List the aliases and IP sets that firewall rules of a VM can refer to.

        `GET /nodes/{node}/qemu/{vmid}/firewall/refs`, in PVE 8.4 to 9.2. Privileges: VM.Audit
        on /vms/{vmid}.

        Args:
            type: Return only aliases or only IP sets.
        """
        return self._typed("GET", {"type": type}, list[models.FirewallReference])


class QemuFirewallRulesApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/rules`"""

    __slots__ = ()

    def __call__(self, pos: str | int | None, /) -> QemuFirewallRulesItemApi:
        """`/nodes/{node}/qemu/{vmid}/firewall/rules/{pos}`"""
        return QemuFirewallRulesItemApi(self._session, self._path + "/" + path_segment("pos", pos))

    def get(self) -> list[models.FirewallRule]:
        """List the firewall rules of a VM, in the order they are checked.

        `GET /nodes/{node}/qemu/{vmid}/firewall/rules`, in PVE 8.4 to 9.2. Privileges: VM.Audit
        on /vms/{vmid}.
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
        """Add a firewall rule to a VM.

        The rule goes to the top of the list and stays inactive unless enable is 1. Rules count
        only while the firewall is on; see `nodes(node).qemu(vmid).firewall.options.put()`.

        `POST /nodes/{node}/qemu/{vmid}/firewall/rules`, in PVE 8.4 to 9.2. Privileges:
        VM.Config.Network on /vms/{vmid}.

        Args:
            action: Verdict ACCEPT, DROP or REJECT (not for forward); in a rule of type group, a
                name from `cluster.firewall.groups.get()`.
            type: Direction as the guest sees it, or group to insert a security group; forward
                is not valid for guests.
            comment: Free-text note kept with the entry.
            dest: Destinations to match: an address, network, range (a-b), comma-separated list,
                alias or +ipset.
            digest: Accepted but not checked when adding a rule.
            dport: Destination ports to match: numbers, service names or ranges (8000:8010),
                comma-separated. Needs proto.
            enable: 1 makes the rule active; left out, the rule is stored but unused.
            icmp_type: Kind of ICMP message to match, such as echo-request; needs an ICMP proto.
            iface: Match only on this network card of the guest, such as net0.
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


class QemuFirewallRulesItemApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/firewall/rules/{pos}`"""

    __slots__ = ()

    def get(self) -> models.FirewallRule:
        """Read one firewall rule of a VM by its position.

        `GET /nodes/{node}/qemu/{vmid}/firewall/rules/{pos}`, in PVE 8.4 to 9.2. Privileges:
        VM.Audit on /vms/{vmid}.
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
        """Change or move a firewall rule of a VM.

        A call either moves the rule or edits it, never both. Positions shift as rules come and
        go, so pass the digest of the listing.

        `PUT /nodes/{node}/qemu/{vmid}/firewall/rules/{pos}`, in PVE 8.4 to 9.2. Privileges:
        VM.Config.Network on /vms/{vmid}.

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
            iface: Match only on this network card of the guest, such as net0.
            log: Level at which packets that match the rule are logged; nolog logs none.
            macro: Ready-made service match, such as SSH; see `cluster.firewall.macros.get()`.
            moveto: Put the rule before the one now at this position, or last if there is none;
                edits in the same call are dropped.
            proto: Protocol to match, by name (tcp, udp, icmp) or number.
            source: Senders to match: an address, network, range (a-b), comma-separated list,
                alias or +ipset.
            sport: Source ports to match: numbers, service names or ranges (8000:8010),
                comma-separated. Needs proto.
            type: Direction as the guest sees it, or group to insert a security group; forward
                is not valid for guests.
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
        """Delete a firewall rule from a VM.

        Later rules move up one position, so repeating the call deletes another rule. Pass the
        digest of the listing to guard against that.

        `DELETE /nodes/{node}/qemu/{vmid}/firewall/rules/{pos}`, in PVE 8.4 to 9.2. Privileges:
        VM.Config.Network on /vms/{vmid}.

        Args:
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
        """
        self._nothing("DELETE", {"digest": digest})
