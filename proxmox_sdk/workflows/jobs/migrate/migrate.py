"""Moves a guest to another node."""

from __future__ import annotations

from typing import Annotated

from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.config import storages_used
from proxmox_sdk.workflows.jobs.migrate.ha_placement import is_managed
from proxmox_sdk.workflows.jobs.migrate.move_steps import ha_moves, send_migration, settle_migration
from proxmox_sdk.workflows.jobs.migrate.obstacles import AsyncMigrationCheck
from proxmox_sdk.workflows.jobs.parameters import (
    Overcommit,
)
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.placement import DISK_CONTENT, online_node, place


@guest_job(
    section="Make and change",
    operations=["*_migrate_post"],
    privileges="VM.Migrate",
    interrupts=True,
    synonyms="move to another node, live migration, relocate",
    tool="migrate_guest",
)
async def migrate(
    draft: AsyncGuestDraft,
    target: Annotated[str, Help("The node to move to.", holds="node")],
    *,
    storage: Annotated[str | None, Help("Where its local disks go there.", holds="storage")] = None,
    overcommit: Overcommit = False,
) -> None:
    """Move a guest to another node.

    A running VM moves live. A running container is restarted.
    """
    deed = Deed("migrate", "migrated")
    state = await draft.look(deed)
    guest = state.info
    draft.summary = deed + f" {guest} from {guest.node} to {target}"
    node = await online_node(draft, target)
    draft.summary = deed + f" {guest} from {guest.node} to {node}"
    if node == guest.node:
        if storage and storages_used(state.config) != [storage.strip()]:
            draft.give_up("unsupported", "a storage changes only along with the node")
        if guest.lock == "migrate" or ha_moves(guest):
            draft.give_up("lock", f"{guest} is being migrated")
        draft.nothing_to_do(f"{guest} is already on {node}")
        return
    if guest.lock:
        draft.give_up("lock", f"{guest} is locked ({guest.lock})")
    if storage and is_managed(guest):
        draft.give_up("unsupported", f"HA moves {guest}, and it cannot change its storage")
    new_storage = None
    if storage:
        _, new_storage, _ = await place(draft, [node], DISK_CONTENT[guest.kind], storage)
    live = not state.stopped
    if live and guest.kind == "container":
        draft.warnings.append(f"moving {guest} restarts it, as it is a container")
    check = AsyncMigrationCheck(draft, state, node, new_storage)
    await check.run(overcommit=overcommit)
    back: dict[str, object] = {"target": guest.node, "overcommit": True}
    homes = storages_used(state.config) if new_storage else []
    if len(homes) > 1:
        draft.cannot_undo(f"one move cannot spread the disks over {', '.join(homes)} again")
    elif homes:
        back["storage"] = homes[0]
        draft.undo_by("guest.migrate", back, unless_changed=["node", "storages"])
    else:
        draft.undo_by("guest.migrate", back, unless_changed=["node"])
    await draft.add(
        f"migrate {guest} to {node}",
        lambda api: send_migration(
            api, guest, node, new_storage, live=live, local_disks=check.has_local_disks
        ),
        settle=lambda runner: settle_migration(runner, guest, node, check.followers),
    )
