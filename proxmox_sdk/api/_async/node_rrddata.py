# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    from typing import Literal


class AsyncNodeRrddataApi(AsyncResource):
    """`/nodes/{node}/rrddata`"""

    __slots__ = ()

    async def get(
        self,
        *,
        timeframe: Literal["hour", "day", "week", "month", "year", "decade"],
        cf: Literal["AVERAGE", "MAX"] | None = None,
    ) -> list[models.NodeRrdSample]:
        """Get a node's CPU, memory, network and disk usage over time.

        `GET /nodes/{node}/rrddata`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /nodes/{node}.

        Args:
            timeframe: How far back to go; longer spans have coarser points.
            cf: Whether each point is the mean or the peak of its interval.
        """
        return await self._typed(
            "GET", {"timeframe": timeframe, "cf": cf}, list[models.NodeRrdSample]
        )
