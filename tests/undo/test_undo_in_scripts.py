import pickle

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from proxmox_sdk import AsyncProxmox, BulkJobError, Proxmox, ProxmoxError, RefusedError
from proxmox_sdk.safety import Policy
from tests.workflows.jobs import DB, ISO, KEY, WEB, small_cluster, written


def state_of(pve):
    found = {}
    for guest in pve.find_guests():
        details = guest.details()
        config = {k: v for k, v in details.config.items() if k not in ("digest", "parent")}
        snapshots = [each.name for each in guest.snapshots()]
        found[guest.vmid] = (guest.node, guest.status, config, snapshots)
    return found


SETTINGS = st.sampled_from(
    [
        {"cores": 1},
        {"cores": 3, "memory": 1024},
        {"description": "two\nlines, " + "long " * 400},
        {"tags": ["b", "a"]},
        {"delete": "tags"},
        {"name": "renamed"},
        {"onboot": True},
        {"config": {"startup": "order=2"}},
    ]
)
OF_VMS = st.sampled_from(
    [
        {"config": {"net1": "virtio,bridge=vmbr0"}},
        {"config": {"net0": "virtio,bridge=vmbr0,tag=7"}},
        {"config": {"ide0": f"{ISO},media=cdrom"}},
        {"config": {"sshkeys": KEY}},
        {"delete": "net0"},
        {"delete": "scsi0"},
    ]
)
JOBS = st.one_of(
    st.tuples(st.just("configure"), SETTINGS | OF_VMS),
    st.tuples(st.sampled_from(["start", "stop", "shutdown", "suspend", "resume"]), st.just({})),
    st.tuples(st.just("migrate"), st.sampled_from([{"target": f"pve{n}"} for n in "123"])),
    st.tuples(st.just("snapshot"), st.sampled_from([{"name": "one"}, {"name": "two"}])),
    st.tuples(st.just("clone"), st.just({"name": "copy"})),
    st.tuples(st.just("power_guests"), st.sampled_from([{"action": "stop"}, {"action": "start"}])),
    st.tuples(st.just("drain"), st.just({"node": "pve2"})),
)


@pytest.mark.slow
@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.integers(0, 5), JOBS), min_size=4, max_size=10))
def test_random_changes_undone_in_reverse_order_restore_everything(short_pauses, changes):
    pve = Proxmox.demo(small_cluster())
    before, results = state_of(pve), []
    for pick, (job, arguments) in changes:
        guests = pve.find_guests(template=False)
        guest = guests[pick % len(guests)]
        if guest.kind != "vm" and ("config" in arguments or job in ("suspend", "resume")):
            continue
        owner = pve if job in ("power_guests", "drain") else guest
        more = {"tag": "prod"} if job == "power_guests" else {}
        try:
            plan = getattr(owner.plan, job)(**arguments, **more)
        except ProxmoxError:  # Such as a key of the other kind of guest.
            continue
        if plan.reversible and not any(each.blockers for each in (plan, *plan.parts)):
            made = plan.run()
            results.append(getattr(made, "creation", made))
    for result in reversed(results):
        assert result.undo().ok
    assert state_of(pve) == before


async def test_the_async_clients_undo_is_awaited(lab):
    db = await AsyncProxmox.demo(lab).guest("db")
    undone = await (await db.start()).undo()
    assert (undone.changed, undone.guest.status) == (True, "stopped")


def test_a_result_is_still_plain_data(pve):
    result = pve.guest("db").configure(cores=7)
    copy = pickle.loads(pickle.dumps(result))
    assert copy == result
    assert "undo" not in f"{result!r}{result.to_dict()}"
    with pytest.raises(ProxmoxError, match="without its client"):
        copy.undo()


def test_a_pending_change_is_reverted_and_an_applied_one_waits_again(pve):
    web = pve.guest("web")
    assert web.configure(cores=7).undo().pending == ()
    applied = web.configure(cores=7)
    web.reboot()
    assert applied.undo.plan().pending == ("cores",)
    assert applied.undo().pending == ("cores",)


