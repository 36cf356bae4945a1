"""The HA manager: a request to it ends at once, and it acts a little later."""

from collections.abc import Callable

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.state.guest import Guest, HaService
from proxmox_sdk.testing.state.migration import migrating
from proxmox_sdk.testing.state.power import afterwards, start_as_root, starting, stopping
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.world import World


def is_managed(guest: Guest) -> bool:
    return guest.ha is not None and guest.ha.requested != "ignored"


def asking_for(world: World, guest: Guest, task: Task, state: str) -> Steps:
    task.log.append(f"Requesting HA {'start' if state == 'started' else 'stop'} for {guest}")
    _check_health(guest, task, f"set {guest.sid} --state {state}")
    yield
    request(world, guest, state)


def request(world: World, guest: Guest, state: str) -> None:
    guest.ha = guest.ha or HaService(state, "queued")
    guest.ha.requested = state
    _when_it_looks(world, guest, lambda service: _reconcile(world, guest, service))


def asking_to_move(world: World, guest: Guest, task: Task, target: str) -> Steps:
    task.log.append(f"Requesting HA migration for {guest} to node {target}")
    _check_health(guest, task, f"migrate {guest.sid} {target}")
    yield

    def move(service: HaService) -> None:
        before, service.state = service.state, "migrate"

        def settle(succeeded: bool) -> None:
            service.state = before

        def work(task: Task) -> Steps:
            return afterwards(migrating(world, guest, task, target, {}, live_disks=False), settle)

        start_as_root(world, guest, "migrate", work)

    _when_it_looks(world, guest, move)


def _check_health(guest: Guest, task: Task, command: str) -> None:
    if guest.ha and guest.ha.state == "error":
        task.log.append(f"service '{guest.sid}' in error state, must be disabled and fixed first")
        raise Refusal(f"command 'ha-manager {command}' failed: exit code 255")


def _when_it_looks(world: World, guest: Guest, act: Callable[[HaService], None]) -> None:
    def look() -> None:
        if guest.ha and world.guests.get(guest.vmid) is guest and world.nodes[guest.node].online:
            act(guest.ha)

    world.tasks.later(look)


def _reconcile(world: World, guest: Guest, service: HaService) -> None:
    wanted = service.requested

    def settle(succeeded: bool) -> None:
        service.state = wanted if succeeded else "error"

    if wanted == "ignored" or (wanted == "started") == guest.is_up:
        service.state = wanted
    elif wanted == "started":
        service.state = "starting"
        start_as_root(world, guest, "start", lambda _: afterwards(starting(world, guest), settle))
    else:
        service.state = "stopping"
        start_as_root(world, guest, "shutdown", lambda _: afterwards(stopping(guest), settle))
