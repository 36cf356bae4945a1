# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class QemuFeatureCheck(Model):
    """The result of `nodes(node).qemu(vmid).feature.get()`."""

    hasFeature: bool | None = None
    """Whether every disk of the guest supports it."""
    nodes: list[str] | None = None
    """Nodes that have all the VM's storages available."""
