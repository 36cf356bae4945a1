"""How the API's names become ids and Python names."""

import keyword
import re
import zlib
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import count

from codegen.description.schema import is_family

MAX_ID_LENGTH = 64  # what MCP clients allow for a tool's name
_FAMILY_NAMES = {"numa[n]": "numa_nodes"}
_NOT_PLURAL = ("status", "ss", "fs", "dns", "os", "is", "mds", "alias", "tos", "crs")


def segments(path: str) -> list[str]:
    return [segment for segment in path.split("/") if segment]


def is_placeholder(segment: str) -> bool:
    return segment.startswith("{") and segment.endswith("}")


def placeholders(path: str) -> list[str]:
    return [segment[1:-1] for segment in segments(path) if is_placeholder(segment)]


def route(path: str) -> str:
    """The path without its placeholders' names, which no server looks at."""
    return "".join("/{}" if is_placeholder(part) else f"/{part}" for part in segments(path))


def path_words(path: str, *, inner_items: bool = False) -> list[str]:
    parts = segments(route(path))
    if parts[:2] == ["nodes", "{}"] and len(parts) > 2:
        parts = parts[2:] if parts[2] in ("qemu", "lxc") else ["node", *parts[2:]]
    if parts[:2] == ["cluster", "notifications"]:
        parts = parts[1:]
    last_named = max((at for at, part in enumerate(parts) if part != "{}"), default=-1)
    return [
        "item" if part == "{}" else _word(part)
        for at, part in enumerate(parts)
        if part != "{}" or at > last_named or inner_items
    ]


def operation_id(method: str, path: str, taken: Container[str] = ()) -> str:
    def joined(inner_items: bool) -> str:
        return "_".join([*path_words(path, inner_items=inner_items), method.lower()])

    for candidate in (joined(False), joined(True)):
        if candidate not in taken and len(candidate) <= MAX_ID_LENGTH:
            return candidate
    suffix = f"_{zlib.crc32(route(path).encode()):08x}_{method.lower()}"
    return "_".join(path_words(path))[: MAX_ID_LENGTH - len(suffix)] + suffix


def python_names(
    wire_names: Iterable[str],
    reserved: Iterable[str] = (),
    released: Mapping[str, str] | None = None,
) -> dict[str, str]:
    """A distinct identifier for each name. Released ones stay; then earlier ones go first."""
    chosen = dict(released or {})
    taken = {*reserved, *chosen.values()}
    for wire_name in [name for name in wire_names if name not in chosen]:
        chosen[wire_name] = next(name for name in _spellings(wire_name) if name not in taken)
        taken.add(chosen[wire_name])
    return chosen


def argument_name(placeholder: str) -> str:
    """The Python name for a segment such as `{pci-id}`."""
    return python_names([placeholder[1:-1]], ("self", "path_segment"))[placeholder[1:-1]]


def _spellings(wire_name: str) -> Iterator[str]:
    name = _FAMILY_NAMES.get(wire_name) or _word(wire_name.removesuffix("[n]")).lstrip("_")
    if not name[:1].isalpha():
        name = f"n{name}"
    if not keyword.iskeyword(name):
        yield name
    if is_family(wire_name):
        yield f"{name}_by_index"
    for underscores in count(1):
        yield name + "_" * underscores


def _word(text: str) -> str:
    return re.sub(r"\W", "_", text, flags=re.ASCII)


def camel(*texts: str) -> str:
    words = re.findall(r"[A-Za-z0-9]+", " ".join(texts).replace("[n]", ""))
    name = "".join(word[0].upper() + word[1:] for word in words)
    return name if name[:1].isalpha() else f"N{name}"


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def singular(word: str) -> str:
    if not word.endswith("s") or word.lower().endswith(_NOT_PLURAL):
        return word
    return re.sub(r"(?<=ss|ch)es$|(?<=ias)es$|(?<=x)es$|s$", "", re.sub(r"ies$", "y", word))
