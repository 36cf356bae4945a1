# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    from collections.abc import Callable
    from os import PathLike

    from proxmox_sdk.core.download import Download


class NodeJournalApi(Resource):
    """`/nodes/{node}/journal`"""

    __slots__ = ()

    def get(
        self,
        *,
        endcursor: str | None = None,
        lastentries: int | None = None,
        since: int | None = None,
        startcursor: str | None = None,
        until: int | None = None,
    ) -> list[str]:
        """Read a node's systemd journal as plain lines, by time or from the end.

        The first and last entries are cursors for reading on. To pick one service, use
        `nodes(node).syslog.get()`.

        `GET /nodes/{node}/journal`, in PVE 8.4 to 9.2. Privileges: Sys.Syslog on /nodes/{node}.

        Args:
            endcursor: Cursor from an earlier read to stop at; not with until.
            lastentries: Return this many of the latest entries; not with times or cursors.
            since: Earliest time to include, in Unix seconds; not with startcursor.
            startcursor: Cursor from an earlier read to go on from; not with since.
            until: Latest time to include, in Unix seconds; not with endcursor.
        """
        return self._typed(
            "GET",
            {
                "endcursor": endcursor,
                "lastentries": lastentries,
                "since": since,
                "startcursor": startcursor,
                "until": until,
            },
            list[str],
        )

    def save(
        self,
        destination: str | PathLike[str],
        *,
        endcursor: str | None = None,
        lastentries: int | None = None,
        since: int | None = None,
        startcursor: str | None = None,
        until: int | None = None,
        progress: Callable[[int, int | None], object] | None = None,
        checksum: str | None = None,
    ) -> Download:
        """Stream what `get` gives to a file, which appears only once it is whole.

        `progress` gets the bytes so far and the total; `checksum` is like `sha256:HEX`.

        `GET /nodes/{node}/journal`, in PVE 8.4 to 9.2. Privileges: Sys.Syslog on /nodes/{node}.

        Args:
            endcursor: Cursor from an earlier read to stop at; not with until.
            lastentries: Return this many of the latest entries; not with times or cursors.
            since: Earliest time to include, in Unix seconds; not with startcursor.
            startcursor: Cursor from an earlier read to go on from; not with since.
            until: Latest time to include, in Unix seconds; not with endcursor.
        """
        return self._saved(
            {
                "endcursor": endcursor,
                "lastentries": lastentries,
                "since": since,
                "startcursor": startcursor,
                "until": until,
            },
            destination,
            progress,
            checksum,
        )
