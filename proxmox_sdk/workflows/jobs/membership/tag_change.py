"""Changes some of a guest's tags, and keeps the others."""

from __future__ import annotations

from collections.abc import Sequence

from proxmox_sdk.core.errors import (
    InvalidRequestError,
)
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.guests.meaning.values import (
    stored_tags,
)
from proxmox_sdk.workflows.guests.read_config import read_stored, with_tag_style
from proxmox_sdk.workflows.jobs.configure.config_steps import edit_config
from proxmox_sdk.workflows.phrases import Deed


async def change_tags(draft: AsyncGuestDraft, tags: str | Sequence[str], *, adds: bool) -> None:
    typed = inputs.tag_list(tags)
    if typed is None:
        raise InvalidRequestError("name at least one tag")
    deed, where = (Deed("add", "added"), "to") if adds else (Deed("remove", "removed"), "from")
    state = await draft.look(deed + f" tags {where}")
    guest = state.info
    stored = await read_stored(draft.api, guest, state.config)
    stored = await with_tag_style(draft.api, stored, ["tags"])
    has = stored_tags(stored.next.get("tags"), stored.tag_style)
    named = stored_tags(typed, stored.tag_style)
    differing = [tag for tag in named if (tag in has) != adds]
    if not differing:
        draft.nothing_to_do(f"{guest} {'already has' if adds else 'has no'} {_tags(named)}")
        return
    draft.summary = deed + f" {_tags(differing)} {where} {guest}"
    wanted = has + differing if adds else [tag for tag in has if tag not in differing]
    await edit_config(draft, guest, stored, {"tags": ";".join(wanted) or None})


def _tags(tags: Sequence[str]) -> str:
    return f"tag{'s' * (len(tags) > 1)} {listed(tags)}"
