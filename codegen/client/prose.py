"""Descriptions, from our wording and the facts. What has no wording gets the facts alone."""

import re
import textwrap
from collections.abc import Sequence

from codegen.client.model_names import Model
from codegen.client.surface import Field, Surface
from codegen.description.operations import Operation
from codegen.description.permission_words import privileges_text
from codegen.description.schema import Schema, is_family
from codegen.description.wording import REFERENCE

WIDTH = 100
_VERBS = {"GET": "Read", "POST": "Create or run", "PUT": "Change", "DELETE": "Delete"}
_MAX_LISTED = 12


class Prose:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._wording = surface.api.wording
        self._releases = surface.api.releases

    def summary(self, operation: Operation) -> str:
        fallback = f"{_VERBS[operation.method]} {operation.path}."
        return str(self._wording.entry(operation).get("summary", fallback))

    def details(self, operation: Operation) -> str:
        return str(self._wording.entry(operation).get("details", ""))

    def availability(self, releases: Sequence[str]) -> str:
        first, last = releases[0], releases[-1]
        span = f"PVE {first}" if first == last else f"PVE {first} to {last}"
        return span if last == self._releases[-1] else f"{span}; removed after {last}"

    def locator(self, operation: Operation) -> str:
        return (
            f"`{operation.method} {operation.path}`, in {self.availability(operation.releases)}. "
            f"Privileges: {privileges_text(operation)}."
        )

    def parameter(self, operation: Operation, name: str) -> str:
        schema = operation.parameters[name]
        text = self._wording.parameter(operation, name) or _from_facts(name, schema)
        releases = schema["releases"]
        notes = [text]
        if "default" in schema and not schema.get("secret"):
            notes.append(f"Default: {_shown(schema['default'])}.")
        if "variants" in schema and len(schema["variants"]) <= _MAX_LISTED:
            notes.append(f"Only for {', '.join(schema['variants'])}.")
        if releases[0] != operation.releases[0]:
            notes.append(f"From PVE {releases[0]}.")
        if releases[-1] != operation.releases[-1]:
            notes.append(f"Up to PVE {releases[-1]}.")
        return " ".join(notes)

    def field(self, model: Model, field: Field) -> str:
        """Empty where there is no wording."""
        look_up = self._wording.key if model.is_format else self._wording.field
        texts = (look_up(operation, holder, field.wire_name) for operation, holder in model.users)
        return next(filter(None, texts), "")

    def model(self, model: Model) -> str:
        operation, holder = model.users[0]
        call = f"`{self._surface.methods[operation.id].chain}()`"
        others = " and similar calls" if len({each.id for each, _ in model.users}) > 1 else ""
        if model.is_format:
            return f"The `{holder.removesuffix('[n]')}` setting of {call}, as keys and values."
        if holder:
            return f"`{holder}` in the result of {call}{others}."
        part = "A row of the result" if "items" in operation.returns else "The result"
        return f"{part} of {call}{others}."

    def in_python(self, text: str) -> str:
        """The text with each operation's id written as its call."""
        methods = self._surface.methods

        def call(found: re.Match[str]) -> str:
            return f"`{methods[found[1]].chain}()`" if found[1] in methods else found[0]

        return REFERENCE.sub(call, text)


def _shown(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _from_facts(name: str, schema: Schema) -> str:
    kind = schema.get("format") or schema.get("type", "string")
    subject = f"{name.removesuffix('[n]')}, by index" if is_family(name) else name
    return f"The value of {subject} ({kind})."


def docstring(paragraphs: Sequence[str], indent: int, entries: Sequence[str] = ()) -> str:
    """A docstring's source, without the indent of its first line. `entries` go under Args."""
    margin = " " * indent

    def wrapped(text: str, first: str, rest: str, width: int = WIDTH) -> str:
        printable = "".join(char if char.isprintable() else " " for char in text)
        filled = textwrap.fill(
            printable, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        )
        # Whatever the description names must not end the string or start an escape.
        return re.sub(r'\\|"(?="|$)', r"\\\g<0>", filled)

    summary, *rest = filter(None, paragraphs)
    blocks = [wrapped(summary, margin, margin, WIDTH - 6).lstrip()]
    blocks += [wrapped(paragraph, margin, margin, WIDTH - 4) for paragraph in rest]
    if entries:
        lines = (wrapped(entry, margin + " " * 4, margin + " " * 8, WIDTH - 4) for entry in entries)
        blocks.append("\n".join([f"{margin}Args:", *lines]))
    body = "\n\n".join(blocks)
    return f'"""{body}\n{margin}"""' if "\n" in body else f'"""{body}"""'
