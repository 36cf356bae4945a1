# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ScannedGlusterVolume(Model):
    """A row of the result of `nodes(node).scan.glusterfs.get()`."""

    volname: str | None = None
    """Name of the Gluster volume."""
