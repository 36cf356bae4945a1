"""The view of `guests`."""

from rich.text import Text

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, terminal, units
from proxmox_sdk.cli.views.showing import View, warn_of_gaps
from proxmox_sdk.workflows import FoundGuests, Guest, GuestInfo


def _draw(session: Session, found: FoundGuests[Guest]) -> None:
    headers = ("ID", "Name", "Kind", "Node", "Status", "CPU", "Memory", "Uptime", "Tags")
    if found.addresses:
        rows = ((*_row(it.info)[:5], " ".join(found.addresses[it.vmid])) for it in found)
        tables.listing((*headers[:5], "Address"), rows, keep=6)
    else:
        tables.listing(headers, (_row(guest.info) for guest in found), keep=5)


def _remark(session: Session, found: FoundGuests[Guest]) -> None:
    warn_of_gaps(found.unavailable)
    if found.note:
        terminal.warn(found.note)
    elif not found:
        hint = session.pve.no_guests_hint()
        terminal.warn(hint) if hint else terminal.note("No guest matches.")


def state_of(guest: GuestInfo) -> Text:
    status = "template" if guest.template else guest.status
    state = terminal.line(status, units.status_style(status))
    return Text.assemble(state, ", ", ("locked", "yellow")) if guest.lock else state


def _row(guest: GuestInfo) -> tuple[object, ...]:
    runs = guest.status == "running"
    return (
        guest.vmid,
        terminal.line(guest.name, "cyan"),
        "VM" if guest.kind == "vm" else "CT",
        guest.node,
        state_of(guest),
        f"{guest.cpu:>4.0%}" if runs and guest.cpu is not None else "",
        units.usage(guest.mem, guest.maxmem) if runs else "",
        units.duration(guest.uptime) if runs else "",
        " ".join(guest.tags),
    )


VIEW = View(_draw, _remark)
