"""Whether the user may take the steps that follow a guest's creation."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.steps import Step
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import list_guests
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.new_guests import step_privileges
from proxmox_sdk.workflows.preflight.foresight import lacks, may_be_root
from proxmox_sdk.workflows.preflight.privileges import Privileges

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def check_later_steps(draft: AsyncDraft, guest: GuestInfo, pool: str | None) -> None:
    """Only a sure refusal is a blocker. What cannot be read is left to the server."""
    api, kind = draft.api, guest.kind
    with suppress(ProxmoxError):
        await _check_on_the_guest(draft, guest, pool)
    for step, action in zip(draft.steps[1:], draft.actions[1:], strict=True):
        if not may_be_root(api) and (keys := step_privileges.root_only(step, kind)):
            problem = f"only root@pam, by password and not by token, may set {', '.join(keys)}"
            draft.block("privilege", problem)
        with suppress(ProxmoxError):
            for path, privilege in dict.fromkeys(step_privileges.elsewhere(step, kind)):
                if await lacks(api, path, privilege):
                    _block(draft, f"{privilege} on {path}", step)
            await _check_networks(draft, guest, step)
        with suppress(ProxmoxError):
            before = action.stored.current if action.stored else {}
            if tags := await _forbidden_tags(api, before, step_privileges.changes(step)):
                problem = f"this user lacks Sys.Modify on / to add or remove the tag {min(tags)}"
                draft.block("privilege", problem)


def _block(draft: AsyncDraft, lacking: str, step: Step) -> None:
    draft.block("privilege", f"this user lacks {lacking} to {step}")


async def _check_on_the_guest(draft: AsyncDraft, guest: GuestInfo, pool: str | None) -> None:
    later = draft.steps[1:]
    needed = {
        each: step for step in later for each in step_privileges.on_the_guest(step, guest.kind)
    }
    held: set[str] = set()

    def lacking() -> list[str]:
        return [each for each in needed if held.isdisjoint(each.split())]

    for path in (f"/vms/{guest.vmid}", *([f"/pool/{pool}"] if pool else [])):
        if lacking():
            held |= Privileges(await draft.api.access.permissions.get(path=path)).anywhere()
    # Without this one the first step is refused, or the reply does not tell the whole story.
    if "VM.Allocate" in held:
        for each in lacking():
            _block(draft, each.replace(" ", " or "), needed[each])


async def _check_networks(draft: AsyncDraft, guest: GuestInfo, step: Step) -> None:
    """A card with VLANs needs SDN.Use on each of them, and one without on its whole bridge."""
    networks = list(step_privileges.networks(step, guest.kind))
    if not networks:
        return
    privileges = Privileges(await draft.api.access.permissions.get())
    local: set[str | None] = set()
    with suppress(ProxmoxError):
        rows = await draft.api.nodes(guest.node).network.get(type="any_bridge")
        local = {row.iface for row in rows if row.type != "vnet"}
    for bridge, vlans in networks:
        # Which zone a vnet is in is told only to those who may audit it.
        path = f"/sdn/zones/{'localnetwork' if bridge in local else '*'}/{bridge}"
        paths = {f"VLAN {vlan} of {bridge}": f"{path}/{vlan}" for vlan in vlans} or {bridge: path}
        if name := privileges.first_without("SDN.Use", paths):
            _block(draft, f"SDN.Use on {name}", step)


async def _forbidden_tags(
    api: AsyncApi, before: Mapping[str, str], changes: Mapping[str, str]
) -> set[str]:
    if "tags" not in changes:
        return set()
    old, new = (set(words(each.get("tags"))) for each in (before, changes))
    options = await api.cluster.options.get()
    doubtful = (old ^ new) - set(options.allowed_tags or ())
    if options.allowed_tags is None or not doubtful or not await lacks(api, "/", "Sys.Modify"):
        return set()
    rule = options.user_tag_access and options.user_tag_access.user_allow
    if rule in ("list", "none"):
        return doubtful
    # Only an auditor is told the rules. But where tags are free, each one in use is on the list.
    in_use = {tag for guest in await list_guests(api) for tag in guest.tags}
    unknown = new - old if rule == "existing" else ()
    return doubtful & {*in_use, *unknown, *(options.registered_tags or ())}
