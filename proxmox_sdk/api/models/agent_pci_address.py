# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AgentPciAddress(Model):
    """`pci-controller` in the result of `nodes(node).qemu(vmid).agent.get_fsinfo.get()`."""

    bus: int | None = None
    """Number of the PCI bus."""
    domain: int | None = None
    """Number of the PCI domain."""
    function: int | None = None
    """Number of the PCI function."""
    slot: int | None = None
    """Number of the PCI slot."""
