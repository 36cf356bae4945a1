"""Console tickets. Nothing listens on the port that comes with them."""

import time

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.server.call import Call, Row, handles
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
    return row
