"""Arguments and options that several commands share."""

from collections.abc import Iterable
from typing import Annotated, Any

import typer


def text(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help)


def switch(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help)


def argument(metavar: str, help: str, **details: Any) -> Any:
    return typer.Argument(metavar=metavar, help=help, show_default=False, **details)


Guest = Annotated[str, argument("GUEST", "A name or an id.")]
Guests = Annotated[list[str] | None, argument("[GUEST]...", "Names or ids.")]
DryRun = Annotated[bool, switch("--dry-run", "Show what would be done, and change nothing.")]
Fields = Annotated[str | None, text("--fields", "NAME,...", "Show only these fields.")]
Csv = Annotated[bool, switch("--csv", "Print the rows as CSV.")]
Timeout = Annotated[
    float | None, text("--timeout", "SECONDS", "End after this long in all. Tasks go on.")
]


def assignments(flag: str, texts: Iterable[str] | None) -> dict[str, str]:
    found: dict[str, str] = {}
    for each in texts or ():
        name, equals, value = each.partition("=")
        if not (equals and name.strip()):
            raise typer.BadParameter(f"{flag} takes a name, an equals sign and a value")
        if found.setdefault(name.strip(), value) != value:
            raise typer.BadParameter(f"{flag} names {name.strip()} twice")
    return found
