import pytest

from proxmox_sdk import BulkJobError, Proxmox, ProxmoxError, RefusedError
from proxmox_sdk.safety import Policy
from tests.mcp.bench import Bench
from tests.workflows.jobs import DB, WEB, written


@pytest.fixture
def netted(lab):
    lab.answer_command("uptime", stdout="up")
    return Proxmox.demo(lab, policy=Policy(access="full", safety_net=True))


@pytest.mark.parametrize("name", ["web", "dns"])
def test_a_file_write_is_undone_by_the_snapshot_before_it(netted, lab, name):
    guest = netted.guest(name)
    plan = guest.plan.write_file("/etc/app.conf", "new")
    assert (plan.reversible, plan.steps[0].operation.endswith("snapshot_post")) == (True, True)
    undone = plan.run().undo
    guest.read_file("/etc/app.conf")
    assert [each.name for each in guest.snapshots()] == ["safety-net-1"]
    assert "back to snapshot safety-net-1" in undone().summary
    assert guest.refresh().status == "running"


def test_only_its_own_older_snapshots_are_removed_and_after_the_new_one(netted, lab):
    web = netted.guest("web")
    web.snapshot("safety-net-1", description="mine")
    for _ in range(4):
        assert web.run(["uptime"]).stdout == "up"
    assert {each.name for each in web.snapshots()} == {f"safety-net-{n}" for n in (1, 3, 4, 5)}
    last = ["qemu_snapshot_post", "qemu_snapshot_item_delete", "qemu_agent_exec_post"]
    assert written(lab)[-3:] == last


@pytest.mark.parametrize("name", ["web", "dns"])
def test_a_deleted_guest_comes_back_as_it_was(netted, name):
    guest = netted.guest(name)
    before = guest.details().config["net0"], guest.vmid, guest.node, "shop", "running"
    guest.delete(stop=True).undo()
    back = netted.guest(name)
    assert (
        back.details().config["net0"],
        back.vmid,
        back.node,
        back.info.pool,
        back.status,
    ) == before


def test_backups_are_bounded_and_never_prune_the_storage(netted, lab):
    mine = lab.add_backup(DB, storage="nas", age_days=9)
    db = netted.guest("db")
    for _ in range(5):
        restored = db.restore(mine)
    assert len(db.backups()) == 4
    assert mine in [each.volid for each in db.backups()]
    dumps = [each for each in lab.requests if each.operation == "node_vzdump_post"]
    assert {each.params["remove"] for each in dumps} == {"0"}
    assert "overwrote" in restored.undo().summary


@pytest.mark.parametrize(
    ("failing", "job", "arguments"),
    [
        ("node_vzdump_post", "delete", {"stop": True}),
        ("qemu_snapshot_post", "run", {"command": "x"}),
    ],
)
def test_the_change_is_not_sent_if_its_net_fails(netted, lab, failing, job, arguments):
    lab.fail_next_task(failing)
    with pytest.raises(ProxmoxError, match="was not begun"):
        getattr(netted.guest("web"), job)(**arguments)
    assert written(lab) == [failing]


def test_a_net_that_cannot_be_made_blocks_the_plan(netted, lab):
    lab.add_snapshot(WEB, "old")
    for storage in ("nas", "local"):
        lab.set_storage(storage, available=False)
    [blocker] = netted.guest("web").plan.rollback("old").blockers
    assert "no safety net can be made" in blocker.message


def test_a_volume_that_the_backup_leaves_out_is_named(netted):
    db = netted.guest("db")
    db.configure({"scsi1": "ceph:1,backup=0"})
    plan = db.plan.delete()
    assert "leaves out scsi1" in plan.why_irreversible
    with pytest.raises(BulkJobError, match="leaves out scsi1"):
        plan.run().undo()
    assert netted.guest("db").vmid == DB


def test_a_raw_call_does_not_get_round_it(netted, lab):
    node = netted.nodes("pve2")
    for send in (
        node.qemu(DB).delete,
        node.qemu(DB).snapshot("old").rollback.post,
        lambda: node.qemu.post(vmid=DB, archive="nas:backup/x", force=True),
        lambda: node.qemu(DB).agent.exec.post(command=["id"]),
        lambda: node.execute.post(commands="[]"),
    ):
        with pytest.raises(RefusedError, match="safety_net"):
            send()
    assert written(lab) == []


