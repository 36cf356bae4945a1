# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class LxcFeatureCheck(Model):
    """The result of `nodes(node).lxc(vmid).feature.get()`."""

    hasFeature: bool | None = None
    """Whether every disk of the guest supports it."""
