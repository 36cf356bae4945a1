# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, SizedPropertyString


class QemuVirtio(SizedPropertyString):
    """The `virtio` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(
        default_key="file",
        aliases={
            "bps_rd_length": "bps_rd_max_length",
            "bps_wr_length": "bps_wr_max_length",
            "iops_rd_length": "iops_rd_max_length",
            "iops_wr_length": "iops_wr_max_length",
            "volume": "file",
        },
    )

    aio: Literal["native", "threads", "io_uring"] | str | None = None
    """How QEMU submits I/O to the node's kernel."""
    backup: bool | None = None
    """Turn off to leave the disk out of backups."""
    bps: int | None = None
    """Limit on reads plus writes, in bytes per second."""
    bps_max_length: int | None = None
    """Seconds that a throughput burst may last."""
    bps_rd: int | None = None
    """Limit on reads, in bytes per second."""
    bps_rd_max_length: int | None = None
    """Seconds that a read throughput burst may last."""
    bps_wr: int | None = None
    """Limit on writes, in bytes per second."""
    bps_wr_max_length: int | None = None
    """Seconds that a write throughput burst may last."""
    cache: Literal["none", "writethrough", "writeback", "unsafe", "directsync"] | str | None = None
    """How the node's page cache is used; unsafe ignores flushes and can lose data."""
    cyls: int | None = None
    """Cylinders of a forced disk geometry; dropped in PVE 9."""
    detect_zeroes: bool | None = None
    """Spot writes of all zeroes and store them cheaply."""
    discard: Literal["ignore", "on"] | str | None = None
    """Set to on to let the guest's TRIM free space on thin storage."""
    file: str | None = None
    """Volume id such as local-lvm:vm-100-disk-0, or STORAGE:GIB to create a disk."""
    format: Literal["raw", "qcow", "qed", "qcow2", "vmdk", "cloop"] | str | None = None
    """Image format of the volume."""
    heads: int | None = None
    """Heads of a forced disk geometry; dropped in PVE 9."""
    import_from: Annotated[str | None, Field(alias="import-from")] = None
    """Volume id or path of an image to copy into a new disk; give the disk as STORAGE:0."""
    iops: int | None = None
    """Limit on reads plus writes, in operations per second."""
    iops_max: int | None = None
    """Operations per second allowed in a burst."""
    iops_max_length: int | None = None
    """Seconds that a burst of operations may last."""
    iops_rd: int | None = None
    """Limit on reads, in operations per second."""
    iops_rd_max: int | None = None
    """Reads per second allowed in a burst."""
    iops_rd_max_length: int | None = None
    """Seconds that a burst of read operations may last."""
    iops_wr: int | None = None
    """Limit on writes, in operations per second."""
    iops_wr_max: int | None = None
    """Writes per second allowed in a burst."""
    iops_wr_max_length: int | None = None
    """Seconds that a burst of write operations may last."""
    iothread: bool | None = None
    """Give the disk an I/O thread of its own; SCSI disks need virtio-scsi-single for that."""
    mbps: float | None = None
    """Limit on reads plus writes, in MiB/s."""
    mbps_max: float | None = None
    """Throughput allowed in a burst, in MiB/s."""
    mbps_rd: float | None = None
    """Limit on reads, in MiB/s."""
    mbps_rd_max: float | None = None
    """Read throughput allowed in a burst, in MiB/s."""
    mbps_wr: float | None = None
    """Limit on writes, in MiB/s."""
    mbps_wr_max: float | None = None
    """Write throughput allowed in a burst, in MiB/s."""
    media: Literal["cdrom", "disk"] | str | None = None
    """Whether the guest sees a hard disk or a CD drive."""
    replicate: bool | None = None
    """Turn off to leave the disk out of storage replication."""
    rerror: Literal["ignore", "report", "stop"] | str | None = None
    """What happens when a read fails; stop pauses the VM."""
    ro: bool | None = None
    """Let the guest read the disk but not write to it."""
    secs: int | None = None
    """Sectors per track of a forced disk geometry; dropped in PVE 9."""
    serial: str | None = None
    """Serial number that the guest sees, percent-encoded."""
    shared: bool | None = None
    """Claim that every node reaches this volume, so that migration does not copy it."""
    size: str | None = None
    """Size on record, such as 32G; editing it resizes nothing (see
    `nodes(node).qemu(vmid).resize.put()`).
    """
    snapshot: bool | None = None
    """Throw away all writes when the VM stops."""
    trans: Literal["none", "lba", "auto"] | str | None = None
    """How the BIOS translates a forced disk geometry; dropped in PVE 9."""
    werror: Literal["enospc", "ignore", "report", "stop"] | str | None = None
    """What happens when a write fails; stop pauses the VM, enospc does so only when storage is
    full.
    """
