"""What a change of a guest's config means, worked out from what is stored. Nothing here reads."""

from proxmox_sdk.workflows.guests.meaning.effects import Effect, compare
from proxmox_sdk.workflows.guests.meaning.judging import judge
from proxmox_sdk.workflows.guests.meaning.settling import Obstacle, Settled, in_rounds, settle
from proxmox_sdk.workflows.guests.meaning.stored import Changes, StoredConfig, TagStyle

__all__ = [
    "Changes",
    "Effect",
    "Obstacle",
    "Settled",
    "StoredConfig",
    "TagStyle",
    "compare",
    "in_rounds",
    "judge",
    "settle",
]
