# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeStatusCpuinfo(Model):
    """`cpuinfo` in the result of `nodes(node).status.get()`."""

    cores: int | None = None
    """Physical cores, over all sockets."""
    cpus: int | None = None
    """Logical CPUs, counting each thread."""
    family: int | None = None
    """Family number of the processor."""
    flags: str | None = None
    """Features of the processor, separated by spaces."""
    hvm: bool | None = None
    """Whether the processor offers hardware virtualisation."""
    mhz: float | None = None
    """Clock speed, in MHz."""
    model: str | None = None
    """Product name of the processor."""
    sockets: int | None = None
    """Number of physical processors."""
    user_hz: int | None = None
    """Clock ticks per second in process times."""
    vendor: str | None = None
    """Maker of the processor, such as GenuineIntel."""
