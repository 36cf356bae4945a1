"""The plans that make, change and delete pools."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.jobs.desired.comment_secrets import masked_change
from proxmox_sdk.workflows.jobs.desired.file_inverse import undo_by_entry
from proxmox_sdk.workflows.jobs.desired.file_model import PoolEntry
from proxmox_sdk.workflows.phrases import Deed

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def read_pools(api: AsyncApi) -> dict[str, str]:
    """The comment of each."""
    return {row.poolid: (row.comment or "").strip() for row in await api.pools.get() if row.poolid}


async def draft_pool(
    api: AsyncApi, name: str, entry: PoolEntry, pools: Mapping[str, str]
) -> AsyncDraft | None:
    """None if the pool is as stated."""
    old, new = pools.get(name), None if entry.comment is None else entry.comment.strip()
    back: dict[str, Any] = {"comment": old}
    if entry.state == "absent":
        if old is None:
            return None
        draft = AsyncDraft(api, Deed("delete", "deleted") + f" pool {name}")
        await draft.add(str(draft.summary), lambda api: api.pools.delete(poolid=name))
        draft.warnings.append(f"pool {name} can be deleted only if it is empty by then")
        draft.cannot_undo(f"the permissions on pool {name} go with it")
        return draft
    if old is None:
        draft = AsyncDraft(api, Deed("create", "created") + f" pool {name}")
        await draft.add(
            str(draft.summary), lambda api: api.pools.post(poolid=name, comment=new or None)
        )
        back = {"state": "absent"}
    elif new not in (None, old):
        draft = AsyncDraft(api, Deed("change", "changed") + f" pool {name}")
        await draft.add(str(draft.summary), lambda api: api.pools.put(poolid=name, comment=new))
    else:
        return None
    draft.changes = [masked_change("comment", old or None, new or None)] if new or old else []
    undo_by_entry(draft, "pools", name, back, [f"/pools#poolid={name}"])
    return draft
