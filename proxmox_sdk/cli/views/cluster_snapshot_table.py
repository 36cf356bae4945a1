"""The view of `snapshots` for many guests."""

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, terminal, units
from proxmox_sdk.cli.views.showing import View, warn_of_gaps
from proxmox_sdk.workflows import SnapshotList


def _draw(session: Session, found: SnapshotList) -> None:
    rows = (
        (
            each.vmid,
            terminal.line(each.guest, "cyan"),
            each.name,
            units.dated(each.created),
            "yes" if each.includes_memory else "",
            each.description,
        )
        for each in found.snapshots
    )
    tables.listing(("ID", "Guest", "Snapshot", "Taken", "Memory", "Description"), rows, keep=4)


def _remark(session: Session, found: SnapshotList) -> None:
    warn_of_gaps(found.unavailable)
    if not (found.snapshots or found.unavailable):
        terminal.note("There are no snapshots.")


VIEW = View(_draw, _remark)
