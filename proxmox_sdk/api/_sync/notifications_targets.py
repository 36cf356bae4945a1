# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import path_segment

if TYPE_CHECKING:
    pass


class NotificationsTargetsApi(Resource):
    """`/cluster/notifications/targets`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> NotificationsTargetsItemApi:
        """`/cluster/notifications/targets/{name}`"""
        return NotificationsTargetsItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    def get(self) -> list[models.NotificationTarget]:
        """List all notification targets, of every kind.

        `GET /cluster/notifications/targets`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/notifications or Mapping.Audit on /mapping/notifications or Mapping.Use on
        /mapping/notifications.
        """
        return self._typed("GET", {}, list[models.NotificationTarget])


class NotificationsTargetsItemApi(Resource):
    """`/cluster/notifications/targets/{name}`"""

    __slots__ = ()

    @property
    def test(self) -> NotificationsTargetsTestApi:
        """`/cluster/notifications/targets/{name}/test`

        Send a test message through a notification target.
        """
        return NotificationsTargetsTestApi(self._session, self._path + "/test")


class NotificationsTargetsTestApi(Resource):
    """`/cluster/notifications/targets/{name}/test`"""

    __slots__ = ()

    def post(self) -> None:
        """Send a test message through a notification target.

        `POST /cluster/notifications/targets/{name}/test`, in PVE 8.4 to 9.2. Privileges:
        Mapping.Modify on /mapping/notifications or Mapping.Audit on /mapping/notifications or
        Mapping.Use on /mapping/notifications.
        """
        self._nothing("POST", {})
