"""Shows any operation's result, whatever its shape."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from proxmox_sdk import Download
from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import tables, terminal, units

_FIRST = (
    *("id", "vmid", "name", "node", "storage", "volid", "userid", "poolid", "iface", "pos", "key"),
    *("type", "status", "value", "pending", "starttime", "endtime", "user", "cpu", "mem", "maxmem"),
    *("used", "total", "size", "uptime"),
)
_BYTES = {
    *("mem", "maxmem", "memhost", "freemem", "disk", "maxdisk", "swap", "maxswap", "size", "used"),
    *("total", "avail", "available", "free", "netin", "netout", "diskread", "diskwrite"),
}
_MOMENTS = {
    *("starttime", "endtime", "ctime", "snaptime", "time", "notafter", "notbefore", "expire"),
    "created",
}


def show(data: Any, columns: Sequence[str] = ()) -> None:
    if data in ([], {}):
        terminal.note("Nothing there.")
    elif isinstance(data, dict):
        tables.pairs(_flattened(data))
    elif not isinstance(data, list):
        terminal.say(_cell("", data))
    elif not all(isinstance(row, dict) for row in data):
        terminal.say("\n".join(_cell("", item) for item in data))
    elif all(row.keys() <= {"n", "t"} for row in data):
        terminal.say("\n".join(str(row.get("t", "")) for row in data))
    else:
        _table(data, columns)


def show_download(session: Session, saved: Download) -> None:
    if session.json:
        terminal.print_json({**vars(saved), "path": str(saved.path)})
    else:
        terminal.done(f"saved {saved.path} ({units.size(saved.size)}, {saved.checksum})")


def only(data: Any, fields: Sequence[str]) -> Any:
    """An object or each row, cut to these fields."""
    if isinstance(data, list):
        return [only(row, fields) for row in data]
    return {name: data[name] for name in fields if name in data} if isinstance(data, dict) else data


def field_names(data: Any) -> list[str]:
    rows = data if isinstance(data, list) else [data]
    return list(dict.fromkeys(name for row in rows if isinstance(row, dict) for name in row))


def in_order(names: Sequence[str]) -> list[str]:
    return [name for name in _FIRST if name in names] + sorted({*names} - {*_FIRST})


def _table(rows: list[dict[str, Any]], columns: Sequence[str]) -> None:
    names = columns or in_order(field_names(rows))
    cells = ([_cell(name, row[name]) if name in row else "" for name in names] for row in rows)
    if left_out := tables.listing(names, cells, keep=len(columns) or 1):
        terminal.note(f"No room for {', '.join(left_out)}. Choose with --fields, or use --json.")


def _flattened(data: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in sorted(data.items()):
        if isinstance(value, list) and any(isinstance(item, dict) for item in value):
            for index, item in enumerate(value):
                yield from _flattened({str(index): item}, f"{prefix}{name}.")
        elif isinstance(value, dict) and value:
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, _cell(name, value)


def _cell(name: str, value: Any) -> str:
    match value:
        case str():
            return value
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list():
            return ", ".join(_cell(name, item) for item in value)
        case dict():
            return " ".join(f"{key}={_cell(key, item)}" for key, item in value.items())
        # Some of these names are also counts, as a Ceph pool's size is, but no count is this large.
        case int() | float() if name in _BYTES and value >= 2**20:
            return units.size(value)
        case int() if name in _MOMENTS and value > 10**9:
            return units.moment(value)
        case int() if name == "uptime":
            return units.duration(value)
        case float() if name in ("cpu", "used_fraction"):
            return f"{value:.1%}"
        case float():
            return str(round(value, 4)).removesuffix(".0")
    return str(value)
