"""The kinds of `RefusedError`."""

from proxmox_sdk.core.errors import PermissionDeniedError, RefusedError
from proxmox_sdk.safety.records.job_account import Account


class ReadRefusedError(RefusedError, PermissionDeniedError):
    """The policy forbids a read. A report shows a gap, as it does for a lacking privilege."""


class DeclinedError(RefusedError):
    """The answer to the question was no."""


class RecordError(RefusedError):
    """The change could not be written down first."""


class RepeatError(RefusedError):
    """The same change is under way, or may be. `earlier` says how far that one has got."""

    def __init__(self, message: str, earlier: Account) -> None:
        super().__init__(message)
        self.args = (message, earlier)  # For pickle.
        self.earlier = earlier

    def __str__(self) -> str:
        return "\n".join(
            filter(None, (f"Nothing was sent: {self.message}.", self.advice, str(self.earlier)))
        )
