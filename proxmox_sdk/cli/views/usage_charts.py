"""The view of `usage`."""

from collections.abc import Callable

from rich.text import Text

from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, terminal, units
from proxmox_sdk.cli.views.showing import View, warn_of_gaps
from proxmox_sdk.workflows import ClusterUsage, GuestUsage, Measure, StorageUsage

_CELLS = 12
_HEIGHT = 4
_STYLES = {"starved": "red", "oversized": "yellow", "fits": "green", "unknown": "dim"}
_LOAD = ("CPU", " Avg  P95 Peak", "Memory", " Avg  P95 Peak")


def _draw(session: Session, found: ClusterUsage) -> None:
    if len(found.guests) == 1 and not (found.nodes or found.storages):
        _draw_guest(found.guests[0])
        return
    terminal.say(found.summary)
    if found.nodes:
        terminal.heading("Nodes")
        rows = ((it.name, *_load(it.cpu), *_load(it.memory)) for it in found.nodes)
        tables.listing(("Node", *_LOAD), rows, keep=5)
    if found.storages:
        terminal.heading("Storages")
        headers = ("Storage", "Space", "Used", "Outlook", "A day")
        tables.listing(headers, map(_storage, found.storages), keep=4)
    if found.guests:
        terminal.heading("Guests")
        guests = (
            (it.guest, _verdict(it), *_load(it.cpu), *_load(it.memory)) for it in found.guests
        )
        tables.listing(("Guest", "Size", *_LOAD), guests, keep=6)
    if explained := [each for each in found.guests if each.reasons]:
        terminal.heading("Why")
        tables.pairs((each.guest, "; ".join(each.reasons)) for each in explained)


def _draw_guest(usage: GuestUsage) -> None:
    period = terminal.line(f"ran for {usage.ran:.0%} of the time since {units.moment(usage.since)}")
    terminal.say(Text("  ").join([terminal.line(usage.guest, "bold"), _verdict(usage), period]))
    for reason in usage.reasons:
        terminal.say(terminal.line(reason))
    charts: list[tuple[str, Measure | None, float, Callable[[float], str]]] = [
        ("CPU", usage.cpu, 1, "{:.0%}".format),
        ("Memory", usage.memory, 1, "{:.0%}".format),
        ("Network", usage.network, 0, _rate),
        ("Disk", usage.disk, 0, _rate),
    ]
    cells = max(terminal.console().width - 14, _CELLS)
    for title, it, least_top, spelled in charts:
        if it:
            p95 = "" if it.p95 is None else f"95th percentile {spelled(it.p95)}, "
            terminal.heading(
                f"{title}: average {spelled(it.average)}, {p95}peak {spelled(it.peak)}"
            )
            top = max([least_top, *filter(None, it.chart)])
            labels = [spelled(top), *[""] * (_HEIGHT - 2), "0"]
            for label, row in zip(labels, units.chart(it.chart, cells, _HEIGHT, top), strict=True):
                terminal.say(Text.assemble((f"{label:>11} │", "dim"), (row, "blue")))


def _rate(value: float) -> str:
    return f"{units.size(value)}/s"


def _verdict(usage: GuestUsage) -> Text:
    return terminal.line(usage.verdict, _STYLES[usage.verdict])


def _load(measure: Measure | None) -> tuple[Text, Text]:
    if measure is None:
        return Text(), Text()
    shares = (measure.average, measure.p95, measure.peak)
    figures = " ".join("    " if each is None else f"{each:>4.0%}" for each in shares)
    return Text(units.sparkline(measure.chart, _CELLS, 1), "blue"), Text(figures)


def _storage(it: StorageUsage) -> tuple[object, ...]:
    outlook = terminal.line(it.outlook, "yellow" if it.full_at else "")
    growth = f"+{units.size(it.growth)}" if it.growth else ""
    return it, _load(it.space)[0], units.usage(it.used, it.total), outlook, growth


VIEW: View[ClusterUsage] = View(_draw, lambda session, found: warn_of_gaps(found.unavailable))
