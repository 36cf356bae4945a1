"""What a power action means for a guest in a given state."""

from typing import Annotated, Literal

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.engine.blockers import Blocker
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.phrases import Deed

PowerAction = Literal["start", "shutdown", "stop", "reboot", "reset", "suspend", "resume"]

Action = Annotated[PowerAction, Help("shutdown and reboot are graceful; stop and reset are not.")]

DEEDS: dict[PowerAction, Deed] = {
    "start": Deed("start", "started"),
    "shutdown": Deed("shut down", "shut down"),
    "stop": Deed("stop", "stopped"),
    "reboot": Deed("reboot", "rebooted"),
    "reset": Deed("reset", "reset"),
    "suspend": Deed("suspend", "suspended"),
    "resume": Deed("resume", "resumed"),
}

HA_WANTS_IT_UP = ("started", "starting", "request_start")
_PLAIN = ("running", "stopped")


def power_action(text: str, grace: int | None, force: bool) -> PowerAction:
    action = next((each for each in DEEDS if each == text.strip().lower()), None)
    if action is None:
        raise InvalidRequestError(f"a power action is one of {', '.join(DEEDS)}, not {text!r}")
    if force and action != "shutdown":
        raise InvalidRequestError(f"force goes with shutdown, not with {action}")
    if grace is not None and action not in ("shutdown", "reboot"):
        raise InvalidRequestError(f"grace goes with shutdown or reboot, not with {action}")
    return action


def already(action: PowerAction, guest: GuestInfo) -> str | None:
    """The state that the action asks for, if the guest has it."""
    if action == "suspend" and guest.lock == "suspended":
        return "suspended to disk"
    wanted = {"start": "running", "resume": "running", "suspend": "paused"}
    wanted |= {"shutdown": "stopped", "stop": "stopped"}
    # HA would undo it unless it is told. For a container, Proxmox VE refuses to tell it.
    if guest.kind == "vm" and action != "resume" and ha_is_about_to(guest):
        return guest.status if action == "suspend" and guest.status == "paused" else None
    return guest.status if wanted.get(action) == guest.status else None


def ha_is_about_to(guest: GuestInfo) -> Literal["start", "stop"] | None:
    if guest.status == "stopped" and guest.ha_state in HA_WANTS_IT_UP:
        return "start"
    return "stop" if guest.status == "running" and guest.ha_state == "request_stop" else None


def call_for(action: PowerAction, guest: GuestInfo) -> PowerAction:
    """A paused VM has a process already, so starting it means resuming it."""
    return "resume" if action == "start" and guest.status not in _PLAIN else action


def way_back(action: PowerAction, guest: GuestInfo) -> PowerAction | None:
    """The action that returns the guest to the state that it has before this one."""
    ways: dict[tuple[str, str], PowerAction] = {
        ("stopped", "start"): "shutdown",
        ("running", "shutdown"): "start",
        ("running", "stop"): "start",
        ("running", "suspend"): "resume",
        ("paused", "resume"): "suspend",
    }
    return None if guest.lock == "suspended" else ways.get((guest.status, action))


def why_no_way_back(action: PowerAction, guest: GuestInfo) -> str:
    if action in ("reboot", "reset"):
        return f"a {action} has no opposite"
    if guest.status == "unknown":
        return f"the status of {guest} is not known"
    return f"no job brings back the state in which {guest} is held now"


def passes_lock(action: PowerAction, guest: GuestInfo) -> bool:
    """The locks under which Proxmox VE takes this call."""
    if guest.kind == "container":
        return guest.lock == "mounted" and action in ("start", "stop")
    if guest.lock == "backup":
        return action in ("suspend", "resume")
    return guest.lock == "suspended" and action in ("start", "resume")


def side_effects(
    action: PowerAction, guest: GuestInfo, *, grace: int | None, force: bool
) -> list[str]:
    is_container = guest.kind == "container"
    effects = {
        "suspending containers is experimental in Proxmox VE": (
            is_container and action in ("suspend", "resume")
        ),
        f"HA stops {guest} by force if it does not shut down in time": (
            action == "shutdown" and guest.ha_state is not None and not force
        ),
        f"{guest} is stopped by force if it does not shut down in time": (
            action == "reboot" and is_container and grace is not None
        ),
        f"{guest} is paused, so its power is cut without a shutdown": (
            action == "shutdown" and guest.status == "paused" and force
        ),
        f"{guest} stays paused after the reset": action == "reset" and guest.status == "paused",
    }
    return [effect for effect, applies in effects.items() if applies]


def obstacle(action: PowerAction, guest: GuestInfo, *, force: bool) -> Blocker | None:
    if guest.template:
        return Blocker("template", f"{guest} is a template, which cannot run: clone it")
    if action == "reset" and guest.kind == "container":
        return Blocker("unsupported", f"{guest} is a container, which has no reset: reboot it")
    if guest.ha_state == "error" and call_for(action, guest) in ("start", "shutdown", "stop"):
        return ha_error(guest)
    if guest.status == "stopped":
        # A suspended container shows as stopped.
        wakes = action == "resume" and (guest.lock == "suspended" or guest.kind == "container")
        if action not in ("start", "shutdown", "stop") and not wakes:
            return Blocker("state", f"{guest} is stopped, so it cannot {action}: start it")
    elif guest.status != "running" and action in ("shutdown", "reboot") and not force:
        return Blocker("state", f"{guest} is {guest.status}: resume it first, or stop it")
    return None


def ha_error(guest: GuestInfo) -> Blocker:
    return Blocker(
        "state", f"HA has {guest} in its error state and ignores it: disable it there first"
    )
