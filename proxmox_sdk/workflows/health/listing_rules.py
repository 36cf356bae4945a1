"""The findings that follow from the listing alone."""

from collections.abc import Iterator

from proxmox_sdk.workflows.health.findings import Finding, grant_auditor, not_checked
from proxmox_sdk.workflows.health.overview import NodeInfo, StorageInfo
from proxmox_sdk.workflows.health.survey import Survey
from proxmox_sdk.workflows.phrases import counted, some

_STORAGE_FILLING = 0.85
_STORAGE_FULL = 0.95
_NODE_MEMORY = 0.90
_CONTAINER_MEMORY = 0.95

# QEMU's states for a VM that it has halted by itself.
_HALTED = {
    "io-error": "Its disk failed, often as the storage is full. Mend that, then resume it.",
    "internal-error": "Read the journal of its node for QEMU's error, then stop and start it.",
    "guest-panicked": "Read its console for the cause, then stop and start it.",
}
_HA_TROUBLE = {
    "error": "Find the cause in its last start task. Then `ha-manager set {sid} --state disabled`, "
    "and set it to started again.",
    "fence": "HA is waiting for its node to be fenced: watch `ha-manager status`.",
    "recovery": "HA has yet to find it a node: check its HA rules and its storage on the others.",
}


def listing_findings(survey: Survey) -> Iterator[Finding]:
    yield from _nodes(survey)
    yield from _memory(survey)
    for storage in survey.storages:
        yield from _storage(storage, survey.online)
    yield from _root_disks(survey)
    yield from _guests(survey)
    if survey.hidden_guests:
        what = "locks, HA, replication and backups of hidden guests"
        why = f"{survey.hidden_guests}, and sees {counted(len(survey.guests))}"
        yield not_checked("guest", what, why, grant_auditor("/vms"))
    if survey.hidden_storages:
        why = survey.hidden_storages
        yield not_checked("storage", "hidden storages", why, grant_auditor("/storage"))


def _nodes(survey: Survey) -> Iterator[Finding]:
    if not survey.nodes:
        next_step = "Check `systemctl status pve-cluster` on the node that answers."
        yield not_checked("node", "nodes", "the cluster lists none", next_step)
    for node in survey.nodes:
        name = node.name
        if node.status == "offline":
            message = f"node {name} is offline and unreachable, with {counted(node.guests)} on it"
            next_step = "Check its power and network, then `systemctl status corosync` on it."
            yield Finding("critical", "node", message, next_step, name)
            what = f"disks, storage, memory, tasks, replication and certificates of {name}"
            yield not_checked("node", what, "it is offline", f"Bring {name} back.", name)
        elif node.status != "online":
            message = f"node {name} has stopped reporting its status"
            next_step = (
                "Look for a storage that hangs (`pvesm status`), then `systemctl restart pvestatd`."
            )
            yield Finding("warning", "node", message, next_step, name)
            what = f"storage and memory of {name}"
            yield not_checked("node", what, "it reports no figures", next_step, name)


def _memory(survey: Survey) -> Iterator[Finding]:
    online = [node for node in survey.nodes if node.status == "online"]
    if blank := [node.name for node in online if node.mem is None or not node.maxmem]:
        why = "the figures are missing, as they are without Sys.Audit on the node"
        yield not_checked("memory", f"memory of {some(blank)}", why, grant_auditor("/nodes"))
    # A VM's figure includes its own file cache, so a full one says nothing.
    for guest in survey.guests:
        live = guest.kind == "container" and guest.node in survey.online
        if live and (share := _share(guest.mem, guest.maxmem)) >= _CONTAINER_MEMORY:
            message = f"{guest} on {guest.node} uses {share:.0%} of its memory"
            next_step = "Give it more, before the kernel kills one of its processes."
            yield Finding("warning", "memory", message, next_step, guest.node, guest.vmid)


def node_memory_findings(node: NodeInfo, zfs_cache: int) -> list[Finding]:
    share = _share(max((node.mem or 0) - zfs_cache, 0), node.maxmem)
    if share < _NODE_MEMORY:
        return []
    message = f"node {node.name} uses {share:.0%} of its memory"
    next_step = "Migrate or shrink a guest."
    next_step += "" if zfs_cache else " With ZFS, see first how much its cache holds."
    return [Finding("warning", "memory", message, next_step, node.name)]


def _root_disks(survey: Survey) -> Iterator[Finding]:
    """Of nodes and containers. A node cannot see into a VM's."""
    # A storage on a node's root, as `local` is, has a finding of its own.
    covered = {(each.nodes[0], each.total) for each in survey.storages if not each.shared}
    for row in survey.resources:
        if row.type not in ("node", "lxc") or row.node not in survey.online:
            continue
        share = _share(row.disk, row.maxdisk)
        if row.type == "node" and share >= _STORAGE_FILLING:
            if (row.node, row.maxdisk) not in covered:
                yield Finding(
                    "critical" if share >= _STORAGE_FULL else "warning",
                    "storage",
                    f"the root file system of {row.node} is {share:.0%} full",
                    "Find what fills it with `du -xh -d2 /`. A full one stops logins and tasks.",
                    row.node,
                )
        elif share >= _STORAGE_FULL and (guest := survey.by_vmid.get(row.vmid or 0)):
            message = f"the root disk of {guest} on {guest.node} is {share:.0%} full"
            next_step = f"Clear it out, or enlarge it: `pct resize {guest.vmid} rootfs +2G`."
            yield Finding("warning", "storage", message, next_step, guest.node, guest.vmid)


def _storage(storage: StorageInfo, online: set[str]) -> Iterator[Finding]:
    if cut_off := [node for node in storage.unavailable_on if node in online]:
        yield Finding(
            "critical",
            "storage",
            f"storage {storage.name} is unavailable on {some(cut_off)}",
            "See why with `pvesm status` there. Disable it if it is off on purpose.",
            node=cut_off[0] if len(cut_off) == 1 else None,
            storage=storage.name,
        )
    if (share := _share(storage.used, storage.total)) >= _STORAGE_FILLING:
        yield Finding(
            "critical" if share >= _STORAGE_FULL else "warning",
            "storage",
            f"storage {storage} is {share:.0%} full",
            "Remove old backups, snapshots or unused disks from it, or enlarge it.",
            node=None if storage.shared else storage.nodes[0],
            storage=storage.name,
        )


def _guests(survey: Survey) -> Iterator[Finding]:
    for guest in survey.guests:
        prefix = "vm" if guest.kind == "vm" else "ct"
        if guest.status in _HALTED:
            message = f"{guest} on {guest.node} has halted ({guest.status})"
            yield Finding(
                "critical", "guest", message, _HALTED[guest.status], guest.node, guest.vmid
            )
        if guest.ha_state in _HA_TROUBLE:
            message = f"{guest} on {guest.node} is in the HA state {guest.ha_state}"
            next_step = _HA_TROUBLE[guest.ha_state].format(sid=f"{prefix}:{guest.vmid}")
            yield Finding("critical", "ha", message, next_step, guest.node, guest.vmid)


def _share(used: int | None, total: int | None) -> float:
    # A storage without a size of its own, such as an iSCSI target, reports zero.
    return used / total if used and total else 0.0
