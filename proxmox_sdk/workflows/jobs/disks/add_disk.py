"""Adds an empty disk or mount point."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import count
from typing import Annotated

from proxmox_sdk.core.errors import (
    InvalidRequestError,
)
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.config import boot_disk
from proxmox_sdk.workflows.guests.disks import listed, volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.guests.meaning.slots import BUSES, VOLUME_KEYS, slot
from proxmox_sdk.workflows.guests.meaning.stored import family
from proxmox_sdk.workflows.guests.meaning.values import property_text
from proxmox_sdk.workflows.guests.read_config import read_stored
from proxmox_sdk.workflows.jobs.configure.config_steps import edit_config, report_config
from proxmox_sdk.workflows.jobs.disks.which_disk import is_key, typed_name
from proxmox_sdk.workflows.new_guests.fit import AsyncFit
from proxmox_sdk.workflows.phrases import Deed


@guest_job(
    section="Disks and network",
    operations=["qemu_config_post", "lxc_config_put"],
    replaces=[],
    privileges="VM.Config.Disk and Datastore.AllocateSpace",
    synonyms="new disk, second disk, data disk, extra drive, add volume, add mount point",
    example="web 20 --storage local-lvm",
)
async def add_disk(
    draft: AsyncGuestDraft,
    size: Annotated[float | str, Help("In GiB, or such as 512M.")],
    *,
    storage: Annotated[str | None, Help("Default: the boot disk's.", holds="storage")] = None,
    mount: Annotated[str | None, Help("Where a container sees it, such as /data.")] = None,
    disk: Annotated[str | None, Help("Its key or bus. Default: the boot disk's bus.")] = None,
    backup: Annotated[bool, Help("Include it in backups.", flag="--backup/--no-backup")] = True,
) -> None:
    """Add an empty disk to a VM, or a mount point to a container.

    Each call adds another, unless `mount` or `disk` names one that is there already.
    """
    kind, amount = draft.subject.info.kind, inputs.gibibytes(size)
    if (kind == "container") != (mount is not None):
        raise InvalidRequestError(
            "a VM mounts its disks by itself: leave mount out"
            if kind == "vm"
            else f"a container's disk needs a path: {giving('mount', '/data')}"
        )
    path = None if mount is None else _mount_path(mount)
    state = await draft.look(Deed("add a disk to", "added a disk to"))
    guest, boot = state.info, boot_disk(state.config)
    stored = await read_stored(draft.api, guest, state.config)
    fit = AsyncFit(draft, kind, guest.node)
    home = await fit.storage(storage if storage is not None or not boot else boot.storage)
    usual = "mp" if path else {"ide": "sata"}.get(bus := family(boot.key if boot else "scsi"), bus)
    key = _key(draft, guest, stored, usual if disk is None else typed_name(disk).lower())
    for other in volumes_in(stored.next):
        has_path = "/" + other.options.get("mp", "").strip("/") == path
        if other.key == key or has_path:
            is_alike = other.size == inputs.size_in_bytes(size) and has_path == bool(path)
            if not is_alike or (storage and other.storage != home):
                draft.give_up("exists", f"{guest} has {other} already: grow_disk makes it larger")
            draft.nothing_to_do(f"{guest} has {other} already")
            draft.report = lambda runner: report_config(runner, draft)
            return
    if key in stored.current or key in stored.next:
        draft.give_up("exists", f"{key} of {guest} is taken")
    if guest.template:
        draft.give_up("template", f"{guest} is a template: add the disk to a clone of it")
    parts = {VOLUME_KEYS[kind]: f"{home}:{amount}"} | ({"mp": path} if path else {})
    # A container's mount is left out of backups unless it says otherwise.
    parts |= {"backup": str(int(backup))} if path or not backup else {}
    what = f"{key} ({amount} GiB on {home}{f', at {path}' if path else ''})"
    draft.summary = Deed("add", "added") + f" {what} to {guest}"
    await edit_config(draft, guest, stored, {key: property_text(kind, key, parts)})
    draft.warnings.append(
        f"files that {guest} has in {path} are hidden by the mount, and not copied to it"
        if path
        else f"{guest} has to partition and format {key} by itself"
    )

    async def report(runner: AsyncRunner) -> None:
        made = slot(kind, key, (await report_config(runner, draft)).next.get(key))
        if made and not made.allocates:
            runner.result = replace(runner.result, volume=made.volume)

    draft.report = report
    note = "the new volume is kept as unused, until delete_disk erases it"
    draft.undo_by("guest.detach_disk", {"disk": key}, unless_changed=[f"config:{key}"], note=note)


def _mount_path(mount: str) -> str:
    path = typed_name(mount)
    if not re.fullmatch(r"(/[^/,=\x00-\x1f]+)+", path) or {".", ".."} & {*path.split("/")}:
        raise InvalidRequestError(f"mount is a path such as /data, not {mount[:80]!r}")
    return path


def _key(draft: AsyncDraft, guest: GuestInfo, stored: StoredConfig, wanted: str) -> str:
    """`wanted` is a key, or a bus whose first free one is taken."""
    families = BUSES if guest.kind == "vm" else ("mp",)
    keys = (f"{wanted}{number}" for number in count()) if wanted in families else iter([wanted])
    taken = {*stored.current, *stored.pending} if wanted in families else ()
    key = next(each for each in keys if each not in taken)
    if family(key) in families and is_key(guest, key):
        return key
    if wanted in families:
        draft.give_up("capacity", f"{guest} has no free {wanted} slot")
    raise InvalidRequestError(
        f"disk is {listed(families)}, or a key such as {families[-1]}1, not {wanted[:80]!r}"
    )
