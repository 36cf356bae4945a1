"""The view of `recent-changes`."""

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, terminal, units
from proxmox_sdk.cli.views.showing import View, warn_of_gaps
from proxmox_sdk.workflows import Found, RecentChange

_STYLES = {"done": "green", "failed": "red", "running": "yellow", "unknown": "dim"}


def _draw(session: Session, found: Found[RecentChange]) -> None:
    headers = ("When", "Who", "Guest", "What", "Outcome", "Node", "Details", "Through")
    if left_out := tables.listing(headers, map(_row, found), keep=5):
        terminal.note(f"No room for {', '.join(left_out)}. --json has everything.")


def _row(it: RecentChange) -> tuple[object, ...]:
    guest = f"{it.name} ({it.vmid})" if it.name else it.vmid
    return (
        units.moment(it.time),
        it.who or (it.via or "").partition(",")[0],
        terminal.line(guest, "cyan"),
        it.what,
        terminal.line(it.outcome, _STYLES[it.outcome]),
        it.node,
        it.problem or it.details,
        it.via,
    )


def _remark(session: Session, found: Found[RecentChange]) -> None:
    warn_of_gaps(found.unavailable)
    terminal.note(found.note)


VIEW = View(_draw, _remark, if_empty="No change was found.")
