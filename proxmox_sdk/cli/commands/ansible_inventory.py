"""`inventory`, which prints the guests as Ansible's dynamic inventory."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from proxmox_sdk import NodeUnreachableError, PermissionDeniedError, Proxmox, ProxmoxError
from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.arguments.parsing import Definition
from proxmox_sdk.cli.command_session import session_of
from proxmox_sdk.cli.output import terminal
from proxmox_sdk.core.process.sync_primitives import map_bounded
from proxmox_sdk.workflows import GuestInfo
from proxmox_sdk.workflows.exec.reported_addresses_blocking import list_interfaces
from proxmox_sdk.workflows.guests.cluster_listing_blocking import list_cluster
from proxmox_sdk.workflows.guests.lookup_blocking import READS_AT_ONCE, guest_api
from proxmox_sdk.workflows.guests.matching import NO_GUESTS_HINT
from proxmox_sdk.workflows.guests.own_addresses import connected_cards, own_addresses
from proxmox_sdk.workflows.phrases import quoted, some

# It has no underscore, so it is neither a name with an id added, nor a group's.
_HOST_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9.-]*")
_ANSIBLES_OWN = ("all", "ungrouped", "localhost", "127.0.0.1")
_NEVER_A_TEMPLATE = re.compile(r"[A-Za-z0-9_./+-]*")


def inventory(
    ctx: typer.Context,
    everything: Annotated[bool, opt.switch("--list", "Print it all. This is the default.")] = False,
    host: Annotated[str | None, opt.text("--host", "NAME", "Only this host's variables.")] = None,
    timeout: opt.Timeout = None,
) -> None:
    """Guests are grouped by node, kind, status, tag and pool. Templates are left out.

    For ansible -i, make an executable script that has: exec proxmox inventory "$@"
    """
    if everything and host is not None:
        raise typer.BadParameter("--list and --host exclude each other")
    pve = session_of(ctx).pve
    listing = list_cluster(pve)
    if not listing.guests:
        terminal.warn(NO_GUESTS_HINT)
    # A silent node's guests have no names, and its templates look like any guest.
    silent = [each for each in listing.guests if each.status == "unknown" and not each.name]
    if silent:
        nodes = some(sorted({each.node for each in silent}))
        terminal.warn(f"left out, as nothing is known of them on {nodes}: {some(silent)}")
    hosts = _by_host_name([g for g in listing.guests if not g.template], {g.vmid for g in silent})
    if host is not None:
        hosts = {name: guest for name, guest in hosts.items() if name == host.strip()}
    addresses = _addresses(pve, list(hosts.values()), listing.offline)
    variables = {name: _variables(guest, addresses[guest.vmid]) for name, guest in hosts.items()}
    if host is not None:
        terminal.print_json(variables.get(host.strip(), {}))
        return
    members: dict[str, list[str]] = defaultdict(list)
    for name, guest in hosts.items():
        for group in dict.fromkeys(_groups(guest)):
            members[group].append(name)
    groups = {group: {"hosts": members[group]} for group in sorted(members)}
    terminal.print_json({**groups, "_meta": {"hostvars": variables}})


def _by_host_name(guests: Sequence[GuestInfo], left_out: set[int]) -> dict[str, GuestInfo]:
    """Neither of two namesakes keeps the bare name, lest a play reach the wrong one."""
    counts = Counter(guest.name for guest in guests)

    def host_name(guest: GuestInfo) -> str:
        if not (guest.name and _HOST_NAME.fullmatch(guest.name)):
            return f"{guest.kind}_{guest.vmid}"
        is_free = counts[guest.name] == 1 and guest.name not in _ANSIBLES_OWN
        return guest.name if is_free else f"{guest.name}_{guest.vmid}"

    return {host_name(guest): guest for guest in guests if guest.vmid not in left_out}


def _groups(guest: GuestInfo) -> Iterator[str]:
    facts = [("node", guest.node), ("kind", guest.kind), ("status", guest.status)]
    for what, value in (*facts, ("pool", guest.pool), *(("tag", tag) for tag in guest.tags)):
        if value:
            yield f"proxmox_{what}_{re.sub(r'[^A-Za-z0-9_]', '_', value)}"


def _variables(guest: GuestInfo, addresses: Sequence[str]) -> dict[str, Any]:
    texts = {"name": guest.name, "node": guest.node, "status": guest.status, "pool": guest.pool}
    return {
        **({"ansible_host": addresses[0]} if addresses else {}),
        "proxmox_vmid": guest.vmid,
        "proxmox_kind": guest.kind,
        **{f"proxmox_{key}": _inert(text) for key, text in texts.items() if text},
        "proxmox_tags": [_inert(tag) for tag in guest.tags],
        "proxmox_addresses": addresses,
    }


def _inert(text: str) -> str | dict[str, str]:
    """Ansible would run any Jinja in an inventory's text that is not marked."""
    return text if _NEVER_A_TEMPLATE.fullmatch(text) else {"__ansible_unsafe": text}


def _addresses(
    pve: Proxmox, guests: Sequence[GuestInfo], offline: frozenset[str]
) -> dict[int, list[str]]:
    """Those that a guest reports on its cards or, failing that, those that its config gives it."""
    down = {node: f"{node} is offline" for node in offline}
    gaps: dict[str, list[GuestInfo]] = defaultdict(list)

    def read(guest: GuestInfo) -> list[str]:
        if guest.node in down:
            gaps[down[guest.node]].append(guest)
            return []
        cards = None
        try:
            cards = connected_cards(guest_api(pve, guest).config.get())
            interfaces = list_interfaces(pve, guest) if guest.status == "running" else []
            if reported := own_addresses(cards, interfaces):
                return reported
        except ProxmoxError as error:
            if error.status is None:  # The time limit, or the connection.
                raise
            if isinstance(error, NodeUnreachableError):
                down[guest.node] = f"{guest.node} is unreachable"
                gaps[down[guest.node]].append(guest)
            elif isinstance(error, PermissionDeniedError):
                gaps["that needs VM.GuestAgent.Audit (VM.Monitor on PVE 8)"].append(guest)
            elif cards is None:  # A VM without an agent is no news.
                gaps[quoted(error.message)].append(guest)
        return [address for card in cards or () for address in card.static]

    found = map_bounded(read, guests, READS_AT_ONCE)
    for why, missed in sorted(gaps.items()):
        missed.sort(key=lambda guest: guest.vmid)
        terminal.warn(f"could not ask {some(missed)} for an address: {why}")
    return {guest.vmid: addresses for guest, addresses in zip(guests, found, strict=True)}


COMMANDS = {"inventory": Definition(inventory)}
