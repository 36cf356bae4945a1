"""Who runs this process, and where it keeps what has to outlast it."""

import getpass
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path


def state_folder() -> Path:
    """The folder of the audit log and the job records. It may not exist yet."""
    return user_state_path("proxmox-typed-sdk", appauthor=False)


def local_user() -> str | None:
    """Who runs this process. A container's user id may have no name."""
    with suppress(OSError, KeyError):
        return getpass.getuser()
    return None
