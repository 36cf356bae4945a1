"""Foresees what the HA manager will do about a guest that is moved."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import UnsupportedOperationError
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.info import GuestInfo, sid_of
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.migrate.ha_placement import affinity_of

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import ClusterResource, HaRule

_BUSY = ("migrate", "relocate", "fence", "recovery", "freeze")


async def list_ha_rules(api: AsyncApi) -> list[HaRule]:
    try:
        return await api.cluster.ha.rules.get()
    except UnsupportedOperationError:  # PVE 8 has only groups.
        return []


def available_to_ha(nodes: Mapping[str, ClusterResource]) -> set[str]:
    up = {name for name, node in nodes.items() if node.status != "offline"}
    return {name for name in up if nodes[name].hastate in (None, "online")}


async def check_ha(
    draft: AsyncDraft, guest: GuestInfo, target: str, nodes: Mapping[str, ClusterResource]
) -> None:
    api, available = draft.api, available_to_ha(nodes)
    if guest.ha_state == "error":
        draft.block("state", f"HA has given up on {guest}: disable it there, and mend it first")
    elif guest.ha_state in _BUSY:
        draft.block("state", f"HA is busy with {guest}, which is in its {guest.ha_state} state")
    if target not in available:
        draft.give_up("state", f"HA moves no guest to {target} ({nodes[target].hastate})")
    with suppress(*UNREADABLE):
        resource = await api.cluster.ha.resources(sid_of(guest)).get()
        groups = await api.cluster.ha.groups.get() if resource.group else []
        affinity = affinity_of(resource, groups, await list_ha_rules(api))
        if not affinity or not (onward := affinity.moves_on_to(target, available)):
            return
        moves = f"move {guest} from {target} to {' or '.join(onward)}, by its {affinity.source}"
        if resource.state in ("stopped", "disabled"):
            draft.warnings.append(f"once it is started, HA will {moves}")
            return
        advice = "change that first"
        if onward == [guest.node] and (target in affinity.nodes or not affinity.strict):
            advice += f", or run `ha-manager crm-command node-maintenance enable {guest.node}`"
        draft.block("state", f"HA would at once {moves}: {advice}")
