"""Foresees what would keep a guest's volumes from moving with it."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.api.models import LxcConfig
from proxmox_sdk.workflows.engine.blockers import BlockerKind
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.config import GuestState, storages_used
from proxmox_sdk.workflows.guests.disks import settings_of, volumes_in
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.migrate.movable_volumes import LocalVolume, obstacle
from proxmox_sdk.workflows.preflight.foresight import checking
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots
from proxmox_sdk.workflows.preflight.placement import DISK_CONTENT, storages

if TYPE_CHECKING:
    from proxmox_sdk.models import (
        NodeStorage,
        QemuMigrationCheck,
    )
from proxmox_sdk.workflows.phrases import gib


class AsyncVolumeCheck:
    """The part of `AsyncMigrationCheck` that is about disks, storages and replication."""

    def __init__(
        self, draft: AsyncDraft, state: GuestState, target: str, storage: str | None
    ) -> None:
        self._draft, self._state, self._target, self._storage = draft, state, target, storage
        self._api, self._guest = draft.api, state.info
        self.has_local_disks = True

    def _cannot_run(self, kind: BlockerKind, why: str) -> None:
        if self._state.stopped:
            self._draft.warnings.append(f"{self._guest} will not start as it is: {why}")
        else:
            self._draft.block(kind, f"{self._guest} cannot run there: {why}")

    async def _check_disks(self, facts: QemuMigrationCheck) -> None:
        draft, guest, target = self._draft, self._guest, self._target
        self.has_local_disks = bool(facts.local_disks)
        runs = not self._state.stopped
        replicated = (runs or self.has_local_disks) and await self._check_replication()
        volumes = []
        for disk in facts.local_disks or ():
            volid = disk.volid or ""
            if volid.startswith("/"):
                draft.block("unsupported", f"{guest} uses {volid} of {guest.node}")
            elif disk.cdrom and not LocalVolume(volid).parsed.is_cloud_init:
                held = ", ".join(disk.referenced_in_snapshot or ())
                advice = (
                    f"delete the snapshot {held}"
                    if disk.is_attached is False and held
                    else "eject it"
                )
                draft.block("unsupported", f"{guest} has the local ISO {volid}: {advice}")
            else:
                copied_as_a_file = (
                    disk.is_unused or disk.is_vmstate or disk.is_tpmstate or disk.cdrom
                )
                volumes.append(
                    LocalVolume(
                        volid,
                        disk.size,
                        in_snapshot=bool(disk.referenced_in_snapshot)
                        and not (disk.is_vmstate or disk.cdrom),
                        live=runs and disk.is_attached is not False and not copied_as_a_file,
                        replicated=replicated and disk.replicate is not False,
                    )
                )
        against = (facts.not_allowed_nodes or {}).get(target)
        lacking = set(against.unavailable_storages or ()) if against else set()
        lacking -= {volume.storage for volume in volumes} if self._storage else set()
        if lacking:
            draft.give_up(
                "missing", f"{target} lacks the storage {', '.join(sorted(lacking))} of {guest}"
            )
        with checking(draft, "the storages"):
            await self._check_volumes(volumes, await storages(self._api, guest.node, "images"))
            await self._check_linked_clones(volumes)

    async def _check_mounts(self, config: LxcConfig) -> None:
        guest = self._guest
        # The move takes no privilege on storage, so one that this user does not see is no blocker.
        seen = await storages(self._api, guest.node, "rootdir")
        own = _container_volumes(config)
        volumes = [each for each in own if each.storage in seen and not seen[each.storage].shared]
        self.has_local_disks = bool(volumes) or any(each.storage not in seen for each in own)
        if volumes:
            await self._check_replication()
            with suppress(*UNREADABLE):
                held = await self._in_snapshots()
                volumes = [replace(each, in_snapshot=each.volid in held) for each in volumes]
        await self._check_volumes(volumes, seen)

    async def _in_snapshots(self) -> set[str]:
        """The volumes of a container's first and last snapshot, which stand for them all."""
        guest = self._guest
        config = self._api.nodes(guest.node).lxc(guest.vmid).config
        names = [snapshot.name for snapshot in await list_snapshots(self._api, guest)]
        return {
            volume.volid
            for name in sorted({*names[:1], *names[-1:]})
            for volume in _container_volumes(await config.get(snapshot=name))
        }

    async def _check_replication(self) -> bool:
        """Whether the guest is replicated to the target."""
        draft, guest, target = self._draft, self._guest, self._target
        try:
            jobs = [
                job for job in await self._api.cluster.replication.get() if job.guest == guest.vmid
            ]
        except UNREADABLE:
            return True
        to_target = next((job for job in jobs if job.target == target), None)
        if guest.kind == "vm" and to_target and to_target.remove_job:
            draft.block("state", f"the replication of {guest} to {target} is being removed")
        if jobs and not to_target:
            where = f"{guest} is replicated to {', '.join(job.target or '' for job in jobs)}"
            if guest.kind == "vm" and not self._state.stopped:
                draft.block("unsupported", f"{where}, and while it runs it can move only there")
            else:
                draft.warnings.append(f"{where}, so its disks are copied whole to {target}")
        if to_target and self._storage and storages_used(self._state.config) != [self._storage]:
            draft.block(
                "unsupported", f"{guest} is replicated to {target}, so it keeps its storage"
            )
        return to_target is not None

    async def _check_volumes(
        self, volumes: list[LocalVolume], here: Mapping[str, NodeStorage]
    ) -> None:
        draft, guest, target, storage = self._draft, self._guest, self._target, self._storage
        there = await storages(self._api, target, DISK_CONTENT[guest.kind])
        shared = [
            name for name in storages_used(self._state.config) if name in here and here[name].shared
        ]
        if storage and (staying := ", ".join(name for name in shared if name != storage)):
            stay = (
                f"the disks of {guest} on {staying} are shared, and a migration leaves them there"
            )
            if self.has_local_disks:
                draft.warnings.append(stay)
            else:
                draft.block("unsupported", stay)
        sizes = dict.fromkeys(shared, 0)
        for volume in volumes:
            name = storage or volume.storage
            sizes[name] = sizes.get(name, 0) + (0 if volume.replicated else volume.size or 0)
            types = [
                row.type if row else None for row in (here.get(volume.storage), there.get(name))
            ]
            if problem := obstacle(guest, volume, *types):
                draft.block("unsupported", problem)
        for name, size in sizes.items():
            if name in there:
                self._check_storage(name, there[name], size, is_shared=name in shared)
            elif name in here:
                draft.block("missing", f"{target} has no storage {name!r} for the disks of {guest}")

    def _check_storage(self, name: str, row: NodeStorage, size: int, *, is_shared: bool) -> None:
        down = f"storage {name} is not available on {self._target} now"
        if row.active is False and is_shared and not size:
            self._cannot_run("missing", down)
        elif row.active is False:
            self._draft.block("missing", down)
        elif row.avail is not None and size > row.avail:
            lack = (
                f"the disks of {self._guest} hold up to {gib(size)}, "
                f"and {name} on {self._target} has {gib(row.avail)} free"
            )
            # Only plain LVM sets all of a volume aside at once.
            if row.type == "lvm":
                self._draft.block("capacity", lack)
            else:
                self._draft.warnings.append(lack)

    async def _check_linked_clones(self, volumes: list[LocalVolume]) -> None:
        node = self._api.nodes(self._guest.node)
        for base in (volume for volume in volumes if volume.parsed.is_base):
            rows = await node.storage(base.storage).content.get(content="images")
            if any((row.volid or "").startswith(f"{base.volid}/") for row in rows):
                self._draft.block("unsupported", f"{base.volid} has linked clones, which need it")


def _container_volumes(config: LxcConfig) -> list[LocalVolume]:
    mounts = volumes_in(settings_of(config))
    return [LocalVolume(each.volid, each.size) for each in mounts if each.storage]
