"""The view of `show`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from rich.text import Text

from proxmox_sdk import ProxmoxError
from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, terminal, units
from proxmox_sdk.cli.views.guest_table import state_of
from proxmox_sdk.cli.views.showing import View, warn_of_gaps
from proxmox_sdk.core.process.sync_primitives import together
from proxmox_sdk.workflows import Guest, GuestDetails, GuestInfo
from proxmox_sdk.workflows.guests.handle_blocking import find_guest

_SPARK_CELLS = 30


_Samples = Sequence[dict[str, Any]]


def _page(session: Session, arguments: Mapping[str, Any]) -> None:
    guest = find_guest(session.pve, arguments["guest"], to_read=True)
    _draw(session, *together(guest.details, lambda: _last_hour(guest)))


def _last_hour(guest: Guest) -> _Samples | ProxmoxError:
    if guest.status != "running":
        return []
    try:
        return [each.to_dict() for each in guest.api.rrddata.get(timeframe="hour")]
    except ProxmoxError as error:
        return error


def _draw(session: Session, details: GuestDetails, samples: _Samples | ProxmoxError = ()) -> None:
    info, gaps = details.guest, dict(details.unavailable)
    where = terminal.line(f"{info.noun} on {info.node}")
    terminal.say(Text("  ").join([terminal.line(info, "bold"), where, state_of(info)]))
    tables.pairs(row for row in _facts(details) if row[1])
    if isinstance(samples, ProxmoxError):
        gaps["load"] = samples.message
    elif load := list(_load(samples, info)):
        terminal.heading("Last hour")
        tables.pairs(load)
    if details.config:
        terminal.heading("Config")
        tables.pairs(_settings(details))
    if details.recent_tasks:
        terminal.heading("Recent tasks")
        rows = (
            (units.moment(task.starttime), task.type, task.user, _ending(task.status))
            for task in details.recent_tasks
        )
        tables.listing(("Started", "Task", "User", "Result"), rows, keep=4)
    warn_of_gaps(gaps)


def _facts(details: GuestDetails) -> Iterator[tuple[str, object]]:
    info, backup = details.guest, details.last_backup
    if info.status == "running":
        yield "CPU", units.bar(info.cpu, f" of {info.cpus:g} cores" if info.cpus else "")
        yield "Memory", units.usage(info.mem, info.maxmem)
        yield "Uptime", units.duration(info.uptime)
    yield "Addresses", ", ".join(details.addresses)
    yield "Lock", info.lock
    yield "HA", info.ha_state
    yield "Pool", info.pool
    yield "Tags", " ".join(info.tags)
    yield "Snapshots", ", ".join(each.name for each in details.snapshots)
    if backup:
        yield "Last backup", f"{units.dated(backup.created)} on {backup.storage}"
    else:
        yield "Last backup", "not known" if "last_backup" in details.unavailable else "none"


def _settings(details: GuestDetails) -> list[tuple[str, Text]]:
    rows = {key: terminal.line(value) for key, value in details.config.items()}
    for each in details.pending:
        later = terminal.line(f"  (after a reboot: {each.pending or 'unset'})", "yellow")
        rows[each.key] = terminal.line(each.running or "unset") + later
    return sorted(rows.items())


def _load(samples: _Samples, guest: GuestInfo) -> Iterator[tuple[str, Text, str]]:
    series: list[tuple[str, Sequence[str], float | None, Callable[[float], str]]] = [
        ("CPU", ["cpu"], None, lambda value: f"{value:.0%}"),
        ("Memory", ["mem"], guest.maxmem, units.size),
        ("Network", ["netin", "netout"], None, lambda value: f"{units.size(value)}/s"),
        ("Disk", ["diskread", "diskwrite"], None, lambda value: f"{units.size(value)}/s"),
    ]
    for title, fields, top, spelled in series:
        values = [_sum(sample, fields) for sample in samples]
        if known := [value for value in values if value is not None]:
            line = Text(units.sparkline(values, _SPARK_CELLS, top), "blue")
            yield title, line, f"peak {spelled(max(known))}"


def _sum(sample: dict[str, Any], fields: Sequence[str]) -> float | None:
    numbers = [sample[name] for name in fields if isinstance(sample.get(name), int | float)]
    return sum(numbers) if numbers else None


def _ending(status: str | None) -> Text:
    said = status or "running"
    is_mild = said.lower().startswith(("warnings", "running"))
    return terminal.line(said, "green" if said == "OK" else "yellow" if is_mild else "red")


VIEW = View(_draw, page=_page)
