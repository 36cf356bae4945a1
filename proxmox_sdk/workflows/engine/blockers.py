"""What would stop a change."""

from dataclasses import dataclass
from typing import Literal

from proxmox_sdk.workflows.plain_data import PlainData

BlockerKind = Literal[
    "lock",
    "node",
    "missing",
    "exists",
    "digest",
    "protection",
    "template",
    "state",
    "unsupported",
    "capacity",
    "privilege",
    "loss",
    "policy",
]


@dataclass(frozen=True)
class Blocker(PlainData):
    """Something that would stop a change."""

    kind: BlockerKind
    message: str

    def __str__(self) -> str:
        return self.message
