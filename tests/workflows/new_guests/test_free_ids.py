import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from proxmox_sdk import (
    AlreadyExistsError,
    AsyncProxmox,
    Proxmox,
)
from tests.workflows.jobs import (
    IMAGE,
    written,
)


def rival_takes(lab, vmid):
    lab.before_next("lxc_post", lambda *_: lab.add_container("rival", vmid=vmid, status="stopped"))


async def test_a_free_id_that_is_taken_meanwhile_is_replaced(client, lab):
    rival_takes(lab, 102)
    new = await client.create_container("mine", IMAGE, start=True)
    assert (new.vmid, new.status) == (103, "running")
    assert [each.arguments["vmid"] for each in new.creation.steps] == ["103", "103"]
    assert (await client.guest("rival")).status == "stopped"
    assert written(lab) == ["lxc_post", "lxc_post", "lxc_status_start_post"]


async def test_a_collision_inside_the_task_is_retried_too(client, lab):
    lab.fail_next_task("unable to create VM 102: config file already exists", type="qmclone")
    assert (await (await client.guest("debian")).clone("mine")).vmid == 103


async def test_a_chosen_id_is_never_replaced(client, lab):
    rival_takes(lab, 300)
    with pytest.raises(AlreadyExistsError, match="CT 300 already exists"):
        await client.create_container("mine", IMAGE, vmid=300, start=True)
    assert written(lab) == ["lxc_post"]


def test_the_retries_are_bounded(lab):
    def rival(call, send):
        if call.method == "POST":
            lab.add_vm("rival", vmid=int(call.params["vmid"]))
        return send(call)

    with pytest.raises(AlreadyExistsError):
        Proxmox.demo(lab, intercept=rival).create_vm("mine")
    assert written(lab) == ["qemu_post"] * 10


@pytest.mark.parametrize("source", ["debian", "alpine"])
async def test_twenty_clones_at_once_get_twenty_ids(lab, source):
    lab.task_seconds = 0.005
    template = await AsyncProxmox.demo(lab).guest(source)
    clones = await asyncio.gather(*(template.clone(f"c{n}", cores=n + 1) for n in range(20)))
    assert len({each.vmid for each in clones}) == 20
    assert [(each.name, each.info.cpus) for each in clones] == [(f"c{n}", n + 1) for n in range(20)]


@pytest.mark.parametrize("source", ["debian", "alpine"])
def test_twenty_threads_get_twenty_ids(lab, source):
    lab.task_seconds = 0.005
    template = Proxmox.demo(lab).guest(source)
    with ThreadPoolExecutor(20) as threads:
        clones = list(threads.map(lambda n: template.clone(f"c{n}", cores=n + 1), range(20)))
    assert len({each.vmid for each in clones}) == 20
    assert [(each.name, each.info.cpus) for each in clones] == [(f"c{n}", n + 1) for n in range(20)]


async def test_a_long_run_of_used_ids_is_not_asked_about_one_by_one(lab):
    for vmid in range(103, 200):
        lab.add_vm(f"g{vmid}", vmid=vmid)
    lab.task_seconds = 0.02
    template = await AsyncProxmox.demo(lab).guest("debian")
    lab.fail_next_task("unable to create VM 102: config file already exists", type="qmclone")
    assert (await template.clone("mine")).vmid == 202
    assert len([each for each in lab.requests if each.operation == "cluster_nextid_get"]) < 10
