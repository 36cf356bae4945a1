# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncNotificationsMatcherFieldValuesApi(AsyncResource):
    """`/cluster/notifications/matcher-field-values`"""

    __slots__ = ()

    async def get(self) -> list[models.NotificationFieldValue]:
        """List the known values of each field that notification matchers can filter on.

        `GET /cluster/notifications/matcher-field-values`, in PVE 8.4 to 9.2. Privileges:
        Mapping.Modify on /mapping/notifications or Mapping.Audit on /mapping/notifications.
        """
        return await self._typed("GET", {}, list[models.NotificationFieldValue])
