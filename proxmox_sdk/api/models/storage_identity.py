# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class StorageIdentity(Model):
    """The result of `nodes(node).storage(storage).identity.get()`."""

    id: str | None = None
    """Opaque id of the backend."""
    type: (
        Literal[
            "btrfs",
            "cephfs",
            "cifs",
            "dir",
            "esxi",
            "iscsi",
            "iscsidirect",
            "lvm",
            "lvmthin",
            "nfs",
            "pbs",
            "rbd",
            "zfs",
            "zfspool",
        ]
        | str
        | None
    ) = None
    """Kind of storage."""
