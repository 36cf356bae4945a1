"""Lists the guests that match."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.reading_declaration import cluster_reading
from proxmox_sdk.workflows.found import FoundGuests
from proxmox_sdk.workflows.guests.handle import AsyncGuest
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.guests.lookup import list_named_guests
from proxmox_sdk.workflows.guests.matching import filtered
from proxmox_sdk.workflows.guests.tracker import AsyncTracker

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.workflows.engine.results import OnProgress


@cluster_reading(
    section="Look",
    operations=["cluster_resources_get"],
    privileges="VM.Audit",
    synonyms="list vms, list containers, search, inventory, who has this ip, mac address",
    command="guests",
    tool="find_guests",
)
async def find_guests(
    api: AsyncApi,
    query: Annotated[str | None, Help("Words in the name, id or tags.", holds="words")] = None,
    *,
    status: Annotated[str | None, Help("Such as running or stopped.")] = None,
    tag: Annotated[str | None, Help("Only with this tag.")] = None,
    kind: Annotated[str | None, Help("vm or container.")] = None,
    node: Annotated[str | None, Help("Only on this node.", holds="node")] = None,
    pool: Annotated[str | None, Help("Only in this pool.")] = None,
    template: Annotated[bool | None, Help("Only templates, or none.")] = None,
    address: Annotated[str | None, Help("IP, network or MAC.")] = None,
    on_progress: OnProgress = None,
) -> FoundGuests[AsyncGuest]:
    """List or search VMs and containers on all nodes.

    A change of status or name that another client has made can take ten seconds to show.
    A search by `address` reads each guest's config, and asks those that run. The result names the
    guests that could not be asked.
    """
    guests = await list_named_guests(api)
    found: list[GuestInfo] = filtered(
        guests, query, status=status, tag=tag, kind=kind, node=node, pool=pool, template=template
    )
    if address is not None:
        from proxmox_sdk.workflows.jobs.inspection.address_search import with_address

        return await with_address(api, found, address, on_progress)
    return FoundGuests(AsyncGuest(AsyncTracker(api, guest)) for guest in found)
