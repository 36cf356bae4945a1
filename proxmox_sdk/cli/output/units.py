"""Numbers as people read them. An unknown one is blank, never zero."""

import time
from collections.abc import Sequence

from rich.text import Span, Text

_BAR_CELLS = 8
_SPARKS = "▁▂▃▄▅▆▇█"
_STATUS_STYLES = {
    **dict.fromkeys(("running", "online", "available", "OK"), "green"),
    **dict.fromkeys(("stopped", "template"), "dim"),
    **dict.fromkeys(("offline", "unknown", "unavailable"), "red"),
}


def size(count: float | None) -> str:
    if count is None:
        return ""
    units = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"]
    while abs(count) >= 1023.5 and len(units) > 1:
        count, units = count / 1024, units[1:]
    digits = 1 if abs(count) < 100 else 0
    return f"{count:.{digits}f}".removesuffix(".0") + f" {units[0]}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    days, hours, minutes = int(seconds // 86400), int(seconds // 3600), int(seconds // 60)
    if days:
        return f"{days}d {hours % 24}h"
    if hours:
        return f"{hours}h {minutes % 60}m"
    return f"{minutes}m" if minutes else f"{int(seconds)}s"


def moment(epoch: float | None) -> str:
    if epoch is None or not 0 < epoch < 2**35:
        return "" if epoch is None else str(epoch)
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(epoch))


def dated(epoch: float | None) -> str:
    return f"{moment(epoch)} ({duration(max(time.time() - epoch, 0))} ago)" if epoch else ""


def status_style(status: str) -> str:
    return _STATUS_STYLES.get(status, "yellow")


def bar(fraction: float | None, after: str = "") -> Text:
    if fraction is None:
        return Text()
    filled = min(max(round(fraction * _BAR_CELLS), int(fraction >= 0.005)), _BAR_CELLS)
    colour = "red" if fraction >= 0.9 else "yellow" if fraction >= 0.75 else "green"
    drawn = f"{'━' * filled:─<{_BAR_CELLS}} {fraction:>4.0%}"
    spans = [Span(0, filled, colour), Span(filled, _BAR_CELLS, "bright_black")]
    spans.append(Span(len(drawn), len(drawn + after), "dim"))
    return Text(drawn + after, spans=[each for each in spans if each])


def usage(used: float | None, total: float | None) -> Text:
    if used is None or not total:
        return Text(size(total or None), "dim")
    return bar(used / total, f" of {size(total)}")


def sparkline(values: Sequence[float | None], cells: int, top: float | None = None) -> str:
    """The highest value in each cell's share of the time, from zero up to `top` or the peak."""
    peaks = _peaks(values, cells)
    top = max([top or 0, *(peak for peak in peaks if peak)]) or 1
    steps = len(_SPARKS) - 1
    return "".join(" " if p is None else _SPARKS[round(max(p, 0) / top * steps)] for p in peaks)


def chart(values: Sequence[float | None], cells: int, height: int, top: float) -> list[str]:
    """A sparkline of several rows, the top one first."""
    steps = len(_SPARKS)
    levels = [
        0 if peak is None else max(round(peak / (top or 1) * height * steps), 1)
        for peak in _peaks(values, cells)
    ]
    return [
        "".join(f" {_SPARKS}"[min(max(level - row * steps, 0), steps)] for level in levels)
        for row in reversed(range(height))
    ]


def _peaks(values: Sequence[float | None], cells: int) -> list[float | None]:
    cells = min(cells, len(values))
    shares = (
        values[len(values) * n // cells : len(values) * (n + 1) // cells] for n in range(cells)
    )
    return [max((each for each in share if each is not None), default=None) for share in shares]
