"""What is known of one attempt to send a request: above all, whether it may have left."""

import threading
from collections.abc import Callable

from proxmox_sdk.core.deadlines import Deadline


class TooLateError(Exception):
    """Ends an attempt whose deadline has passed."""


class Exchange:
    """Shared by the caller and, under a deadline, the thread that talks to the server."""

    def __init__(self, limit: Deadline | None, *, is_write: bool) -> None:
        self.may_have_left = False
        self._limit = limit
        self._is_write = is_write
        self._is_abandoned = False
        self._cut: Callable[[], None] | None = None
        self._guard = threading.Lock()

    @property
    def may_begin(self) -> bool:
        limit = self._limit
        return limit is None or (limit.allows_write if self._is_write else limit.until_cutoff > 0)

    def leave(self, cut: Callable[[], None] | None = None) -> None:
        """Call this before a byte can leave. `cut` ends the exchange from another thread."""
        with self._guard:
            if self._is_abandoned or not (self.may_have_left or self.may_begin):
                raise TooLateError
            self.may_have_left, self._cut = True, cut

    def stay(self) -> None:
        """The transport has yet to connect, so nothing has left after all."""
        with self._guard:
            self.may_have_left = False

    def abandon(self) -> None:
        """What has not left by now never will."""
        with self._guard:
            self._is_abandoned = True
            if self._cut:
                self._cut()

    def end(self) -> bool:
        """Whether the connection is fit for another call, from which nothing here can cut it."""
        with self._guard:
            self._cut = None
            return not self._is_abandoned
