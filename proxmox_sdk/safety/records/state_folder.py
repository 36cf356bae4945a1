"""Who runs this process, and where it keeps what has to outlast it."""

import getpass
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path


def state_folder() -> Path:
    """The folder of the audit log and the job records. It may not exist yet."""
    try:
        return user_state_path("proxmox-typed-sdk", appauthor=False)
    except RuntimeError:  # A user with no home is like one whose home cannot be written.
        return Path(os.devnull, "no-home-folder")


def local_user() -> str | None:
    """Who runs this process. A container, or Windows without USERNAME, may not say."""
    with suppress(OSError, KeyError, ImportError):
        return getpass.getuser()
    return None


def caller_facts(
    transport: str, client: str | None = None, address: str | None = None
) -> dict[str, str | None]:
    """What the audit log says of a caller. `client` is what the program calls itself."""
    return {"transport": transport, "client": client, "address": address, "user": local_user()}
