"""What the jobs that make a VM from an image share: finding an earlier one, and making it once."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.engine.draft import AsyncCarryOut, AsyncDraft
from proxmox_sdk.workflows.engine.results import RunOptions
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.lookup import list_named_guests
from proxmox_sdk.workflows.job_errors import IncompleteJobError
from proxmox_sdk.workflows.jobs.images.image_source import ImageSource
from proxmox_sdk.workflows.jobs.images.provenance import Provenance
from proxmox_sdk.workflows.new_guests.creation import AsyncNewGuest
from proxmox_sdk.workflows.new_guests.fit import AsyncFit
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.volumes import Volume

if TYPE_CHECKING:
    from proxmox_sdk.workflows.guests.handle import AsyncGuest


async def earlier_guest(
    draft: AsyncDraft, new: AsyncNewGuest, noun: str, source: ImageSource
) -> tuple[GuestState, Volume] | None:
    """The guest that this job has made before, and its image. Any other of its name blocks."""
    name, vmid = (new.info.name or "").lower(), new.info.vmid
    twins = [
        each for each in await list_named_guests(draft.api) if (each.name or "").lower() == name
    ]
    if not twins:
        return None
    new.tracker.info = next((each for each in twins if each.vmid == vmid), twins[0])
    state = await new.tracker.look()
    guest, made = state.info, Provenance.read(state.config.description)
    if len(twins) > 1 and guest.vmid != vmid:
        problem = f"and so does {twins[1]}"
    elif not made or (made.noun, made.name.lower(), guest.kind) != (noun, name, "vm"):
        problem = "and was not made by this job"
    elif not made.is_from(source):
        problem = f"and was made from {made.volid}, which is not known to be this image"
    elif vmid not in (0, guest.vmid):
        problem = f"with another id than {vmid}"
    else:
        draft.guest, draft.tracker = guest, new.tracker
        return state, Volume(made.volid, guest.node)
    return draft.give_up("exists", f"{guest} already exists, {problem}: choose another name")


async def check_creation_rights(fit: AsyncFit, new: AsyncNewGuest, pool: str | None) -> None:
    """These would be missed only after the image has been fetched."""
    draft, paths = fit.draft, [f"/vms/{new.info.vmid}", *([f"/pool/{pool}"] if pool else [])]
    lacking = [path for path in paths if await foresight.lacks(draft.api, path, "VM.Allocate")]
    if lacking == paths:
        draft.block("privilege", f"making the VM needs VM.Allocate on {' or '.join(paths)}")
    for storage in fit.needed:
        await foresight.require(draft, "its disk", f"/storage/{storage}", "Datastore.AllocateSpace")


def for_handle(draft: AsyncDraft, new: AsyncNewGuest, image: Volume) -> AsyncCarryOut[AsyncGuest]:
    """The result names the image, and so does an error that leaves it behind."""

    async def report(runner: AsyncRunner) -> None:
        runner.result = replace(runner.result, volume=image.volid)

    async def carry_out(draft: AsyncDraft, options: RunOptions) -> AsyncGuest:
        try:
            return await new.for_handle()(draft, options)
        except IncompleteJobError as error:
            error.advice = (
                f"{error.advice}\n{image} stays on {image.node}. Once the cause is gone and no "
                "task of it runs, repeat the job: it goes on from where it stopped."
            )
            raise

    draft.report = report
    return carry_out
