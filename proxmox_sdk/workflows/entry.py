"""The jobs on the client. Each imports its code on first use, so plain API calls load none."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from proxmox_sdk.api._async import AsyncApi
from proxmox_sdk.core.codec.collector import collector_paused
from proxmox_sdk.workflows import defaults

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from proxmox_sdk.catalog import Request
    from proxmox_sdk.core.errors import ProxmoxError
    from proxmox_sdk.workflows.engine.plan import AsyncPlanning
    from proxmox_sdk.workflows.engine.results import BackupMode, BulkResult, JobResult, RunOptions
    from proxmox_sdk.workflows.guests.handle import AsyncGuest
    from proxmox_sdk.workflows.health.findings import Finding
    from proxmox_sdk.workflows.health.overview import Overview
    from proxmox_sdk.workflows.inputs import SshKeys
    from proxmox_sdk.workflows.jobs.power.power_rules import PowerAction
    from proxmox_sdk.workflows.planner import AsyncPlanner
    from proxmox_sdk.workflows.raw_calls.aftermath import Aftermath
    from proxmox_sdk.workflows.raw_calls.preview import Preview
    from proxmox_sdk.workflows.volumes import Templates, Volume

R = TypeVar("R")


async def _run_job(planning: AsyncPlanning[R], arguments: Mapping[str, Any]) -> R:
    from proxmox_sdk.workflows.engine.plan import run_job

    return await run_job(planning, arguments)


class AsyncWorkflows(AsyncApi):
    """The API, and the jobs that take several of its calls."""

    async def guest(self, name_or_id: str | int) -> AsyncGuest:
        """The VM or container with this name or id, on whichever node it is.

        Raises `AmbiguousNameError` if several have the name, and `NotFoundError` if none has.
        """
        from proxmox_sdk.workflows.guests.handle import find_guest

        return await find_guest(self, name_or_id)

    async def find_guests(
        self,
        query: str | None = None,
        *,
        status: str | None = None,
        tag: str | None = None,
        kind: str | None = None,
        node: str | None = None,
        pool: str | None = None,
        template: bool | None = None,
    ) -> list[AsyncGuest]:
        """The guests that match all that is given, by id.

        Each word of `query` is looked for in the name, id and tags. `kind` is `vm` or `container`.
        A change of status or name that another client has made can take ten seconds to show.
        """
        from proxmox_sdk.workflows.guests.handle import AsyncGuest
        from proxmox_sdk.workflows.guests.lookup import list_named_guests
        from proxmox_sdk.workflows.guests.matching import filtered
        from proxmox_sdk.workflows.guests.tracker import AsyncTracker

        guests = await list_named_guests(self)
        found = filtered(
            guests,
            query,
            status=status,
            tag=tag,
            kind=kind,
            node=node,
            pool=pool,
            template=template,
        )
        with collector_paused(rows=len(found)):
            return [AsyncGuest(AsyncTracker(self, guest)) for guest in found]

    async def no_guests_hint(self) -> str | None:
        """Why this user may see no guests at all, or `None` if it sees some."""
        from proxmox_sdk.workflows.guests.matching import NO_GUESTS_HINT

        return None if await self.cluster.resources.get(type="vm") else NO_GUESTS_HINT

    async def list_templates(self, *, node: str | None = None) -> Templates:
        """The template guests, ISOs and container images of the cluster or of one node."""
        from proxmox_sdk.workflows.jobs.images.download_template import list_templates

        return await list_templates(self, node)

    async def overview(self) -> Overview:
        """Nodes, guests, storage and quorum, in three requests."""
        from proxmox_sdk.workflows.health.attention import overview

        return await overview(self)

    async def needs_attention(
        self,
        backup_days: float | None = 7,
        *,
        snapshot_days: float | None = None,
        smart: bool = True,
    ) -> list[Finding]:
        """What is wrong, the worst first, and then what could not be checked.

        A backup older than `backup_days` is not recent; `None` leaves that check out. Snapshots
        are checked only if `snapshot_days` is given, as that takes a request for each guest.
        `smart=False` leaves out the disks' SMART data, since reading it wakes a sleeping disk.
        """
        from proxmox_sdk.workflows.health.attention import needs_attention

        return await needs_attention(self, backup_days, snapshot_days, smart=smart)

    async def preview(self, request: Request) -> Preview:
        """What sending this request would do: its guests, old and new values, and its risk."""
        from proxmox_sdk.workflows.raw_calls.present_state import preview

        return await preview(self, request)

    async def aftermath(
        self, request: Request, before: Preview | None = None, error: ProxmoxError | None = None
    ) -> Aftermath:
        """What a request has left, once it and its task have ended, such as pending changes.

        After an `error`, the preview from `before` tells what was stored in spite of it.
        """
        from proxmox_sdk.workflows.raw_calls.present_state import aftermath

        return await aftermath(self, request, before, error)

    @property
    def plan(self) -> AsyncPlanner:
        """The jobs below, described and not yet run: `await pve.plan.drain("pve1")`."""
        from proxmox_sdk.workflows.planner import AsyncPlanner

        return AsyncPlanner(self)

    async def create_vm(
        self,
        name: str,
        *,
        node: str | None = None,
        vmid: int | None = None,
        cores: int = defaults.CORES,
        memory: int = defaults.VM_MEMORY,
        disk: float | str | None = defaults.VM_DISK,
        storage: str | None = None,
        iso: str | Volume | None = None,
        ostype: str = defaults.VM_OSTYPE,
        bridge: str | None = defaults.BRIDGE,
        vlan: int | None = None,
        user: str | None = None,
        password: str | None = None,
        ssh_keys: SshKeys | None = None,
        ip: str | None = None,
        gateway: str | None = None,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
        **run: Unpack[RunOptions],
    ) -> AsyncGuest:
        """Create a VM, empty or with an ISO. `memory` is in MiB and `disk` in GiB.

        Without `node`, `storage` or `vmid` it takes the roomiest and a free id. A user, password,
        key or address adds a cloud-init drive. `config` sets any other key, and replaces a
        default, but may not disagree with a keyword that is given.
        """
        return await _run_job(self.plan.create_vm, locals())

    async def create_container(
        self,
        name: str,
        image: str | Volume,
        *,
        node: str | None = None,
        vmid: int | None = None,
        cores: int = defaults.CORES,
        memory: int = defaults.CONTAINER_MEMORY,
        disk: float | str = defaults.CONTAINER_DISK,
        storage: str | None = None,
        ostype: str | None = None,
        bridge: str | None = defaults.BRIDGE,
        vlan: int | None = None,
        password: str | None = None,
        ssh_keys: SshKeys | None = None,
        ip: str | None = defaults.CONTAINER_IP,
        gateway: str | None = None,
        unprivileged: bool = True,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
        **run: Unpack[RunOptions],
    ) -> AsyncGuest:
        """Create a container from an image: its volume id, its file name or the start of that.

        `password` and `ssh_keys` are root's. The rest is as for `create_vm`.
        """
        return await _run_job(self.plan.create_container, locals())

    async def restore(
        self,
        backup: str | Volume,
        *,
        node: str | None = None,
        vmid: int | None = None,
        storage: str | None = None,
        pool: str | None = None,
        unique: bool | None = None,
        start: bool = False,
        **run: Unpack[RunOptions],
    ) -> AsyncGuest:
        """Make a new guest from a backup. This never overwrites one; `guest.restore` does.

        It gets new MAC addresses unless it has the backup's own id or `unique` is false. Each
        volume goes to the storage that it was on, unless `storage` names one for all.
        """
        return await _run_job(self.plan.restore, locals())

    async def download_template(
        self,
        source: str,
        *,
        node: str | None = None,
        storage: str | None = None,
        filename: str | None = None,
        checksum: str | None = None,
        **run: Unpack[RunOptions],
    ) -> JobResult:
        """Have a node download an ISO or a container image, and never over an existing file.

        `source` is a URL, or an image of Proxmox's index such as `"debian-12-standard"`.
        `checksum` is the hex digest of a URL's file. The result's `volume` is the new volume id.
        """
        return await _run_job(self.plan.download_template, locals())

    async def power_guests(
        self,
        action: PowerAction,
        *,
        tag: str | None = None,
        pool: str | None = None,
        node: str | None = None,
        guests: Sequence[str | int] | None = None,
        concurrency: int = 4,
        check: bool = True,
        **run: Unpack[RunOptions],
    ) -> BulkResult:
        """Start, shut down or otherwise power the guests of a `tag`, `pool`, `node` or list.

        `pool="lab/*"` takes in the sub-pools of `lab`. If a guest fails, the others are still done
        and then `BulkJobError` is raised. `check=False` returns its `result` instead.
        """
        return await _run_job(self.plan.power_guests, locals())

    async def snapshot_guests(
        self,
        name: str,
        *,
        description: str | None = None,
        memory: bool = False,
        tag: str | None = None,
        pool: str | None = None,
        node: str | None = None,
        guests: Sequence[str | int] | None = None,
        concurrency: int = 4,
        check: bool = True,
        **run: Unpack[RunOptions],
    ) -> BulkResult:
        """Take a snapshot of each guest that is chosen as for `power_guests`."""
        return await _run_job(self.plan.snapshot_guests, locals())

    async def backup_guests(
        self,
        *,
        storage: str | None = None,
        mode: BackupMode = "snapshot",
        notes: str | None = None,
        prune: bool = False,
        tag: str | None = None,
        pool: str | None = None,
        node: str | None = None,
        guests: Sequence[str | int] | None = None,
        concurrency: int = 4,
        check: bool = True,
        **run: Unpack[RunOptions],
    ) -> BulkResult:
        """Back up each guest that is chosen as for `power_guests`."""
        return await _run_job(self.plan.backup_guests, locals())

    async def drain(
        self,
        node: str,
        *,
        target: str | None = None,
        overcommit: bool = False,
        concurrency: int = 2,
        check: bool = True,
        **run: Unpack[RunOptions],
    ) -> BulkResult:
        """Migrate every guest off a node, to `target` or to the roomiest nodes that take them.

        A guest moves only where its memory fits, unless `overcommit` is set. `BulkJobError` is
        raised unless the node is then known to be empty and to stay so; see `check`.
        """
        return await _run_job(self.plan.drain, locals())
