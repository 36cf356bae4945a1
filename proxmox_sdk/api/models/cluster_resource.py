# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.fields import Items
from proxmox_sdk.core.model import Model


class ClusterResource(Model):
    """A row of the result of `cluster.resources.get()`."""

    cgroup_mode: Annotated[int | None, Field(alias="cgroup-mode")] = None
    """Version of cgroups that the node runs."""
    content: str | None = None
    """Kinds of data that the storage may hold."""
    cpu: float | None = None
    """CPU in use, as a fraction of maxcpu; 1 is all of it."""
    disk: int | None = None
    """Space used on the storage or root disk, in bytes; normally 0 for a VM."""
    diskread: int | None = None
    """Bytes that the guest has read from disk since it started."""
    diskwrite: int | None = None
    """Bytes that the guest has written to disk since it started."""
    hastate: str | None = None
    """The guest's state under HA, if it is protected."""
    host_arch: Annotated[Literal["x86_64", "aarch64"] | str | None, Field(alias="host-arch")] = None
    """Processor architecture of the node."""
    id: str | None = None
    """Key of the entry, such as qemu/100, node/pve1 or storage/pve1/local."""
    level: str | None = None
    """Code of the node's subscription level; empty without one."""
    lock: str | None = None
    """Operation that has the guest locked, such as backup."""
    maxcpu: float | None = None
    """Logical CPUs of the node or guest."""
    maxdisk: int | None = None
    """Size of the storage or root disk, in bytes."""
    maxmem: int | None = None
    """Memory of the node or guest, in bytes."""
    mem: int | None = None
    """Memory in use, in bytes."""
    memhost: int | None = None
    """Memory that the VM takes up on its node, in bytes."""
    name: str | None = None
    """Name of the guest."""
    netin: int | None = None
    """Bytes that the guest has received since it started."""
    netout: int | None = None
    """Bytes that the guest has sent since it started."""
    network: str | None = None
    """Name of the zone or fabric."""
    network_type: Annotated[Literal["fabric", "zone"] | str | None, Field(alias="network-type")] = (
        None
    )
    """Whether the network is a zone or a fabric."""
    node: str | None = None
    """Node that the resource is on."""
    plugintype: str | None = None
    """Kind of storage, such as zfspool or nfs."""
    pool: str | None = None
    """Resource pool that the entry is or belongs to."""
    protocol: str | None = None
    """Routing protocol of the fabric."""
    sdn: str | None = None
    """Name of the SDN zone."""
    shared: bool | None = None
    """Whether all nodes see the same data on the storage."""
    status: str | None = None
    """Such as running or stopped for a guest, online for a node, available for a storage;
    unknown without fresh data.
    """
    storage: str | None = None
    """Name of the storage."""
    tags: Items = Field(default_factory=list)
    """Labels on the guest."""
    template: bool | None = None
    """Whether the guest is a template."""
    type: (
        Literal["node", "storage", "pool", "qemu", "lxc", "openvz", "sdn", "network"] | str | None
    ) = None
    """Kind of resource; qemu is a VM and lxc a container."""
    uptime: int | None = None
    """Seconds since the node or guest started."""
    vmid: int | None = None
    """Numeric id of the guest."""
    zone_type: Annotated[str | None, Field(alias="zone-type")] = None
    """Kind of SDN zone."""
