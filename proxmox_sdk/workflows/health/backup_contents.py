"""Finds backups, and backup jobs, that hold none of a guest's disks."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.core.process.async_primitives import map_bounded
from proxmox_sdk.workflows.guests.config import wire_text
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import READS_AT_ONCE
from proxmox_sdk.workflows.health.findings import Finding, could_not_read

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import BackupContents, BackupJob

INCLUDE_A_DISK = "Take backup=0 off the disks that matter, then back it up."
# Above a config with EFI variables and a TPM's state, even uncompressed.
LARGEST_WITHOUT_DISKS = 8 * 2**20

_DISK = r"(ide|sata|scsi|virtio)\d+"


async def leaves_out_every_disk(api: AsyncApi, guest: GuestInfo, node: str, volid: str) -> bool:
    """By the backup's own config or, if that may not be read, by the VM's present one."""
    try:
        text = await api.nodes(node).vzdump.extractconfig.get(volume=volid)
        config = dict(re.findall(r"(?m)^(\w+): *(.*)", (text or "").partition("\n[")[0]))
    except ProxmoxError:
        config = wire_text((await api.nodes(guest.node).qemu(guest.vmid).config.get()).to_dict())
    drives = (value.split(",") for key, value in config.items() if re.fullmatch(_DISK, key))
    disks = [set(options) for options in drives if "media=cdrom" not in options]
    left_out = {f"backup={word}" for word in ("0", "no", "off", "false")}
    return bool(disks) and all(options & left_out for options in disks)


async def job_findings(api: AsyncApi, guests: Iterable[GuestInfo]) -> list[Finding]:
    """What stands in for the age of backups that cannot be seen, with a request for each job."""

    async def contents(job: str) -> BackupContents:
        return await api.cluster.backup(job).included_volumes.get()

    try:
        in_no_job = {row.vmid for row in await api.cluster.backup_info.not_backed_up.get()}
    except ProxmoxError as error:
        return [could_not_read("backup", "coverage of the backup jobs", error)]
    troubles = dict.fromkeys(
        in_no_job, ("is not in any backup job", "Add it to a job under Datacenter > Backup.")
    )
    found = []
    try:
        jobs = [job for job in await api.cluster.backup.get() if job.id]
        listings = await map_bounded(contents, [job.id or "" for job in jobs], READS_AT_ONCE)
    except ProxmoxError as error:
        found.append(could_not_read("backup", "contents of the backup jobs", error))
    else:
        # The last word for a guest is that of a job which is turned on.
        for job, listing in sorted(zip(jobs, listings, strict=True), key=lambda j: _is_on(j[0])):
            for row in listing.children or ():
                disks = [v for v in row.children or () if re.search(f":{_DISK}$", v.id or "")]
                if not _is_on(job):
                    troubles[row.id] = ("is only in a backup job that is disabled", "Enable it.")
                elif disks and not any(each.included for each in disks):
                    troubles[row.id] = ("has none of its disks in its backup job", INCLUDE_A_DISK)
                else:
                    troubles.pop(row.id, None)
    for guest in guests:
        if guest.vmid in troubles:
            trouble, next_step = troubles[guest.vmid]
            message = f"{guest} on {guest.node} {trouble}"
            found.append(Finding("warning", "backup", message, next_step, guest.node, guest.vmid))
    return found


def _is_on(job: BackupJob) -> bool:
    return job.enabled is not False
