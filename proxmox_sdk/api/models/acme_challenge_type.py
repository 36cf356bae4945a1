# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Any

from pydantic import Field

from proxmox_sdk.core.model import Model


class AcmeChallengeType(Model):
    """A row of the result of `cluster.acme.challenge_schema.get()`."""

    id: str | None = None
    """Value to give as a plugin's api."""
    name: str | None = None
    """Display name of the provider."""
    schema_: Annotated[dict[str, Any] | None, Field(alias="schema")] = None
    """Settings that the provider takes in a plugin's data."""
    type: str | None = None
    """Kind of challenge."""
