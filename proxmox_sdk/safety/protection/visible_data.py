"""Takes hidden guests out of what a read returns."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.raw_calls.reach import owners, task_guests

HIDDEN_LINE = "(a line about a hidden guest)"
_GUEST = re.compile(
    r"(?:(?:qemu|lxc)/|/vms/|(?:vm|ct):|guest-ipam-)?([1-9][0-9]{2,8})(?:-[0-9]+|:\w+)?"
)
_UPID = re.compile(r"UPID(?::[^:\s]*){7}:")
_IN_TEXT = re.compile(
    r"(?i)(?:\b(?:vm|vmid|vms|ct|guest|base|subvol|basevol|qemu|lxc|qemu-server|images)[-:/= ']+"
    r"|\b(?:tap|veth|fw[a-z]{2}))([1-9][0-9]{2,8})(?![0-9])"
)


@dataclass(frozen=True)
class View:
    """`existing` has every guest's id, and `user` is who this client is to the server."""

    shows: Callable[[int], bool]
    existing: Collection[int]
    user: str | None

    def shows_task(self, upid: str) -> bool:
        # Or the task that deletes a guest would be lost to whoever started it.
        is_own = upid.split(":")[7:8] == [self.user]
        ids = task_guests(upid) or ()
        return all(self.shows(it) or (is_own and it not in self.existing) for it in ids)

    def shows_volume(self, volume: str) -> bool:
        return all(map(self.shows, owners(volume)[-1:]))

    def shows_value(self, value: object) -> bool:
        text = str(value)
        if found := _GUEST.fullmatch(text):
            return self.shows(int(found[1]))
        if text.startswith("UPID:"):
            return self.shows_task(text)
        return ":" not in text or self.shows_volume(text)

    def line(self, text: str) -> str:
        ids = {int(each) for each in _IN_TEXT.findall(text)}
        is_shown = all(self.shows(each) or each not in self.existing for each in ids)
        return text if is_shown and all(map(self.shows_task, _UPID.findall(text))) else HIDDEN_LINE

    def filtered(self, data: Any, facts: Mapping[str, Any], *, is_text: bool = False) -> Any:
        """`facts` are the operation's `mentions`."""
        if isinstance(data, list):
            rows = (row for row in data if self._shows_row(row, facts))
            return [self.filtered(row, facts, is_text=is_text) for row in rows]
        if not isinstance(data, dict):
            return self.line(data) if is_text and isinstance(data, str) else data
        return {
            key: self._listed(value)
            if key in facts.get("lists", ())
            else self.filtered(value, facts, is_text=is_text or key in facts.get("lines", ()))
            for key, value in data.items()
            if self._shows_row(value, facts) and ("keys" not in facts or self.shows_value(key))
        }

    def _shows_row(self, row: object, facts: Mapping[str, Any]) -> bool:
        if not isinstance(row, dict):
            return True
        return all(self.shows_value(row[key]) for key in facts.get("rows", ()) if key in row)

    def _listed(self, value: object) -> object:
        if isinstance(value, list):
            return list(filter(self.shows_value, value))
        return ",".join(filter(self.shows_value, words(str(value)))) if value else value
