# Generated from proxmox_sdk/workflows/_async/guest.py by `python -m codegen generate`. Do not edit.
"""A handle on one VM or container."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import NodeUnreachableError, PermissionDeniedError
from proxmox_sdk.workflows._sync.addresses import list_addresses
from proxmox_sdk.workflows._sync.backup import BackupPlans, list_backups
from proxmox_sdk.workflows._sync.clone import ClonePlans
from proxmox_sdk.workflows._sync.configure import ConfigPlans
from proxmox_sdk.workflows._sync.details import gather_details
from proxmox_sdk.workflows._sync.guest_jobs import GuestJobs
from proxmox_sdk.workflows._sync.lookup import list_guests, list_named_guests
from proxmox_sdk.workflows._sync.migrate import MigrationPlans
from proxmox_sdk.workflows._sync.power import PowerPlans
from proxmox_sdk.workflows._sync.retire import RetirementPlans
from proxmox_sdk.workflows._sync.snapshots import SnapshotPlans, list_snapshots
from proxmox_sdk.workflows._sync.tracker import Tracker
from proxmox_sdk.workflows.guest_details import GuestDetails, Snapshot
from proxmox_sdk.workflows.guest_info import GuestInfo, GuestKind
from proxmox_sdk.workflows.matching import as_id, one_guest
from proxmox_sdk.workflows.results import JobResult
from proxmox_sdk.workflows.volumes import Volume

if TYPE_CHECKING:
    from proxmox_sdk.api._sync import Api


class GuestPlanner(
    PowerPlans,
    SnapshotPlans,
    ConfigPlans,
    ClonePlans,
    MigrationPlans,
    BackupPlans,
    RetirementPlans,
):
    """Each method takes the arguments of the guest's job of that name and returns its plan."""


class Guest(GuestJobs):
    """A VM or container, from `pve.guest("web")`.

    It keeps working after the guest migrates, and refuses to act on another guest that has taken
    its id. Attributes are as last seen and make no request. `creation` is the result of the job
    that made the guest, if this handle came from one.
    """

    def __init__(self, tracker: Tracker, creation: JobResult | None = None) -> None:
        self._tracker = tracker
        self.creation = creation

    def __str__(self) -> str:
        return str(self.info)

    def __repr__(self) -> str:
        return f"<Guest: {self.info} on {self.node}>"

    @property
    def info(self) -> GuestInfo:
        """Everything that a listing says: tags, pool, lock, load and so on."""
        return self._tracker.info

    @property
    def vmid(self) -> int:
        return self.info.vmid

    @property
    def name(self) -> str | None:
        return self.info.name

    @property
    def kind(self) -> GuestKind:
        return self.info.kind

    @property
    def node(self) -> str:
        return self.info.node

    @property
    def status(self) -> str:
        """`running`, `stopped`, `paused`, `deleted` or, on a node that is down, `unknown`."""
        return self.info.status

    @property
    def plan(self) -> GuestPlanner:
        """The same jobs, described and not yet run: `guest.plan.reboot()`."""
        return GuestPlanner(self._tracker)

    def to_dict(self) -> dict[str, Any]:
        """`info`, as JSON-ready data."""
        return self.info.to_dict()

    def refresh(self) -> GuestInfo:
        """Read the guest's state from the node that has it now."""
        return (self._tracker.look()).info

    def details(self) -> GuestDetails:
        """Status, config, snapshots, addresses, last backup and recent tasks."""
        return gather_details(self._tracker)

    def snapshots(self) -> list[Snapshot]:
        """The guest's snapshots, oldest first."""
        return list_snapshots(self._tracker.api, self.refresh())

    def addresses(self) -> list[str]:
        """The IP addresses that the guest reports, IPv4 first. A VM needs its guest agent."""
        return list_addresses(self._tracker.api, self.refresh())

    def backups(self) -> list[Volume]:
        """The guest's backups, newest first. An empty list means that there are none."""
        found, gaps = list_backups(self._tracker.api, self.refresh())
        if gaps and not found:
            raise PermissionDeniedError(f"cannot tell if {self} has backups: {'; '.join(gaps)}")
        return found


def find_guest(api: Api, name_or_id: str | int) -> Guest:
    by_id = as_id(name_or_id) is not None
    guests = list_guests(api) if by_id else list_named_guests(api)
    tracker = Tracker(api, one_guest(guests, name_or_id))
    if by_id:
        tracker.trust_next_look()  # The listed name can be ten seconds old.
    with suppress(NodeUnreachableError):  # Its plans will say so.
        tracker.look()
    return Guest(tracker)
