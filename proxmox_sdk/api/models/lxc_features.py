# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import PropertyString


class LxcFeatures(PropertyString):
    """The `features` setting of `nodes(node).lxc.post()`, as keys and values."""

    force_rw_sys: bool | None = None
    """Make /sys writable in an unprivileged container; can break systemd-networkd."""
    fuse: bool | None = None
    """Permit FUSE mounts, which can hang backups and snapshots that freeze the container."""
    keyctl: bool | None = None
    """Permit kernel keyrings in an unprivileged container, as Docker needs."""
    mknod: bool | None = None
    """Let an unprivileged container create some device nodes (experimental)."""
    mount: str | None = None
    """Filesystem types that the container may mount, such as nfs;cifs. Weakens isolation."""
    nesting: bool | None = None
    """Permit containers inside this one, as Docker and recent systemd need; reveals the node's
    /proc and /sys.
    """
