# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuNuma(PropertyString):
    """The `numa` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(required=("cpus",))

    cpus: str | None = None
    """vCPUs in this NUMA node, such as 0-3;8."""
    hostnodes: str | None = None
    """NUMA nodes of the host that supply the memory."""
    memory: float | None = None
    """Memory in this NUMA node, in MiB."""
    policy: Literal["preferred", "bind", "interleave"] | str | None = None
    """How strictly the memory keeps to hostnodes."""
