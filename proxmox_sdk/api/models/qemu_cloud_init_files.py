# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import PropertyString


class QemuCloudInitFiles(PropertyString):
    """The `cicustom` setting of `nodes(node).qemu.post()`, as keys and values."""

    meta: str | None = None
    """Snippet to use as meta data."""
    network: str | None = None
    """Snippet to use as network configuration."""
    user: str | None = None
    """Snippet to use as user data, such as local:snippets/user.yaml."""
    vendor: str | None = None
    """Snippet to use as vendor data, which adds to the generated user data."""
