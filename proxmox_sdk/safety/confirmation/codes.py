"""Codes that expire, work once, and stand for exactly one change."""

import hmac
import json
import secrets
import time
from contextlib import suppress
from pathlib import Path

from proxmox_sdk.core.errors import RefusedError
from proxmox_sdk.safety.records.state_folder import state_folder

MOST_PENDING = 1000
_ISSUED_BETWEEN_SWEEPS = 100


class ConfirmationCodes:
    """A code is an empty file, so that it passes from one process to the next.

    The file's name is a keyed hash of the change, which gives away neither the code nor a secret
    among the arguments. Of two callers only one can remove it.
    """

    MINUTES = 5

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or state_folder() / "confirmations"
        self._swept = 0.0
        self._issued = 0

    def issue(self, change: object) -> str:
        # The letter keeps a client from reading the code as a number.
        code = f"c{secrets.token_hex(8)}"
        try:
            self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)
            self._sweep()
            self._file(code, change).touch(mode=0o600)
        except OSError as error:
            raise RefusedError(
                f"The change was not sent, as no confirmation can be stored: {error}. "
                "Fix that, or point XDG_STATE_HOME at a writable folder."
            ) from None
        return code

    def redeem(self, code: str, change: object) -> bool:
        file = self._file(code.strip().lower(), change)
        try:
            is_fresh = self._is_fresh(file)
            file.unlink()
        except OSError:
            return False
        return is_fresh

    def _file(self, code: str, change: object) -> Path:
        text = json.dumps(change, sort_keys=True)
        return self._folder / hmac.digest(ascii(code).encode(), text.encode(), "sha256").hex()

    def _sweep(self) -> None:
        """Remove the codes that have expired and, of a flood of fresh ones, the oldest."""
        self._issued += 1
        if time.time() - self._swept <= self.MINUTES * 60 and self._issued < _ISSUED_BETWEEN_SWEEPS:
            return
        self._swept, self._issued = time.time(), 0
        fresh = []
        for file in self._folder.iterdir():
            with suppress(OSError):
                if self._is_fresh(file):
                    fresh.append((file.stat().st_mtime, file))
                else:
                    file.unlink()
        for _, file in sorted(fresh)[: _ISSUED_BETWEEN_SWEEPS - MOST_PENDING]:
            file.unlink(missing_ok=True)

    def _is_fresh(self, file: Path) -> bool:
        return abs(time.time() - file.stat().st_mtime) < self.MINUTES * 60
