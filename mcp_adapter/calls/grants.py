"""What a named key or a token lets its holder do."""

from dataclasses import dataclass

from proxmox_sdk.safety import Policy


@dataclass(frozen=True)
class Grant:
    """It only ever narrows the server's own limits.

    Attributes:
        name: Who holds it. Whatever one call leaves for a later one is bound to this.
        source: Where a refusal says that `limits` are set.
        username: What the issuer calls the holder, which need not be unique or stay the same.
    """

    name: str
    limits: Policy
    source: str
    username: str | None = None
