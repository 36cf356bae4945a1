"""Whether the rest of the cluster can do without a node."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import PermissionDeniedError
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.jobs.nodes.ceph_survival import check_ceph
from proxmox_sdk.workflows.phrases import some

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import ClusterStatusEntry


async def check_survival(api: AsyncApi, node: str) -> tuple[list[Blocker], list[str]]:
    """What speaks against taking the node down, and the warnings."""
    try:
        members = await api.cluster.status.get()
        if [row.name for row in members if row.type == "node"] == [node]:
            return [], []
        quorum = await _check_quorum(api, node, members)
        ceph, warnings = await check_ceph(api, node)
    except PermissionDeniedError:
        why = f"telling whether quorum and Ceph survive without {node} needs Sys.Audit on /"
        return [Blocker("privilege", why)], []
    return [Blocker("state", why) for why in (*quorum, *ceph)], warnings


async def _check_quorum(api: AsyncApi, node: str, members: list[ClusterStatusEntry]) -> list[str]:
    if not any(row.quorate for row in members):
        return ["the cluster has no quorum now: `pvecm status` shows the votes"]
    # Corosync gives a node one vote unless it is told otherwise.
    votes = {
        row.name or row.node: 1 if row.quorum_votes is None else row.quorum_votes
        for row in await api.cluster.config.nodes.get()
    }
    online = {row.name: row.online for row in members if row.type == "node"}
    if votes.keys() != online.keys():
        return ["the votes cannot be counted, as corosync's nodes are not the cluster's members"]
    staying = {name for name in online if online[name] and name != node}
    left, total = sum(votes[name] for name in staying), sum(votes.values())
    notes = [f"{name} is down" for name in online if not online[name]]
    device = await api.cluster.config.qdevice.get()
    if device.State or device.Model:
        extra = len(votes) - 1 if (device.Algorithm or "").upper() == "LMS" else 1
        total += extra
        if device.State == "Connected":
            left += extra
        else:
            notes.append("the QDevice is not connected")
    if 2 * left > total or not staying:
        return []
    why = f"without {node} the cluster has {left} of {total} votes, and loses its quorum"
    why += f" ({some(notes)})" if notes else ""
    services = await api.cluster.ha.status.current.get()
    if any(row.type == "service" and row.state != "ignored" for row in services):
        why += ", upon which HA can reset the other nodes"
    return [f"{why}: {'mend that' if notes else 'add a QDevice or a node'} first"]
