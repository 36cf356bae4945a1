"""Why a change was not sent. Neither is a `ProxmoxError`, after which a job might carry on."""

from proxmox_sdk.safety.accounts import Account


class RecordError(Exception):
    """The change could not be written down first."""


class RepeatError(Exception):
    """The same change is under way, or may be. `account` says how far that one has got."""

    def __init__(self, message: str, account: Account) -> None:
        super().__init__(message, account)
        self.account = account

    def __str__(self) -> str:
        return str(self.args[0])
