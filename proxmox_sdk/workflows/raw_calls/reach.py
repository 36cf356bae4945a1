"""Which guests a request reaches, whether or not it names them."""

import re
from collections.abc import Sequence

from proxmox_sdk.catalog import Request
from proxmox_sdk.workflows.guests.info import GuestInfo

_GUEST_PARAMETERS = ("vmid", "vms", "sid", "target-vmid")
_ON_RUNNING = (
    *("node_status_post", "node_stopall_post", "node_suspendall_post"),
    *("cluster_bulk_action_guest_shutdown_post", "cluster_bulk_action_guest_suspend_post"),
)
_ON_STOPPED = ("node_startall_post", "cluster_bulk_action_guest_start_post")
_ON_ALL = ("node_migrateall_post", "cluster_bulk_action_guest_migrate_post")
_BACKUPS = ("node_vzdump_post", "cluster_backup_post")


def named_ids(request: Request) -> set[int]:
    # A remote migration's target is an id of the other cluster.
    names = ("vmid",) if "target-endpoint" in request.arguments else _GUEST_PARAMETERS
    return _ids(request, *names)


def is_sweeping(request: Request) -> bool:
    """Whether it goes to every guest that it finds, for want of a list."""
    operations = (*_ON_RUNNING, *_ON_STOPPED, *_ON_ALL, *_BACKUPS)
    return request.operation.id in operations and not named_ids(request)


def swept(request: Request, guests: Sequence[GuestInfo]) -> list[GuestInfo]:
    operation, arguments = request.operation.id, request.arguments
    node, pool, spared = arguments.get("node"), arguments.get("pool"), _ids(request, "exclude")

    def is_reached(guest: GuestInfo) -> bool:
        if operation in _ON_RUNNING:
            return guest.status != "stopped"
        if operation in _ON_STOPPED:
            return guest.status != "running" and not guest.template
        return guest.vmid not in spared and pool in (None, guest.pool)

    return [guest for guest in guests if node in (None, guest.node) and is_reached(guest)]


def _ids(request: Request, *names: str) -> set[int]:
    texts = (str(request.arguments.get(name, "")) for name in names)
    return {int(number) for text in texts for number in re.findall(r"\b[0-9]{3,9}\b", text)}
