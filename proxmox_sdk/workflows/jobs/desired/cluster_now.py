"""What both a comparison and an export read of the whole cluster."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows.guests.cluster_listing import Listing, list_cluster
from proxmox_sdk.workflows.guests.lookup import with_current_names
from proxmox_sdk.workflows.job_errors import UNREADABLE

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


async def read_under_ha(api: AsyncApi, listing: Listing) -> frozenset[int]:
    """HA's own list is ahead of the cluster's, but needs Sys.Audit."""
    try:
        rows = await api.cluster.ha.resources.get()
    except UNREADABLE:
        return frozenset(each.vmid for each in listing.guests if each.ha_state)
    return frozenset(int(row.sid.partition(":")[2]) for row in rows if row.sid)


async def list_now(api: AsyncApi) -> Listing:
    """With names and states from the nodes, as the cluster's own listing lags."""
    listing = await list_cluster(api)
    guests = await with_current_names(api, listing.guests, listing.offline)
    return Listing(guests, listing.nodes, listing.offline, listing.pools)
