"""A line in the notes of a clone that is not finished.

Its node and its password count only at creation, so without the mark a run that follows a kill
would leave it beside its source, with the source's password.
"""

from collections.abc import Mapping

MARK = "proxmox apply has yet to finish this clone."


def is_unfinished(settings: Mapping[str, str]) -> bool:
    return MARK in settings.get("description", "")


def unmarked(description: str | None) -> str:
    return (description or "").replace(MARK, "").rstrip()


def marked(description: str | None) -> str:
    return f"{unmarked(description)}\n\n{MARK}".lstrip("\n")
