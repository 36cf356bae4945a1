# Generated from proxmox_sdk/workflows/_async/entry.py by `python -m codegen generate`. Do not edit.
"""The jobs on the client. Each imports its code on first use, so plain API calls load none."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from proxmox_sdk.api._sync import Api

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from proxmox_sdk.workflows._sync.guest import Guest
    from proxmox_sdk.workflows._sync.plan import Planning
    from proxmox_sdk.workflows._sync.planner import Planner
    from proxmox_sdk.workflows.power_rules import PowerAction
    from proxmox_sdk.workflows.results import BackupMode, BulkResult, JobResult, RunOptions
    from proxmox_sdk.workflows.volumes import Templates, Volume

R = TypeVar("R")


def _run_job(planning: Planning[R], arguments: Mapping[str, Any]) -> R:
    from proxmox_sdk.workflows._sync.plan import run_job

    return run_job(planning, arguments)


class Workflows(Api):
    """The API, and the jobs that take several of its calls."""

    def guest(self, name_or_id: str | int) -> Guest:
        """The VM or container with this name or id, on whichever node it is.

        Raises `AmbiguousNameError` if several have the name, and `NotFoundError` if none has.
        """
        from proxmox_sdk.workflows._sync.guest import find_guest

        return find_guest(self, name_or_id)

    def find_guests(
        self,
        query: str | None = None,
        *,
        status: str | None = None,
        tag: str | None = None,
        kind: str | None = None,
        node: str | None = None,
        pool: str | None = None,
        template: bool | None = None,
    ) -> list[Guest]:
        """The guests that match all that is given, by id. Their status can be ten seconds old.

        Each word of `query` is looked for in the name, id and tags. `kind` is `vm` or `container`.
        """
        from proxmox_sdk.workflows._sync.guest import Guest
        from proxmox_sdk.workflows._sync.lookup import list_named_guests
        from proxmox_sdk.workflows._sync.tracker import Tracker
        from proxmox_sdk.workflows.matching import filtered

        guests = list_named_guests(self)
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
        return [Guest(Tracker(self, guest)) for guest in found]

    def no_guests_hint(self) -> str | None:
        """Why this user may see no guests at all, or `None` if it sees some."""
        from proxmox_sdk.workflows.matching import NO_GUESTS_HINT

        return None if self.cluster.resources.get(type="vm") else NO_GUESTS_HINT

    def list_templates(self, *, node: str | None = None) -> Templates:
        """The template guests, ISOs and container images of the cluster or of one node."""
        from proxmox_sdk.workflows._sync.templates import list_templates

        return list_templates(self, node)

    @property
    def plan(self) -> Planner:
        """The jobs below, described and not yet run: `pve.plan.drain("pve1")`."""
        from proxmox_sdk.workflows._sync.planner import Planner

        return Planner(self)

    def create_vm(
        self,
        name: str,
        *,
        node: str | None = None,
        vmid: int | None = None,
        cores: int = 1,
        memory: int = 2048,
        disk: float | str | None = 32,
        storage: str | None = None,
        iso: str | Volume | None = None,
        ostype: str = "l26",
        bridge: str | None = "vmbr0",
        vlan: int | None = None,
        user: str | None = None,
        password: str | None = None,
        ssh_keys: str | Sequence[str] | None = None,
        ip: str | None = None,
        gateway: str | None = None,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
        **run: Unpack[RunOptions],
    ) -> Guest:
        """Create a VM, empty or with an ISO. `memory` is in MiB and `disk` in GiB.

        Without `node`, `storage` or `vmid` it takes the roomiest and a free id. A user, password,
        key or address adds a cloud-init drive. `config` sets any other key.
        """
        return _run_job(self.plan.create_vm, locals())

    def create_container(
        self,
        name: str,
        image: str | Volume,
        *,
        node: str | None = None,
        vmid: int | None = None,
        cores: int = 1,
        memory: int = 512,
        disk: float | str = 8,
        storage: str | None = None,
        ostype: str | None = None,
        bridge: str | None = "vmbr0",
        vlan: int | None = None,
        password: str | None = None,
        ssh_keys: str | Sequence[str] | None = None,
        ip: str | None = "dhcp",
        gateway: str | None = None,
        unprivileged: bool = True,
        tags: str | Sequence[str] | None = None,
        pool: str | None = None,
        description: str | None = None,
        config: Mapping[str, Any] | None = None,
        start: bool = False,
        wait_for_address: bool = False,
        **run: Unpack[RunOptions],
    ) -> Guest:
        """Create a container from an image: its volume id, its file name or the start of that.

        `password` and `ssh_keys` are root's. The rest is as for `create_vm`.
        """
        return _run_job(self.plan.create_container, locals())

    def restore(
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
    ) -> Guest:
        """Make a new guest from a backup. This never overwrites one; `guest.restore` does.

        It gets new MAC addresses unless it has the backup's own id or `unique` is false.
        """
        return _run_job(self.plan.restore, locals())

    def download_template(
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
        return _run_job(self.plan.download_template, locals())

    def power_guests(
        self,
        action: PowerAction,
        *,
        tag: str | None = None,
        pool: str | None = None,
        node: str | None = None,
        guests: Sequence[str | int] | None = None,
        concurrency: int = 4,
        **run: Unpack[RunOptions],
    ) -> BulkResult:
        """Start, shut down or otherwise power the guests of a `tag`, `pool`, `node` or list."""
        return _run_job(self.plan.power_guests, locals())

    def snapshot_guests(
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
        **run: Unpack[RunOptions],
    ) -> BulkResult:
        """Take a snapshot of each guest of a `tag`, `pool`, `node` or list."""
        return _run_job(self.plan.snapshot_guests, locals())

    def backup_guests(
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
        **run: Unpack[RunOptions],
    ) -> BulkResult:
        """Back up each guest of a `tag`, `pool`, `node` or list."""
        return _run_job(self.plan.backup_guests, locals())

    def drain(
        self,
        node: str,
        *,
        target: str | None = None,
        concurrency: int = 2,
        **run: Unpack[RunOptions],
    ) -> BulkResult:
        """Migrate every guest off a node, to `target` or to the roomiest nodes that take them."""
        return _run_job(self.plan.drain, locals())
