"""Deleting a guest, or turning it into a template."""

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.server.call import Call, handles
from proxmox_sdk.testing.state.disks import base_of, drives, make_template
from proxmox_sdk.testing.state.guest import NOUNS, Guest
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import split_list


@handles("guest_item_delete", takes="destroy-unreferenced-disks force purge skiplock")
def delete(call: Call) -> str:
    call.root_only("skiplock")
    world, guest = call.world, _deletable(call)

    def work(task: Task) -> Steps:
        if not call.get("skiplock"):
            guest.check_lock("suspended")
        for other in world.guests.values() if guest.is_template else ():
            if base := next((b for b in map(base_of, other.disks) if b in guest.disks), None):
                raise Refusal(f"base volume '{base}' is still in use by linked cloned")
        guest.config["lock"] = "destroyed"
        try:
            yield
        finally:
            guest.config.pop("lock", None)
        _deletable(call)
        world.remove_guest(guest)
        if call.get("purge"):
            task.log.append(f"purging {guest} from related configurations..")
            world.replications = [job for job in world.replications if job.vmid != guest.vmid]
            for job in world.backup_jobs.values():
                for key in job.keys() & {"vmid", "exclude"}:
                    job[key] = ",".join(it for it in split_list(job[key]) if it != str(guest.vmid))

    return call.start_for_guest("destroy", work)


def _deletable(call: Call) -> Guest:
    guest = call.guest()
    guest.check_protection(f"can't remove {guest}")
    if not guest.is_vm:
        guest.check_lock()
    if not call.get("purge"):
        if guest.ha:
            raise Refusal(
                f"unable to remove {guest} - used in HA resources and purge parameter not set."
            )
        if any(job.vmid == guest.vmid for job in call.world.replications):
            raise Refusal(
                f"There is a replication job '{guest.vmid}-0' for guest '{guest.vmid}' - "
                "Please remove that first."
            )
    if guest.is_up and not call.get("force"):
        raise Refusal(
            f"{guest} is running - destroy failed"
            if guest.is_vm
            else f"unable to destroy {guest} - container is running"
        )
    return guest


@handles("guest_template_post")
def turn_into_template(call: Call) -> str | None:
    def convertible() -> Guest:
        guest, noun = call.guest(), NOUNS[call.kind]
        guest.check_lock()
        if guest.snapshots:
            raise Refusal(f"unable to create template, because {noun} contains snapshots")
        if guest.is_template:
            raise Refusal("you can't convert a template to a template")
        if guest.is_up:
            which = "VM" if guest.is_vm else "the CT"
            raise Refusal(f"you can't convert a {noun} to template if {which} is running")
        return guest

    def work(task: Task) -> Steps:
        for drive in () if call.is_vm else drives(call.guest().config):
            is_plain = not drive.on_storage or call.world.storage(drive.volid).type == "lvm"
            if is_plain and not drive.is_unused:
                raise Refusal(f"Template feature is not available for '{drive.volid}'")
        yield
        make_template(convertible(), call.world.storages)

    convertible()
    upid = call.start_for_guest("template", work)
    # For a container, Proxmox VE starts a task and does not say which.
    return upid if call.is_vm else None
