"""Starts, stops and pauses a guest."""

from __future__ import annotations

from contextlib import suppress

from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.guests.disks import settings_of
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.parameters import (
    Force,
    Grace,
)
from proxmox_sdk.workflows.jobs.power import power_rules
from proxmox_sdk.workflows.jobs.power.power_rules import DEEDS, Action, PowerAction
from proxmox_sdk.workflows.jobs.power.power_steps import add_power_step
from proxmox_sdk.workflows.preflight import foresight


@guest_job(
    section="Power",
    operations=["*_status_start_post"],
    privileges="VM.PowerMgmt",
    synonyms="boot, power on, turn on",
    bulk="power_guests",
    bulk_arguments={"action": "start"},
)
async def start(draft: AsyncGuestDraft) -> None:
    """Start a guest, or resume it if it is paused."""
    await _power(draft, "start")


@guest_job(
    section="Power",
    operations=["*_status_shutdown_post"],
    privileges="VM.PowerMgmt",
    interrupts=True,
    synonyms="graceful stop, power off, turn off",
    bulk="power_guests",
    bulk_arguments={"action": "shutdown"},
)
async def shutdown(draft: AsyncGuestDraft, *, grace: Grace = None, force: Force = False) -> None:
    """Ask a guest to shut down.

    After `grace` seconds it fails or, with `force`, stops the guest.
    """
    await _power(draft, "shutdown", grace, force)


@guest_job(
    section="Power",
    operations=["*_status_stop_post"],
    privileges="VM.PowerMgmt",
    interrupts=True,
    synonyms="kill, force off, hard stop",
    bulk="power_guests",
    bulk_arguments={"action": "stop"},
)
async def stop(draft: AsyncGuestDraft) -> None:
    """Stop a guest at once, like pulling its plug.

    This works even while a shutdown hangs.
    """
    await _power(draft, "stop")


@guest_job(
    section="Power",
    operations=["*_status_reboot_post"],
    privileges="VM.PowerMgmt",
    interrupts=True,
    synonyms="restart",
    bulk="power_guests",
    bulk_arguments={"action": "reboot"},
)
async def reboot(draft: AsyncGuestDraft, *, grace: Grace = None) -> None:
    """Shut a guest down and start it again.

    This applies the settings that wait for a reboot.
    """
    await _power(draft, "reboot", grace)


@guest_job(
    section="Power",
    operations=["qemu_status_reset_post"],
    privileges="VM.PowerMgmt",
    interrupts=True,
    synonyms="hard reboot",
    bulk="power_guests",
    bulk_arguments={"action": "reset"},
)
async def reset(draft: AsyncGuestDraft) -> None:
    """Press a VM's reset button."""
    await _power(draft, "reset")


@guest_job(
    section="Power",
    operations=["*_status_suspend_post"],
    privileges="VM.PowerMgmt",
    interrupts=True,
    synonyms="freeze",
    bulk="power_guests",
    bulk_arguments={"action": "suspend"},
)
async def suspend(draft: AsyncGuestDraft) -> None:
    """Pause a guest."""
    await _power(draft, "suspend")


@guest_job(
    section="Power",
    operations=["*_status_resume_post"],
    privileges="VM.PowerMgmt",
    synonyms="unpause, wake",
    bulk="power_guests",
    bulk_arguments={"action": "resume"},
)
async def resume(draft: AsyncGuestDraft) -> None:
    """Let a paused or hibernated guest go on."""
    await _power(draft, "resume")


@guest_job(
    section="Power",
    operations=[
        "*_status_start_post",
        "*_status_shutdown_post",
        "*_status_stop_post",
        "*_status_reboot_post",
        "qemu_status_reset_post",
        "*_status_suspend_post",
        "*_status_resume_post",
    ],
    privileges="VM.PowerMgmt",
    interrupts=True,
    command=None,
    tool="power_guest",
    bulk="power_guests",
)
async def power(
    draft: AsyncGuestDraft, action: Action, *, grace: Grace = None, force: Force = False
) -> None:
    """Start, stop or pause a VM or container.

    A state that the guest already has is no error.
    """
    await _power(draft, power_rules.power_action(action, grace, force), grace, force)


async def _power(
    draft: AsyncGuestDraft, action: PowerAction, grace: int | None = None, force: bool = False
) -> None:
    # With no time at all, a VM's task fails at once, and the VM goes down all the same.
    grace = inputs.whole_number("grace, in seconds,", grace, 0 if force else 1)
    state = await draft.look(DEEDS[action], needs_status=action != "stop")
    guest = state.info
    if status := power_rules.already(action, guest):
        draft.nothing_to_do(f"{guest} on {guest.node} is already {status}")
        if change := power_rules.ha_is_about_to(guest):
            draft.warnings.append(f"HA is about to {change} {guest}")
        return
    if guest.status == "unknown" and action == "stop":
        draft.warnings.append(f"the status of {guest} could not be read")
    call = power_rules.call_for(action, guest)
    if not power_rules.passes_lock(call, guest):
        draft.block_if_locked(guest)
    if obstacle := power_rules.obstacle(action, guest, force=force):
        draft.give_up(obstacle.kind, obstacle.message)
    draft.warnings += power_rules.side_effects(action, guest, grace=grace, force=force)
    if action == "reboot":
        with suppress(*UNREADABLE):
            settings = settings_of(state.config)
            await foresight.block_if_an_iso_is_gone(draft, guest, settings)
            await foresight.block_if_a_bridge_is_gone(draft, guest, settings)
    if back := power_rules.way_back(call, guest):
        draft.undo_by(f"guest.{back}", unless_changed=["status"])
    else:
        draft.cannot_undo(power_rules.why_no_way_back(call, guest))
    await add_power_step(draft, guest, call, grace=grace, force=force)
