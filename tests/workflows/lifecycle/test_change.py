import math

import pytest

from proxmox_sdk import (
    AlreadyExistsError,
    InvalidRequestError,
    NodeUnreachableError,
    NotFoundError,
    OutcomeUnknownError,
    StaleDigestError,
    TaskFailedError,
)
from proxmox_sdk.workflows.guests.config import shown
from tests.workflows.jobs import (
    DB,
    config_of,
    writes,
    written,
)

both_kinds = pytest.mark.parametrize("name", ["web", "dns"])
both_stopped = pytest.mark.parametrize("name", ["db", "files"])


@both_kinds
async def test_snapshots(client, name):
    guest = await client.guest(name)
    await guest.configure(description="before")
    await guest.snapshot("safe", description="größer & more")
    assert [(each.name, each.description) for each in await guest.snapshots()] == [
        ("safe", "größer & more")
    ]
    with pytest.raises(AlreadyExistsError):
        await guest.snapshot("safe")
    with pytest.raises(NotFoundError, match="Did you mean 'safe'"):
        await guest.rollback("save")
    await guest.configure(cores=7)
    rolled = await guest.rollback("safe")
    assert (rolled.guest.status, len(rolled.warnings)) == ("stopped", 1)
    assert (await config_of(guest)).get("cores") != "7"
    assert (await guest.rollback("safe", start=True)).guest.status == "running"
    await guest.delete_snapshot("safe")
    assert await guest.snapshots() == []


async def test_configure_says_what_changed_and_what_is_pending(client, lab):
    web = await client.guest("web")
    before = await config_of(web)
    result = await web.configure({"net1": "virtio,bridge=vmbr0"}, cores=7, tags=["b", "a"])
    changes = {each.key: (each.old, each.new) for each in result.changes}
    assert changes == {
        "net1": (None, (await config_of(web))["net1"]),
        "cores": (before["cores"], "7"),
        "tags": ("prod", "a;b"),
    }
    assert result.pending == ("cores",)
    assert writes(lab)[0].params["digest"] == before["digest"]
    again = await web.configure(cores=7, tags="a, b")
    assert (again.changed, again.pending) == (False, ("cores",))
    await web.reboot()
    assert (await web.configure(delete="net1", tags=[])).pending == ()
    assert not {"net1", "tags"} & (await config_of(web)).keys()


def test_a_container_s_environment_is_never_shown():
    settings = {"env": "A=hush", "lxc": [["lxc.environment", "B=hush"], ["lxc.cap.drop", "x"]]}
    assert shown(settings) == {"env": "***", "lxc": "lxc.environment: ***\nlxc.cap.drop: x"}


@both_kinds
async def test_a_renamed_guest_keeps_its_handle(client, name):
    guest = await client.guest(name)
    await guest.stop()
    await guest.configure(name="other")
    assert (await guest.start()).guest.name == "other"


