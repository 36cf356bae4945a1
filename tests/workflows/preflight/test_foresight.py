"""What a job foresees must be true, and failing to foresee must not hold the job up."""

import pytest

from proxmox_sdk import BulkJobError, NotFoundError, ProxmoxError, TaskFailedError
from tests.workflows.jobs import DB, DNS, TEMPLATE, WEB, writes
from tests.workflows.lifecycle.test_migration import answering, replicated, zfs

LOCK = "can't lock file '/var/lock/qemu-server/lock-100.conf' - got timeout"
CT_LOCK = "can't lock file '/run/lock/lxc/pve-config-200.lock' - got timeout"
both_kinds = pytest.mark.parametrize("vmid", [WEB, DNS])


def state_of(lab, vmid):
    return lab._server.world.guests[vmid]


def on_no_bridge(lab, vmid):
    return state_of(lab, vmid).config["net0"].replace("vmbr0", "nope")


@both_kinds
async def test_no_reboot_onto_a_bridge_that_the_node_lacks(client, lab, vmid):
    state_of(lab, vmid).pending["net0"] = on_no_bridge(lab, vmid)
    with pytest.raises(NotFoundError, match="would not start again, as pve1 has no bridge nope"):
        await (await client.guest(vmid)).reboot()
    assert writes(lab) == []


async def test_a_bridge_that_the_guest_runs_on_may_have_been_made_by_hand(client, lab):
    state_of(lab, WEB).config["net0"] = on_no_bridge(lab, WEB)
    plan = await (await client.guest(WEB)).plan.reboot()
    assert (plan.blockers, "has no bridge nope" in plan.warnings[0]) == ((), True)


async def test_a_bridge_that_the_user_does_not_see_is_not_called_missing(on_demo, lab):
    state_of(lab, WEB).pending["net0"] = on_no_bridge(lab, WEB)
    client = on_demo(lab, token=lab.add_token({"/vms": "PVEVMUser"}))
    plan = await (await client.guest(WEB)).plan.reboot()
    assert (plan.blockers, plan.warnings) == ((), ())


@pytest.mark.parametrize(("vmid", "error"), [(WEB, LOCK), (DNS, CT_LOCK)])
@pytest.mark.parametrize("job", ["stop", "shutdown"])
async def test_a_stop_outlasts_the_lock_of_a_cleanup(client, lab, job, vmid, error):
    for _ in range(3):
        lab.fail_next_task(error)
    result = await getattr(await client.guest(vmid), job)()
    assert (result.guest.status, len(result.steps), len(result.tasks)) == ("stopped", 1, 4)


async def test_a_lock_that_stays_fails_the_stop(client, lab):
    for _ in range(9):
        lab.fail_next_task(LOCK)
    with pytest.raises(TaskFailedError, match="Other work holds the guest"):
        await (await client.guest(WEB)).stop()
    assert len(writes(lab)) == 4


@pytest.mark.parametrize(
    "error", ["can't lock file '/var/lock/pve-manager/pve-storage-a' - got timeout", "it broke"]
)
async def test_a_stop_that_may_have_begun_is_not_repeated(client, lab, error):
    lab.fail_next_task(error)
    with pytest.raises(TaskFailedError):
        await (await client.guest(WEB)).stop()
    assert len(writes(lab)) == 1


async def test_a_stop_is_not_repeated_on_a_guest_that_took_the_id(client, lab):
    def replace_it():
        state_of(lab, WEB).config["smbios1"] = "uuid=00000000-0000-0000-0000-000000000001"

    lab.fail_next_task(LOCK)
    lab.before_next("qemu_status_stop_post", replace_it)
    with pytest.raises(TaskFailedError):
        await (await client.guest(WEB)).stop()
    assert (len(writes(lab)), state_of(lab, WEB).status) == (1, "running")


@pytest.mark.parametrize(
    ("vmid", "job", "read"),
    [
        (WEB, lambda guest: guest.backup(storage="nas"), "node_vzdump_defaults_get"),
        (WEB, lambda guest: guest.reboot(), "node_network_get"),
        (WEB, lambda guest: guest.migrate("pve2"), "node_storage_get"),
        (WEB, lambda guest: guest.migrate("pve2"), "node_network_get"),
        (DNS, lambda guest: guest.migrate("pve2"), "node_storage_get"),
        (TEMPLATE, lambda guest: guest.delete(), "node_storage_content_get"),
    ],
)
@pytest.mark.parametrize("status", [500, 596])
async def test_a_check_that_fails_is_named_and_done_without(client, lab, vmid, job, read, status):
    guest = await client.guest(vmid)
    for _ in range(5):
        lab.fail_next_request(status, "got timeout", operation=read)
    result = await job(guest)
    assert result.changed
    assert any("could not be checked" in each for each in result.warnings)


