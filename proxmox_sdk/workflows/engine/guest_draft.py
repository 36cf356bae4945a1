"""The draft of a job on one existing guest."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from proxmox_sdk.core.errors import DeadlineError, NodeUnreachableError, ProxmoxError
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.config import GuestState
from proxmox_sdk.workflows.guests.disks import settings_of
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from proxmox_sdk.workflows.phrases import Deed


class AsyncGuestDraft(AsyncDraft):
    """A job checks its arguments, calls `look`, and then adds its steps.

    Attributes:
        subject: The guest that the job was called on.
        choices: What the job picked by itself, such as a storage. Every draft of one plan shares
            it, so that the plan is not out of date merely because another would be picked now.
    """

    def __init__(self, subject: AsyncTracker, job: str, choices: dict[str, Any]) -> None:
        super().__init__(subject.api, Deed(job, job), subject.info, subject, job=job)
        self.subject = subject
        self.choices = choices

    async def look(self, deed: Deed, *, needs_status: bool = True) -> GuestState:
        """The guest as it is now. `deed` goes before its name in the summary, as "reboot" does."""
        subject = self.subject
        try:
            state = await (subject.look() if needs_status else subject.look_somehow())
        except DeadlineError:
            raise
        except NodeUnreachableError as error:
            self.give_up("node", f"node {subject.info.node} is unreachable: {error}")
        finally:
            self.guest, self.guest_identity = subject.info, subject.identity
            self.summary = deed + f" {self.guest} on {self.guest.node}"
        with suppress(ProxmoxError):
            self.settings = settings_of(state.config)
        return state
