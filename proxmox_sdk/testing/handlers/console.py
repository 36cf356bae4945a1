"""Console tickets, and the upgrade that redeems a guest's. Nothing listens behind a node's."""

import time

from proxmox_sdk.testing.refusals import HttpRefusal, Refusal
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.server.console_peers import ConsolePeer, ScreenPeer, TerminalPeer
from proxmox_sdk.testing.state.console_shell import ConsoleShell
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.tasks import Steps, Task

_NO_CERTIFICATE = "-----BEGIN CERTIFICATE-----\nZGVtbw==\n-----END CERTIFICATE-----\n"


@handles(
    "guest_vncproxy_post",
    "guest_termproxy_post",
    "node_vncshell_post",
    "node_termproxy_post",
    takes="generate-password height serial websocket width",
)
def open_console(call: Call) -> Row:
    guest = call.guest() if "vmid" in call.params else None
    if guest and call.get("serial") and call["serial"] not in guest.config:
        raise Refusal(f"serial interface '{call['serial']}' is not configured")

    def work(task: Task) -> Steps:
        if guest and guest.is_vm and not guest.is_up:
            task.log.append(f"{guest} not running")
            raise Refusal("Failed to run vncproxy.")
        yield

    secret = call.world.new_uuid()
    row = {
        "port": "5900",
        "ticket": f"PVEVNC:{int(time.time()):08X}::{secret}",
        "upid": call.start("vncproxy" if guest else "vncshell", work),
        "user": call.account.name,
    }
    if "termproxy" not in call.operation.id:
        row |= {"cert": _NO_CERTIFICATE, "password": secret[:8]}
    if guest:
        guest.console_tickets[row["ticket"]] = call.account.name, _peer(call, guest, row)
    return row


@handles("guest_vncwebsocket_get", takes="port vncticket")
def redeem_ticket(call: Call) -> ConsolePeer:
    tickets: dict[str, tuple[str, ConsolePeer]] = call.guest().console_tickets
    if call["vncticket"] not in tickets or tickets[call["vncticket"]][0] != call.account.name:
        raise HttpRefusal("permission denied - invalid PVEVNC ticket", 401)
    return tickets.pop(call["vncticket"])[1]


def _peer(call: Call, guest: Guest, row: Row) -> ConsolePeer:
    is_screen = "vncproxy" in call.operation.id
    serial = call.get("serial", "serial0") if guest.is_vm else None
    shell = None
    if guest.is_up and not (is_screen and guest.config.get("vga") == "none"):
        fresh = ConsoleShell(guest, call.world.agent)
        shell = guest.shells.setdefault("screen" if is_screen else serial or "tty", fresh)
    if is_screen:
        return ScreenPeer(shell, row["password"])
    return TerminalPeer(shell, f"{row['user']}:{row['ticket']}", serial)
