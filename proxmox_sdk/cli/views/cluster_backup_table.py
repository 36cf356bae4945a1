"""The view of `backups` for many guests."""

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, terminal, units
from proxmox_sdk.cli.views.showing import View, warn_of_gaps
from proxmox_sdk.workflows import BackupList, ListedBackup


def _draw(session: Session, found: BackupList) -> None:
    headers = ("ID", "Guest", "Backup", "Made", "Size", "Node", "State", "Notes")
    tables.listing(headers, map(_row, found.backups), keep=3)


def _row(backup: ListedBackup) -> tuple[object, ...]:
    is_gone = backup.guest_exists is False
    states = {"protected": backup.protected, "corrupt": backup.verification == "failed"}
    return (
        backup.vmid or "",
        terminal.line("(deleted)", "yellow") if is_gone else terminal.line(backup.guest, "cyan"),
        backup.volid,
        units.dated(backup.created),
        units.size(backup.size),
        backup.node,
        ", ".join(word for word, holds in states.items() if holds),
        backup.notes,
    )


def _remark(session: Session, found: BackupList) -> None:
    warn_of_gaps(found.unavailable)
    if not (found.backups or found.unavailable):
        terminal.note("There are no backups.")


VIEW = View(_draw, _remark)