@pytest.mark.parametrize(
    ("job", "arguments", "why"),
    [
        ("configure", {"config": {"cipassword": "hunter22"}}, "secrets are not stored"),
        ("configure", {"description": "password=hunter22"}, "secrets are not stored"),
        ("configure", {"disk": "+1G"}, "cannot shrink"),
        ("configure", {"config": {"scsi1": "local-lvm:1"}}, "new volume"),
        ("reboot", {}, "no opposite"),
        ("delete", {"stop": True}, "gone for good"),
    ],
)
def test_what_cannot_be_undone_is_said_beforehand_and_refused(pve, lab, job, arguments, why):
    plan = getattr(pve.guest("web").plan, job)(**arguments)
    assert (plan.reversible, why in plan.why_irreversible) == (False, True)
    result, sent = plan.run(), written(lab)
    with pytest.raises(ProxmoxError, match=why):
        result.undo()
    assert written(lab) == sent


def test_an_undo_of_a_part_is_never_reported_as_whole(pve):
    db = pve.guest("db")
    cores = db.details().config["cores"]
    with pytest.raises(BulkJobError, match=r"partly undo.*cannot shrink") as error:
        db.configure(cores=7, disk="+1G").undo()
    assert (error.value.result.ok, db.details().config["cores"]) == (False, cores)


def test_a_later_change_of_the_same_thing_refuses_it_and_of_another_does_not(pve):
    db = pve.guest("db")
    cores, memory = db.configure(cores=7), db.configure(memory=777)
    plan = cores.undo.plan()
    db.configure(cores=5)
    for undo in (cores.undo, plan.run):
        with pytest.raises(ProxmoxError, match="cores is 5, where the change left 7"):
            undo()
    assert memory.undo().changed


def test_a_change_is_undone_only_once(pve):
    db = pve.guest("db")
    started = db.start()
    started.undo()
    db.start()
    with pytest.raises(ProxmoxError, match="undone already"):
        started.undo()


def test_another_guest_with_the_same_id_and_name_is_left_alone(pve):
    made = pve.create_vm("twin", vmid=500)
    made.delete()
    pve.create_vm("twin", vmid=500)
    with pytest.raises(ProxmoxError, match="now belongs to"):
        made.creation.undo()
    assert pve.guest(500).name == "twin"


@pytest.mark.parametrize(
    ("job", "arguments", "why"),
    [
        ("snapshot", {"name": "kept"}, r"snapshots changed \(kept\)"),
        ("configure", {"config": {"scsi1": "local-lvm:1"}}, r"config changed \(scsi1\)"),
        ("make_template", {}, "template"),
    ],
)
def test_a_new_guest_that_has_gained_something_is_not_deleted(pve, job, arguments, why):
    new = pve.guest("debian").clone("new", full=True)
    assert "is lost" in new.creation.undo.plan().warnings[-1]
    getattr(new, job)(**arguments)
    with pytest.raises(ProxmoxError, match=why):
        new.creation.undo()


def test_a_snapshot_that_was_taken_again_is_not_deleted(pve, lab):
    db = pve.guest("db")
    taken = db.snapshot("one")
    db.delete_snapshot("one")
    lab.add_snapshot(DB, "one", age_days=1)
    with pytest.raises(ProxmoxError, match="snapshot one has changed"):
        taken.undo()


def test_a_detached_volume_that_was_erased_is_not_put_back(pve):
    db = pve.guest("db")
    detached = db.configure(delete="scsi0")
    db.configure(delete="unused0")
    with pytest.raises(ProxmoxError, match="where the change left detached"):
        detached.undo()


def test_a_bulk_job_that_was_not_ok_is_undone_for_the_guests_that_changed(pve, lab):
    lab.set_lock(WEB, "backup")
    stopped = pve.power_guests("stop", tag="prod", check=False)
    assert not stopped.ok
    assert stopped.undo().guest.name == "dns"
    assert pve.guest("dns").status == "running"


def test_a_guest_whose_task_failed_keeps_a_bulk_undo_from_being_whole(pve, lab):
    lab.fail_next_task(type="qmstop")
    stopped = pve.power_guests("stop", tag="prod", check=False, concurrency=1)
    with pytest.raises(BulkJobError, match=r"not all is undone.*web"):
        stopped.undo()
    assert pve.guest("dns").status == "running"


def test_an_undo_passes_the_gate(lab):
    asked = []
    policy = Policy(access="write", ask=lambda question: asked.append(str(question)) or True)
    pve = Proxmox.demo(lab, policy=policy)
    new = pve.guest("debian").clone("new")
    with pytest.raises(RefusedError, match='access="full"'):
        new.creation.undo()
    new.start().undo()
    assert [each.splitlines()[-1] for each in asked] == ["This can be undone."] * 3
