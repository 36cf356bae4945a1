# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence


class AsyncNodeHardwareApi(AsyncResource):
    """`/nodes/{node}/hardware`"""

    __slots__ = ()

    @property
    def pci(self) -> AsyncNodeHardwarePciApi:
        """`/nodes/{node}/hardware/pci`"""
        return AsyncNodeHardwarePciApi(self._session, self._path + "/pci")

    @property
    def usb(self) -> AsyncNodeHardwareUsbApi:
        """`/nodes/{node}/hardware/usb`

        List the USB devices plugged into a node.
        """
        return AsyncNodeHardwareUsbApi(self._session, self._path + "/usb")

    async def get(self) -> list[models.IndexEntry]:
        """List the kinds of hardware that a node can report on.

        Below it: `.pci`, `.usb`.

        `GET /nodes/{node}/hardware`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncNodeHardwarePciApi(AsyncResource):
    """`/nodes/{node}/hardware/pci`"""

    __slots__ = ()

    def __call__(self, pci_id_or_mapping: str | int | None, /) -> AsyncNodeHardwarePciItemApi:
        """`/nodes/{node}/hardware/pci/{pci-id-or-mapping}`"""
        return AsyncNodeHardwarePciItemApi(
            self._session, self._path + "/" + path_segment("pci_id_or_mapping", pci_id_or_mapping)
        )

    async def get(
        self, *, pci_class_blacklist: str | Sequence[str] | None = None, verbose: bool | None = None
    ) -> list[models.PciDevice]:
        """List a node's PCI devices with their IOMMU groups.

        `GET /nodes/{node}/hardware/pci`, in PVE 8.4 to 9.2. Privileges: one of Sys.Audit,
        Sys.Modify on /.

        Args:
            pci_class_blacklist: Two-digit hex classes to hide, joined by semicolons; empty
                shows memory controllers, bridges and processors too. Default: 05;06;0b.
            verbose: Add readable names and further details for each device. Default: on.
        """
        return await self._typed(
            "GET",
            {
                "pci-class-blacklist": joined("pci-class-blacklist", pci_class_blacklist),
                "verbose": verbose,
            },
            list[models.PciDevice],
        )


class AsyncNodeHardwarePciItemApi(AsyncResource):
    """`/nodes/{node}/hardware/pci/{pci-id-or-mapping}`"""

    __slots__ = ()

    @property
    def mdev(self) -> AsyncNodeHardwarePciMdevApi:
        """`/nodes/{node}/hardware/pci/{pci-id-or-mapping}/mdev`

        List the mediated device types that a PCI device offers, and how many are left.
        """
        return AsyncNodeHardwarePciMdevApi(self._session, self._path + "/mdev")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below a PCI device's path.

        Below it: `.mdev`.

        `GET /nodes/{node}/hardware/pci/{pci-id-or-mapping}`, in PVE 8.4 to 9.2. Privileges: any
        signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncNodeHardwarePciMdevApi(AsyncResource):
    """`/nodes/{node}/hardware/pci/{pci-id-or-mapping}/mdev`"""

    __slots__ = ()

    async def get(self) -> list[models.MediatedDeviceType]:
        """List the mediated device types that a PCI device offers, and how many are left.

        `GET /nodes/{node}/hardware/pci/{pci-id-or-mapping}/mdev`, in PVE 8.4 to 9.2.
        Privileges: one of Sys.Audit, Sys.Modify on /.
        """
        return await self._typed("GET", {}, list[models.MediatedDeviceType])


class AsyncNodeHardwareUsbApi(AsyncResource):
    """`/nodes/{node}/hardware/usb`"""

    __slots__ = ()

    async def get(self) -> list[models.UsbDevice]:
        """List the USB devices plugged into a node.

        `GET /nodes/{node}/hardware/usb`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /.
        """
        return await self._typed("GET", {}, list[models.UsbDevice])
