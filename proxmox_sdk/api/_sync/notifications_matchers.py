# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal


class NotificationsMatchersApi(Resource):
    """`/cluster/notifications/matchers`"""

    __slots__ = ()

    def __call__(self, name: str | int | None, /) -> NotificationsMatchersItemApi:
        """`/cluster/notifications/matchers/{name}`"""
        return NotificationsMatchersItemApi(
            self._session, self._path + "/" + path_segment("name", name)
        )

    def get(self) -> list[models.NotificationMatcherSummary]:
        """List the matchers that route notifications to targets.

        `GET /cluster/notifications/matchers`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/notifications or Mapping.Audit on /mapping/notifications or Mapping.Use on
        /mapping/notifications.
        """
        return self._typed("GET", {}, list[models.NotificationMatcherSummary])

    def post(
        self,
        *,
        name: str,
        comment: str | None = None,
        disable: bool | None = None,
        invert_match: bool | None = None,
        match_calendar: Sequence[str] | None = None,
        match_field: Sequence[str] | None = None,
        match_severity: Sequence[str] | None = None,
        mode: Literal["all", "any"] | None = None,
        target: Sequence[str] | None = None,
    ) -> None:
        """Create a matcher that sends chosen notifications to chosen targets.

        A matcher with no conditions takes every notification.

        `POST /cluster/notifications/matchers`, in PVE 8.4 to 9.2. Privileges: Mapping.Modify on
        /mapping/notifications.

        Args:
            name: Name for the new matcher, unused by any other matcher or target.
            comment: Free-text note kept with the entry.
            disable: Keep the matcher but route nothing through it. Default: off.
            invert_match: Take exactly the notifications that the conditions would not.
            match_calendar: Times at which the matcher applies, such as mon-fri 9-17.
            match_field: Conditions such as exact:type=vzdump or regex:hostname=^pve; see
                `cluster.notifications.matcher_field_values.get()`.
            match_severity: Severities to take, from info, notice, warning, error and unknown.
            mode: Whether every condition must hold, or one is enough. Default: all.
            target: Targets that get the matching notifications; see
                `cluster.notifications.targets.get()`.
        """
        self._nothing(
            "POST",
            {
                "name": name,
                "comment": comment,
                "disable": disable,
                "invert-match": invert_match,
                "match-calendar": match_calendar,
                "match-field": match_field,
                "match-severity": match_severity,
                "mode": mode,
                "target": target,
            },
        )


class NotificationsMatchersItemApi(Resource):
    """`/cluster/notifications/matchers/{name}`"""

    __slots__ = ()

    def get(self) -> models.NotificationMatcher:
        """Show one notification matcher's conditions and targets.

        `GET /cluster/notifications/matchers/{name}`, in PVE 8.4 to 9.2. Privileges:
        Mapping.Modify on /mapping/notifications or Mapping.Audit on /mapping/notifications.
        """
        return self._typed("GET", {}, models.NotificationMatcher)

    def put(
        self,
        *,
        comment: str | None = None,
        delete: Sequence[str] | None = None,
        digest: str | None = None,
        disable: bool | None = None,
        invert_match: bool | None = None,
        match_calendar: Sequence[str] | None = None,
        match_field: Sequence[str] | None = None,
        match_severity: Sequence[str] | None = None,
        mode: Literal["all", "any"] | None = None,
        target: Sequence[str] | None = None,
    ) -> None:
        """Change or disable a notification matcher.

        A list that you give replaces the stored one.

        `PUT /cluster/notifications/matchers/{name}`, in PVE 8.4 to 9.2. Privileges:
        Mapping.Modify on /mapping/notifications.

        Args:
            comment: Free-text note kept with the entry.
            delete: Names of settings to remove, so that they fall back to their defaults.
            digest: Digest from an earlier read; the change is refused if the configuration
                moved on since.
            disable: Keep the matcher but route nothing through it. Default: off.
            invert_match: Take exactly the notifications that the conditions would not.
            match_calendar: Times at which the matcher applies, such as mon-fri 9-17.
            match_field: Conditions such as exact:type=vzdump or regex:hostname=^pve; see
                `cluster.notifications.matcher_field_values.get()`.
            match_severity: Severities to take, from info, notice, warning, error and unknown.
            mode: Whether every condition must hold, or one is enough. Default: all.
            target: Targets that get the matching notifications; see
                `cluster.notifications.targets.get()`.
        """
        self._nothing(
            "PUT",
            {
                "comment": comment,
                "delete": delete,
                "digest": digest,
                "disable": disable,
                "invert-match": invert_match,
                "match-calendar": match_calendar,
                "match-field": match_field,
                "match-severity": match_severity,
                "mode": mode,
                "target": target,
            },
        )

    def delete(self) -> None:
        """Delete a notification matcher.

        Notifications that no other matcher takes then reach nobody.

        `DELETE /cluster/notifications/matchers/{name}`, in PVE 8.4 to 9.2. Privileges:
        Mapping.Modify on /mapping/notifications.
        """
        self._nothing("DELETE", {})
