"""The steps that turn a fresh clone's config, which is its source's, into what was asked."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine import late_values
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncDraft
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.config import GuestConfig, boot_disk, drives, wire_text
from proxmox_sdk.workflows.guests.lookup import guest_api
from proxmox_sdk.workflows.guests.meaning import Changes, Settled, StoredConfig, in_rounds, settle
from proxmox_sdk.workflows.guests.meaning.slots import is_slot, slot, slots
from proxmox_sdk.workflows.guests.meaning.values import telling_properties
from proxmox_sdk.workflows.guests.read_config import with_tag_style
from proxmox_sdk.workflows.guests.send_config import send_config
from proxmox_sdk.workflows.new_guests.creation import AsyncNewGuest
from proxmox_sdk.workflows.new_guests.fit import AsyncFit, growth
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings, disagree
from proxmox_sdk.workflows.preflight.foresight import may_be_root


async def add_settings(
    fit: AsyncFit, new: AsyncNewGuest, fresh: StoredConfig, wanted: NewSettings, home: str | None
) -> Settled:
    """`fresh` is the config that the clone is expected to have, and `home` its storage."""
    draft, kind = fit.draft, fit.kind
    await fit.check_isos(wanted)
    held = [each for key in wanted.values if (each := slot(kind, key, fresh.current.get(key)))]
    taken = {each.key for each in held if each.holds_volume}
    added = wanted.holding({key: text for key, text in wanted.values.items() if key not in taken})
    await fit.place_volumes(added, home)
    await fit.check_volumes(added, [each.volume for each in slots(kind, fresh.current)])
    fresh = await with_tag_style(draft.api, fresh, [*wanted.values])
    settled = settle(fresh, wanted.values | added.values)
    guessed = rf"([\w.-]+):vm-{new.info.vmid}-disk-[0-9]+(\.\w+)?"
    for obstacle in (each for each in settled.obstacles if not each.grow_to):
        # The names of the clone's volumes are only a guess.
        message = re.sub(guessed, r"the copy on \1 of the source's disk", obstacle.blocker.message)
        draft.block(obstacle.blocker.kind, f"in the clone, {message}")
    draft.warnings += settled.warnings
    _check_features(draft, fresh, settled.changes)
    for before, changes in in_rounds(fresh, settled.changes):
        await _add_step(fit, new, before, changes)
    return settled


def _check_features(draft: AsyncDraft, fresh: StoredConfig, changes: Changes) -> None:
    if "features" not in changes or may_be_root(draft.api):
        return
    old, new = (
        telling_properties(fresh.kind, "features", each.get("features")) | {"nesting": ""}
        for each in (fresh.current, changes)
    )
    if old != new or fresh.current.get("unprivileged") != "1":
        draft.block(
            "privilege",
            "only root@pam, by password and not by token, may change a container's features, "
            "but for the nesting of an unprivileged one",
        )


async def _add_step(
    fit: AsyncFit, new: AsyncNewGuest, fresh: StoredConfig, changes: Changes
) -> None:
    kind = fit.kind
    values = {key: text for key, text in changes.items() if text is not None}
    unset = [key for key in changes if key not in values]
    origins = late_values.origins(kind, fresh.current, values)
    for key in origins:
        # A MAC address or UUID in here is the source's, which the clone must never be sent.
        kept = late_values.own_value(kind, key, values[key]) if is_slot(key) else None
        values[key] = late_values.with_own(kind, key, values[key], kept) or values[key]

    async def with_its_own(runner: AsyncRunner, action: AsyncAction) -> None:
        now = wire_text((await guest_api(fit.draft.api, new.info).config.get()).to_dict())
        for key, origin in origins.items():
            own = late_values.own_value(kind, origin, now.get(origin))
            values[key] = late_values.with_own(kind, key, values[key], own)
        await runner.perform(replace(action, stored=replace(fresh, current=now)))

    await fit.draft.add(
        f"set {', '.join(changes)} of {new.label}",
        lambda api: send_config(api, replace(new.info, node=fit.node), values, delete=unset),
        perform=with_its_own if origins else None,
        stored=fresh,
        late=tuple(origins),
    )


async def add_resizes(
    fit: AsyncFit,
    new: AsyncNewGuest,
    original: GuestConfig,
    homes: Mapping[str, str],
    settled: Settled,
    disk: float | str | None,
) -> None:
    """A larger size in `config` is only a label to Proxmox VE, so it takes a step of its own."""
    guest, boot = fit.draft.guest, boot_disk(original)
    sizes: dict[str, float | str] = {
        each.key: inputs.resize_text(each.grow_to) for each in settled.obstacles if each.grow_to
    }
    if disk is not None:
        if boot is None or settled.changes.get(boot.key, "") is None:
            fit.draft.give_up("missing", f"the clone of {guest} has no boot disk to grow")
        total = inputs.size_in_bytes(disk, grows=boot.size or 0)
        if boot.key in sizes and inputs.size_in_bytes(sizes[boot.key]) != total:
            disagree("disk", boot.key)
        sizes[boot.key] = disk
    has = {each.key: each.size for each in drives(original)}
    for key, wanted in sizes.items():
        size = growth(fit, f"{key} of {guest}", homes.get(key), has[key], wanted)
        await new.add_resize(fit.draft, fit.node, key, size)
