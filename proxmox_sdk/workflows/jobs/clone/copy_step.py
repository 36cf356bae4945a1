"""The call that makes a clone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import LockedError
from proxmox_sdk.workflows.engine.draft import AsyncAction
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.jobs.clone.route import Route

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi

_TURN_PATIENCE = 900.0


async def send_clone(
    api: AsyncApi,
    source: GuestInfo,
    new: GuestInfo,
    route: Route,
    snapshot: str | None,
    pool: str | None,
    description: str | None,
) -> object:
    shared: dict[str, Any] = {
        "newid": new.vmid,
        "full": route.full,
        "storage": route.storage,
        "target": None if route.node == source.node else route.node,
        "snapname": snapshot,
        "pool": pool,
        "description": description,
    }
    node = api.nodes(source.node)
    if source.kind == "vm":
        return await node.qemu(source.vmid).clone.post(name=new.name, format=route.format, **shared)
    return await node.lxc(source.vmid).clone.post(hostname=new.name, **shared)


async def in_turn(runner: AsyncRunner, action: AsyncAction) -> None:
    """A container is locked while it is being cloned, so its clones queue."""

    async def cloned() -> bool:
        try:
            await runner.perform(action)
        except LockedError as error:
            if "locked (disk)" in error.message and not runner.task:
                return False
            raise
        return True

    if not await runner.poll(cloned, _TURN_PATIENCE):
        raise LockedError("the container to clone is still locked (disk) by another job")
