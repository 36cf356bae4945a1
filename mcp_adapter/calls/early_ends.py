"""The ways in which a call, or start-up, ends early, beside the SDK's `RefusedError`."""


class UsageError(Exception):
    """An option is wrong, so the server does not start."""


class BadCall(Exception):
    """The tool's name or arguments are wrong."""


class Declined(Exception):
    """The user said no to the change that `summary` describes."""

    def __init__(self, summary: str) -> None:
        self.summary = summary


class Unconfirmed(Exception):
    """The change waits until the same call comes back with `code`."""

    def __init__(self, summary: str, code: str) -> None:
        self.summary = summary
        self.code = code
