# Generated from proxmox_sdk/workflows/_async/tracker.py by `python -m codegen generate`. Do not edit.
"""Follows one guest from node to node, and notices when its id has passed to another."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import NodeUnreachableError, NotFoundError
from proxmox_sdk.workflows._sync.lookup import current_info, guest_api, list_guests, list_nodes
from proxmox_sdk.workflows.guest_config import GuestState, identity_marks
from proxmox_sdk.workflows.guest_info import GuestInfo

if TYPE_CHECKING:
    from proxmox_sdk.api._sync import Api


class Tracker:
    def __init__(self, api: Api, info: GuestInfo) -> None:
        self.api = api
        self.info = info
        self._marks: frozenset[str] = frozenset()
        self._name = info.name

    @property
    def deleted(self) -> bool:
        return self.info.status == "deleted"

    def trust_next_look(self) -> None:
        """After a change of our own, which may have altered the name or the marks."""
        self._marks, self._name = frozenset(), None

    def look(self) -> GuestState:
        """The guest's state now, wherever it is."""
        if self.deleted:
            raise NotFoundError(f"{self.info} has been deleted")
        if self.info.status == "unknown":
            self._locate()
        try:
            return self._read()
        except (NotFoundError, NodeUnreachableError):
            if not self._locate():
                raise
        return self._read()

    def _read(self) -> GuestState:
        info = current_info(self.api, self.info)
        config = guest_api(self.api, info).config.get()
        marks = identity_marks(config)
        if self._marks and marks:
            same = bool(self._marks & marks)
        else:
            same = self._name in (None, info.name)
        if not same:
            raise self._replaced_by(info)
        # The config is the later read, and older releases leave the lock out of the status.
        self.info = replace(info, lock=config.lock, template=bool(config.template))
        self._marks, self._name = marks, info.name
        return GuestState(self.info, config)

    def _locate(self) -> bool:
        """Ask the cluster which node has the guest, and return whether that is news."""
        known = self.info
        row = next((each for each in list_guests(self.api) if each.vmid == known.vmid), None)
        if row is None:
            raise NotFoundError(f"{known} does not exist any more, or is hidden from this user")
        if row.kind != known.kind:
            raise self._replaced_by(row)
        self.info = replace(known, node=row.node, pool=row.pool)
        # Asking a node that is known to be down would only wait for a connection to time out.
        node = (list_nodes(self.api)).get(row.node) if row.status == "unknown" else None
        if node and node.status == "offline":
            self.info = replace(self.info, status="unknown")
            raise NodeUnreachableError(f"{known} is on {row.node}, which is offline")
        return row.node != known.node

    def _replaced_by(self, other: GuestInfo) -> NotFoundError:
        return NotFoundError(
            f"id {other.vmid} now belongs to the {other.noun} {other.name or ''}".rstrip()
            + f", which does not look like the {self.info} that was found before: look it up again"
        )
