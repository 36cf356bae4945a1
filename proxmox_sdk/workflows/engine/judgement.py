"""How dangerous a request is."""

from dataclasses import dataclass

from proxmox_sdk.catalog.risk import Risk


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """
    Attributes:
        risk: Its class.
        reasons: What raises the class, each as the rest of "This ...".
        interrupts: Whether it interrupts a running guest or service.
        interruptions: How, where its name does not say so, in the form of `reasons`.
    """

    risk: Risk
    reasons: tuple[str, ...] = ()
    interrupts: bool = False
    interruptions: tuple[str, ...] = ()
