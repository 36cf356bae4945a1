"""What is known about a guest from a listing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from proxmox_sdk.workflows.plain_data import PlainData

if TYPE_CHECKING:
    from proxmox_sdk.models import ClusterResource

GuestKind = Literal["vm", "container"]


@dataclass(frozen=True)
class GuestInfo(PlainData):
    """A VM or container as it was last seen. Sizes are bytes, and what is unknown is `None`.

    Attributes:
        vmid: Its id.
        kind: vm or container.
        node: The node that it is on.
        name: Its name, which other guests may share.
        status: running, stopped, paused, deleted or unknown.
        template: Whether it is a template.
        tags: Its tags.
        pool: Its resource pool.
        lock: The kind of job that has locked it.
        ha_state: Its state under high availability.
        uptime: Seconds since it started.
        cpu: The share of its CPUs in use, from 0 to 1.
        cpus: How many CPUs it has.
        mem: Bytes of memory in use.
        maxmem: Bytes of memory that it has.
        maxdisk: Bytes of its boot disk.
    """

    vmid: int
    kind: GuestKind
    node: str
    name: str | None = None
    status: str = "unknown"
    template: bool = False
    tags: tuple[str, ...] = ()
    pool: str | None = None
    lock: str | None = None
    ha_state: str | None = None
    uptime: int | None = None
    cpu: float | None = None
    cpus: float | None = None
    mem: int | None = None
    maxmem: int | None = None
    maxdisk: int | None = None

    def __str__(self) -> str:
        return f"{self.name} ({self.vmid})" if self.name else f"{self.noun} {self.vmid}"

    def _repr_html_(self) -> str:
        from proxmox_sdk.workflows.notebook_tables import guests_html

        return guests_html([self])

    @property
    def noun(self) -> str:
        """The kind as a sentence spells it."""
        return "VM" if self.kind == "vm" else "container"


def api_type(guest: GuestInfo) -> Literal["qemu", "lxc"]:
    """Its kind as the API's paths and parameters have it."""
    return "qemu" if guest.kind == "vm" else "lxc"


def sid_of(guest: GuestInfo) -> str:
    """Its id under high availability."""
    return f"{'vm' if guest.kind == 'vm' else 'ct'}:{guest.vmid}"


def guests_in(resources: Sequence[ClusterResource]) -> list[GuestInfo]:
    """The guests among the rows of /cluster/resources, by id."""
    guests = [
        GuestInfo(
            vmid=row.vmid,
            kind="vm" if row.type == "qemu" else "container",
            node=row.node,
            name=row.name or None,
            status=row.status or "unknown",
            template=bool(row.template),
            tags=tuple(row.tags or ()),
            pool=row.pool,
            lock=row.lock,
            ha_state=row.hastate,
            uptime=row.uptime,
            cpu=row.cpu,
            cpus=row.maxcpu,
            mem=row.mem,
            maxmem=row.maxmem,
            maxdisk=row.maxdisk,
        )
        for row in resources
        if row.type in ("qemu", "lxc") and row.vmid is not None and row.node is not None
    ]
    return sorted(guests, key=lambda guest: guest.vmid)
