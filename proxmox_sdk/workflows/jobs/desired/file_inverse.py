"""Takes back what no other job can, by a file that states how it was."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from proxmox_sdk.workflows.jobs.desired.comment_secrets import holds_secret
from proxmox_sdk.workflows.jobs.desired.file_model import VERSION

if TYPE_CHECKING:
    from proxmox_sdk.workflows.engine.draft import AsyncDraft
    from proxmox_sdk.workflows.engine.draft_blocking import Draft


def undo_by_entry(
    draft: AsyncDraft | Draft, section: str, key: str, entry: dict[str, Any], watched: Sequence[str]
) -> None:
    if holds_secret(entry):
        draft.cannot_undo(f"what {section}.{key} had holds a secret, and secrets are not stored")
    else:
        file = {"version": VERSION, section: {key: entry}}
        draft.undo_by("apply", {"file": file}, unless_changed=watched)
