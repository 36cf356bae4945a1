"""Removes a network card."""

from __future__ import annotations

from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.guests.read_config import read_stored
from proxmox_sdk.workflows.jobs.configure.config_steps import edit_config
from proxmox_sdk.workflows.jobs.network.which_card import card_key, cards_in
from proxmox_sdk.workflows.jobs.parameters import WhichCard
from proxmox_sdk.workflows.phrases import Deed


@guest_job(
    section="Disks and network",
    operations=["qemu_config_post", "lxc_config_put"],
    replaces=[],
    privileges="VM.Config.Network",
    synonyms="delete nic, remove network card, remove network interface",
    example="web 1",
)
async def remove_nic(draft: AsyncGuestDraft, card: WhichCard) -> None:
    """Remove a network card."""
    state = await draft.look(Deed("remove a network card from", "removed a network card from"))
    guest = state.info
    stored = await read_stored(draft.api, guest, state.config)
    key, cards = card_key(guest, {**stored.current, **stored.next}, card), cards_in(stored.next)
    draft.summary = Deed("remove", "removed") + f" {key} from {guest}"
    if cards == [key]:
        draft.warnings.append(f"{key} is the only network card of {guest}")
    if await edit_config(draft, guest, stored, {key: None}):
        return
    draft.nothing_to_do(
        f"{key} leaves {guest} at its next reboot"
        if key in stored.current
        else f"{guest} has no {key}; it has {listed(cards) or 'no card'}"
    )
