"""What a config change has left, from the config as it was read afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from proxmox_sdk.workflows.guests.config import shown
from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.info import GuestInfo, api_type
from proxmox_sdk.workflows.guests.meaning import StoredConfig
from proxmox_sdk.workflows.plain_data import PlainData


@dataclass(frozen=True)
class Aftermath(PlainData):
    """What a request has left to know or to do. `pending` names keys that wait for a reboot."""

    pending: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def after_success(guest: GuestInfo, keys: Sequence[str], stored: StoredConfig) -> Aftermath:
    pending = tuple(sorted(stored.pending.keys() & keys))
    if not pending:
        return Aftermath()
    return Aftermath(pending, (f"Not in effect until {guest} is rebooted: {', '.join(pending)}.",))


def after_failure(
    guest: GuestInfo, changes: Sequence[ConfigChange], stored: StoredConfig
) -> Aftermath:
    """A VM's values are stored one by one, and stay whether or not they can be plugged in."""
    now = shown(stored.next)
    kept = [each.key for each in changes if now.get(each.key) != each.old]
    pending = sorted(stored.pending.keys() & {each.key for each in changes})
    notes = []
    if in_effect := [key for key in kept if key not in pending]:
        notes.append(f"Changed in spite of the error: {_listed(in_effect, now)}.")
    if pending:
        path = f"/nodes/{guest.node}/{api_type(guest)}/{guest.vmid}/config"
        notes.append(
            f"Stored as pending in spite of the error: {_listed(pending, now)}. That can keep "
            f"{guest} from starting. To take it back, PUT {path} with revert={','.join(pending)}."
        )
    if any(each.key == "cipassword" for each in changes):
        notes.append("cipassword may have been changed, as it cannot be read back.")
    return Aftermath(tuple(pending), tuple(notes or [f"The config of {guest} is as it was."]))


def _listed(keys: Sequence[str], values: dict[str, str]) -> str:
    return "; ".join(f"{key}={values[key]}" if key in values else f"no {key}" for key in keys)
