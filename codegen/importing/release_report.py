"""What changed between two releases, and what is left for a person to write."""

from collections.abc import Iterator, Mapping
from typing import Any

from codegen.description.api import Api
from codegen.description.reach_overlay import without_reach
from codegen.description.result_shapes import open_results
from codegen.generator_error import CodegenError
from codegen.importing.importer import Facts


def release_diff(releases: Mapping[str, Facts], older: str, newer: str) -> list[str]:
    for name in (older, newer):
        if name not in releases:
            raise CodegenError(f"release {name} is not imported; these are: {', '.join(releases)}")
    old, new = releases[older], releases[newer]
    changed = {key: list(_changes(old[key], new[key])) for key in new if key in old}
    details = ["\n    ".join([key, *lines]) for key, lines in changed.items() if lines]
    return [
        f"From PVE {older} to {newer}",
        *_section("Operations added", [key for key in new if key not in old]),
        *_section(
            "Operations removed, which stay callable", [key for key in old if key not in new]
        ),
        *_section("Operations changed", details),
    ]


def to_do(api: Api) -> list[str]:
    operations = list(api.operations.values())
    unworded = [
        f"{operation.id}: {name}"
        for operation in operations
        for name in operation.parameters
        if not api.wording.parameter(operation, name)
    ]
    unclassified = [
        f"{each.id} (counts as {each.risk} until then)"
        for each in operations
        if not each.is_classified
    ]
    return [
        *_section(
            "Operations that need wording",
            [each.id for each in operations if not api.wording.entry(each)],
        ),
        *_section("Parameters that need wording", unworded),
        *_section("Operations that need a risk class", unclassified),
        *_section(
            "Operations that need a reach, which protect and only refuse until then",
            without_reach(operations),
        ),
        *_section(
            "Parameters that nobody has judged, which need full access until then",
            list(api.judgements.missing()),
        ),
        *_section(
            "Results that need a shape",
            [each.id for each in open_results(api.operations) if not each.open_reason],
        ),
    ]


def _section(title: str, entries: list[str]) -> list[str]:
    return ["", f"{title}: {len(entries)}", *(f"  {entry}" for entry in entries)]


def _changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    before, after = old["parameters"], new["parameters"]
    yield from (f"+ {name}" for name in after if name not in before)
    yield from (f"- {name}" for name in before if name not in after)
    for name in after:
        if name in before and before[name] != after[name]:
            yield f"~ {name}: {', '.join(_differing(before[name], after[name]))}"
    kinds = [each["returns"].get("type", "anything") for each in (old, new)]
    if kinds[0] != kinds[1]:
        yield f"! returns {kinds[1]}, not {kinds[0]}; check whether it starts a task"
    yield from (f"~ ({fact})" for fact in _differing(old, new) if fact != "parameters")


def _differing(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    return sorted(key for key in old.keys() | new.keys() if old.get(key) != new.get(key))
