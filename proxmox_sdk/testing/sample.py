"""The cluster that `DemoCluster()` starts as: small, lived in, and with a few things wrong."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from proxmox_sdk.testing.guest_builder import GuestOptions, add_guest
from proxmox_sdk.testing.state.text import DAY

if TYPE_CHECKING:
    from proxmox_sdk.testing.cluster import DemoCluster
    from proxmox_sdk.testing.state.world import World

_FILES = (
    "nas:iso/debian-13.1.0-amd64-netinst.iso",
    "nas:iso/ubuntu-24.04.3-live-server-amd64.iso",
    "nas:vztmpl/debian-12-standard_12.12-1_amd64.tar.zst",
    "nas:vztmpl/alpine-3.22-default_20250617_amd64.tar.xz",
)
_CLOUD_IMAGE: dict[str, str | int | None] = {
    "ciuser": "debian",
    "ide2": "ceph:vm-9000-cloudinit,media=cdrom",
    "ipconfig0": "ip=dhcp",
    "scsi0": "ceph:vm-9000-disk-0,size=8G",
    "serial0": "socket",
}
_UP = GuestOptions(status="running")
_PRODUCTION = GuestOptions(status="running", pool="production")

# Id, kind, name, which node, and the rest.
_GUESTS: list[tuple[int, str, str, int, GuestOptions]] = [
    (100, "qemu", "web", 0, {**_PRODUCTION, "tags": "prod web", "config": {"memory": 4096}}),
    (9000, "qemu", "debian-12", 0, {"template": True, "storage": "ceph", "config": _CLOUD_IMAGE}),
    (200, "lxc", "proxy", 0, {**_PRODUCTION, "tags": "prod web"}),
    (101, "qemu", "postgres", 1, {**_PRODUCTION, "tags": "prod", "storage": "ceph"}),
    (102, "qemu", "ci-runner", 2, {**_UP, "tags": "ci", "config": {"cores": 8, "memory": 16384}}),
    (103, "qemu", "staging", 1, {"tags": "test"}),
    (104, "qemu", "legacy", 2, {"config": {"agent": None, "lock": "backup", "ostype": "win10"}}),
    (201, "lxc", "dns", 1, {**_UP, "tags": "infra"}),
    (202, "lxc", "monitoring", 2, {**_UP, "tags": "infra", "config": {"memory": 2048}}),
    (203, "lxc", "sandbox", 0, {"tags": "test"}),
]
_DAYS_SINCE_BACKUP = {
    100: 0.4,
    101: 0.4,
    102: 0.4,
    103: 0.4,
    104: 19.4,
    200: 0.4,
    201: 0.4,
    202: 0.4,
}
_LOADS = {100: (0.45, 0.55), 101: (0.88, 0.72), 102: (0.06, 0.18)}
_ROLES = ("app", "cache", "worker", "queue")


def add_sample(cluster: DemoCluster, world: World, count: int | None) -> None:
    nodes = list(world.nodes)
    cluster.add_storage("ceph", type="rbd", size_gib=6000, used=0.41)
    files = "backup,import,iso,vztmpl"
    cluster.add_storage(
        "nas", type="nfs", content=files, size_gib=4000, used=0.55, retention="keep-last=3"
    )
    cluster.add_storage("archive", content="backup", nodes=nodes[-1:], size_gib=500, used=0.93)
    cluster.set_ceph("HEALTH_OK")
    cluster.set_node(nodes[-1], certificate_days=12)
    for volid in _FILES:
        cluster.add_file(volid)
    for vmid, kind, name, place, options in _GUESTS[:count]:
        add_guest(world, kind, name, {**options, "vmid": vmid, "node": nodes[place % len(nodes)]})
    _add_history(cluster, world)
    for number in range((count or 0) - len(world.guests)):
        _add_generated(world, number, nodes[number % len(nodes)])


def _add_history(cluster: DemoCluster, world: World) -> None:
    backed_up = [vmid for vmid in _DAYS_SINCE_BACKUP if vmid in world.guests]
    cluster.add_backup_job(backed_up, storage="nas")
    for vmid in backed_up:
        guest, days = world.guests[vmid], _DAYS_SINCE_BACKUP[vmid]
        for age in (days + 1, days):
            cluster.add_backup(vmid, storage="nas", age_days=age, notes=guest.name)
        started = time.time() - 0.4 * DAY
        task = world.tasks.record(guest.node, "vzdump", vmid, "root@pam", started)
        stuck = f"ERROR: Backup of VM {vmid} failed - VM is locked (backup)\njob errors"
        task.end(stuck if "lock" in guest.config else None, started + 95)
    cluster.set_growth("nas", gib_a_day=22)
    for vmid, (cpu, memory) in _LOADS.items():
        if vmid in world.guests:
            cluster.set_load(vmid, cpu=cpu, memory=memory)
    for node in world.nodes.values():
        world.tasks.record(node.name, "startall", "", "root@pam", node.booted).end(
            None, node.booted
        )
    if web := world.guests.get(100):
        when = int(time.time() - 0.2 * DAY)
        world.log.append((when, web.node, "alice@pve", "update VM 100: -memory 4096"))
    if 101 in world.guests:
        cluster.set_ha(101, "started")
    if 103 in world.guests:
        cluster.add_snapshot(103, "before-upgrade", age_days=75, description="Debian 11")


def _add_generated(world: World, number: int, node: str) -> None:
    role = _ROLES[number % len(_ROLES)]
    # Ids start above the sample's, so that the next free one is the same at any size.
    options = GuestOptions(vmid=10_000 + number, node=node, tags=role)
    options["status"] = "stopped" if number % 10 == 9 else "running"
    add_guest(world, "lxc" if number % 5 < 2 else "qemu", f"{role}-{number + 1:05}", options)
