"""The cluster as a whole."""

from typing import Annotated

import typer
from rich.text import Text

from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.commands.look import warn_of_gaps
from proxmox_sdk.cli.output import tables, terminal, units
from proxmox_sdk.cli.session import session_of
from proxmox_sdk.workflows import NodeInfo, Overview, StorageInfo
from proxmox_sdk.workflows.phrases import counted

_SEVERITY_STYLES = {"critical": "bold red", "warning": "yellow", "not_checked": "magenta"}


def overview(ctx: typer.Context) -> None:
    session = session_of(ctx)
    found = session.pve.overview()
    if session.json:
        terminal.print_json(found.to_dict())
    else:
        terminal.say(_headline(found))
        terminal.say()
        headers = ("Node", "Status", "CPU", "Memory", "Running", "Uptime")
        tables.listing(headers, map(_node, found.nodes))
        if found.storages:
            terminal.say()
        tables.listing(("Storage", "On", "Used", "Type", "Content"), map(_storage, found.storages))
    warn_of_gaps(found.unavailable)


def attention(
    ctx: typer.Context,
    backup_days: Annotated[
        float, opt.text("--backup-days", "DAYS", "Report guests with no backup this recent.")
    ] = 7,
    snapshot_days: Annotated[
        float | None,
        opt.text("--snapshot-days", "DAYS", "Report older snapshots. Costs a call for each guest."),
    ] = None,
    no_smart: Annotated[
        bool, opt.switch("--no-smart", "Leave out SMART, which wakes sleeping disks.")
    ] = False,
) -> None:
    """A check that could not run is listed too."""
    session = session_of(ctx)
    findings = session.pve.needs_attention(
        backup_days=backup_days, snapshot_days=snapshot_days, smart=not no_smart
    )
    if session.json:
        terminal.print_json([each.to_dict() for each in findings])
    elif not findings:
        terminal.done("Nothing needs attention.")
    else:
        tables.pairs(
            (
                Text(each.severity.replace("_", " "), _SEVERITY_STYLES[each.severity]),
                Text("\n").join([terminal.line(each), terminal.line(each.next_step, "dim")]),
            )
            for each in findings
        )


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
