# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    from proxmox_sdk.api._async.access_acl import AsyncAccessAclApi
    from proxmox_sdk.api._async.access_domains import AsyncAccessDomainsApi
    from proxmox_sdk.api._async.access_groups import AsyncAccessGroupsApi
    from proxmox_sdk.api._async.access_openid import AsyncAccessOpenidApi
    from proxmox_sdk.api._async.access_password import AsyncAccessPasswordApi
    from proxmox_sdk.api._async.access_permissions import AsyncAccessPermissionsApi
    from proxmox_sdk.api._async.access_roles import AsyncAccessRolesApi
    from proxmox_sdk.api._async.access_tfa import AsyncAccessTfaApi
    from proxmox_sdk.api._async.access_ticket import AsyncAccessTicketApi
    from proxmox_sdk.api._async.access_users import AsyncAccessUsersApi
    from proxmox_sdk.api._async.access_vncticket import AsyncAccessVncticketApi


class AsyncAccessApi(AsyncResource):
    """`/access`"""

    __slots__ = ()

    @property
    def acl(self) -> AsyncAccessAclApi:
        """`/access/acl`"""
        from proxmox_sdk.api._async.access_acl import AsyncAccessAclApi

        return AsyncAccessAclApi(self._session, self._path + "/acl")

    @property
    def domains(self) -> AsyncAccessDomainsApi:
        """`/access/domains`"""
        from proxmox_sdk.api._async.access_domains import AsyncAccessDomainsApi

        return AsyncAccessDomainsApi(self._session, self._path + "/domains")

    @property
    def groups(self) -> AsyncAccessGroupsApi:
        """`/access/groups`"""
        from proxmox_sdk.api._async.access_groups import AsyncAccessGroupsApi

        return AsyncAccessGroupsApi(self._session, self._path + "/groups")

    @property
    def openid(self) -> AsyncAccessOpenidApi:
        """`/access/openid`"""
        from proxmox_sdk.api._async.access_openid import AsyncAccessOpenidApi

        return AsyncAccessOpenidApi(self._session, self._path + "/openid")

    @property
    def password(self) -> AsyncAccessPasswordApi:
        """`/access/password`

        Set a new password for a user.
        """
        from proxmox_sdk.api._async.access_password import AsyncAccessPasswordApi

        return AsyncAccessPasswordApi(self._session, self._path + "/password")

    @property
    def permissions(self) -> AsyncAccessPermissionsApi:
        """`/access/permissions`

        Show the effective privileges of a user or API token, path by path.
        """
        from proxmox_sdk.api._async.access_permissions import AsyncAccessPermissionsApi

        return AsyncAccessPermissionsApi(self._session, self._path + "/permissions")

    @property
    def roles(self) -> AsyncAccessRolesApi:
        """`/access/roles`"""
        from proxmox_sdk.api._async.access_roles import AsyncAccessRolesApi

        return AsyncAccessRolesApi(self._session, self._path + "/roles")

    @property
    def tfa(self) -> AsyncAccessTfaApi:
        """`/access/tfa`"""
        from proxmox_sdk.api._async.access_tfa import AsyncAccessTfaApi

        return AsyncAccessTfaApi(self._session, self._path + "/tfa")

    @property
    def ticket(self) -> AsyncAccessTicketApi:
        """`/access/ticket`"""
        from proxmox_sdk.api._async.access_ticket import AsyncAccessTicketApi

        return AsyncAccessTicketApi(self._session, self._path + "/ticket")

    @property
    def users(self) -> AsyncAccessUsersApi:
        """`/access/users`"""
        from proxmox_sdk.api._async.access_users import AsyncAccessUsersApi

        return AsyncAccessUsersApi(self._session, self._path + "/users")

    @property
    def vncticket(self) -> AsyncAccessVncticketApi:
        """`/access/vncticket`

        Check that a console ticket is valid for a user and path.
        """
        from proxmox_sdk.api._async.access_vncticket import AsyncAccessVncticketApi

        return AsyncAccessVncticketApi(self._session, self._path + "/vncticket")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below the access control path.

        Below it: `.acl`, `.domains`, `.groups`, `.openid`, `.password`, `.permissions`,
        `.roles`, `.tfa`, `.ticket`, `.users`, `.vncticket`.

        `GET /access`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])
