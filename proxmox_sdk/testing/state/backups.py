"""Names backups, and chooses those that a retention rule keeps."""

import time
from collections.abc import Iterable

from proxmox_sdk.testing.state.disks import Drive, drives
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.storage import File, Storage
from proxmox_sdk.testing.state.text import MIB, family, is_on, properties

_SUFFIXES = {"zstd": ".zst", "gzip": ".gz", "lzo": ".lzo", "1": ".lzo", "0": ""}
_PERIODS = {
    "keep-last": "%Y%m%d%H%M%S",
    "keep-hourly": "%Y%m%d%H",
    "keep-daily": "%Y%m%d",
    "keep-weekly": "%G%V",
    "keep-monthly": "%Y%m",
    "keep-yearly": "%Y",
}
RETENTION_KEYS = ("keep-all", *_PERIODS)


def backup_of(guest: Guest, storage: Storage, when: float, compress: str = "zstd") -> File:
    ctime = int(when)
    # Demo backups are quick enough for two to want the name of one second.
    while (named := _name(guest, storage, ctime, compress))[0] in storage.shelf(guest.node).files:
        ctime += 1
    saved = guest.contents()
    saved.config = {key: value for key, value in saved.config.items() if family(key) != "unused"}
    taken = [each.volid for each in drives(saved.config) if is_included(guest, each)]
    saved.disks = {volid: size for volid, size in saved.disks.items() if volid in taken}
    size = sum(saved.disks.values()) // 16 + (MIB if saved.disks else 1024)
    return File(named[0], "backup", named[1], size, ctime, guest.vmid, saved=saved)


def is_included(guest: Guest, drive: Drive) -> bool:
    """A cloud-init drive counts, as a restore makes it anew."""
    if drive.is_unused or (drive.is_cdrom and not drive.is_cloud_init):
        return False
    if family(drive.key) == "mp":
        return drive.on_storage and is_on(drive.options.get("backup"))
    if family(drive.key) == "efidisk" and guest.config.get("bios") != "ovmf":
        return False
    return is_on(drive.options.get("backup", 1))


def _name(guest: Guest, storage: Storage, ctime: int, compress: str) -> tuple[str, str]:
    if storage.type == "pbs":
        kind = guest.sid.partition(":")[0]
        stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(ctime))
        return f"{storage.name}:backup/{kind}/{guest.vmid}/{stamp}", f"pbs-{kind}"
    format = ("vma" if guest.is_vm else "tar") + _SUFFIXES[compress]
    stamp = time.strftime("%Y_%m_%d-%H_%M_%S", time.gmtime(ctime))
    return f"{storage.name}:backup/vzdump-{guest.kind}-{guest.vmid}-{stamp}.{format}", format


def kept_counts(retention: str | None) -> dict[str, int]:
    """How many backups each rule keeps; empty if all are kept."""
    rules = properties(retention or "")
    counts = {key: count for key in _PERIODS if (count := int(rules.get(key, 0)))}
    return {} if is_on(rules.get("keep-all")) else counts


def marks(backups: Iterable[File], retention: str | None) -> dict[str, str]:
    """`keep`, `remove` or `protected` for each volume id. Each guest is counted by itself."""
    groups: dict[object, list[File]] = {}
    marked = {}
    for backup in sorted(backups, key=lambda each: -each.ctime):
        if backup.protected:
            marked[backup.volid] = "protected"
        else:
            groups.setdefault((backup.vmid, backup.saved and backup.saved.kind), []).append(backup)
    counts = kept_counts(retention)
    for group in groups.values():
        chosen: dict[str, str] = {}
        for key, count in counts.items():
            _mark_periods(group, chosen, count, _PERIODS[key])
        for backup in group:
            marked[backup.volid] = chosen.get(backup.volid, "remove") if counts else "keep"
    return marked


def _mark_periods(newest_first: list[File], chosen: dict[str, str], count: int, unit: str) -> None:
    periods = {each.volid: time.strftime(unit, time.gmtime(each.ctime)) for each in newest_first}
    covered = {periods[volid] for volid, mark in chosen.items() if mark == "keep"}
    kept: set[str] = set()
    for volid, period in periods.items():
        if volid in chosen or period in covered:
            continue
        if period not in kept and len(kept) >= count:
            return
        chosen[volid] = "remove" if period in kept else "keep"
        kept.add(period)
