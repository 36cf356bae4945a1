import pytest

from proxmox_sdk import Proxmox
from tests.mcp.bench import Bench

WRITE = "--access write --confirm never"


async def test_a_clones_own_volume_and_mac_pass_the_gate():
    bench = Bench(WRITE)
    config = {"scsi0": "20,discard=on", "net0": "virtio,bridge=vmbr1"}
    answer = await bench.call("clone_guest", guest=9000, name="new", user="me", config=config)
    assert answer["done"], answer
    made = Proxmox.demo(bench.cluster).guest("new").details().config
    assert "discard=on" in made["scsi0"]
    assert "size=20G" in made["scsi0"]
    assert ("vmbr1" in made["net0"], "unused0" in made) == (True, False)


@pytest.mark.parametrize("excluded", ["access", "node_network_get"])
async def test_a_check_that_is_excluded_is_left_to_the_server(excluded):
    bench = Bench(f"{WRITE} --exclude {excluded}")
    answer = await bench.call("create_guest", kind="vm", name="new", start=True)
    assert answer["guest"]["status"] == "running"


async def test_a_command_runs_where_privileges_may_not_be_read():
    bench = Bench("--access full --confirm never --exclude access")
    answer = await bench.call("proxmox-execute-vm-command", vmid=100, command="hostname")
    assert answer["success"], answer
