"""The guest agent. Its bytes travel as text, one character for each."""

import base64
import binascii

from proxmox_sdk.testing.refusals import HttpRefusal, Refusal
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.agent import KERNEL, Process, read_file
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.network import address_rows, interfaces
from proxmox_sdk.testing.state.text import MIB

_MOST_BYTES = 16 * MIB
_COMMANDS = (
    "exec exec-status file-close file-open file-read file-seek file-write get-host-name "
    "get-osinfo info network-get-interfaces ping"
)


def _with_agent(call: Call) -> Guest:
    guest = call.guest()
    if "agent" not in guest.config:
        raise Refusal("No QEMU guest agent configured")
    if not guest.is_up:
        raise Refusal(f"{guest} is not running")
    if not (guest.wants_agent and guest.has_agent and guest.status == "running"):
        raise Refusal("QEMU guest agent is not running")
    return guest


def _bytes(text: str) -> bytes:
    try:
        return text.encode("latin-1")
    except UnicodeEncodeError:
        raise Refusal("Wide character in subroutine entry") from None


@handles("qemu_agent_ping_post")
def ping(call: Call) -> Row:
    _with_agent(call)
    return {"result": {}}


@handles("qemu_agent_info_get")
def information(call: Call) -> Row:
    _with_agent(call)
    commands = [
        {"name": f"guest-{name}", "enabled": True, "success-response": True}
        for name in _COMMANDS.split()
    ]
    return {"result": {"version": "7.2.19", "supported_commands": commands}}


@handles("qemu_agent_get_host_name_get")
def host_name(call: Call) -> Row:
    return {"result": {"host-name": _with_agent(call).name}}


@handles("qemu_agent_get_osinfo_get")
def system(call: Call) -> Row:
    if str(_with_agent(call).config.get("ostype", "")).startswith("w"):
        return {"result": {"id": "mswindows", "name": "Microsoft Windows", "machine": "x86_64"}}
    name = {"id": "debian", "name": "Debian GNU/Linux", "version-id": "12", "machine": "x86_64"}
    return {"result": name | {"pretty-name": "Debian GNU/Linux 12", "kernel-release": KERNEL}}


@handles("qemu_agent_network_get_interfaces_get")
def network(call: Call) -> Row:
    rows = [
        {"name": name, "hardware-address": mac, "ip-addresses": address_rows(ips, "ipv4", "ipv6")}
        for name, mac, ips in interfaces(_with_agent(call))
    ]
    return {"result": rows}


@handles("qemu_agent_exec_post", takes="command input-data")
def execute(call: Call) -> Row:
    guest, agent, argv = _with_agent(call), call.world.agent, call["command"]
    stdin = _bytes(call.get("input-data", ""))
    # The message to the agent is cut to its length in characters, and can spare only a newline.
    if sum(len(each.encode(errors="replace")) - len(each) for each in argv) > 1:
        raise Refusal(f"{guest} qga command 'guest-exec' failed - got timeout")
    if not argv:
        raise Refusal("need command")
    if agent.lacks(argv[0]):
        # The agent's complaint has curly quotes, which the server cannot put in a status line.
        raise HttpRefusal("Broken pipe", 596)
    process, pid = Process(agent.run(guest, argv, stdin)), next(agent.pids)
    agent.processes[guest.vmid, pid] = process
    call.world.tasks.later(lambda: setattr(process, "exited", True), process.outcome.seconds)
    return {"pid": pid}


@handles("qemu_agent_exec_status_get", takes="pid")
def execution_status(call: Call) -> Row:
    processes, key = call.world.agent.processes, (_with_agent(call).vmid, call["pid"])
    if key not in processes:
        raise Refusal(f"Agent error: PID {call['pid']} does not exist")
    if not processes[key].exited:
        return {"exited": 0}
    # The agent tells of an exit once, and then forgets the process.
    outcome = processes.pop(key).outcome
    row: Row = {
        "exited": 1,
        "signal" if outcome.returncode < 0 else "exitcode": abs(outcome.returncode),
    }
    for name, data in (("out", outcome.stdout), ("err", outcome.stderr)):
        if data:
            row[f"{name}-data"] = data[:_MOST_BYTES].decode("latin-1")
            row[f"{name}-truncated"] = int(outcome.truncated or len(data) > _MOST_BYTES)
    return row


@handles("qemu_agent_file_read_get", takes="file offset count decode")
def read(call: Call) -> Row:
    path = call["file"]
    whole = read_file(_with_agent(call), path)
    if whole is None and call.world.agent.has_started(path):
        whole = b"\x7fELF"
    if whole is None:
        raise Refusal(
            f"Agent error: failed to open file '{call['file']}' (mode: 'r'): "
            "No such file or directory"
        )
    start, count = call.get("offset", 0), call.get("count", _MOST_BYTES)
    data = whole[start : start + count]
    blocks = (base64.b64encode(data[at : at + MIB]) for at in range(0, len(data), MIB))
    content = data if call.get("decode", 1) else b"".join(blocks)
    row: Row = {"content": content.decode("latin-1"), "bytes-read": len(data)}
    # Like a read of a real file, one that ends exactly at the end has not seen the end.
    return row | ({"truncated": 1} if len(data) == count else {})


@handles("qemu_agent_file_write_post", takes="file content encode")
def write(call: Call) -> None:
    guest, data = _with_agent(call), _bytes(call["content"])
    try:
        guest.files[call["file"]] = data if call.get("encode", 1) else base64.b64decode(data)
    except binascii.Error:
        raise Refusal("Agent error: Base64 data contains invalid characters") from None
