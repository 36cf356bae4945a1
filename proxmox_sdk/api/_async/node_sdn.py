# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import path_segment

if TYPE_CHECKING:
    pass


class AsyncNodeSdnApi(AsyncResource):
    """`/nodes/{node}/sdn`"""

    __slots__ = ()

    @property
    def fabrics(self) -> AsyncNodeSdnFabricsApi:
        """`/nodes/{node}/sdn/fabrics`"""
        return AsyncNodeSdnFabricsApi(self._session, self._path + "/fabrics")

    @property
    def vnets(self) -> AsyncNodeSdnVnetsApi:
        """`/nodes/{node}/sdn/vnets`"""
        return AsyncNodeSdnVnetsApi(self._session, self._path + "/vnets")

    @property
    def zones(self) -> AsyncNodeSdnZonesApi:
        """`/nodes/{node}/sdn/zones`"""
        return AsyncNodeSdnZonesApi(self._session, self._path + "/zones")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below a node's SDN path.

        Below it: `.fabrics`, `.vnets`, `.zones`.

        `GET /nodes/{node}/sdn`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncNodeSdnFabricsApi(AsyncResource):
    """`/nodes/{node}/sdn/fabrics`"""

    __slots__ = ()

    def __call__(self, fabric: str | int | None, /) -> AsyncNodeSdnFabricsItemApi:
        """`/nodes/{node}/sdn/fabrics/{fabric}`"""
        return AsyncNodeSdnFabricsItemApi(
            self._session, self._path + "/" + path_segment("fabric", fabric)
        )


class AsyncNodeSdnFabricsItemApi(AsyncResource):
    """`/nodes/{node}/sdn/fabrics/{fabric}`"""

    __slots__ = ()

    @property
    def interfaces(self) -> AsyncNodeSdnFabricsInterfacesApi:
        """`/nodes/{node}/sdn/fabrics/{fabric}/interfaces`

        List a node's interfaces in an SDN fabric and their live state.
        """
        return AsyncNodeSdnFabricsInterfacesApi(self._session, self._path + "/interfaces")

    @property
    def neighbors(self) -> AsyncNodeSdnFabricsNeighborsApi:
        """`/nodes/{node}/sdn/fabrics/{fabric}/neighbors`

        List the neighbours that a node sees in an SDN fabric.
        """
        return AsyncNodeSdnFabricsNeighborsApi(self._session, self._path + "/neighbors")

    @property
    def routes(self) -> AsyncNodeSdnFabricsRoutesApi:
        """`/nodes/{node}/sdn/fabrics/{fabric}/routes`

        List the routes that a node has learned through an SDN fabric.
        """
        return AsyncNodeSdnFabricsRoutesApi(self._session, self._path + "/routes")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below an SDN fabric's path on a node.

        Below it: `.interfaces`, `.neighbors`, `.routes`.

        `GET /nodes/{node}/sdn/fabrics/{fabric}`, in PVE 9.1 to 9.2. Privileges: SDN.Audit on
        /sdn/fabrics/{fabric}.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncNodeSdnFabricsInterfacesApi(AsyncResource):
    """`/nodes/{node}/sdn/fabrics/{fabric}/interfaces`"""

    __slots__ = ()

    async def get(self) -> list[models.SdnFabricInterfaceStatus]:
        """List a node's interfaces in an SDN fabric and their live state.

        `GET /nodes/{node}/sdn/fabrics/{fabric}/interfaces`, in PVE 9.1 to 9.2. Privileges:
        SDN.Audit on /sdn/fabrics/{fabric}.
        """
        return await self._typed("GET", {}, list[models.SdnFabricInterfaceStatus])


class AsyncNodeSdnFabricsNeighborsApi(AsyncResource):
    """`/nodes/{node}/sdn/fabrics/{fabric}/neighbors`"""

    __slots__ = ()

    async def get(self) -> list[models.SdnFabricNeighbor]:
        """List the neighbours that a node sees in an SDN fabric.

        `GET /nodes/{node}/sdn/fabrics/{fabric}/neighbors`, in PVE 9.1 to 9.2. Privileges:
        SDN.Audit on /sdn/fabrics/{fabric}.
        """
        return await self._typed("GET", {}, list[models.SdnFabricNeighbor])


class AsyncNodeSdnFabricsRoutesApi(AsyncResource):
    """`/nodes/{node}/sdn/fabrics/{fabric}/routes`"""

    __slots__ = ()

    async def get(self) -> list[models.SdnFabricRoute]:
        """List the routes that a node has learned through an SDN fabric.

        `GET /nodes/{node}/sdn/fabrics/{fabric}/routes`, in PVE 9.1 to 9.2. Privileges:
        SDN.Audit on /sdn/fabrics/{fabric}.
        """
        return await self._typed("GET", {}, list[models.SdnFabricRoute])


class AsyncNodeSdnVnetsApi(AsyncResource):
    """`/nodes/{node}/sdn/vnets`"""

    __slots__ = ()

    def __call__(self, vnet: str | int | None, /) -> AsyncNodeSdnVnetsItemApi:
        """`/nodes/{node}/sdn/vnets/{vnet}`"""
        return AsyncNodeSdnVnetsItemApi(
            self._session, self._path + "/" + path_segment("vnet", vnet)
        )


