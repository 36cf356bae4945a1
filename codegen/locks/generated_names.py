"""`spec/lock/api.json`: every generated name that has been released."""

import json
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from codegen.client.value_types import ResultType, still_accepted
from codegen.generator_error import CodegenError

if TYPE_CHECKING:
    from codegen.client.surface import Surface

FILE = Path("spec/lock/api.json")


class Lock:
    def __init__(self, root: Path) -> None:
        file = root / FILE
        self._released: dict[str, Any] = json.loads(file.read_bytes()) if file.exists() else {}

    @property
    def sites(self) -> dict[str, str]:
        """The name of the model at each site."""
        entries = ((*entry.partition(" "), name) for entry, name in self._released.items())
        return {site: name for kind, _, site, name in entries if kind == "site"}

    def names(self, owner: str) -> dict[str, str]:
        """The Python name for each wire name of `field MODEL` or `keyword OPERATION`."""
        return self._names.get(owner, {})

    @cached_property
    def _names(self) -> dict[str, dict[str, str]]:
        names: dict[str, dict[str, str]] = {}
        for entry, facts in self._released.items():
            if entry.startswith(("field ", "keyword ")):
                owner, name = entry.split(".")
                names.setdefault(owner, {})[facts["wire"]] = name
        return names

    def kept(self, entry: str, new: ResultType) -> ResultType:
        """The new type, unless that would break code that was written for the released one."""
        if entry not in self._released:
            return new
        released = ResultType.parse(self._released[entry]["type"])
        return new if new.can_replace(released) else released

    def renewed(self, surface: "Surface") -> str:
        """The lock's new text. Raises if anything released is gone or has changed."""
        current = _entries(surface)
        problems = [
            f"{entry}: {problem}"
            for entry, released in self._released.items()
            if (problem := _problem(entry, released, current.get(entry)))
        ]
        refuse_breaks(FILE, problems)
        return lock_text(self._released | current)


def refuse_breaks(file: Path, problems: list[str]) -> None:
    if problems:
        listed = "".join(f"\n  {problem}" for problem in problems[:40])
        raise CodegenError(f"this would break released code ({file.as_posix()}):{listed}")


def lock_text(entries: dict[str, Any]) -> str:
    lines = (f" {json.dumps(entry)}: {json.dumps(entries[entry])}" for entry in sorted(entries))
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _entries(surface: "Surface") -> dict[str, Any]:
    entries: dict[str, Any] = {f"tag {tag}": True for tag in surface.api.tags}
    entries |= {f"site {site}": name for site, name in surface.api.models.sites.items()}
    for name, method in surface.methods.items():
        operation = method.operation
        entries[f"operation {name}"] = f"{operation.method} {operation.path} {method.chain}"
        entries[f"tags {name}"] = operation.tags
        entries[f"result {name}"] = {"type": str(method.returns)}
        if operation.no_tool_reason is None:
            entries[f"tool {name}"] = True
        for each in method.keywords:
            facts = {"wire": each.wire_name, "required": each.is_required, "takes": each.types}
            entries[f"keyword {name}.{each.name}"] = facts
    entries |= {f"model {each.name}": True for each in surface.api.certainties.narrower}
    for name, fields in surface.fields.items():
        entries[f"model {name}"] = True
        for field in fields:
            entries[f"field {name}.{field.name}"] = {
                "wire": field.wire_name,
                "type": str(field.type),
            }
    return entries


def _problem(entry: str, released: Any, current: Any) -> str | None:
    kind = entry.split()[0]
    if current is None:
        return None if kind == "site" else "would vanish"
    if kind == "tags":
        lost = [tag for tag in released if tag not in current]
        return f"would lose {lost}" if lost else None
    if isinstance(released, dict):
        if released.get("wire") != current.get("wire"):
            return f"would mean {current['wire']!r}, not {released['wire']!r}"
        if current.get("required", False) > released.get("required", False):
            return "would become required"
        lost = [
            each for each in released.get("takes", ()) if not still_accepted(each, current["takes"])
        ]
        return f"would no longer take {', '.join(lost)}" if lost else None
    return None if released == current else f"would be {current!r}, not {released!r}"
