"""Says which release a refused call needs."""

from collections.abc import Sequence

from proxmox_sdk.catalog.operation_index import releases
from proxmox_sdk.catalog.routes import match
from proxmox_sdk.core.call import Call
from proxmox_sdk.core.errors import ProxmoxError


def release_advice(call: Call, error: ProxmoxError) -> str | None:
    found = match(call.method, call.path)
    if found is None:
        return None
    operation = found.operation
    if error.status == 501:
        return _needs("This operation", operation.releases, releases())
    unknown = [name for name, problem in error.errors.items() if "not defined in schema" in problem]
    notes = (
        _needs(f"The parameter {name}", parameter.releases, operation.releases)
        for name in unknown
        if (parameter := operation.parameter(name)) and parameter.releases
    )
    return " ".join(filter(None, notes)) or None


def _needs(subject: str, has_it: Sequence[str], known: Sequence[str]) -> str | None:
    first, last = has_it[0], has_it[-1]
    if last == known[-1]:
        return None if first == known[0] else f"{subject} needs PVE {first} or later."
    if first == known[0]:
        return f"{subject} was removed after PVE {last}."
    return f"{subject} needs PVE {first} or later, and was removed after {last}."
