"""The errors that only jobs raise."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core import errors
from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError

if TYPE_CHECKING:
    from proxmox_sdk.workflows.engine.blockers import Blocker, BlockerKind
    from proxmox_sdk.workflows.engine.results import BulkResult, GuestOutcome
    from proxmox_sdk.workflows.engine.steps import Step
    from proxmox_sdk.workflows.guests.info import GuestInfo

_FAILURES_SHOWN = 10

# A read that only foresees what the server checks anyway is done without, if it fails like this.
UNREADABLE = (errors.PermissionDeniedError, errors.UnsupportedOperationError)


def means_no_ceph(error: ProxmoxError) -> bool:
    refusals = ("binary not installed", "configuration not initialized")
    return any(each in error.message for each in refusals)


class CannotPlan(Exception):
    """Ends the drafting at a blocker that leaves the steps unknown. No caller sees it."""


class AmbiguousNameError(InvalidRequestError):
    """Several guests have the name. `guests` lists them."""

    def __init__(self, message: str, *, guests: Sequence[GuestInfo] = (), **details: Any) -> None:
        super().__init__(message, **details)
        self.guests = tuple(guests)


class StalePlanError(ProxmoxError):
    """The guest has changed since the plan was made. Nothing was sent."""


class IncompleteJobError(ProxmoxError):
    """A job stopped after some of its steps had run, and undid none of them.

    It is a type of its own so that a handler which retries, say on `LockedError`, cannot repeat
    the steps that ran.

    Attributes:
        cause: The error that stopped it.
        done: The steps that succeeded.
        stopped_at: The step that failed or was not seen to end, if it stopped during one.
        not_run: The steps that were never sent.
        tasks: The UPIDs of the tasks that it started.
        guest: The guest that it made or changed, as last seen.
    """

    def __init__(
        self,
        message: str,
        *,
        cause: ProxmoxError | None = None,
        done: Sequence[Step] = (),
        stopped_at: Step | None = None,
        not_run: Sequence[Step] = (),
        tasks: Sequence[str] = (),
        guest: GuestInfo | None = None,
        **details: Any,
    ) -> None:
        super().__init__(message, **details)
        self.cause = cause
        self.done = tuple(done)
        self.stopped_at = stopped_at
        self.not_run = tuple(not_run)
        self.tasks = tuple(tasks)
        self.guest = guest


class BulkJobError(ProxmoxError):
    """A bulk job has had its turn with every guest, and is not ok.

    Attributes:
        result: The outcome for each guest, those that succeeded included.
    """

    def __init__(self, message: str, *, result: BulkResult, **details: Any) -> None:
        super().__init__(message, **details)
        self.result = result

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), result=self.result), self.args, self.__dict__

    @property
    def undecided(self) -> bool:
        """Whether a part of the change may yet happen."""
        return self.result.undecided

    def _details(self) -> list[str]:
        bad = [each for each in self.result.outcomes if each.outcome in ("failed", "unknown")]
        lines = [f"  {each.guest}: {_in_a_line(each)}" for each in bad[:_FAILURES_SHOWN]]
        more = len(bad) - len(lines)
        return [*lines, f"  and {more} more"] if more else lines


def _in_a_line(outcome: GuestOutcome) -> str:
    """A start that ends with QEMU's exit code has its cause only in the log."""
    line = outcome.summary.splitlines()[0]
    log = getattr(outcome.error and errors.cause_of(outcome.error), "log", ())
    said = [each for each in log if not each.startswith("TASK ERROR")][-2:]
    return f"{line} ({'; '.join(said)})" if said and "QEMU exited with code" in line else line


_ERROR_FOR: dict[BlockerKind, type[ProxmoxError]] = {
    "lock": errors.LockedError,
    "node": errors.NodeUnreachableError,
    "missing": errors.NotFoundError,
    "exists": errors.AlreadyExistsError,
    "digest": errors.StaleDigestError,
    "privilege": errors.PermissionDeniedError,
    "policy": errors.RefusedError,
}


def blocked(summary: str, blockers: Sequence[Blocker]) -> ProxmoxError:
    """The error that the server would have answered with."""
    kind = _ERROR_FOR.get(blockers[0].kind, InvalidRequestError)
    return kind(f"cannot {summary}: {'; '.join(map(str, blockers))}", advice="Nothing was changed.")
