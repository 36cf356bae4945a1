"""The privileges of each access level: those that the catalogue names for the level's jobs."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase

from proxmox_sdk import Proxmox, UnexpectedReplyError, catalog
from proxmox_sdk.settings.file_text import Access

Roles = Mapping[str, frozenset[str]]

# HA asks for it on / itself. Further down it would open each node's login prompt.
NOT_PROPAGATED = frozenset({"Sys.Console"})

_RISKS = {"read": ("read",), "write": ("read", "write"), "full": catalog.RISKS}
_NAMED = re.compile(r"\bPVE[A-Z]\w+|\b[A-Z]\w+(?:\.(?:[A-Z]\w+|\*))+")
# A job that only reads may need more, as listing backups does. The token could then change things.
_ONLY_LOOKS = re.compile(r".*\.Audit|Sys\.Syslog")
_WITHHELD = {
    # With these a token could give itself any other.
    *("Permissions.Modify", "User.Modify", "Realm.AllocateUser"),
    # VM.Snapshot and VM.GuestAgent.Unrestricted allow the same.
    *("VM.Snapshot.Rollback", "VM.GuestAgent.FileRead"),
}


def read_roles(pve: Proxmox) -> Roles:
    roles = {
        row.roleid: frozenset(re.findall(r"[\w.]+", row.privs or ""))
        for row in pve.access.roles.get()
        if row.roleid
    }
    if not roles.get("Administrator"):
        raise UnexpectedReplyError("the cluster does not list the role Administrator")
    return roles


def privileges_for(level: Access, roles: Roles) -> frozenset[str]:
    """Releases differ in their privileges. Administrator has all that this cluster knows."""
    found: set[str] = set()
    for job in catalog.jobs():
        for name in _NAMED.findall(job.privileges) if job.risk in _RISKS[level] else ():
            meant = roles.get(name) or {p for p in roles["Administrator"] if fnmatchcase(p, name)}
            found |= {each for each in meant if job.risk != "read" or _ONLY_LOOKS.fullmatch(each)}
    return frozenset(found - _WITHHELD)
