"""Reads a stretch of time that ends now, as people type it."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.phrases import DAY

Period = str | timedelta | datetime

_UNITS = {
    1: "s sec secs second seconds",
    60: "m min mins minute minutes",
    3600: "h hr hrs hour hours hourly",
    DAY: "d day days daily",
    7 * DAY: "w wk wks week weeks weekly",
    30 * DAY: "mo mon month months monthly",
    90 * DAY: "quarter quarters",
    365 * DAY: "y yr yrs year years yearly",
}
_SECONDS = {word: seconds for seconds, words in _UNITS.items() for word in words.split()}
_FILLER = r"\b(since|in|over|for|the|last|past|this|an?|one|and|ago)\b|^-|[,_]"
_PART = r"(\d{1,9}(?:\.\d+)?)?[ -]?([a-z]+) ?"
_EXAMPLES = "Write it like week, 90m, 12h, 3 days, 2mo, today or 2026-01-31T08:00."


def start_of(period: Period, now: float, name: str) -> int:
    """When it began, in seconds since the epoch. A time without a zone is local."""
    start = _start(period, now)
    if start is None:
        raise InvalidRequestError(
            f"{name} is a length of time or a date, not {str(period)[:100]!r}", advice=_EXAMPLES
        )
    if start >= now:
        raise InvalidRequestError(f"{name} has to reach into the past", advice=_EXAMPLES)
    return max(int(start), 0)


def iso(seconds: float) -> str:
    """A moment, for a sentence."""
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%MZ}"


def _start(period: object, now: float) -> float | None:
    if isinstance(period, timedelta):
        return now - period.total_seconds()
    if isinstance(period, datetime):
        return period.timestamp()
    text = " ".join(str(period).strip().strip("'\"").lower().split()).removeprefix("since ")
    if text in ("today", "yesterday"):
        text = str(date.fromtimestamp(now) - timedelta(days=text == "yesterday"))
    if re.match(r"\d{4}-", text):
        with suppress(ValueError, OverflowError):
            return datetime.fromisoformat(text.upper()).timestamp()
        return None
    # In an ISO 8601 duration, an M before the T is months.
    if duration := re.fullmatch(r"p((?:\d+[ymwd])*)(?:t((?:\d+[hms])+))?", text):
        text = duration[1].replace("m", "mo") + (duration[2] or "")
    parts = " ".join(re.sub(_FILLER, " ", text).split())
    found = re.findall(_PART, parts)
    if not found or re.sub(_PART, "", parts) or any(unit not in _SECONDS for _, unit in found):
        return None
    return now - sum(float(count or 1) * _SECONDS[unit] for count, unit in found)
