"""The files under `spec/`."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from codegen.description.schema import either, merge
from codegen.generator_error import CodegenError
from codegen.importing.importer import Facts


def release_name(text: str) -> str:
    found = re.fullmatch(r"[vV]?(\d+\.\d+)", text.strip())
    if not found:
        raise CodegenError(f"{text!r} is not a release; write its first two numbers, as in 9.3")
    return found[1]


def load_releases(root: Path) -> dict[str, Facts]:
    """Every imported release, oldest first."""
    files = sorted(
        (root / "spec/releases").glob("*.json"),
        key=lambda file: [int(number) for number in release_name(file.stem).split(".")],
    )
    if not files:
        raise CodegenError("spec/releases is empty; run `python -m codegen import` first")
    return {file.stem: json.loads(file.read_text(encoding="utf-8")) for file in files}


def save_release(root: Path, release: str, facts: Facts) -> None:
    """Adds to what is known of the release: its builds differ, and clusters run all of them."""
    file = root / "spec/releases" / f"{release}.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    known: Facts = json.loads(file.read_bytes()) if file.exists() else {}
    both = {key: _combined(known[key], facts[key]) for key in known.keys() & facts.keys()}
    facts = dict(
        sorted((known | facts | both).items(), key=lambda item: item[0].split(" ", 1)[::-1])
    )
    file.write_bytes(json_lines(facts).encode())


def _combined(known: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """An abridged description lacks flags and the prose that names privileges, so those stay."""
    combined = known | new
    combined["parameters"] = either([known["parameters"], new["parameters"]])
    combined["returns"] = merge(known["returns"], new["returns"])
    if "permissions" in new and "handler_checks" in known.get("permissions", {}):
        named = {"handler_checks": known["permissions"]["handler_checks"]}
        combined["permissions"] = named | new["permissions"]
    return combined


@contextmanager
def restored_on_failure(root: Path, release: str) -> Iterator[None]:
    file = root / "spec/releases" / f"{release}.json"
    before = file.read_bytes() if file.exists() else None
    try:
        yield
    except BaseException:
        file.unlink(missing_ok=True)
        if before is not None:
            file.write_bytes(before)
        raise


def load_toml(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        raise CodegenError(f"{file}: {error}") from error


def json_lines(document: dict[str, Any]) -> str:
    """JSON with one fact to a line, so that a diff shows what changed and nothing else."""
    return _lines(document, "", ordered=True) + "\n"


def _lines(value: Any, indent: str, *, ordered: bool = False) -> str:
    if not isinstance(value, dict) or not (ordered or _has_members(value)):
        return json.dumps(value, sort_keys=True)
    inner = indent + " "
    lines = (
        f"{inner}{json.dumps(key)}: {_lines(value[key], inner)}"
        for key in (value if ordered else sorted(value))
    )
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _has_members(value: dict[str, Any]) -> bool:
    return any(isinstance(member, dict) for member in value.values())
