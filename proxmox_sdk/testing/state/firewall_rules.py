"""The firewall of a guest or of the datacenter, which the demo stores and does not enforce."""

import hashlib
from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Firewall:
    options: dict[str, Any] = field(default_factory=dict)
    rules: list[dict[str, Any]] = field(default_factory=list)


def digest_of(content: object) -> str:
    return hashlib.sha1(repr(content).encode(), usedforsecurity=False).hexdigest()
