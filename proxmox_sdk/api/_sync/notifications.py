# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    from proxmox_sdk.api._sync.notifications_endpoints import NotificationsEndpointsApi
    from proxmox_sdk.api._sync.notifications_matcher_field_values import (
        NotificationsMatcherFieldValuesApi,
    )
    from proxmox_sdk.api._sync.notifications_matcher_fields import NotificationsMatcherFieldsApi
    from proxmox_sdk.api._sync.notifications_matchers import NotificationsMatchersApi
    from proxmox_sdk.api._sync.notifications_targets import NotificationsTargetsApi


class NotificationsApi(Resource):
    """`/cluster/notifications`"""

    __slots__ = ()

    @property
    def endpoints(self) -> NotificationsEndpointsApi:
        """`/cluster/notifications/endpoints`"""
        from proxmox_sdk.api._sync.notifications_endpoints import NotificationsEndpointsApi

        return NotificationsEndpointsApi(self._session, self._path + "/endpoints")

    @property
    def matcher_field_values(self) -> NotificationsMatcherFieldValuesApi:
        """`/cluster/notifications/matcher-field-values`

        List the known values of each field that notification matchers can filter on.
        """
        from proxmox_sdk.api._sync.notifications_matcher_field_values import (
            NotificationsMatcherFieldValuesApi,
        )

        return NotificationsMatcherFieldValuesApi(
            self._session, self._path + "/matcher-field-values"
        )

    @property
    def matcher_fields(self) -> NotificationsMatcherFieldsApi:
        """`/cluster/notifications/matcher-fields`

        List the fields that notification matchers can filter on.
        """
        from proxmox_sdk.api._sync.notifications_matcher_fields import NotificationsMatcherFieldsApi

        return NotificationsMatcherFieldsApi(self._session, self._path + "/matcher-fields")

    @property
    def matchers(self) -> NotificationsMatchersApi:
        """`/cluster/notifications/matchers`"""
        from proxmox_sdk.api._sync.notifications_matchers import NotificationsMatchersApi

        return NotificationsMatchersApi(self._session, self._path + "/matchers")

    @property
    def targets(self) -> NotificationsTargetsApi:
        """`/cluster/notifications/targets`"""
        from proxmox_sdk.api._sync.notifications_targets import NotificationsTargetsApi

        return NotificationsTargetsApi(self._session, self._path + "/targets")

    def get(self) -> list[models.IndexEntry]:
        """List the names below the cluster's notifications path.

        Below it: `.endpoints`, `.matcher_field_values`, `.matcher_fields`, `.matchers`,
        `.targets`.

        `GET /cluster/notifications`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])
