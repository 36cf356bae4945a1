"""The plan that changes a guest's config."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncDraft, unsent_call
from proxmox_sdk.workflows.engine.guest_plans import AsyncGuestPlans
from proxmox_sdk.workflows.engine.plan import AsyncPlan
from proxmox_sdk.workflows.engine.results import JobResult
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.config import GuestState, shown, wire_text
from proxmox_sdk.workflows.guests.config_keys import as_keywords, lowered, setting
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.meaning import Changes, StoredConfig, in_rounds, settle
from proxmox_sdk.workflows.guests.meaning.stored import CONFIG_OPERATIONS
from proxmox_sdk.workflows.guests.meaning.values import properties, words
from proxmox_sdk.workflows.guests.read_config import left_by_failure, read_stored, with_tag_style
from proxmox_sdk.workflows.jobs.configure.node_fit import check_bridges, fitted

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def send_config(
    api: AsyncApi,
    guest: GuestInfo,
    *settings: Mapping[str, Any],
    delete: Sequence[str] = (),
    digest: str | None = None,
) -> object:
    node = api.nodes(guest.node)
    guard: dict[str, Any] = {"delete": delete or None, "digest": digest}
    keywords = as_keywords(CONFIG_OPERATIONS[guest.kind], *settings)
    if guest.kind == "container":
        await node.lxc(guest.vmid).config.put(**keywords, **guard)
        return None
    # A VM's POST runs as a task, so adding a disk cannot outlast the request.
    return await node.qemu(guest.vmid).config.post(**keywords, **guard)


class AsyncConfigPlans(AsyncGuestPlans):
    async def configure(
        self,
        config: Mapping[str, Any] | None = None,
        *,
        name: str | None = None,
        cores: int | None = None,
        memory: int | None = None,
        description: str | None = None,
        tags: str | Sequence[str] | None = None,
        onboot: bool | None = None,
        protection: bool | None = None,
        delete: str | Sequence[str] = (),
        digest: str | None = None,
    ) -> AsyncPlan[JobResult]:
        unwanted = words((delete if isinstance(delete, str) else " ".join(delete)).lower())
        if "lock" in unwanted:
            raise InvalidRequestError("jobs never lift a lock: wait for the task that holds it")
        name_key = "name" if self._tracker.info.kind == "vm" else "hostname"
        keywords = {
            **inputs.sizes(cores, memory),
            name_key: None if name is None else inputs.guest_name(name),
            "description": description,
            "tags": None if tags is None else inputs.tag_list(tags) or "",
            "onboot": onboot,
            "protection": protection,
        }
        others = lowered(config)
        # A config that was read and edited brings its digest along.
        own_digest = others.pop("digest", None)
        digest = digest or own_digest
        if not (unwanted or others or lowered(keywords)):
            raise InvalidRequestError("name a setting to change or to delete")

        async def fill(draft: AsyncDraft, state: GuestState) -> None:
            guest = state.info
            stored = await read_stored(draft.api, guest, state.config)
            asked = await _asked(draft, guest, stored, others, lowered(keywords), unwanted)
            stored = await with_tag_style(draft.api, stored, [*asked])
            settled = settle(stored, asked)
            draft.changes = [effect.change for effect in settled.effects]
            draft.blockers += [obstacle.blocker for obstacle in settled.obstacles]
            draft.warnings += settled.warnings
            draft.report = lambda runner: _report(runner, draft)
            await check_bridges(draft, guest, stored, asked)
            if not (settled.changes or draft.blockers):
                draft.summary = f"{guest} on {guest.node} already has these settings"
                return
            keys = dict.fromkeys([*settled.changes, *(o.key for o in settled.obstacles)]) or asked
            draft.summary = f"change {', '.join(keys)} of {guest} on {guest.node}"
            draft.pending = [effect.key for effect in settled.effects if effect.pending]
            draft.block_if_locked(guest)
            if digest and digest != stored.current.get("digest"):
                draft.block(
                    "digest", f"the config of {guest} has changed since its digest was read"
                )
            if settled.obstacles:
                return
            for before, changes in in_rounds(
                stored, await fitted(draft, guest, stored, settled.changes)
            ):
                await _add_step(draft, guest, before, changes)

        return await self._plan("configure", fill)


async def _asked(
    draft: AsyncDraft,
    guest: GuestInfo,
    stored: StoredConfig,
    config: Mapping[str, Any],
    keywords: Mapping[str, Any],
    unwanted: Sequence[str],
) -> Changes:
    """All that is asked, as wire text. An empty value asks for none."""
    # What was read and not edited stays as it is, and that includes every masked secret.
    as_read = shown(stored.next)
    if as_read.get("boot", "").strip():
        del as_read["boot"]  # The server would change it for a new CD drive.
    edited = {key: value for key, value in config.items() if value != as_read.get(key)}
    given = edited | dict(keywords)
    emptied = [key for key, value in given.items() if isinstance(value, str) and not value.strip()]
    for key in (*unwanted, *emptied):
        if key not in stored.next:
            setting(CONFIG_OPERATIONS[guest.kind], key)  # A slip is not "deleted already".
    values = {key: value for key, value in given.items() if key not in emptied}
    if "sshkeys" in values:
        values["sshkeys"] = inputs.ssh_keys(_decoded(values["sshkeys"]))
    call = await unsent_call(draft.api, lambda api: send_config(api, guest, values))
    if both := sorted(call.params.keys() & unwanted):
        raise InvalidRequestError(f"{both[0]} cannot be both set and deleted")
    draft.warnings += [
        f"the keyword for {key} counts, and not the other value that config has"
        for key in edited.keys() & keywords.keys()
        if wire_text({key: edited[key]}) != wire_text({key: keywords[key]})
    ]
    return wire_text(call.params) | dict.fromkeys((*unwanted, *emptied))


def _decoded(keys: Any) -> Any:
    """A config that was read holds its keys percent-encoded, and so without a space."""
    return unquote(keys) if isinstance(keys, str) and " " not in keys else keys


async def _add_step(
    draft: AsyncDraft, guest: GuestInfo, stored: StoredConfig, changes: Changes
) -> None:
    values = {key: text for key, text in changes.items() if text is not None}
    unwanted = [key for key in changes if key not in values]

    async def perform(runner: AsyncRunner, action: AsyncAction) -> None:
        try:
            await runner.perform(action)
        except ProxmoxError as error:
            own = [each for each in draft.changes if each.key in changes]
            left = await left_by_failure(draft.api, guest, own, error)
            error.advice = "\n".join(filter(None, (error.advice, *left.notes))) or None
            raise

    await draft.add(
        f"change {', '.join(changes)} of {guest}",
        lambda api: send_config(
            api, guest, values, delete=unwanted, digest=stored.current.get("digest")
        ),
        perform=perform,
        stored=stored,
    )


async def _report(runner: AsyncRunner, draft: AsyncDraft) -> None:
    guest = runner.tracker.info
    stored = await read_stored(draft.api, guest)
    runner.result = replace(runner.result, pending=tuple(sorted(stored.pending)))
    # The server has named the new volumes and MAC addresses.
    now = shown(stored.next)
    draft.changes = [
        replace(each, new=now[each.key])
        if properties(guest.kind, each.key, now.get(each.key))
        else each
        for each in draft.changes
    ]
