"""What selectors look at in a guest, and what a policy makes of that."""

from __future__ import annotations

from dataclasses import dataclass, field

from proxmox_sdk.safety.rules.guest_limits import Selection, Selector
from proxmox_sdk.safety.rules.policy import Policy


@dataclass(frozen=True)
class Standing:
    """None is what could not be read, and `gap` says why. Empty text is what it does not have.

    Attributes:
        family: `qemu` or `lxc`.
        volumes: Those that its config names.
    """

    vmid: int
    family: str | None = None
    node: str | None = None
    name: str | None = None
    tags: tuple[str, ...] | None = None
    pool: str | None = None
    is_template: bool = False
    exists: bool = True
    volumes: tuple[str, ...] | None = None
    gap: str = field(default="", compare=False)

    @classmethod
    def absent(cls, vmid: int) -> Standing:
        return cls(vmid, "", "", "", (), "", exists=False, volumes=())

    def __str__(self) -> str:
        return f"{self.name} ({self.vmid})" if self.name else f"guest {self.vmid}"

    def is_chosen_by(self, selector: Selector) -> bool | None:
        if selector.kind == "tag":
            return None if self.tags is None else any(map(selector.matches, self.tags))
        facts = {"vmid": str(self.vmid), "node": self.node, "name": self.name, "pool": self.pool}
        value = facts[selector.kind]
        if value == "" and not self.exists:
            return False
        return None if value is None else selector.matches(value)


@dataclass(frozen=True)
class NewGuest:
    """How a guest that the calls make will stand after the last of them."""

    standing: Standing
    template: Standing | None


def hiding(policy: Policy, guest: Standing) -> Selection | None:
    """The first `only` that is not known to choose the guest."""
    return next(
        (it for it in policy.confinements if not any(map(guest.is_chosen_by, it.selectors))), None
    )


def protecting(policy: Policy, guest: Standing) -> dict[Selector, str]:
    """The selectors that are known to protect the guest, each with its setting in words."""
    return {
        selector: policy.spelled_selection("protect", each, selector)
        for each in policy.protections
        for selector in each.selectors
        if guest.is_chosen_by(selector)
    }


def why_off_limits(policy: Policy, guest: Standing, *, is_copied: bool = False) -> str | None:
    """Why no change may reach the guest, as the rest of "It reaches ...". It names none hidden."""
    if selection := hiding(policy, guest):
        setting = policy.spelled_selection("only", selection)
        return f"a guest that does not exist or is not known to be within {setting}"
    for family in policy.excluded_families:
        setting = policy.spelled("exclude", family)
        if guest.family == family:
            return f"{guest}, and {setting} forbids it"
        if guest.family is None:
            return f"{guest}, for which {setting} may forbid it: {guest.gap}"
    if is_copied and guest.is_template:
        return None
    for setting in protecting(policy, guest).values():
        return f"{guest}, which {setting} protects"
    for each in policy.protections:
        for selector in each.selectors:
            if guest.is_chosen_by(selector) is None:
                setting = policy.spelled_selection("protect", each, selector)
                return f"{guest}, which {setting} may protect: {guest.gap}"
    return None


def why_misplaced(policy: Policy, later: Standing, template: Standing | None = None) -> str | None:
    """Why a guest may not come to stand so, as the rest of "It ...".

    A clone may keep the tag or node by which its `template` is protected.
    """
    if selection := hiding(policy, later):
        return f"would leave {later} outside {policy.spelled_selection('only', selection)}"
    for selector, setting in protecting(policy, later).items():
        if not (selector.kind in ("tag", "node") and template and template.is_chosen_by(selector)):
            return f"would put {later} under {setting}, where it could not be changed again"
    return None
