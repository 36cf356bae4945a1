"""Power actions. A VM's are mostly refused inside the task, a container's before it."""

from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.call import Call, handles
from proxmox_sdk.testing.state import ha
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.power import check_start, power_off, start_soon, starting, stopping
from proxmox_sdk.testing.state.tasks import Steps, Task


def _running(call: Call) -> Guest:
    call.root_only("skiplock")
    guest = call.guest()
    if not guest.is_up:
        raise Refusal(f"{guest} not running")
    return guest


def _check_lock(call: Call, guest: Guest, *but: str) -> None:
    if not call.get("skiplock"):
        guest.check_lock(*but)


def _through_ha(call: Call, type: str, state: str) -> str | None:
    guest = call.world.guests.get(call["vmid"])
    if guest is None or not ha.is_managed(guest):
        return None
    return call.start(
        type, lambda task: ha.asking_for(call.world, guest, task, state), instant=True
    )


@handles("guest_status_start_post", takes="debug skiplock timeout")
def start(call: Call) -> str:
    call.root_only("skiplock")
    if not call.is_vm and call.guest().is_up:
        raise Refusal(f"{call.guest()} already running")

    def work(task: Task) -> Steps:
        yield from starting(call.world, call.guest(), skip_lock=bool(call.get("skiplock")))

    return _through_ha(call, "hastart", "started") or call.start_for_guest("start", work)


@handles("guest_status_stop_post", takes="overrule-shutdown skiplock timeout")
def stop(call: Call) -> str:
    if call.get("overrule-shutdown"):
        if ha.is_managed(call.guest()):
            raise invalid({"overrule-shutdown": "Not applicable for HA resources."})
        may_end_any = call.may(f"/nodes/{call.node}", "Sys.Modify")
        for task in _shutdowns(call):
            if may_end_any or call.account.name in (task.user, task.user.partition("!")[0]):
                call.world.tasks.finish(task, "received interrupt")
    return _end(call, "stop")


@handles("guest_status_shutdown_post", takes="forceStop skiplock timeout")
def shut_down(call: Call) -> str:
    if call.guest().status == "paused" and not call.get("forceStop"):
        raise Refusal("VM is paused - cannot shutdown")
    return _end(call, "shutdown")


def _shutdowns(call: Call) -> list[Task]:
    running = (each for each in call.world.tasks.by_upid.values() if each.outcome is None)
    return [t for t in running if t.id == str(call["vmid"]) and t.type.endswith("shutdown")]


def _end(call: Call, action: str) -> str:
    call.root_only("skiplock")
    if not call.is_vm:
        _running(call)

    def work(task: Task) -> Steps:
        if action == "stop" and _shutdowns(call):
            lock = "qemu-server/lock-" if call.is_vm else "lxc/pve-config-"
            raise Refusal(f"can't lock file '/var/lock/{lock}{call['vmid']}.conf' - got timeout")
        passes = ["mounted"] if action == "stop" and not call.is_vm else []
        yield from stopping(call.guest(), *passes, skip_lock=bool(call.get("skiplock")))

    return _through_ha(call, "hastop", "stopped") or call.start_for_guest(action, work)


@handles("guest_status_reboot_post", takes="timeout")
def reboot(call: Call) -> str:
    guest = _running(call)
    if guest.status == "paused":
        raise Refusal("VM is paused - cannot shutdown")

    def work(task: Task) -> Steps:
        yield from stopping(guest)
        if guest.is_vm:
            # The task ends when the VM is down, and another one brings it up.
            start_soon(call.world, guest)
        else:
            check_start(call.world, guest, skip_lock=True)
            guest.power_on()

    return call.start_for_guest("reboot", work)


@handles("qemu_status_reset_post", takes="skiplock")
def reset(call: Call) -> str:
    guest = _running(call)

    def work(task: Task) -> Steps:
        # The process lives on, so its uptime and its pending changes do too.
        _check_lock(call, guest)
        yield

    return call.start_for_guest("reset", work)


@handles("guest_status_suspend_post", takes="skiplock todisk")
def suspend(call: Call) -> str:
    guest = _running(call)
    if call.get("todisk"):
        if ha.is_managed(guest):
            raise Refusal("Cannot suspend HA managed VM to disk")
        call.require(f"/vms/{guest.vmid}", "VM.Config.Disk")

    def pause(task: Task) -> Steps:
        _check_lock(call, guest, "backup")
        yield
        _running(call).status = "paused"

    def hibernate(task: Task) -> Steps:
        with guest.locked("suspending"):
            yield
        guest.status = "stopped"
        guest.config["lock"] = "suspended"

    def checkpoint(task: Task) -> Steps:
        guest.check_lock()
        yield
        power_off(guest)
        guest.checkpointed = True

    if not guest.is_vm:
        return call.start("vzsuspend", checkpoint)
    return (
        call.start("qmsuspend", hibernate) if call.get("todisk") else call.start("qmpause", pause)
    )


@handles("guest_status_resume_post", takes="skiplock")
def resume(call: Call) -> str:
    guest = call.guest()
    if not guest.is_vm and guest.is_up:
        raise Refusal(f"{guest} already running")
    if guest.is_vm and guest.config.get("lock") != "suspended":
        _running(call)

    def work(task: Task) -> Steps:
        if guest.is_up:
            _check_lock(call, guest, "backup")
            yield
            _running(call).status = "running"
        elif guest.is_vm or guest.checkpointed:
            yield from starting(call.world, guest)
        else:
            raise Refusal(f"command 'lxc-checkpoint -n {guest.vmid} -r' failed: exit code 1")

    return call.start_for_guest("resume", work)
