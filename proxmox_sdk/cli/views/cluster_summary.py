"""The view of `overview`."""

from rich.text import Text

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, terminal, units
from proxmox_sdk.cli.views.showing import View, warn_of_gaps
from proxmox_sdk.workflows import NodeInfo, Overview, StorageInfo
from proxmox_sdk.workflows.phrases import counted


def _draw(session: Session, found: Overview) -> None:
    terminal.say(_headline(found))
    terminal.say()
    tables.listing(
        ("Node", "Status", "CPU", "Memory", "Running", "Uptime"), map(_node, found.nodes)
    )
    if found.storages:
        terminal.say()
    tables.listing(("Storage", "On", "Used", "Type", "Content"), map(_storage, found.storages))


def _headline(found: Overview) -> Text:
    guests = found.guests
    parts = [terminal.line(found.cluster or "Proxmox VE", "bold")]
    if found.quorate is not None:
        parts.append(Text("quorate", "green") if found.quorate else Text("NO QUORUM", "bold red"))
    kinds = f"VMs: {guests.vms}, containers: {guests.containers}"
    parts.append(Text(f"{guests.running} of {counted(guests.total)} running ({kinds})"))
    return Text("  ").join(parts)


def _node(node: NodeInfo) -> tuple[object, ...]:
    return (
        terminal.line(node.name, "cyan"),
        terminal.line(node.status, units.status_style(node.status)),
        units.bar(node.cpu),
        units.usage(node.mem, node.maxmem),
        f"{'?' if node.running is None else node.running} of {node.guests}",
        units.duration(node.uptime),
    )


def _storage(storage: StorageInfo) -> tuple[object, ...]:
    used = units.usage(storage.used, storage.total)
    if down := storage.unavailable_on:
        where = f" on {', '.join(down)}" if down != storage.nodes else ""
        used = Text(" ").join(filter(None, [used, terminal.line(f"unavailable{where}", "red")]))
    return (
        terminal.line(storage.name, "cyan"),
        "shared" if storage.shared else storage.nodes[0],
        used,
        storage.type,
        ", ".join(storage.content),
    )


VIEW = View(_draw, lambda session, found: warn_of_gaps(found.unavailable))
