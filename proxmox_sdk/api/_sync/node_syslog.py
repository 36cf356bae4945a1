# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    from collections.abc import Iterator


class NodeSyslogApi(Resource):
    """`/nodes/{node}/syslog`"""

    __slots__ = ()

    def get(
        self,
        *,
        limit: int | None = None,
        service: str | None = None,
        since: str | None = None,
        start: int | None = None,
        until: str | None = None,
    ) -> list[models.LogLine]:
        """Read a node's system log in numbered pages, optionally for one service.

        Starts from the oldest line; for the latest ones, use `nodes(node).journal.get()`.

        `GET /nodes/{node}/syslog`, in PVE 8.4 to 9.2. Privileges: Sys.Syslog on /nodes/{node}.

        Args:
            limit: Most lines to return.
            service: Include only this systemd unit, such as pveproxy.
            since: Earliest time to include, as YYYY-MM-DD with optional HH:MM:SS, in the node's
                zone.
            start: Number of lines to skip.
            until: Latest time to include, as YYYY-MM-DD with optional HH:MM:SS, in the node's
                zone.
        """
        return self._rows(
            {"limit": limit, "service": service, "since": since, "start": start, "until": until},
            list[models.LogLine],
            "limit",
        )

    def iter(
        self, *, service: str | None = None, since: str | None = None, until: str | None = None
    ) -> Iterator[models.LogLine]:
        """Every row that `get` has, fetched page by page.

        `GET /nodes/{node}/syslog`, in PVE 8.4 to 9.2. Privileges: Sys.Syslog on /nodes/{node}.

        Args:
            service: Include only this systemd unit, such as pveproxy.
            since: Earliest time to include, as YYYY-MM-DD with optional HH:MM:SS, in the node's
                zone.
            until: Latest time to include, as YYYY-MM-DD with optional HH:MM:SS, in the node's
                zone.
        """
        return self._every_row(
            {"service": service, "since": since, "until": until}, list[models.LogLine]
        )
