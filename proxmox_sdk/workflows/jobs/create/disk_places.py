"""Where the disks of a guest that is made from nothing go."""

from __future__ import annotations

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.guests.meaning import StoredConfig, settle
from proxmox_sdk.workflows.new_guests.fit import AsyncFit
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings
from proxmox_sdk.workflows.new_guests.wanted_volumes import new_volumes


def state_places(asked: NewSettings, storage: str | None, pool: str | None) -> str | None:
    """Return the storage, which each volume will name itself."""
    asked.state("pool", "pool", None if pool is None else inputs.pool_name(pool))
    asked.state("storage", "storage", storage and storage.strip())
    # A creation has nothing to unset, and the server takes some empty values for real ones.
    asked.values = {key: text for key, text in asked.values.items() if text}
    return asked.values.pop("storage", None)


async def place_disks(fit: AsyncFit, guest: NewSettings, storage: str | None) -> None:
    volumes = sorted(new_volumes(guest), key=lambda each: not (each.size or each.source))
    # A small drive that the job adds stays with the disks that `config` has placed.
    await fit.place_volumes(guest, storage or (volumes[0].storage if volumes else None))
    blank = StoredConfig(fit.kind, {}, is_new=True)
    fit.draft.blockers += [each.blocker for each in settle(blank, guest.values).obstacles]
    if storage and await fit.storage(storage) not in fit.needed:
        fit.draft.warnings.append(f"storage {storage} is not used, as no disk is left to go there")


def stored_on(fit: AsyncFit) -> str:
    return f", storage {', '.join(fit.needed)}" if fit.needed else ""
