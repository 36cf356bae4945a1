"""A guest's snapshot."""

from dataclasses import dataclass

from proxmox_sdk.workflows.plain_data import PlainData


@dataclass(frozen=True)
class Snapshot(PlainData):
    """A guest's snapshot.

    Attributes:
        name: Its name.
        description: Why it was taken.
        created: When, in seconds since the epoch.
        parent: The snapshot that came before it.
        includes_memory: Whether a rollback resumes the running VM.
    """

    name: str
    description: str = ""
    created: int | None = None
    parent: str | None = None
    includes_memory: bool = False