@both_kinds
async def test_a_stale_digest_is_refused(client, lab, name):
    guest = await client.guest(name)
    digest = (await config_of(guest))["digest"]
    await guest.configure(cores=5)
    with pytest.raises(StaleDigestError):
        await guest.configure(cores=6, digest=digest)
    assert len(writes(lab)) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"config": {"coers": 2}}, "Did you mean 'cores'"),
        ({"config": {"skiplock": 1}}, "not a setting"),
        ({"config": {"node": "pve2"}}, "setting"),
        ({"delete": "lock"}, "never lift a lock"),
        ({"cores": 2, "delete": ["cores"]}, "both set and deleted"),
        ({}, "name a setting"),
    ],
)
async def test_bad_settings(client, lab, arguments, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        await (await client.guest("web")).configure(**arguments)
    assert written(lab) == []


@pytest.mark.parametrize("name", ["web", "db", "dns", "files"])
async def test_migrate(client, name):
    guest = await client.guest(name)
    status = guest.status
    result = await guest.migrate("PVE3")
    assert (result.guest.node, result.guest.status, result.guest.lock) == ("pve3", status, None)
    assert not (await guest.migrate("pve3")).changed


@both_kinds
async def test_migrate_to_another_storage(client, name):
    guest = await client.guest(name)
    await guest.migrate("pve2", storage="ceph")
    config = await config_of(guest)
    assert config.get("rootfs", config.get("scsi0")).startswith("ceph:")


@pytest.mark.parametrize("add", ["add_vm", "add_container"])
async def test_an_ha_guest_has_moved_only_when_it_is_there_and_unlocked(client, lab, add):
    vmid = getattr(lab, add)("ha", node="pve1", storage="ceph", status="running")
    lab.set_ha(vmid, "started")
    lab.task_seconds = 0.02
    result = await (await client.guest(vmid)).migrate("pve3")
    assert ":hamigrate:" in result.tasks[0]
    assert (result.guest.node, result.guest.lock, result.guest.status) == ("pve3", None, "running")


async def test_an_ha_move_that_is_given_up_is_not_success(client, lab):
    def begin_and_give_up(progress):
        if "moving" in (progress.message or ""):
            lab.set_lock(DB, "migrate" if "start moving" in progress.message else None)

    lab.set_ha(DB, "stopped")
    lab.task_seconds = math.inf
    with pytest.raises(TaskFailedError, match=r"HA left db \(101\) on pve2"):
        await (await client.guest("db")).migrate("pve3", on_progress=begin_and_give_up)


async def test_an_ha_move_that_has_not_begun_is_not_success(client, lab):
    lab.set_ha(DB, "stopped")
    lab.task_seconds = math.inf
    with pytest.raises(OutcomeUnknownError, match="has yet to"):
        await (await client.guest("db")).migrate("pve3", timeout=0.05)


async def test_migrate_to_a_dead_node(client, lab):
    lab.set_node("pve3", online=False)
    with pytest.raises(NodeUnreachableError, match="pve3 is offline"):
        await (await client.guest("web")).migrate("pve3")
    assert written(lab) == []


@both_kinds
async def test_a_backup_prunes_only_when_asked(client, lab, name):
    lab.add_storage("vault", type="nfs", content="backup", shared=True, retention="keep-last=2")
    guest = await client.guest(name)
    old = lab.add_backup(guest.vmid, storage="vault", age_days=9)
    result = await guest.backup(storage="vault", notes="by hand")
    assert writes(lab)[0].params["remove"] == "0"
    assert [each.volid for each in await guest.backups()] == [result.volume, old]
    with pytest.raises(InvalidRequestError, match="pass prune=True"):
        await guest.backup(storage="vault")
    await guest.backup(storage="vault", prune=True)
    assert old not in [each.volid for each in await guest.backups()]


@both_kinds
async def test_restore_over_a_guest(client, lab, name):
    guest = await client.guest(name)
    backup = (await guest.backup()).volume
    await guest.configure(description="later")
    with pytest.raises(InvalidRequestError, match="shut it down first"):
        await guest.restore(backup)
    result = await guest.restore(backup, stop=True, start=True)
    assert (len(result.steps), result.guest.status) == (3, "running")
    assert "later" not in (await config_of(guest)).get("description", "")


@both_kinds
async def test_restore_as_a_new_guest(client, lab, name):
    guest = await client.guest(name)
    await guest.backup(storage="nas")
    [backup] = await guest.backups()
    copy = await client.restore(backup)
    assert (copy.vmid, copy.name, copy.kind) == (102, name, guest.kind)
    assert (await config_of(copy))["net0"] != (await config_of(guest))["net0"]
    with pytest.raises(AlreadyExistsError):
        await client.restore(backup, vmid=guest.vmid)
    assert not [each for each in writes(lab) if "force" in each.params]


@both_stopped
async def test_make_template(client, name):
    guest = await client.guest(name)
    assert (await guest.make_template()).guest.template
    assert not (await guest.make_template()).changed


@both_kinds
async def test_delete_stops_first_and_only_when_asked(client, lab, name):
    guest = await client.guest(name)
    with pytest.raises(InvalidRequestError, match="shut it down first"):
        await guest.delete()
    lab.task_seconds = 0.01
    result = await guest.delete(stop=True)
    assert result.summary == f"stopped and deleted {guest} on pve1"
    assert result.guest.status == "deleted"
    assert await client.find_guests(name) == []
    with pytest.raises(NotFoundError, match="has been deleted"):
        await guest.start()


async def test_a_destroy_that_fails_in_its_task(client, lab):
    lab.fail_next_task("VM 101 is running - destroy failed")
    db = await client.guest("db")
    with pytest.raises(TaskFailedError, match="VM 101 is running - destroy failed") as caught:
        await db.delete()
    assert "destroy failed" in caught.value.log[-1]
    assert (await db.refresh()).status == "stopped"


async def test_a_failed_stop_sends_no_destroy(client, lab):
    lab.fail_next_task("timeout waiting on systemd")
    with pytest.raises(TaskFailedError, match="Not run: delete web"):
        await (await client.guest("web")).delete(stop=True)
    assert written(lab) == ["qemu_status_stop_post"]


async def test_a_protected_guest_is_not_even_stopped(client, lab):
    web = await client.guest("web")
    await web.configure(protection=True)
    with pytest.raises(InvalidRequestError, match="protected"):
        await web.delete(stop=True)
    assert written(lab) == ["qemu_config_post"]
