"""What has to hold at the moment when a node is taken down."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.engine.results import OnProgress
from proxmox_sdk.workflows.engine.runner import PATIENCE
from proxmox_sdk.workflows.guests.lookup import list_guests
from proxmox_sdk.workflows.jobs.migrate.move_steps import ha_moves
from proxmox_sdk.workflows.jobs.migrate.residents import running_on
from proxmox_sdk.workflows.jobs.nodes.comeback import wait_out
from proxmox_sdk.workflows.jobs.nodes.survival import check_survival
from proxmox_sdk.workflows.phrases import some

if TYPE_CHECKING:
    from collections.abc import Collection

    from proxmox_sdk.api._async import AsyncApi

_CONSOLE = re.compile(r"(vnc|spice|term)(proxy|shell)")
_HA_WILL_RUN = ("started", "starting", "request_start", "request_start_balance", "recovery")


async def work_under_way(api: AsyncApi, node: str) -> str | None:
    """What the node's going down would cut short."""
    tasks = await api.nodes(node).tasks.get(source="active")
    if busy := [it.upid for it in tasks if not (it.endtime or _CONSOLE.fullmatch(it.type or ""))]:
        return f"{node} is busy with the task {some(busy)}"
    # A guest is not listed on its target until it has arrived, and its task does not name that.
    moves = {
        (task.node, task.id)
        for task in await api.cluster.tasks.get()
        if task.type in ("qmigrate", "vzmigrate") and not task.endtime
    }
    moving = [
        guest
        for guest in await list_guests(api)
        if ha_moves(guest) or (guest.lock == "migrate" and (guest.node, str(guest.vmid)) in moves)
    ]
    return f"{some(moving)} may be on the way to {node}" if moving else None


async def last_obstacles(
    api: AsyncApi,
    node: str,
    may_run: Collection[int],
    on_progress: OnProgress,
) -> list[Blocker]:
    """Waits a while for tasks. `may_run` has the ids of the guests that may be interrupted."""
    step = f"wait until {node} is idle"
    if work := await wait_out(lambda: work_under_way(api, node), on_progress, step, PATIENCE):
        return [Blocker("state", work)]
    blockers, _ = await check_survival(api, node)
    wanted = [
        it for it in await list_guests(api) if it.node == node and it.ha_state in _HA_WILL_RUN
    ]
    running = {guest.vmid: guest for guest in (*wanted, *await running_on(api, node))}
    if unforeseen := [guest for vmid, guest in running.items() if vmid not in may_run]:
        blockers.append(Blocker("state", f"{node} now runs {some(unforeseen)}"))
    return blockers
