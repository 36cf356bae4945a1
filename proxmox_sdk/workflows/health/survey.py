"""One listing of the cluster, and what the user's privileges may have left out of it."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.core.process.async_primitives import together
from proxmox_sdk.workflows.guests.cluster_listing import why_limited
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import current_guests
from proxmox_sdk.workflows.health.findings import grant_auditor, reason
from proxmox_sdk.workflows.health.overview import nodes_in, storages_in
from proxmox_sdk.workflows.preflight.privileges import Privileges

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import ClusterResource


class Survey:
    """`hidden_guests` and `hidden_storages` say why there may be more than are listed."""

    def __init__(
        self,
        resources: list[ClusterResource],
        guests: list[GuestInfo],
        privileges: Privileges | ProxmoxError,
        why_limited: str | None = None,
    ) -> None:
        self.now = time.time()
        self.resources = resources
        self.guests = guests
        self.by_vmid = {guest.vmid: guest for guest in self.guests}
        self.nodes = nodes_in(resources, self.guests)
        self.online = {node.name for node in self.nodes if node.status == "online"}
        # A node that has only stopped reporting may still answer. One that is offline would keep
        # each request waiting.
        self.worth_asking = [node.name for node in self.nodes if node.status != "offline"]
        self.storages = storages_in(resources, self.online)
        self._privileges = privileges
        self.hidden_guests = why_limited or self.why_not_throughout("VM.Audit", "/vms")
        self.way_to_see_guests = (
            "Ask without that limit to see the rest." if why_limited else grant_auditor("/vms")
        )
        self.hidden_storages = self.why_not_throughout("Datastore.Audit", "/storage")

    @property
    def knows_privileges(self) -> bool:
        return isinstance(self._privileges, Privileges)

    def holds(self, privilege: str, top: str, name: object) -> bool:
        """False too where the privileges could not be read."""
        known = self._privileges
        return isinstance(known, Privileges) and known.holds(privilege, top, name)

    def audits(self, node: str) -> bool:
        """NoAccess on one node leaves no trace in the privileges, but takes its figures away."""
        blank = any(each.name == node and each.mem is None for each in self.nodes)
        return self.holds("Sys.Audit", "/nodes", node) and not (blank and node in self.online)

    def lacking(self, privileges: str, where: str) -> str:
        """The reason to give for something that `holds` denied."""
        if isinstance(self._privileges, ProxmoxError):
            return f"this user's privileges could not be read ({reason(self._privileges)})"
        return f"this user or token lacks {privileges} on {where}"

    def why_not_throughout(self, privilege: str, top: str) -> str | None:
        known = self._privileges
        if isinstance(known, Privileges) and known.holds_throughout(privilege, top):
            return None
        return self.lacking(privilege, f"some or all of {top}")


async def take_survey(api: AsyncApi) -> Survey:
    async def privileges() -> Privileges | ProxmoxError:
        try:
            return Privileges(await api.access.permissions.get())
        except ProxmoxError as error:
            return error

    if api._session.has_to_log_in:  # The question for a code belongs on the caller's thread.
        resources, held = await api.cluster.resources.get(), await privileges()
    else:
        resources, held = await together(api.cluster.resources.get, privileges)
    return Survey(resources, await current_guests(api, resources), held, why_limited(api))


def share_of(used: float | None, total: float | None) -> float:
    # A storage without a size of its own, such as an iSCSI target, reports zero.
    return used / total if used and total else 0.0
