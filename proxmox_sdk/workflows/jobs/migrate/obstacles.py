"""Foresees what would stop a migration, or keep the guest from running where it arrives."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.api.models import LxcConfig, QemuConfig
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.engine.blockers import BlockerKind
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.config import GuestState, storages_used
from proxmox_sdk.workflows.guests.disks import settings_of, volumes_in
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import list_nodes
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.jobs.migrate.ha_foresight import check_ha
from proxmox_sdk.workflows.jobs.migrate.ha_placement import is_managed
from proxmox_sdk.workflows.jobs.migrate.movable_volumes import LocalVolume, obstacle
from proxmox_sdk.workflows.preflight.foresight import checking, list_bridges
from proxmox_sdk.workflows.preflight.known_snapshots import list_snapshots
from proxmox_sdk.workflows.preflight.placement import DISK_CONTENT, storages

if TYPE_CHECKING:
    from proxmox_sdk.models import (
        ClusterResource,
        LxcMigrationCheck,
        NodeStorage,
        QemuMigrationCheck,
    )

# HA forces a move past these, for nodes that have the same hardware.
_FORCED_BY_HA = ("usb", "serial", "parallel", "ivshmem")


def free_bytes(node: ClusterResource) -> int | None:
    """Without Sys.Audit on it, a node shows no memory at all."""
    return node.maxmem - (node.mem or 0) if node.maxmem else None


def memory_unknown(guests: str, node: str) -> str:
    return f"whether {node} has the memory for {guests} is unknown: seeing it needs Sys.Audit there"


def memory_needed(guest: GuestInfo) -> int:
    """All that it may use, since a guest's present use says nothing of the next minute's."""
    return 0 if guest.status == "stopped" else guest.maxmem or 0


def gib(size: int) -> str:
    return f"{max(size, 0) / 2**30:.1f} GiB".replace(".0 ", " ")


class AsyncMigrationCheck:
    """After `run`, `has_local_disks` and `followers` say what moves along with the guest."""

    def __init__(
        self, draft: AsyncDraft, state: GuestState, target: str, storage: str | None
    ) -> None:
        self._draft, self._state, self._target, self._storage = draft, state, target, storage
        self._api, self._guest = draft.api, state.info
        self.has_local_disks = True
        self.followers: list[str] = []

    async def run(self, *, overcommit: bool) -> None:
        guest, nodes = self._guest, await list_nodes(self._api)
        if is_managed(guest):
            await check_ha(self._draft, guest, self._target, nodes)
        elif nodes[self._target].hastate == "maintenance":
            self._draft.warnings.append(f"{self._target} is in maintenance mode")
        self._check_room(nodes[self._target], overcommit)
        # The server makes its own checks of what this user may not read.
        with suppress(*UNREADABLE):
            await (self._check_vm() if guest.kind == "vm" else self._check_container())
        with checking(self._draft, "the bridges"):
            await self._check_bridges()
        with checking(self._draft, "the processors"):
            await self._check_processor()

    def _check_room(self, node: ClusterResource, overcommit: bool) -> None:
        guest, free = self._guest, free_bytes(node)
        if free is None:
            if memory_needed(guest):
                self._draft.warnings.append(memory_unknown(str(guest), self._target))
        elif memory_needed(guest) > max(free, 0):
            lack = (
                f"{guest} may use {gib(memory_needed(guest))} of memory, "
                f"and {self._target} has {gib(free)} free"
            )
            if overcommit:
                self._draft.warnings.append(lack)
            else:
                self._draft.block("capacity", f"{lack}: make room, or {giving('overcommit')}")
        if guest.kind == "vm" and node.maxcpu and (guest.cpus or 0) > node.maxcpu:
            self._cannot_run("capacity", f"{self._target} has only {node.maxcpu:g} CPUs")

    def _cannot_run(self, kind: BlockerKind, why: str) -> None:
        if self._state.stopped:
            self._draft.warnings.append(f"{self._guest} will not start as it is: {why}")
        else:
            self._draft.block(kind, f"{self._guest} cannot run there: {why}")

    async def _check_vm(self) -> None:
        draft, guest, target = self._draft, self._guest, self._target
        facts = await self._api.nodes(guest.node).qemu(guest.vmid).migrate.get(target=target)
        self._check_verdict(facts)
        self._check_devices(facts)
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

    def _check_verdict(self, facts: QemuMigrationCheck | LxcMigrationCheck) -> None:
        draft, guest, target = self._draft, self._guest, self._target
        if against := (facts.not_allowed_nodes or {}).get(target):
            if missing := against.unavailable_resources:
                draft.block("missing", f"{target} lacks the device {', '.join(missing)} of {guest}")
            if against.blocking_ha_resources:
                draft.block("state", f"an HA rule keeps {guest} off {target}")
        self.followers = facts.dependent_ha_resources or []
        if self.followers:
            draft.warnings.append(f"HA moves {', '.join(self.followers)} along with {guest}")

    def _check_devices(self, facts: QemuMigrationCheck) -> None:
        guest, mapped, stopped = self._guest, facts.mapped_resources or (), self._state.stopped
        # Mapped devices are listed as local too, but hold only a VM that runs.
        devices = [each for each in facts.local_resources or () if not (stopped and each in mapped)]
        forced = [
            each
            for each in devices
            if is_managed(guest)
            and each not in mapped
            and (stopped or each.startswith(_FORCED_BY_HA))
        ]
        if forced:
            self._draft.warnings.append(
                f"{guest} needs the same {', '.join(forced)} on {self._target}"
            )
        if held := [each for each in devices if each not in forced]:
            self._draft.block("unsupported", f"{guest} uses {', '.join(held)} of {guest.node}")

    async def _check_container(self) -> None:
        draft, guest, config = self._draft, self._guest, self._state.config
        assert isinstance(config, LxcConfig)
        container = self._api.nodes(guest.node).lxc(guest.vmid)
        if is_managed(guest):
            with suppress(*UNREADABLE):  # PVE 8 has no such check.
                self._check_verdict(await container.migrate.get(target=self._target))
        for number, mount in config.mp.items():
            if (mount.volume or "").startswith("/") and not mount.shared:
                draft.block(
                    "unsupported",
                    f"mp{number} of {guest} is {mount.volume} on {guest.node}: "
                    f"mark it shared=1 if {self._target} has the same",
                )
        if devices := ", ".join(f"dev{number}" for number in config.dev):
            draft.warnings.append(
                f"{guest} starts on {self._target} only if that has its {devices}"
            )
        if not self._state.stopped:
            with checking(draft, "the pending changes"):
                rows = await container.pending.get()
                if keys := [row.key or "" for row in rows if row.pending is not None or row.delete]:
                    draft.warnings.append(
                        f"the restart applies the pending {', '.join(keys)} of {guest}"
                    )
        with checking(draft, "the storages"):
            await self._check_mounts(config)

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

    async def _check_bridges(self) -> None:
        used = {nic.bridge for nic in self._state.config.net.values() if nic.bridge}
        if not used or not (missing := used - await list_bridges(self._api, self._target)):
            return
        # One that this user does not see on the guest's own node may only be hidden.
        if missing := missing & await list_bridges(self._api, self._guest.node):
            self._cannot_run(
                "missing", f"{self._target} has no bridge {', '.join(sorted(missing))}"
            )

    async def _check_processor(self) -> None:
        config = self._state.config
        if self._state.stopped or not isinstance(config, QemuConfig) or not config.cpu:
            return
        if config.cpu.cputype not in ("host", "max"):
            return
        models = []
        for node in (self._guest.node, self._target):
            processor = (await self._api.nodes(node).status.get()).cpuinfo
            models.append(processor.model if processor else None)
        if models[0] != models[1]:
            self._draft.warnings.append(
                f"{self._guest} uses its node's own CPU type, and may crash on the {models[1]} "
                f"of {self._target}"
            )


def _container_volumes(config: LxcConfig) -> list[LocalVolume]:
    mounts = volumes_in(settings_of(config))
    return [LocalVolume(each.volid, each.size) for each in mounts if each.storage]
