"""Finds storages that are full or unavailable, and full root disks of nodes and containers.

Needs Datastore.Audit on /storage.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from proxmox_sdk.workflows.health.findings import (
    Finding,
    NextAction,
    grant_auditor,
)
from proxmox_sdk.workflows.health.health_check import AsyncHealthCheck
from proxmox_sdk.workflows.health.overview import StorageInfo, usable_on
from proxmox_sdk.workflows.health.survey import share_of
from proxmox_sdk.workflows.phrases import some

_FILLING = 0.85
_FULL = 0.95


class AsyncStorageSpace(AsyncHealthCheck):
    name = "storage"
    rank = 60
    subject = "hidden storages"

    async def find(self) -> Iterable[Finding]:
        found = [each for storage in self.survey.storages for each in self._judge(storage)]
        found += self._root_disks()
        if why := self.survey.hidden_storages:
            found.append(self.not_checked(self.subject, why, grant_auditor("/storage")))
        return found

    def _judge(self, storage: StorageInfo) -> Iterator[Finding]:
        name = storage.name
        if cut_off := [node for node in storage.unavailable_on if node in self.survey.online]:
            yield self.finding(
                "critical",
                f"storage {name} is unavailable on {some(cut_off)}",
                "Disable it if it is off on purpose. Otherwise its status there tells why.",
                NextAction("node_storage_status_get", {"node": cut_off[0], "storage": name}),
                node=cut_off[0] if len(cut_off) == 1 else None,
                storage=name,
            )
        if (share := share_of(storage.used, storage.total)) >= _FILLING:
            yield self.finding(
                "critical" if share >= _FULL else "warning",
                f"storage {storage} is {share:.0%} full",
                "Enlarge it, or remove old backups, snapshots or unused disks. See what it holds.",
                NextAction(
                    "node_storage_content_get", {"node": usable_on(storage), "storage": name}
                ),
                node=None if storage.shared else storage.nodes[0],
                storage=name,
            )

    def _root_disks(self) -> Iterator[Finding]:
        """Of nodes and containers. A node cannot see into a VM's."""
        survey = self.survey
        # A storage on a node's root, as `local` is, has a finding of its own.
        covered = {(each.nodes[0], each.total) for each in survey.storages if not each.shared}
        for row in survey.resources:
            if row.type not in ("node", "lxc") or row.node not in survey.online:
                continue
            share = share_of(row.disk, row.maxdisk)
            if row.type == "node" and share >= _FILLING:
                if (row.node, row.maxdisk) not in covered:
                    yield self.finding(
                        "critical" if share >= _FULL else "warning",
                        f"the root file system of {row.node} is {share:.0%} full",
                        "Find what fills it: `du -xh -d2 /`. A full one stops logins and tasks.",
                        node=row.node,
                    )
            elif share >= _FULL and (guest := survey.by_vmid.get(row.vmid or 0)):
                larger = {"node": guest.node, "vmid": guest.vmid, "disk": "rootfs", "size": "+2G"}
                yield self.finding(
                    "warning",
                    f"the root disk of {guest} on {guest.node} is {share:.0%} full",
                    "Clear it out, or enlarge it by 2 GiB. It cannot be shrunk again.",
                    NextAction("lxc_resize_put", larger),
                    guest=guest,
                )
