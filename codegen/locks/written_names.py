"""`spec/lock/python.json`: every hand-written public name and how it can be called."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import griffe

from codegen.locks.generated_names import lock_text, refuse_breaks

FILE = Path("spec/lock/python.json")
PUBLIC_MODULES = ("", ".catalog", ".safety", ".settings", ".testing", ".workflows")
# Tasks, guests, plans, operations and connections come from us, so their constructors may change.
_MADE_BY_US = re.compile(
    r"\.(Async)?(Task|Guest|Plan|Planner|GuestPlanner|Outcome|Inquiry|Send|Interceptor)$"
    r"|\.(Operation|Parameter|Job|JobParameter|Connection)$"
)
_PREFIXES = {
    griffe.ParameterKind.positional_only: "/",
    griffe.ParameterKind.positional_or_keyword: "",
    griffe.ParameterKind.var_positional: "*",
    griffe.ParameterKind.keyword_only: ":",
    griffe.ParameterKind.var_keyword: "**",
}

Signature = list[str]
"""Parameters as `/positional`, `either`, `:keyword`, `*rest` or `**rest`; `=` marks a default."""


def renewed(root: Path) -> str:
    """The lock's new text. Raises if a released name or way of calling it is gone."""
    file = root / FILE
    released: dict[str, Signature | None] = json.loads(file.read_bytes()) if file.exists() else {}
    current = dict(_public_names(root))
    refuse_breaks(
        FILE,
        [
            f"{name}: {problem}"
            for name, signature in released.items()
            for problem in (
                problems(signature or [], current[name] or [])
                if name in current
                else ["would vanish"]
            )
        ],
    )
    return lock_text(current)


def problems(released: Signature, current: Signature) -> Iterator[str]:
    """The calls that worked before and would not now."""
    old_order, new_order = _positional(released), _positional(current)
    by_name = {_name(each): each for each in current}
    for position, old in enumerate(released):
        is_positional = position < len(old_order)
        new = by_name.get(_name(old))
        if is_positional:
            new = new_order[position] if position < len(new_order) else None
        if new is None or (not old.startswith("/") and (_name(new) != _name(old) or new[0] == "/")):
            yield f"would lose or move {_name(old)}"
        elif old.endswith("=") and not new.endswith("="):
            yield f"would require {_name(old)}"
    known = {*map(_name, released), *map(_name, new_order[: len(old_order)])}
    for name, new in by_name.items():
        if name not in known and not new.endswith("=") and not new.startswith("*"):
            yield f"would require {name}"


def _positional(signature: Signature) -> Signature:
    return [each for each in signature if each[0] not in ":*"]


def _name(parameter: str) -> str:
    return "**" if parameter.startswith("**") else parameter.strip("/:=")


def _public_names(root: Path) -> Iterator[tuple[str, Signature | None]]:
    package = griffe.load(
        "proxmox_sdk", search_paths=[root], allow_inspection=False, try_relative_path=False
    )
    for suffix in PUBLIC_MODULES:
        module = package[suffix[1:]] if suffix else package
        for name in map(str, module.exports or ()):
            yield from _described(f"proxmox_sdk{suffix}.{name}", module[name])


def _described(
    path: str, member: griffe.Object | griffe.Alias
) -> Iterator[tuple[str, Signature | None]]:
    target = member.final_target if isinstance(member, griffe.Alias) else member
    if isinstance(target, griffe.Function):
        yield (
            path,
            [
                _PREFIXES[each.kind]
                + each.name
                + ("=" if each.default and "var" not in each.kind.name else "")
                for each in target.parameters
                if each.kind and each.name not in ("self", "cls")
            ],
        )
        return
    yield path, None
    if isinstance(target, griffe.Class):
        for name, inner in target.all_members.items():
            # The client inherits the generated names, which the other lock holds.
            is_generated = inner.canonical_path.startswith("proxmox_sdk.api.")
            is_constructor = name == "__init__" and not _MADE_BY_US.search(target.path)
            if (is_constructor or not name.startswith("_")) and not is_generated:
                yield from _described(f"{path}.{name}", inner)