async def test_nothing_is_sent_to_a_node_that_a_check_finds_down(client, lab):
    for _ in range(5):
        lab.fail_next_request(595, "No route to host", operation="node_storage_get")
    with pytest.raises(ProxmoxError, match="No route to host"):
        await (await client.guest(DNS)).migrate("pve2")
    assert writes(lab) == []


async def test_a_pending_mount_does_not_block_a_snapshot(client, lab):
    state_of(lab, DNS).pending["mp0"] = "/srv,mp=/srv"
    assert (await (await client.guest(DNS)).snapshot("now")).changed


async def test_an_incomplete_snapshot_blocks_a_rollback(lab):
    lab.add_snapshot(WEB, "half")
    state_of(lab, WEB).snapshots["half"].contents.config["snapstate"] = "prepare"
    plan = await (await answering(lab, {}).guest(WEB)).plan.rollback("half")
    assert "snapshot half is incomplete (prepare)" in str(*plan.blockers)


@pytest.mark.parametrize("chain", [0, 1])
async def test_a_volume_chain_rolls_back_only_to_its_newest_snapshot(lab, chain):
    lab.add_snapshot(WEB, "old")
    lab.add_snapshot(WEB, "new")
    row = {"storage": "local-lvm", "type": "lvm", "snapshot-as-volume-chain": chain}
    plan = await (await answering(lab, {"/storage": [row]}).guest(WEB)).plan.rollback("old")
    assert ["delete new first" in str(each) for each in plan.blockers] == [True] * chain


async def test_memory_that_cannot_be_seen_is_said_and_keeps_a_drain_from_moving(on_demo, lab):
    client = on_demo(lab, token=lab.add_token({"/vms": "PVEVMAdmin", "/access": "PVEAuditor"}))
    with pytest.raises(BulkJobError, match=r"memory for web \(100\) is unknown") as caught:
        await client.drain("pve1")
    outcomes = {each.guest.name: each.outcome for each in caught.value.result.outcomes}
    assert (outcomes["web"], outcomes["dns"], outcomes["files"]) == ("failed", "failed", "changed")
    assert "is unknown" in (await (await client.guest(WEB)).migrate("pve2")).warnings[0]
    assert (await client.drain("pve1", overcommit=True)).ok


async def test_a_drain_prefers_a_node_whose_memory_it_sees(on_demo, lab):
    sees = dict.fromkeys(("/nodes/pve3", "/access"), "PVEAuditor")
    client = on_demo(lab, token=lab.add_token({"/vms": "PVEVMAdmin"} | sees))
    result = await client.drain("pve1")
    assert {each.guest.node for each in result.outcomes if each.guest.status == "running"} == {
        "pve3"
    }


async def test_a_replicated_vm_may_be_sent_to_the_storage_that_it_has(client, lab):
    guest = await client.guest(replicated(lab, "pve2"))
    assert not (await guest.plan.migrate("pve2", storage="tank")).blockers


async def test_a_stopped_guest_may_leave_while_its_shared_storage_is_down(client, lab):
    lab.set_storage("ceph", available=False)
    plan = await (await client.guest(DB)).plan.migrate("pve1")
    assert (plan.blockers, "will not start" in plan.warnings[0]) == ((), True)


async def test_a_migration_names_what_may_keep_a_container_from_starting(client, lab):
    state_of(lab, DNS).config["dev0"] = "/dev/ttyUSB0"
    state_of(lab, DNS).pending["hostname"] = "other"
    warnings = (await (await client.guest(DNS)).plan.migrate("pve2")).warnings
    assert warnings[1:] == (
        "dns (200) starts on pve2 only if that has its dev0",
        "the restart applies the pending hostname of dns (200)",
    )


async def test_a_migration_names_another_processor_under_a_vm_that_uses_the_hosts(lab):
    state_of(lab, WEB).config["cpu"] = "host"
    client = answering(lab, {"/nodes/pve2/status": {"cpuinfo": {"model": "Abacus"}}})
    plan = await (await client.guest(WEB)).plan.migrate("pve2")
    assert "may crash on the Abacus of pve2" in plan.warnings[0]


async def test_a_template_stays_with_its_linked_clones(client, lab):
    base = await client.guest(lab.add_vm("base", template=True, storage=zfs(lab)))
    await base.clone("copy", full=False)
    assert "has linked clones" in str(*(await base.plan.migrate("pve2")).blockers)
