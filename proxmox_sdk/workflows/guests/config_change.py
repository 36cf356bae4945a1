"""A change of one setting."""

from dataclasses import dataclass

from proxmox_sdk.workflows.plain_data import PlainData


@dataclass(frozen=True)
class ConfigChange(PlainData):
    """One config key before and after, as wire text. `None` is unset.

    Attributes:
        key: The setting's name in the API.
        old: Its value before, unless it was unset.
        new: Its value after, unless it is unset.
    """

    key: str
    old: str | None
    new: str | None

    def __str__(self) -> str:
        old, new = ("(unset)" if value is None else value for value in (self.old, self.new))
        return f"{self.key}: {old} -> {new}"
