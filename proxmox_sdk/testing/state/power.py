"""Starting and stopping a guest, whoever asks: a user, HA, or a reboot."""

from collections.abc import Callable

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.state.changes import apply_pending
from proxmox_sdk.testing.state.disks import drives
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.tasks import Steps, Task, Work
from proxmox_sdk.testing.state.text import family, properties
from proxmox_sdk.testing.state.world import BRIDGES, World


def starting(world: World, guest: Guest, *, skip_lock: bool = False) -> Steps:
    check_start(world, guest, skip_lock)
    node = guest.node
    yield
    # Proxmox VE holds a file lock meanwhile; here the outcome is settled by looking again.
    check_start(world, world.guest_on(node, guest.kind, guest.vmid), skip_lock)
    if guest.config.get("lock") == "suspended":
        del guest.config["lock"]
    apply_pending(guest)
    guest.power_on()


def check_start(world: World, guest: Guest, skip_lock: bool) -> None:
    if guest.is_template:
        raise Refusal(f"you can't start a {'vm' if guest.is_vm else 'CT'} if it's a template")
    if not skip_lock:
        guest.check_lock("suspended" if guest.is_vm else "mounted")
    if guest.is_up:
        raise Refusal(f"{guest} already running")
    config = {key: value for key, value in (guest.config | guest.pending).items() if value}
    most = world.nodes[guest.node].cores
    if guest.is_vm and int(config.get("cores", 1)) * int(config.get("sockets", 1)) > most:
        raise Refusal(f"MAX {most} vcpus allowed per VM on this node")
    for drive in drives(config):
        if drive.on_storage and not drive.is_unused:
            world.storage(drive.volid, guest.node).activate(guest.node)
            if drive.volid not in guest.disks:
                world.file(drive.volid, guest.node)
    for key, value in config.items():
        bridge = properties(value).get("bridge") if family(key) == "net" else None
        if bridge and bridge not in BRIDGES:
            raise Refusal(f"bridge '{bridge}' does not exist")


def stopping(guest: Guest, *passes: str, skip_lock: bool = False) -> Steps:
    if guest.is_up and not skip_lock:
        guest.check_lock(*passes)
    yield
    power_off(guest)


def power_off(guest: Guest) -> None:
    guest.status = "stopped"
    apply_pending(guest)


def start_as_root(world: World, guest: Guest, action: str, work: Work) -> Task:
    """A task that the cluster starts of its own accord."""
    type = "qmigrate" if (guest.is_vm and action == "migrate") else None
    type = type or ("qm" if guest.is_vm else "vz") + action
    return world.tasks.start(guest.node, type, guest.vmid, "root@pam", work)


def start_soon(world: World, guest: Guest) -> None:
    start_as_root(world, guest, "start", lambda _: starting(world, guest))


def afterwards(steps: Steps, settle: Callable[[bool], None]) -> Steps:
    """Run `steps`, and tell `settle` whether they succeeded."""
    try:
        yield from steps
    except Refusal:
        settle(False)
        raise
    settle(True)
