"""Does the job of each tool of five other servers, as docs/from-other-servers.md says to."""

import json
import re

import pytest

from proxmox_sdk import Proxmox
from tests.mcp.bench import FULL, Bench
from tests.reference import ROOT, SHARED, needs_shared

PAGE = (ROOT / "docs" / "from-other-servers.md").read_text(encoding="utf-8")
ROWS = [
    (server.partition("\n")[0], theirs, ours, json.loads(arguments))
    for server in PAGE.split("\n## ")
    for theirs, ours, arguments in re.findall(r"(?m)^\| `(\S+)` \| `(\S+)` \| `(.*?)` \|", server)
]


def status_is(vmid, status):
    return lambda answer, pve: pve.guest(vmid).status == status


def shows(*texts):
    return lambda answer, pve: all(text in json.dumps(answer) for text in texts)


def config_has(guest, **wanted):
    return lambda answer, pve: pve.guest(guest).details().config.items() >= wanted.items()


def has_kinds(*kinds):
    return lambda answer, pve: {row["kind"] for row in answer["guests"]} == set(kinds)


def ran_task(kind):
    return lambda answer, pve: f":{kind}:" in answer["task"]["upid"]


# What shows that the job was done, by the names of the tools that have it.
PROOFS = {
    "proxmox-api get_vm_config": shows("vm-100-disk-0"),
    "proxmox-api-schema": shows("VM.Audit", "parameters"),
    "proxmox-execute-container-command": shows('"output": "proxy\\n"'),
    "proxmox-execute-vm-command execute_vm_command": shows('"output": "web\\n"'),
    "list_nodes get_nodes overview": shows("pve1", "pve2", "pve3", "online"),
    "get_node_status": shows("loadavg", "memory"),
    "list_storage get_storage get_node_storage": shows("local-lvm", "nas"),
    "list_resources find_guests": has_kinds("vm", "container"),
    "get_cluster_resources": shows("qemu/100", "node/pve1", "storage/"),
    "get_cluster_status": shows('"quorate": true'),
    "list_templates": shows("debian-12", ":iso/", ":vztmpl/"),
    "get_resource_status get_vm_status guest_details": shows('"web"', '"running"'),
    "get_container_status": shows('"proxy"', '"running"'),
    "get_vms": has_kinds("vm"),
    "get_containers": has_kinds("container"),
    "get_vm_console": shows("ticket", "port"),
    "needs_attention": shows("legacy (104) on pve3 is locked"),
    "power_action power_guest stop_vm shutdown_vm": status_is(100, "stopped"),
    "start_vm": status_is(103, "running"),
    "reboot_vm": ran_task("qmreboot"),
    "suspend_vm": status_is(100, "paused"),
    "resume_vm": ran_task("qmresume"),
    "start_container": status_is(203, "running"),
    "stop_container shutdown_container": status_is(200, "stopped"),
    "reboot_container": ran_task("vzreboot"),
    "create_vm": config_has("app", cores="2", memory="4096"),
    "create_vm_advanced": config_has("app", bios="seabios", onboot="1"),
    "create_lxc": config_has("cache", hostname="cache"),
    "clone_resource clone_vm": config_has("app", name="app"),
    "update_vm_config": config_has("web", cores="4"),
    "delete_vm": lambda answer, pve: not pve.find_guests("staging"),
    "create_vm_snapshot snapshot_guest": lambda answer, pve: pve.guest("web").snapshots(),
    "list_vm_snapshots": lambda answer, pve: answer["snapshots"],
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theirs", "ours", "arguments"), [row[1:] for row in ROWS], ids=[row[1] for row in ROWS]
)
async def test_the_job_is_done(theirs, ours, arguments):
    bench = Bench(f"{FULL} --confirm never")
    pve = Proxmox.demo(bench.cluster)
    if theirs == "resume_vm":
        pve.guest("web").suspend()
    answer = await bench.call(ours, **arguments)
    assert not answer.is_error, answer
    [proof] = [proof for names, proof in PROOFS.items() if theirs in names.split()]
    assert proof(answer, pve), answer


@needs_shared
def test_the_tables_have_every_tool_of_each_server():
    notes = (SHARED / "mcp-notes.md").read_text(encoding="utf-8").partition("## Existing")[2]
    lists = [re.sub(r"\(.*?\)", "", each) for each in re.findall(r"(?m)^\*\*.*?: (.*)", notes)]
    servers = dict.fromkeys(row[0] for row in ROWS)
    documented = [[row[1] for row in ROWS if row[0] == server] for server in servers]
    assert documented == [re.findall(r"[\w-]+", each) for each in lists]
    assert [len(tools) for tools in documented] == [4, 10, 28, 15, 6]
