"""Puts an operation's permission check into words."""

import re
from typing import Any

from codegen.description.operations import Operation


def privileges_text(operation: Operation) -> str:
    text = _needed(operation.permissions)
    return text if operation.allows_tokens else f"{text}; not open to API tokens"


def _needed(permissions: dict[str, Any] | None) -> str:
    if not permissions:
        return "root@pam only"
    if permissions.get("user") == "world":
        return "none, not even a login"
    checked = _check(permissions["check"]) if "check" in permissions else None
    named = permissions.get("handler_checks")
    if named is None:
        return checked or "any signed-in user"
    more = ", ".join(name for name in named if name not in (checked or ""))
    if checked:
        return f"{checked}; depending on the arguments also {more}" if more else checked
    return f"checked per item or argument ({more})" if more else "checked per item or argument"


def _check(check: list[Any], *, nested: bool = False) -> str:
    match check:
        case ["and" | "or" as word, *parts]:
            joint = " plus " if word == "and" else " or "
            text = joint.join(_check(part, nested=True) for part in parts)
            return f"({text})" if nested else text
        case ["perm", path, privileges, *options]:
            if "any" in options and len(privileges) > 1:
                return f"one of {', '.join(privileges)} on {path}"
            return f"{' and '.join(privileges)} on {path}"
        case ["userid-param", "self"]:
            return "being that user"
        case ["userid-param", privilege]:
            return f"{privilege} on the user's realm"
        case ["userid-group", privileges, *_]:
            return f"{' or '.join(privileges)} on the user's groups"
        case ["perm-modify", path]:
            return f"Permissions.Modify on {path}"
    return "the check " + " ".join(re.findall(r"[\w./{}-]+", str(check)))
