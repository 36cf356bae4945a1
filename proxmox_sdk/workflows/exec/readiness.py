"""Whether a guest can take a command or a file, and whether a path is one."""

from __future__ import annotations

import re

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.guests.config import GuestState


def unreadiness(state: GuestState) -> list[Blocker]:
    guest = state.info
    if guest.template:
        return [Blocker("template", f"{guest} is a template")]
    if guest.status != "running":
        return [Blocker("state", f"{guest} is {guest.status}")]
    if guest.kind == "vm" and getattr(state.config, "agent", None) is None:
        advice = "set agent=1, install qemu-guest-agent in it, then stop and start it"
        return [Blocker("unsupported", f"{guest} has no guest agent: {advice}")]
    return []


def why_no_commands(refused: dict[str, str]) -> str | None:
    return refused.get("guest-exec") or refused.get("guest-exec-status")


def check_path(path: str) -> None:
    if not (
        isinstance(path, str) and re.match(r"[/\\]|[A-Za-z]:[/\\]", path) and path.isprintable()
    ):
        raise InvalidRequestError(f"a path in a guest is absolute and printable text, not {path!r}")
