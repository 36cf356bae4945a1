# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence


class ClusterMappingApi(Resource):
    """`/cluster/mapping`"""

    __slots__ = ()

    @property
    def dir(self) -> ClusterMappingDirApi:
        """`/cluster/mapping/dir`"""
        return ClusterMappingDirApi(self._session, self._path + "/dir")

    @property
    def pci(self) -> ClusterMappingPciApi:
        """`/cluster/mapping/pci`"""
        return ClusterMappingPciApi(self._session, self._path + "/pci")

    @property
    def usb(self) -> ClusterMappingUsbApi:
        """`/cluster/mapping/usb`"""
        return ClusterMappingUsbApi(self._session, self._path + "/usb")

    def get(self) -> list[models.IndexEntry]:
        """List the kinds of resource mapping.

        Below it: `.dir`, `.pci`, `.usb`.

        `GET /cluster/mapping`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])


class ClusterMappingDirApi(Resource):
    """`/cluster/mapping/dir`"""

    __slots__ = ()

    def __call__(self, id: str | int | None, /) -> ClusterMappingDirItemApi:
        """`/cluster/mapping/dir/{id}`"""
        return ClusterMappingDirItemApi(self._session, self._path + "/" + path_segment("id", id))

    def get(self, *, check_node: str | None = None) -> list[models.DirectoryMapping]:
        """List the host directories mapped for sharing with VMs.

        `GET /cluster/mapping/dir`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Mapping.Audit, Mapping.Modify, Mapping.Use).

        Args:
            check_node: Also test each mapping against this node and report what does not match.
        """
        return self._typed("GET", {"check-node": check_node}, list[models.DirectoryMapping])

    def post(
        self,
        *,
        id: str,
        map: Sequence[str | models.DirectoryMappingTarget],
        description: str | None = None,
    ) -> None:
        """Give a host directory a cluster-wide name, so that VMs can mount it with virtiofs.

        Attach it through a VM's virtiofs setting with `nodes(node).qemu(vmid).config.put()`.

        `POST /cluster/mapping/dir`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/dir.

        Args:
            id: Name of the mapping, by which VMs refer to it.
            map: The whole list of entries, one per node, such as node=pve1,path=/srv/share.
            description: Free-text note on the mapping.
        """
        self._nothing("POST", {"id": id, "map": map, "description": description})


class ClusterMappingDirItemApi(Resource):
    """`/cluster/mapping/dir/{id}`"""

    __slots__ = ()

    def get(self) -> models.DirectoryMapping:
        """Show one directory mapping's path on each node.

        `GET /cluster/mapping/dir/{id}`, in PVE 8.4 to 9.2. Privileges: Mapping.Use on
        /mapping/dir/{id} or Mapping.Modify on /mapping/dir/{id} or Mapping.Audit on
        /mapping/dir/{id}.
        """
        return self._typed("GET", {}, models.DirectoryMapping)

    def put(
        self,
        *,
        delete: str | Sequence[str] | None = None,
        description: str | None = None,
        digest: str | None = None,
        map: Sequence[str | models.DirectoryMappingTarget] | None = None,
    ) -> None:
        """Change a directory mapping's paths or description.

        `PUT /cluster/mapping/dir/{id}`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/dir/{id}.

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            description: Free-text note on the mapping.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            map: The whole list of entries, one per node, such as node=pve1,path=/srv/share.
        """
        self._nothing(
            "PUT",
            {
                "delete": joined("delete", delete),
                "description": description,
                "digest": digest,
                "map": map,
            },
        )

    def delete(self) -> None:
        """Delete a directory mapping; the files stay.

        VMs that still refer to it fail to start.

        `DELETE /cluster/mapping/dir/{id}`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/dir.
        """
        self._nothing("DELETE", {})


class ClusterMappingPciApi(Resource):
    """`/cluster/mapping/pci`"""

    __slots__ = ()

    def __call__(self, id: str | int | None, /) -> ClusterMappingPciItemApi:
        """`/cluster/mapping/pci/{id}`"""
        return ClusterMappingPciItemApi(self._session, self._path + "/" + path_segment("id", id))

    def get(self, *, check_node: str | None = None) -> list[models.PciMapping]:
        """List the cluster's named PCI devices for passthrough.

        `GET /cluster/mapping/pci`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Mapping.Audit, Mapping.Modify, Mapping.Use).

        Args:
            check_node: Also test each mapping against this node and report what does not match.
        """
        return self._typed("GET", {"check-node": check_node}, list[models.PciMapping])

    def post(
        self,
        *,
        id: str,
        map: Sequence[str | models.PciMappingTarget],
        description: str | None = None,
        live_migration_capable: bool | None = None,
        mdev: bool | None = None,
    ) -> None:
        """Give PCI devices on one or more nodes a cluster-wide name for passthrough.

        Find devices with `nodes(node).hardware.pci.get()`; attach the mapping through a VM's
        hostpci setting with `nodes(node).qemu(vmid).config.put()`.

        `POST /cluster/mapping/pci`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/pci.

        Args:
            id: Name of the mapping, by which VMs refer to it.
            map: The whole list of devices, each like node=pve1,path=0000:01:00.0,id=10de:2231,
                plus iommugroup and subsystem-id where it has them.
            description: Free-text note on the mapping.
            live_migration_capable: Allow live migration of VMs that use the device;
                experimental, and the driver must support it. Default: off.
            mdev: Hand out mediated slices of the device, such as vGPUs, not the whole of it.
                Default: off.
        """
        self._nothing(
            "POST",
            {
                "id": id,
                "map": map,
                "description": description,
                "live-migration-capable": live_migration_capable,
                "mdev": mdev,
            },
        )


class ClusterMappingPciItemApi(Resource):
    """`/cluster/mapping/pci/{id}`"""

    __slots__ = ()

    def get(self) -> models.PciMapping:
        """Show one PCI mapping's devices on each node.

        `GET /cluster/mapping/pci/{id}`, in PVE 8.4 to 9.2. Privileges: Mapping.Use on
        /mapping/pci/{id} or Mapping.Modify on /mapping/pci/{id} or Mapping.Audit on
        /mapping/pci/{id}.
        """
        return self._typed("GET", {}, models.PciMapping)

    def put(
        self,
        *,
        delete: str | Sequence[str] | None = None,
        description: str | None = None,
        digest: str | None = None,
        live_migration_capable: bool | None = None,
        map: Sequence[str | models.PciMappingTarget] | None = None,
        mdev: bool | None = None,
    ) -> None:
        """Change a PCI mapping's devices or options.

        `PUT /cluster/mapping/pci/{id}`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/pci/{id}.

        Args:
            delete: Names of settings to remove, so that they fall back to their defaults.
            description: Free-text note on the mapping.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            live_migration_capable: Allow live migration of VMs that use the device;
                experimental, and the driver must support it. Default: off.
            map: The whole list of devices, each like node=pve1,path=0000:01:00.0,id=10de:2231,
                plus iommugroup and subsystem-id where it has them.
            mdev: Hand out mediated slices of the device, such as vGPUs, not the whole of it.
                Default: off.
        """
        self._nothing(
            "PUT",
            {
                "delete": joined("delete", delete),
                "description": description,
                "digest": digest,
                "live-migration-capable": live_migration_capable,
                "map": map,
                "mdev": mdev,
            },
        )

    def delete(self) -> None:
        """Delete a PCI mapping.

        VMs that still refer to it fail to start.

        `DELETE /cluster/mapping/pci/{id}`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/pci.
        """
        self._nothing("DELETE", {})


class ClusterMappingUsbApi(Resource):
    """`/cluster/mapping/usb`"""

    __slots__ = ()

    def __call__(self, id: str | int | None, /) -> ClusterMappingUsbItemApi:
        """`/cluster/mapping/usb/{id}`"""
        return ClusterMappingUsbItemApi(self._session, self._path + "/" + path_segment("id", id))

    def get(self, *, check_node: str | None = None) -> list[models.UsbMapping]:
        """List the cluster's named USB devices for passthrough.

        `GET /cluster/mapping/usb`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Mapping.Audit, Mapping.Modify, Mapping.Use).

        Args:
            check_node: Also test each mapping against this node and report what does not match.
        """
        return self._typed("GET", {"check-node": check_node}, list[models.UsbMapping])

    def post(
        self,
        *,
        id: str,
        map: Sequence[str | models.UsbMappingTarget],
        description: str | None = None,
    ) -> None:
        """Give a USB device on one or more nodes a cluster-wide name for passthrough.

        Find devices with `nodes(node).hardware.usb.get()`; attach the mapping through a VM's
        usb setting with `nodes(node).qemu(vmid).config.put()`.

        `POST /cluster/mapping/usb`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/usb.

        Args:
            id: Name of the mapping, by which VMs refer to it.
            map: The whole list of devices, one per node, each like node=pve1,id=046d:c52b; add
                path=1-2 to go by port.
            description: Free-text note on the mapping.
        """
        self._nothing("POST", {"id": id, "map": map, "description": description})


class ClusterMappingUsbItemApi(Resource):
    """`/cluster/mapping/usb/{id}`"""

    __slots__ = ()

    def get(self) -> models.UsbMapping:
        """Show one USB mapping's device on each node.

        `GET /cluster/mapping/usb/{id}`, in PVE 8.4 to 9.2. Privileges: Mapping.Audit on
        /mapping/usb/{id} or Mapping.Use on /mapping/usb/{id} or Mapping.Modify on
        /mapping/usb/{id}.
        """
        return self._typed("GET", {}, models.UsbMapping)

    def put(
        self,
        *,
        map: Sequence[str | models.UsbMappingTarget],
        delete: str | Sequence[str] | None = None,
        description: str | None = None,
        digest: str | None = None,
    ) -> None:
        """Change a USB mapping's devices or description.

        `PUT /cluster/mapping/usb/{id}`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/usb/{id}.

        Args:
            map: The whole list of devices, one per node, each like node=pve1,id=046d:c52b; add
                path=1-2 to go by port.
            delete: Names of settings to remove, so that they fall back to their defaults.
            description: Free-text note on the mapping.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
        """
        self._nothing(
            "PUT",
            {
                "map": map,
                "delete": joined("delete", delete),
                "description": description,
                "digest": digest,
            },
        )

    def delete(self) -> None:
        """Delete a USB mapping.

        VMs that still refer to it fail to start.

        `DELETE /cluster/mapping/usb/{id}`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/usb.
        """
        self._nothing("DELETE", {})
