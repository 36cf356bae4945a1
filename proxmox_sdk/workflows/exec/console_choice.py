"""Which consoles a guest has, and the calls that ask for their tickets."""

from __future__ import annotations

import re
from urllib.parse import quote

from proxmox_sdk.core.call import Call
from proxmox_sdk.core.codec.model import wire_items
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.info import GuestInfo, api_type

SHARED_SESSION = (
    "a container's console is one session, which all its viewers share and which stays as it is "
    "left, so log out when you are done"
)


def why_no_console(state: GuestState, *, may_be_paused: bool = False) -> list[Blocker]:
    """The server hands out a ticket in any case, and then closes the socket or stays silent."""
    guest = state.info
    if guest.template:
        return [Blocker("template", f"{guest} is a template")]
    if guest.status != "running" and not (may_be_paused and guest.status == "paused"):
        return [Blocker("state", f"{guest} is {guest.status}")]
    return []


def why_no_screen(state: GuestState) -> str | None:
    guest = state.info
    if guest.kind != "vm":
        return f"{guest} has no display, only a terminal"
    if re.fullmatch(r"none|serial\d", display := _display(state)):
        return f"{guest} has no display, as its vga is {display}"
    return None


def why_no_terminal(state: GuestState, serial: str | None = None) -> str | None:
    guest = state.info
    if guest.kind != "vm":
        return f"{guest} has no serial ports" if serial else None
    if serial in (ports := _serial_ports(state)) or (ports and not serial):
        return None
    return (
        f"{guest} has no serial port{f' {serial}' * bool(serial)} for a terminal: set "
        f"{serial or 'serial0'}=socket, then stop and start it"
    )


def terminal_warnings(guest: GuestInfo) -> tuple[str, ...]:
    return () if guest.kind == "vm" else (SHARED_SESSION,)


def screen_call(guest: GuestInfo) -> Call:
    return Call("POST", f"{_path(guest)}/vncproxy", {"websocket": "1"})


def terminal_call(state: GuestState, serial: str | None = None) -> Call:
    """By default the port that stands in for the display, or else the first."""
    ports = _serial_ports(state) if state.info.kind == "vm" else []
    chosen = next((it for it in (serial, _display(state), *ports) if it and it in ports), None)
    return Call("POST", f"{_path(state.info)}/termproxy", {"serial": chosen} if chosen else {})


def _path(guest: GuestInfo) -> str:
    return f"/nodes/{quote(guest.node, '')}/{api_type(guest)}/{guest.vmid}"


def _display(state: GuestState) -> str:
    vga = str(wire_items(state.config).get("vga") or "")
    found = re.search(r"(?:^|,)(?:type=)?(\w+)(?:,|$)", vga)
    return found[1] if found else "std"


def _serial_ports(state: GuestState) -> list[str]:
    settings = wire_items(state.config).items()
    return sorted(key for key, it in settings if re.fullmatch(r"serial\d", key) and it == "socket")
