# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .bandwidth_limits import BandwidthLimits
from .prune_backups import PruneBackups


class StorageConfig(Model):
    """The result of `storage(storage).get()` and similar calls."""

    __secrets__ = ("encryption-key",)

    authsupported: str | None = None
    """Ceph authentication methods; a leftover that is rarely needed."""
    base: str | None = None
    """LVM: volume of another storage, such as an iSCSI LUN, that holds the volume group."""
    blocksize: str | None = None
    """ZFS: block size of new volumes, such as 16k."""
    bwlimit: BandwidthLimits | None = None
    """Speed caps on this storage by kind of job, in KiB/s."""
    comstar_hg: str | None = None
    """ZFS over iSCSI: host group on a Comstar target."""
    comstar_tg: str | None = None
    """ZFS over iSCSI: target group on a Comstar target."""
    content: str | None = None
    """What it may hold: images (VM disks), rootdir (container volumes), iso, vztmpl, backup,
    snippets, import.
    """
    content_dirs: Annotated[dict[str, str] | None, Field(alias="content-dirs")] = None
    """Other subdirectories for kinds of content, as pairs such as backup=my/dumps."""
    create_base_path: Annotated[bool | None, Field(alias="create-base-path")] = None
    """Make the storage's own directory when it is missing."""
    create_subdirs: Annotated[bool | None, Field(alias="create-subdirs")] = None
    """Make the usual subdirectories for its content."""
    data_pool: Annotated[str | None, Field(alias="data-pool")] = None
    """RBD: erasure-coded pool for the data, while pool keeps the metadata."""
    datastore: str | None = None
    """PBS: datastore on the backup server."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    disable: bool | None = None
    """Keep the definition, but stop using the storage."""
    domain: str | None = None
    """SMB: Windows domain of the account."""
    encryption_key: Annotated[str | None, Field(alias="encryption-key")] = None
    """PBS: key that encrypts backups before they leave the node, or autogen for a new one. Keep
    a copy elsewhere.
    """
    export: str | None = None
    """NFS: directory that the server exports; see `nodes(node).scan.nfs.get()`."""
    fingerprint: str | None = None
    """PBS: SHA-256 fingerprint of the server's certificate, needed if it is self-signed."""
    format: Literal["raw", "qcow2", "subvol", "vmdk"] | str | None = None
    """Image format that new disks get unless another is asked for."""
    fs_name: Annotated[str | None, Field(alias="fs-name")] = None
    """CephFS: which filesystem to mount."""
    fuse: bool | None = None
    """CephFS: use the FUSE client instead of the kernel's."""
    is_mountpoint: str | None = None
    """Count the storage as offline unless its path (yes), or the path given here, is mounted."""
    iscsiprovider: str | None = None
    """ZFS over iSCSI: target software on the server: comstar, istgt, iet or LIO."""
    krbd: bool | None = None
    """RBD: use the kernel driver for VM disks too, as containers always do."""
    lio_tpg: str | None = None
    """ZFS over iSCSI: portal group on a LIO target, such as tpg1."""
    master_pubkey: Annotated[str | None, Field(alias="master-pubkey")] = None
    """PBS: RSA public key (PEM, then base64) whose private half can recover the encryption key
    from any backup.
    """
    max_protected_backups: Annotated[int | None, Field(alias="max-protected-backups")] = None
    """How many backups of one guest may be protected; -1 for any number."""
    maxfiles: int | None = None
    """Old way to limit the backups kept per guest, 0 for all; use prune-backups."""
    mkdir: bool | None = None
    """Old switch for create-base-path and create-subdirs together."""
    monhost: str | None = None
    """Ceph: monitor addresses of a cluster that Proxmox does not run."""
    mountpoint: str | None = None
    """ZFS: where the pool or dataset is mounted."""
    namespace: str | None = None
    """PBS or RBD: namespace to work in."""
    nocow: bool | None = None
    """Btrfs: turn copy-on-write off for new images, and with it checksums and self-repair."""
    nodes: str | None = None
    """Nodes that use the storage; all if omitted."""
    nowritecache: bool | None = None
    """ZFS over iSCSI: turn the target's write cache off."""
    options: str | None = None
    """NFS or SMB: mount options, such as vers=4.2."""
    path: str | None = None
    """Directory on each node where the storage lives or is mounted."""
    pool: str | None = None
    """ZFS pool or dataset, or Ceph pool, that holds the volumes."""
    port: int | None = None
    """PBS or ESXi: port of the server, if not the usual one."""
    portal: str | None = None
    """iSCSI: address of the server, with a port if needed."""
    preallocation: Literal["off", "metadata", "falloc", "full"] | str | None = None
    """How much of a new raw or qcow2 image is reserved up front; for raw, metadata reserves
    nothing.
    """
    prune_backups: Annotated[PruneBackups | None, Field(alias="prune-backups")] = None
    """Which backups of each guest stay when pruning, such as keep-last=3,keep-weekly=4; a job's
    own rule wins.
    """
    saferemove: bool | None = None
    """LVM: overwrite a volume with zeroes when it is deleted."""
    saferemove_stepsize: Annotated[int | None, Field(alias="saferemove-stepsize")] = None
    """LVM: MiB zeroed at a time by saferemove."""
    saferemove_throughput: str | None = None
    """LVM: speed cap for saferemove, in bytes per second as cstream takes it."""
    server: str | None = None
    """Name or address of the server."""
    server2: str | None = None
    """GlusterFS: server to fall back on."""
    share: str | None = None
    """SMB: name of the share; see `nodes(node).scan.cifs.get()`."""
    shared: bool | None = None
    """Declare that all nodes see the same data here, so that migration copies nothing. It does
    not make it so.
    """
    skip_cert_verification: Annotated[bool | None, Field(alias="skip-cert-verification")] = None
    """ESXi: accept any TLS certificate from the server."""
    smbversion: Literal["default", "2.0", "2.1", "3", "3.0", "3.11"] | str | None = None
    """SMB: protocol version; default lets both sides agree on one."""
    snapshot_as_volume_chain: Annotated[bool | None, Field(alias="snapshot-as-volume-chain")] = None
    """Keep VM snapshots as chains of qcow2 volumes, which gives thick LVM snapshots too."""
    sparse: bool | None = None
    """ZFS: thin-provision new volumes instead of reserving their size."""
    storage: str | None = None
    """Name of the storage."""
    subdir: str | None = None
    """SMB or CephFS: directory within the share to mount."""
    tagged_only: bool | None = None
    """LVM: ignore logical volumes that lack a Proxmox guest tag."""
    target: str | None = None
    """iSCSI: name (IQN) of the target; see `nodes(node).scan.iscsi.get()`."""
    thinpool: str | None = None
    """LVM-thin: thin pool within vgname; see `nodes(node).scan.lvmthin.get()`."""
    transport: Literal["tcp", "rdma", "unix"] | str | None = None
    """GlusterFS: how to reach the server."""
    type: str | None = None
    """Kind of storage."""
    username: str | None = None
    """SMB, PBS, ESXi or Ceph: account to log in with."""
    vgname: str | None = None
    """LVM: existing volume group; see `nodes(node).scan.lvm.get()`."""
    volume: str | None = None
    """GlusterFS: volume on the server."""
    zfs_base_path: Annotated[str | None, Field(alias="zfs-base-path")] = None
    """ZFS over iSCSI: directory of the server's zvol devices; found by itself if omitted."""
