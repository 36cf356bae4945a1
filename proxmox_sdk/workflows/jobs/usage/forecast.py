"""When a storage will be full."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from statistics import correlation, linear_regression
from typing import TYPE_CHECKING

from proxmox_sdk.workflows.jobs.usage.series import NEARLY_A_DAY, Series, Window
from proxmox_sdk.workflows.jobs.usage.usage_types import StorageUsage
from proxmox_sdk.workflows.phrases import DAY, span

if TYPE_CHECKING:
    from proxmox_sdk.models import StorageRrdSample as Sample

_FULL = 0.99
_FURTHEST = 5 * 365 * DAY
# Backups that come and are pruned, or one large copy, are no trend.
_LEAST_CORRELATION = 0.7
_LEAST_SHARE_OF_RATE = 0.25


def with_forecast(
    storage: StorageUsage, window: Window, averages: Sequence[Sample], maxima: Sequence[Sample]
) -> StorageUsage:
    total = storage.total
    # A storage that is not mounted is recorded with no size.
    series = Series(window, averages, lambda it: it.used and it.used / total if it.total else None)
    storage = replace(storage, space=series.measure(maxima))
    if storage.used >= _FULL * total:
        return replace(storage, outlook="full now", full_at=window.until)
    if not series.is_enough:
        return replace(storage, outlook=series.shortfall)
    if series.seconds < NEARLY_A_DAY:
        return replace(storage, outlook="too little history: a forecast takes a day")
    times, shares = [at for at, _, _ in series.points], [it for _, _, it in series.points]
    if min(shares) == max(shares) or (rate := _rate(times, shares)) <= 0:
        return replace(storage, outlook="not growing")
    half = len(times) // 2
    slower = min(_rate(times[:half], shares[:half]), _rate(times[half:], shares[half:]))
    if correlation(times, shares) < _LEAST_CORRELATION or slower < _LEAST_SHARE_OF_RATE * rate:
        return replace(storage, outlook="has grown, but too unevenly for a forecast")
    left = (1 - storage.used / total) / rate
    storage = replace(storage, growth=round(rate * total * DAY))
    if left > _FURTHEST:
        return replace(storage, outlook="not full within five years")
    outlook = f"full in about {span(left)}, going by {span(series.seconds + 3600)}"
    return replace(storage, outlook=outlook, full_at=int(window.until + left))


def _rate(times: Sequence[int], shares: Sequence[float]) -> float:
    return linear_regression(times, shares).slope if min(times) < max(times) else 0