async def test_a_command_through_mcp_is_confirmed_with_its_net_and_undone(lab):
    lab.answer_command("uptime", stdout="up")
    bench = Bench("--access full --safety-net", lab)
    ran = await bench.confirmed("proxmox-execute-vm-command", vmid=WEB, command="uptime")
    assert bench.changes == ["qemu_snapshot_post", "qemu_agent_exec_post"]
    assert (await bench.confirmed("undo", change=ran["change"]))["done"]
    assert bench.changes[2:] == [
        "node_vzdump_post",
        "qemu_snapshot_post",
        "qemu_snapshot_rollback_post",
    ]


@pytest.mark.parametrize("name", ["web", "db", "dns"])
def test_a_rollback_is_wholly_undone_and_the_snapshots_stay(netted, name):
    guest = netted.guest(name)
    status = guest.status
    guest.snapshot("old")
    guest.configure(onboot=True)
    plan = guest.plan.rollback("old")
    assert (plan.reversible, plan.steps[0].operation) == (True, "node_vzdump_post")
    result = plan.run()
    assert "onboot" not in guest.details().config
    assert result.undo().ok
    assert (bool(guest.details().config["onboot"]), guest.refresh().status) == (True, status)
    assert "old" in [each.name for each in guest.snapshots()]


def test_a_rollback_never_loses_its_own_target_to_the_bound(netted):
    db = netted.guest("db")
    db.snapshot("old")
    for target in ("old", "old", "old", "safety-net-rollback-1", "old"):
        db.rollback(target)
    assert {it.name for it in db.snapshots()} == {
        "old",
        *(f"safety-net-rollback-{n}" for n in "345"),
    }


def test_on_zfs_no_new_snapshot_stands_in_a_rollbacks_way(netted, lab):
    lab.add_storage("tank", type="zfspool", content="images")
    lab.add_vm("zed", vmid=150, node="pve1", storage="tank")
    lab.add_snapshot(150, "old")
    plan = netted.guest("zed").plan.rollback("old")
    assert "lacks its snapshots (old)" in plan.why_irreversible
    plan.run()
    assert written(lab) == ["node_vzdump_post", "qemu_snapshot_rollback_post"]


def test_a_later_commands_undo_does_not_bring_an_undone_one_back(netted):
    web = netted.guest("web")
    first, second, third = (web.run(["uptime"]) for _ in range(3))
    third.undo()
    first.undo()
    with pytest.raises(ProxmoxError, match="no longer descends from snapshot safety-net-2"):
        second.undo()


def test_pending_changes_are_named_as_lost(netted):
    web = netted.guest("web")
    web.configure(cores=7)
    for plan in (web.plan.run(["uptime"]), web.plan.delete(stop=True)):
        assert "pending changes of cores" in plan.why_irreversible


def test_a_job_that_fails_names_its_net(netted, lab):
    backup = lab.add_backup(DB, storage="nas", age_days=9)

    def fail_the_restore(event):
        if (event.step.operation, event.state) == ("qemu_post", "sending"):
            lab.fail_next_task("no space left")

    with pytest.raises(ProxmoxError) as caught:
        netted.guest("db").restore(backup, on_step=fail_the_restore)
    [net] = {each.volid for each in netted.guest("db").backups()} - {backup}
    assert f"as it was before: backup {net}" in str(caught.value)


@pytest.mark.parametrize(("only", "comes_back"), [("name:db", False), (f"vmid:{DB}", True)])
def test_a_delete_is_called_reversible_only_if_its_backup_stays_visible(lab, only, comes_back):
    pve = Proxmox.demo(lab, policy=Policy(access="full", safety_net=True, only=only))
    plan = pve.guest("db").plan.delete()
    assert plan.reversible == comes_back
    assert (not plan.run().undo.plan().blockers) == comes_back
    assert written(lab) == ["node_vzdump_post", "qemu_item_delete"]


async def test_a_confirmation_outlasts_a_small_change_in_which_storage_is_roomiest(lab):
    for name, used in (("twin-a", 0.5), ("twin-b", 0.500001)):
        lab.add_storage(name, type="nfs", content="backup", shared=True, size_gib=9000, used=used)
    bench = Bench("--access full --safety-net", lab)
    code = (await bench.call("delete_guest", guest="db"))["confirmation"]
    lab.set_storage("twin-a", used=0.500002)
    assert (await bench.call("delete_guest", guest="db", confirmation=code))["done"]