class AsyncNodeSdnVnetsItemApi(AsyncResource):
    """`/nodes/{node}/sdn/vnets/{vnet}`"""

    __slots__ = ()

    @property
    def mac_vrf(self) -> AsyncNodeSdnVnetsMacVrfApi:
        """`/nodes/{node}/sdn/vnets/{vnet}/mac-vrf`

        List the MAC and IP addresses that a node has learned for an EVPN VNet.
        """
        return AsyncNodeSdnVnetsMacVrfApi(self._session, self._path + "/mac-vrf")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below an SDN VNet's path on a node.

        Below it: `.mac_vrf`.

        `GET /nodes/{node}/sdn/vnets/{vnet}`, in PVE 9.1 to 9.2. Privileges: checked per item or
        argument (SDN.Audit).
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncNodeSdnVnetsMacVrfApi(AsyncResource):
    """`/nodes/{node}/sdn/vnets/{vnet}/mac-vrf`"""

    __slots__ = ()

    async def get(self) -> list[models.SdnMacVrfEntry]:
        """List the MAC and IP addresses that a node has learned for an EVPN VNet.

        `GET /nodes/{node}/sdn/vnets/{vnet}/mac-vrf`, in PVE 9.1 to 9.2. Privileges: checked per
        item or argument (SDN.Audit).
        """
        return await self._typed("GET", {}, list[models.SdnMacVrfEntry])


class AsyncNodeSdnZonesApi(AsyncResource):
    """`/nodes/{node}/sdn/zones`"""

    __slots__ = ()

    def __call__(self, zone: str | int | None, /) -> AsyncNodeSdnZonesItemApi:
        """`/nodes/{node}/sdn/zones/{zone}`"""
        return AsyncNodeSdnZonesItemApi(
            self._session, self._path + "/" + path_segment("zone", zone)
        )

    async def get(self) -> list[models.SdnZoneStatus]:
        """List the SDN zones on a node and whether each is working.

        `GET /nodes/{node}/sdn/zones`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (SDN.Audit).
        """
        return await self._typed("GET", {}, list[models.SdnZoneStatus])


class AsyncNodeSdnZonesItemApi(AsyncResource):
    """`/nodes/{node}/sdn/zones/{zone}`"""

    __slots__ = ()

    @property
    def bridges(self) -> AsyncNodeSdnZonesBridgesApi:
        """`/nodes/{node}/sdn/zones/{zone}/bridges`

        List an SDN zone's bridges on a node, with the ports and guests attached to each.
        """
        return AsyncNodeSdnZonesBridgesApi(self._session, self._path + "/bridges")

    @property
    def content(self) -> AsyncNodeSdnZonesContentApi:
        """`/nodes/{node}/sdn/zones/{zone}/content`

        List an SDN zone's VNets on a node and whether each is working.
        """
        return AsyncNodeSdnZonesContentApi(self._session, self._path + "/content")

    @property
    def ip_vrf(self) -> AsyncNodeSdnZonesIpVrfApi:
        """`/nodes/{node}/sdn/zones/{zone}/ip-vrf`

        Read the routing table of an EVPN zone on a node.
        """
        return AsyncNodeSdnZonesIpVrfApi(self._session, self._path + "/ip-vrf")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below an SDN zone's path on a node.

        Below it: `.bridges`, `.content`, `.ip_vrf`.

        `GET /nodes/{node}/sdn/zones/{zone}`, in PVE 8.4 to 9.2. Privileges: SDN.Audit on
        /sdn/zones/{zone}.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncNodeSdnZonesBridgesApi(AsyncResource):
    """`/nodes/{node}/sdn/zones/{zone}/bridges`"""

    __slots__ = ()

    async def get(self) -> list[models.SdnBridge]:
        """List an SDN zone's bridges on a node, with the ports and guests attached to each.

        `GET /nodes/{node}/sdn/zones/{zone}/bridges`, in PVE 9.1 to 9.2. Privileges: SDN.Audit
        on /sdn/zones/{zone}.
        """
        return await self._typed("GET", {}, list[models.SdnBridge])


class AsyncNodeSdnZonesContentApi(AsyncResource):
    """`/nodes/{node}/sdn/zones/{zone}/content`"""

    __slots__ = ()

    async def get(self) -> list[models.SdnVnetStatus]:
        """List an SDN zone's VNets on a node and whether each is working.

        `GET /nodes/{node}/sdn/zones/{zone}/content`, in PVE 8.4 to 9.2. Privileges: SDN.Audit
        on /sdn/zones/{zone}.
        """
        return await self._typed("GET", {}, list[models.SdnVnetStatus])


class AsyncNodeSdnZonesIpVrfApi(AsyncResource):
    """`/nodes/{node}/sdn/zones/{zone}/ip-vrf`"""

    __slots__ = ()

    async def get(self) -> list[models.SdnIpVrfEntry]:
        """Read the routing table of an EVPN zone on a node.

        `GET /nodes/{node}/sdn/zones/{zone}/ip-vrf`, in PVE 9.1 to 9.2. Privileges: SDN.Audit on
        /sdn/zones/{zone}.
        """
        return await self._typed("GET", {}, list[models.SdnIpVrfEntry])
