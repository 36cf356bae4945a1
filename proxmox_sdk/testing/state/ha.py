"""The HA manager: a request to it ends at once, and it acts a little later."""

from collections.abc import Callable
from functools import partial
from typing import Any

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.state.guest import Guest, HaService
from proxmox_sdk.testing.state.migration import migrating
from proxmox_sdk.testing.state.power import afterwards, start_as_root, starting, stopping
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import split_list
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
    if any(rival.node == target for rival in kept_from(world, guest)):
        raise Refusal(f"command 'ha-manager migrate {guest.sid} {target}' failed: exit code 255")
    yield
    for each in (guest, *kept_with(world, guest)):
        _when_it_looks(world, each, partial(_move, world, each, target))


def kept_with(world: World, guest: Guest) -> list[Guest]:
    return _related(world, guest, "positive")


def kept_from(world: World, guest: Guest) -> list[Guest]:
    return _related(world, guest, "negative")


def _related(world: World, guest: Guest, affinity: str) -> list[Guest]:
    rules = [rule for rule in _rules_on(world, guest) if rule.get("affinity") == affinity]
    sids = {sid for rule in rules for sid in split_list(rule["resources"])} - {guest.sid}
    return [each for each in world.guests.values() if each.sid in sids and is_managed(each)]


def _rules_on(world: World, guest: Guest) -> list[dict[str, Any]]:
    rules = (rule for rule in world.ha_rules.values() if not rule.get("disable"))
    return [rule for rule in rules if guest.sid in split_list(rule["resources"])]


def _move(world: World, guest: Guest, target: str, service: HaService) -> None:
    if guest.node == target or service.state == "migrate":
        return
    before, service.state = service.state, "migrate"

    def settle(succeeded: bool) -> None:
        service.state = before
        if succeeded:
            _when_it_looks(world, guest, partial(_follow_node_rule, world, guest))

    def work(task: Task) -> Steps:
        steps = migrating(world, guest, task, target, {}, live_disks=True, force=True)
        return afterwards(steps, settle)

    start_as_root(world, guest, "migrate", work)


def _follow_node_rule(world: World, guest: Guest, service: HaService) -> None:
    for rule in _rules_on(world, guest) if service.state == "started" else ():
        pairs = (each.partition(":") for each in split_list(rule.get("nodes")))
        rank = {name: int(n or 0) for name, _, n in pairs if world.nodes[name].online}
        may_stay = not world.ha_failback.get(guest.sid, True) and (
            guest.node in rank or not rule.get("strict")
        )
        if rank and not may_stay and rank.get(guest.node) != max(rank.values()):
            _move(world, guest, max(rank, key=rank.__getitem__), service)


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
