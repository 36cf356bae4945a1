"""What a backup leaves out, what a storage's retention allows, and what vzdump's log says."""

import re
from collections.abc import Mapping, Sequence

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.guests.disks import (
    attached_among,
    is_true,
    listed,
    options_of,
    volumes_in,
)
from proxmox_sdk.workflows.guests.info import GuestInfo

_VARIABLES = ("cluster", "guestname", "node", "vmid")


def notes_template(notes: str | None) -> str | None:
    """vzdump drops notes with a variable that it does not know, and still ends well."""
    for name in re.findall(r"\{\{([^\s{}]+)\}\}", notes or ""):
        if name not in _VARIABLES:
            known = listed(f"{{{{{each}}}}}" for each in _VARIABLES)
            raise InvalidRequestError(
                f"a backup's notes cannot hold {{{{{name[:40]}}}}}: Proxmox VE fills in {known}"
            )
    return inputs.backup_notes(notes)


def left_out(guest: GuestInfo, settings: Mapping[str, str]) -> str | None:
    """A sentence on the attached volumes that a backup does not take."""
    volumes = attached_among(volumes_in(settings))
    skipped = [each for each in volumes if not each.is_backed_up(settings)]
    taken = [v for v in volumes if v not in skipped and not v.key.startswith(("efi", "tpm"))]
    leaves = f"leaves out {listed(skipped)}" if skipped else ""
    if not taken:
        return f"the backup of {guest} holds no disk" + (f": it {leaves}" if leaves else "")
    return f"the backup of {guest} {leaves}" if leaves else None


def kept(retention: object) -> dict[str, int]:
    """How many backups each rule keeps. Empty if all are kept."""
    rules = options_of(str(retention or ""))
    counts = {rule: int(count) for rule, count in rules.items() if count.isdigit() and int(count)}
    return {} if is_true(rules.get("keep-all")) else counts


def as_retention(counts: Mapping[str, int]) -> str:
    return ",".join(f"{rule}={count}" for rule, count in counts.items() if count)


def fell_back(log: Sequence[str]) -> bool:
    return any("trying 'suspend' mode instead" in line for line in log)


def failure_in(log: Sequence[str]) -> str | None:
    """The task itself only ever ends with "job errors"."""
    found = (re.search(r"ERROR: Backup of VM \d+ failed - (.+)", line) for line in log)
    return next((each[1] for each in found if each), None)


def archive_in(log: Sequence[str]) -> str | None:
    """The end of the new backup's volume id."""
    for line in log:
        if found := re.search(r"INFO: creating .* archive '(.+)'$", line):
            return found[1].rpartition("/")[2] if found[1].startswith("/") else found[1]
    return None
