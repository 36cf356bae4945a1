"""The view of `backups`."""

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, units
from proxmox_sdk.cli.views.showing import View
from proxmox_sdk.workflows import Volume


def _draw(session: Session, found: list[Volume]) -> None:
    rows = ((b.volid, units.size(b.size), units.dated(b.created), b.notes) for b in found)
    tables.listing(("Backup", "Size", "Made", "Notes"), rows)


VIEW = View(_draw, if_empty="{guest} has no backups.")
