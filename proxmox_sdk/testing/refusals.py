"""The ways in which the demo says no, worded as Proxmox VE words them."""

from collections.abc import Mapping


class Refusal(Exception):
    """Ends a request with `status`, or a task with `message`. Most are 500, "not found" too."""

    def __init__(
        self, message: str, status: int = 500, errors: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.status = status
        self.errors = errors


class HttpRefusal(Refusal):
    """One from the web server in front of the API, which writes no JSON."""


class NotModelled(Refusal):
    def __init__(self, what: str, operation: str | None = None) -> None:
        said = f"the demo cluster does not model {what}; a real one may accept it"
        way_out = f". In a test, `cluster.answer({operation!r}, ...)` gives it an answer"
        super().__init__(said + (way_out if operation else ""), 501)


def with_status(message: str, status: int) -> Refusal:
    """From the API or from the web server, whichever gives this status."""
    return (HttpRefusal if status == 401 or status > 501 else Refusal)(message, status)


def invalid(errors: Mapping[str, str]) -> Refusal:
    return Refusal("Parameter verification failed.", 400, errors)


def denied(reason: str | None = None) -> Refusal:
    return Refusal("Permission check failed" + (f" ({reason})" if reason else ""), 403)
