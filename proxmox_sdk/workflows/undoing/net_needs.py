"""Which requests a safety net has to precede."""

import re
from collections.abc import Mapping
from typing import Literal

_INSIDE = ("pct_exec", "qemu_agent_exec_post", "qemu_agent_file_write_post")
_DESTROYS = re.compile(r"(qemu|lxc)_(item_delete|snapshot_rollback_post)")
_DESTROYS_WITH = {
    **dict.fromkeys(("qemu_post", "lxc_post"), "force"),
    **dict.fromkeys(("qemu_remote_migrate_post", "lxc_remote_migrate_post"), "delete"),
}


Net = Literal["snapshot", "backup"]


def net_for(operation: str, arguments: Mapping[str, object]) -> Net | None:
    if operation in _INSIDE:
        return "snapshot"
    is_on = arguments.get(_DESTROYS_WITH.get(operation, "")) not in (None, "0")
    return "backup" if _DESTROYS.fullmatch(operation) or is_on else None
