"""The errors of API calls. Jobs add their own, in `workflows`.

ProxmoxError
├── SettingsError
├── RefusedError
├── CertificateError
├── AuthenticationError
├── PermissionDeniedError
├── NotFoundError
├── InvalidRequestError
│   └── AlreadyExistsError
├── LockedError
├── StaleDigestError
├── UnsupportedOperationError
├── NodeUnreachableError
│   └── ConnectionFailedError
│       └── DeadlineError
├── UnexpectedReplyError
├── OutcomeUnknownError
├── TransferError
└── TaskError
    ├── TaskFailedError
    └── TaskTimeoutError
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:  # A task raises these errors, and some of them hand it back.
    from proxmox_sdk.core.tasks.task import AsyncTask
    from proxmox_sdk.core.tasks.task_blocking import Task

_Error = TypeVar("_Error", bound=BaseException)


class ProxmoxError(Exception):
    """The root of every error.

    Attributes:
        message: What went wrong, in the server's words where there was a reply.
        status: The HTTP status, or None where there was no reply.
        reason: The text of the HTTP status line.
        errors: The server's message for each parameter that it refused.
        advice: What to do next.
        request: The verb and path of the call that failed.
    """

    def __init__(
        self,
        message: str,
        *,
        status: int | None = None,
        reason: str | None = None,
        errors: Mapping[str, str] | None = None,
        advice: str | None = None,
        request: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.status = status
        self.reason = reason
        self.errors = dict(errors or {})
        self.advice = advice
        self.request = request

    def __str__(self) -> str:
        headline = self.message if self.status is None else f"{self.status} {self.message}"
        lines = [f"{self.request}: {headline}" if self.request else headline, *self._details()]
        return "\n".join([*lines, self.advice] if self.advice else lines)

    def _details(self) -> list[str]:
        return [f"  {name}: {problem}" for name, problem in self.errors.items()]


class SettingsError(ProxmoxError, ValueError):
    """An address, credential or option is missing, malformed or contradictory."""


class RefusedError(ProxmoxError):
    """The client's own policy forbids it, or it was not confirmed or logged. It was not sent."""


class CertificateError(ProxmoxError):
    """The host's certificate is not trusted. Nothing was sent to it."""


class AuthenticationError(ProxmoxError):
    """The token, password, ticket or second factor was refused."""


class PermissionDeniedError(ProxmoxError):
    """The user or token lacks a privilege, or only root may do this."""


class NotFoundError(ProxmoxError):
    """The guest, node, storage or other object does not exist."""


class InvalidRequestError(ProxmoxError):
    """A value was refused, by the server or before anything was sent."""


class AlreadyExistsError(InvalidRequestError):
    """The id or name is taken."""


class ParameterNotFoundError(NotFoundError, InvalidRequestError):
    """A 400 that means "does not exist", so that a handler for either sees it."""


class ParameterDeniedError(PermissionDeniedError, InvalidRequestError):
    """A 400 that means "only root", so that a handler for either sees it."""


class LockedError(ProxmoxError):
    """Another job holds the lock on the guest or on a configuration file."""


class StaleDigestError(ProxmoxError):
    """The configuration changed after its `digest` was read."""


class UnsupportedOperationError(ProxmoxError):
    """The server has no such operation."""


class NodeUnreachableError(ProxmoxError):
    """A node did not answer. If the call was a write, it did not run."""


class ConnectionFailedError(NodeUnreachableError):
    """The client's own connection failed or timed out. If the call was a write, it did not run."""


class DeadlineError(ConnectionFailedError):
    """A deadline passed before the call was answered. If the call was a write, it was not sent."""


class ConsoleClosedError(ConnectionFailedError):
    """The connection to a guest's console has ended, or was closed from the start."""


class UnexpectedReplyError(ProxmoxError):
    """The reply is not what the API sends: a proxy's page, a redirect, or too large."""


class OutcomeUnknownError(ProxmoxError):
    """A write may or may not have run. Check before sending it again."""


class TransferError(ProxmoxError):
    """A file could not be read or written in full, or has the wrong checksum."""


class TaskError(ProxmoxError):
    """A task did not succeed.

    Attributes:
        task: The task, to read its log or wait again. It does not survive pickling.
        upid: The task's id.
        log: The last lines of its log.
    """

    def __init__(
        self,
        message: str,
        *,
        task: AsyncTask | Task | None = None,
        log: Sequence[str] = (),
        **details: Any,
    ) -> None:
        super().__init__(message, **details)
        # Whether its methods are awaited depends on the client, which a handler's type cannot say.
        self.task: Any = task
        self.upid = task.upid if task else None
        self.log = tuple(log)

    def __reduce__(self) -> tuple[Any, ...]:
        # A task holds connections and credentials.
        return type(self), self.args, self.__dict__ | {"task": None}

    def _details(self) -> list[str]:
        return [*super()._details(), *(f"  {line}" for line in self.log)]


class TaskFailedError(TaskError):
    """The task ended with an error, which `exit_status` holds."""

    def __init__(self, message: str, *, exit_status: str | None = None, **details: Any) -> None:
        super().__init__(message, **details)
        self.exit_status = exit_status


class TaskTimeoutError(TaskError):
    """The wait ended before the task was seen to. The task was not stopped."""


def add_advice(error: ProxmoxError, *lines: str | None) -> None:
    error.advice = "\n".join(filter(None, (error.advice, *lines))) or None


def cause_of(error: _Error) -> _Error | ProxmoxError:
    """What stopped a job halfway, or else the error itself."""
    return getattr(error, "cause", None) or error


def may_yet_happen(error: ProxmoxError) -> bool:
    """Whether the change behind this error, or behind a job's `cause`, can still take effect."""
    is_undecided = bool(getattr(error, "undecided", False))
    return is_undecided or isinstance(cause_of(error), OutcomeUnknownError | TaskTimeoutError)
