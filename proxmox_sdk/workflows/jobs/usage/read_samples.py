"""Reads the history of a guest, a node or a storage."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeVar

from proxmox_sdk.core.errors import ProxmoxError
from proxmox_sdk.workflows.jobs.usage.series import Timeframe, Window

S_co = TypeVar("S_co", covariant=True)


class AsyncSamples(Protocol[S_co]):
    async def get(
        self, *, timeframe: Timeframe, cf: Literal["AVERAGE", "MAX"]
    ) -> Sequence[S_co]: ...


async def read_samples(
    samples: AsyncSamples[S_co], window: Window
) -> tuple[Sequence[S_co], Sequence[S_co]]:
    """The averages and the maxima."""
    try:
        averages = await samples.get(timeframe=window.timeframe, cf="AVERAGE")
    except ProxmoxError as error:
        # What is new has no file yet, until its node first reports on it.
        if "RRD error" in error.message and "No such file" in error.message:
            return (), ()
        raise
    return averages, await samples.get(timeframe=window.timeframe, cf="MAX")
