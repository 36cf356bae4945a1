"""Adds tags to a guest."""

from __future__ import annotations

from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.jobs.membership.tag_change import change_tags
from proxmox_sdk.workflows.jobs.parameters import SomeTags


@guest_job(
    section="Make and change",
    operations=["qemu_config_post", "lxc_config_put"],
    replaces=[],
    privileges="VM.Config.Options",
    synonyms="label, tag a guest, add tag",
    example="web prod",
)
async def add_tags(draft: AsyncGuestDraft, tags: SomeTags) -> None:
    """Add tags to a guest, and keep those that it has."""
    await change_tags(draft, tags, adds=True)
