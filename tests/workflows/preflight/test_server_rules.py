"""The jobs allow what Proxmox VE's handlers allow, and foresee what they refuse."""

import pytest

from proxmox_sdk import InvalidRequestError, LockedError, NotFoundError
from tests.workflows.jobs import IMAGE, ISO, KEY, WEB, config_of, writes, written


async def test_moving_a_container_takes_no_privilege_on_storage(on_demo, lab):
    client = on_demo(lab, token=lab.add_token({"/vms": "PVEVMAdmin", "/nodes": "PVEAuditor"}))
    assert (await (await client.guest("dns")).migrate("pve2")).guest.node == "pve2"
    assert (await client.plan.drain("pve2")).warnings[-1:] == (
        "moving dns (200) restarts it, as it is a container",
    )


async def test_a_container_stays_off_a_node_without_its_storage(client, lab):
    lab.add_storage("fast", type="lvmthin", content="rootdir", nodes=["pve1"])
    lab.add_container("cache", node="pve1", storage="fast")
    with pytest.raises(NotFoundError, match="pve2 has no storage 'fast'"):
        await (await client.guest("cache")).migrate("pve2")


async def test_a_mapped_device_holds_only_a_running_vm(client, lab):
    lab.add_vm("dongle", node="pve1", status="running", config={"usb0": "mapping=licence"})
    vm = await client.guest("dongle")
    with pytest.raises(InvalidRequestError, match="uses usb0"):
        await vm.migrate("pve2")
    await vm.stop()
    assert (await vm.migrate("pve2")).guest.node == "pve2"


async def test_another_storage_on_the_same_node_is_not_reported_as_done(client):
    web = await client.guest("web")
    assert not (await web.migrate("pve1", storage="local-lvm")).changed
    with pytest.raises(InvalidRequestError, match="only along with"):
        await web.migrate("pve1", storage="ceph")


async def test_a_hibernated_vm_can_be_deleted_but_not_backed_up(client, lab):
    await client.request("POST", "/nodes/pve1/qemu/100/status/suspend", {"todisk": 1})
    web = await client.guest("web")
    with pytest.raises(LockedError, match="suspended"):
        await web.backup(storage="nas")
    assert (await web.delete()).guest.status == "deleted"


@pytest.mark.parametrize("storage", ["ceph", "local-lvm"])
async def test_a_local_iso_keeps_a_clone_on_its_node(client, lab, storage):
    lab.add_vm("base", node="pve1", storage=storage, config={"ide3": f"{ISO},media=cdrom"})
    base = await client.guest("base")
    with pytest.raises(InvalidRequestError, match="local ISO"):
        await base.clone("copy", node="pve2")
    assert written(lab) == []
    assert (await base.clone("copy")).node == "pve1"


async def test_a_template_on_plain_lvm_is_cloned_in_full(client, lab):
    lab.add_storage("san", type="lvm", content="images", shared=True)
    lab.add_vm("base", node="pve1", storage="san", template=True)
    await (await client.guest("base")).clone("copy")
    assert writes(lab)[0].params["full"] == "1"


async def test_a_fixed_address_is_not_dropped_for_want_of_a_bridge(client):
    with pytest.raises(InvalidRequestError, match="needs a bridge"):
        await client.create_container("box", IMAGE, bridge=None, ip="10.0.0.5/24")


async def test_a_clone_gets_the_agent_that_waiting_for_its_address_needs(client, lab):
    lab.add_vm("base", node="pve1", config={"agent": "0,fstrim_cloned_disks=1"})
    base = await client.guest("base")
    new = await base.clone("copy", start=True, wait_for_address=True, timeout=1)
    assert new.creation.addresses
    assert (await config_of(new))["agent"] == "1,fstrim_cloned_disks=1"


@pytest.mark.parametrize("job", ["create", "clone"])
@pytest.mark.parametrize(
    "config",
    [{"scsi1": "local-lvm:cloudinit"}, {"IDE2": "none,media=cdrom", "ide0": "none,media=cdrom"}],
)
async def test_one_cloud_init_drive_whatever_the_config_adds(client, lab, job, config):
    await client.create_vm("bare", node="pve1")
    make = client.create_vm if job == "create" else (await client.guest("bare")).clone
    new = await make("fresh", node="pve1", ssh_keys=KEY, config=config)
    assert sum("cloudinit" in value for value in (await config_of(new)).values()) == 1


async def test_a_vm_boots_from_a_disk_that_the_config_adds(client):
    new = await client.create_vm("fresh", disk=None, config={"virtio0": "local-lvm:8"})
    assert (await config_of(new))["boot"] == "order=virtio0;net0"


async def test_a_guest_is_found_by_a_name_that_the_listing_lacks(client, lab):
    with lab.stale_listing():
        await (await client.guest("web")).configure(name="shop")
        assert (await client.guest("shop")).vmid == WEB
        with pytest.raises(NotFoundError, match="no guest is named 'web'"):
            await client.guest("web")
        assert (await client.power_guests("reboot", guests=["shop"])).ok
        assert (await client.power_guests("stop", tag="prod")).ok
        assert (await client.power_guests("start", guests=[WEB])).ok


async def test_a_name_that_passed_to_another_guest_a_moment_ago(client, lab):
    with lab.stale_listing():
        await (await client.guest("web")).configure(name="old")
        await (await client.guest("db")).configure(name="web")
        assert (await client.guest("web")).vmid == 101
