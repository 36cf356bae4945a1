# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, SizedPropertyString


class LxcMountPoint(SizedPropertyString):
    """The `mp` setting of `nodes(node).lxc.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="volume", required=("mp",))

    acl: bool | None = None
    """Turn POSIX ACLs on or off for the mount."""
    backup: bool | None = None
    """Back this volume up with the container; off if omitted, and never for bind mounts."""
    idmap: str | None = None
    """Owner mapping for this mount alone: entries such as u:1000:2000:1 (kind, id inside, id on
    disk, count), joined by semicolons.
    """
    keepattrs: bool | None = None
    """Give the mount the owner and mode of the directory that it covers."""
    mountoptions: str | None = None
    """Mount flags such as noatime, joined by semicolons."""
    mp: str | None = None
    """Where it appears inside the container."""
    quota: bool | None = None
    """Support per-user disk quotas; not on ZFS."""
    replicate: bool | None = None
    """Turn off to leave the volume out of storage replication."""
    ro: bool | None = None
    """Mount it read-only."""
    shared: bool | None = None
    """Claim that a bind or device mount exists on every node, so that the container may migrate."""
    size: str | None = None
    """Size on record, such as 8G; editing it resizes nothing (see
    `nodes(node).lxc(vmid).resize.put()`).
    """
    volume: str | None = None
    """Volume id, STORAGE:GIB to create a volume, or a directory or device on the node."""
