"""Says in words what one prepared request would do."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from proxmox_sdk.catalog import Operation, Request
from proxmox_sdk.workflows.guest_config import wire_text
from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.plain_data import PlainData
from proxmox_sdk.workflows.results import ConfigChange

# Parameters of a config change that steer it, and are not stored.
_NOT_STORED = ("background_delay", "delete", "digest", "force", "revert", "skiplock")
_GUEST_PARAMETERS = ("vmid", "vms", "sid", "target-vmid")
_NAMED_GUESTS = 20


@dataclass(frozen=True)
class Preview(PlainData):
    """What a request would do, with secrets masked. `str()` gives all of it, a line each.

    Attributes:
        call: The verb, the path and the parameters that `changes` does not show.
        guests: The existing guests that the request names.
        changes: Old and new values, where the request changes settings that can be read.
        warnings: What its arguments put at risk, and what could not be read.
    """

    summary: str
    call: str
    guests: tuple[GuestInfo, ...] = ()
    changes: tuple[ConfigChange, ...] = ()
    warnings: tuple[str, ...] = ()

    def __str__(self) -> str:
        lines = [self.summary, self.call, *map(str, self.changes), *self.warnings]
        # A line break in a value must not pass for a line of ours.
        return "\n".join(line if line.isprintable() else json.dumps(line) for line in lines)


def guest_ids(request: Request) -> set[int]:
    texts = (str(request.arguments.get(name, "")) for name in _GUEST_PARAMETERS)
    return {int(number) for text in texts for number in re.findall(r"\b[0-9]{3,9}\b", text)}


def edits_settings(operation: Operation) -> bool:
    return operation.method == "PUT" or operation.id == "qemu_config_post"


def preview_of(
    request: Request,
    guests: Sequence[GuestInfo],
    before: Mapping[str, Any] | None,
    gaps: Sequence[str],
) -> Preview:
    """`before` is the present settings, masked, if the request changes some."""
    operation = request.operation
    params = operation.masked_arguments(request.call.params)
    changes = []
    if before is not None:
        old = wire_text(before)
        deleted = re.findall(r"[^\s,;]+", _text(params.get("delete", "")))
        for key in [key for key in params if key not in _NOT_STORED]:
            changes.append(ConfigChange(key, old.get(key), _text(params.pop(key))))
        changes += [ConfigChange(key, old[key], None) for key in deleted if key in old]
    call = f"{request.call} {json.dumps(params, ensure_ascii=False) if params else ''}".strip()
    warnings = [f"This {reason}." for reason in operation.risk_reasons(request.arguments)]
    if operation.interrupts_with(request.arguments) and not operation.interrupts:
        warnings.append("This interrupts the guests that it backs up.")
    return Preview(
        _summary(request, guests), call, tuple(guests), tuple(changes), (*warnings, *gaps)
    )


def _summary(request: Request, guests: Sequence[GuestInfo]) -> str:
    operation = request.operation
    targets = [f"{guest} on {guest.node}" for guest in guests[:_NAMED_GUESTS]]
    if len(guests) > _NAMED_GUESTS:
        targets.append(f"and {len(guests) - _NAMED_GUESTS} more")
    power = re.fullmatch(r"(?:qemu|lxc)_status_(\w+)_post", operation.id)
    if power and targets:
        return f"{power[1].replace('shutdown', 'shut down')} {targets[0]}"
    targets = targets or [f"{name} {value}" for name, value in request.path_values.items()]
    return f"{operation.summary} Target: {', '.join(targets)}" if targets else operation.summary


def _text(value: str | tuple[str, ...]) -> str:
    return value if isinstance(value, str) else ", ".join(value)
