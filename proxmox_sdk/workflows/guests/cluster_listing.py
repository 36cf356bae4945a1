"""The one listing from which a bulk job chooses its guests, and what it may have left out."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import current_guests, nodes_among, offline_among
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.phrases import some
from proxmox_sdk.workflows.preflight.privileges import Privileges

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import ClusterResource


@dataclass(frozen=True)
class Listing:
    guests: list[GuestInfo]
    nodes: dict[str, ClusterResource]
    offline: frozenset[str]
    pools: set[str]


async def list_cluster(api: AsyncApi) -> Listing:
    resources = await api.cluster.resources.get()
    nodes = nodes_among(resources)
    pools = {row.pool for row in resources if row.pool}
    return Listing(await current_guests(api, resources), nodes, offline_among(nodes), pools)


def why_limited(api: AsyncApi) -> str | None:
    """Why the client's own policy may leave guests out of every listing."""
    setting = api._session.guard and api._session.guard.hiding_setting
    return f"it is limited to {setting}" if setting else None


async def why_hidden(
    api: AsyncApi, pool: str | None = None, *, must_know: bool = False
) -> str | None:
    """Why the listing may lack guests, of the cluster or of `pool`.

    With `must_know`, it is reason enough that a NoAccess on one guest would go unseen.
    """
    if why := why_limited(api):
        return why
    try:
        by_path = await api.access.permissions.get()
        privileges = Privileges(by_path)
    except ProxmoxError as error:
        return f"its privileges could not be read ({error.message})"
    in_pool = pool is not None and privileges.holds("VM.Audit", "/pool", pool)
    if not (in_pool or privileges.holds_throughout("VM.Audit", "/vms")):
        return "it lacks VM.Audit on some or all of /vms"
    if pool is not None:
        return None
    # A path on which the user holds nothing is missing from its privileges, but has an ACL.
    with suppress(*UNREADABLE):
        paths = {each.path or "" for each in await api.access.acl.get()} - by_path.keys()
        if shut := sorted(path for path in paths if path.startswith(("/vms/", "/pool/"))):
            return f"it has no access to {some(shut)}"
    if must_know and not privileges.holds_throughout("Sys.Audit", "/access"):
        return "without Sys.Audit on /access, it cannot tell whether NoAccess hides one"
    return None
