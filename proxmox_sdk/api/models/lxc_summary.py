# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from pydantic import Field

from proxmox_sdk.core.fields import Items
from proxmox_sdk.core.model import Model


class LxcSummary(Model):
    """A row of the result of `nodes(node).lxc.get()`."""

    cpu: float | None = None
    """CPU load as a fraction of the guest's own CPUs; 1 means all are busy."""
    cpus: float | None = None
    """Number of CPUs that the guest can use."""
    disk: int | None = None
    """Space used on the root volume, in bytes; 0 when the container is stopped."""
    diskread: int | None = None
    """Bytes read from disk since the guest started."""
    diskwrite: int | None = None
    """Bytes written to disk since the guest started."""
    lock: str | None = None
    """Why the guest is locked, such as backup or migrate; absent if it is not."""
    maxdisk: int | None = None
    """Size of the root volume, in bytes."""
    maxmem: int | None = None
    """Configured memory, in bytes."""
    maxswap: int | None = None
    """Configured swap, in bytes."""
    mem: int | None = None
    """Memory in use, in bytes."""
    name: str | None = None
    """Name of the guest."""
    netin: int | None = None
    """Bytes received from the network since the guest started."""
    netout: int | None = None
    """Bytes sent to the network since the guest started."""
    pid: int | None = None
    """Id of the VM's QEMU process on the node."""
    pressurecpufull: float | None = None
    """Percent of a 10-second window in which all the guest's processes waited for a CPU."""
    pressurecpusome: float | None = None
    """Percent of a 10-second window in which at least one process waited for a CPU."""
    pressureiofull: float | None = None
    """Percent of a 10-second window in which all the guest's processes waited for I/O."""
    pressureiosome: float | None = None
    """Percent of a 10-second window in which at least one process waited for I/O."""
    pressurememoryfull: float | None = None
    """Percent of a 10-second window in which all the guest's processes waited for memory."""
    pressurememorysome: float | None = None
    """Percent of a 10-second window in which at least one process waited for memory."""
    status: Literal["stopped", "running"] | str | None = None
    """Whether the guest is running; a paused VM counts as running."""
    swap: int | None = None
    """Swap in use, in bytes."""
    tags: Items = Field(default_factory=list)
    """Labels attached to the guest."""
    template: bool | None = None
    """Whether the guest is a template."""
    type: str | None = None
    """Kind of guest; always lxc."""
    uptime: int | None = None
    """Seconds since the guest started; 0 when it is stopped."""
    vmid: int | None = None
    """Numeric id of the guest."""
