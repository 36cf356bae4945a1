"""A node that goes down, and boots again."""

import time

from proxmox_sdk.testing.state.ha import is_managed
from proxmox_sdk.testing.state.power import power_off, start_soon
from proxmox_sdk.testing.state.world import Node, World


def shut_down(world: World, node: Node, *, comes_back: bool) -> None:
    """The node answers first, and goes on answering for a moment."""

    def halt() -> None:
        for guest in world.guests.values():
            if guest.node == node.name and guest.is_up:
                power_off(guest)
        go_down(world, node)
        if comes_back:
            seconds = world.reboot_seconds
            world.tasks.later(boot, 3 * world.tasks.seconds if seconds is None else seconds)

    def boot() -> None:
        node.online, node.booted = True, time.time()
        for guest in world.guests.values():
            if guest.node != node.name or guest.is_template:
                continue
            by_ha = guest.ha and guest.ha.requested == "started"
            if by_ha if is_managed(guest) else guest.config.get("onboot") == 1:
                start_soon(world, guest)

    world.tasks.later(halt)


def go_down(world: World, node: Node) -> None:
    node.online = False
    for task in list(world.tasks.by_upid.values()):
        if task.node == node.name:
            world.tasks.finish(task, "unexpected status")
