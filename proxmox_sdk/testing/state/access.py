"""Users, tokens, roles and what each may do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

# For each group of privileges: those of root, of an admin, of a user and of an auditor.
_GROUPS = {
    "VM": (
        "",
        "VM.Allocate VM.Clone VM.Config.CPU VM.Config.Disk VM.Config.HWType VM.Config.Memory "
        "VM.Config.Network VM.Config.Options VM.GuestAgent.Unrestricted VM.Migrate VM.Replicate "
        "VM.Snapshot VM.Snapshot.Rollback",
        "VM.Backup VM.Config.CDROM VM.Config.Cloudinit VM.Console VM.GuestAgent.FileRead "
        "VM.GuestAgent.FileSystemMgmt VM.GuestAgent.FileWrite VM.PowerMgmt",
        "VM.Audit VM.GuestAgent.Audit",
    ),
    "Sys": (
        "Permissions.Modify Sys.AccessNetwork Sys.Incoming Sys.Modify Sys.PowerMgmt",
        "Sys.Console Sys.Syslog",
        "",
        "Sys.Audit",
    ),
    "Datastore": (
        "",
        "Datastore.Allocate Datastore.AllocateTemplate",
        "Datastore.AllocateSpace",
        "Datastore.Audit",
    ),
    "SDN": ("", "SDN.Allocate", "SDN.Use", "SDN.Audit"),
    "User": ("Realm.Allocate", "Group.Allocate Realm.AllocateUser User.Modify", "", ""),
    "Pool": ("", "Pool.Allocate", "Pool.Audit", "Pool.Audit"),
    "Mapping": ("", "Mapping.Modify", "Mapping.Use", "Mapping.Audit"),
}


def _from_level(level: int, groups: Iterable[str] = _GROUPS) -> frozenset[str]:
    return frozenset(" ".join(each for name in groups for each in _GROUPS[name][level:]).split())


PRIVILEGES = _from_level(0)
ROLES = {
    "Administrator": PRIVILEGES,
    "NoAccess": frozenset[str](),
    "PVEAdmin": _from_level(1) - {"Mapping.Modify"},
    "PVEAuditor": _from_level(3),
    "PVETemplateUser": frozenset({"VM.Audit", "VM.Clone"}),
    **{f"PVE{name}Admin": _from_level(1, [name]) for name in _GROUPS},
    **{f"PVE{name}User": _from_level(2, [name]) for name in _GROUPS if _GROUPS[name][2]},
}

Grants = Mapping[str, str | Iterable[str]]


@dataclass(slots=True)
class Account:
    """A user, or with `!name` a token. Not even a token of root@pam is root.

    One that was made through the API has the `roles` behind its `acl`. Such a token holds no more
    than its `owner`, and all of that unless it `is_separated`. `unpropagated` has, by path and
    role, the privileges that hold on that path alone.
    """

    name: str
    secret: str = field(repr=False)
    acl: dict[str, frozenset[str]]
    roles: dict[str, set[str]] = field(default_factory=dict)
    owner: "Account | None" = None
    is_separated: bool = True
    expire: int = 0
    comment: str | None = None
    unpropagated: dict[str, dict[str, frozenset[str]]] = field(default_factory=dict)

    @property
    def is_root(self) -> bool:
        return self.name == "root@pam"

    @property
    def is_token(self) -> bool:
        return "!" in self.name

    def privileges(self, path: str, pool: str | None = None) -> frozenset[str]:
        """The deepest entry on the way to `path` counts, and a member has its pool's too."""
        if self.owner is None:
            return self._granted(path, pool)
        held = self.owner.privileges(path, pool)
        return held & self._granted(path, pool) if self.is_separated else held

    def _granted(self, path: str, pool: str | None = None) -> frozenset[str]:
        if self.is_root:
            return PRIVILEGES
        here = self.unpropagated.get(path, {}).values()
        while not here and path not in self.acl and path != "/":
            path = path.rpartition("/")[0] or "/"
        own = self.acl.get(path)
        if here:
            own = frozenset(own or ()).union(*here)
        if pool is None or own is PRIVILEGES or own == ROLES["NoAccess"]:
            return own or frozenset()
        return self._granted(f"/pool/{pool}").union(own or ())


def acl_path(text: str) -> str:
    return "/" + "/".join(part for part in text.split("/") if part)


def read_grants(grants: Grants) -> dict[str, frozenset[str]]:
    acl = {}
    for path, given in grants.items():
        names = given.replace(",", " ").split() if isinstance(given, str) else list(given)
        if unknown := [name for name in names if name not in ROLES and name not in PRIVILEGES]:
            raise ValueError(f"{unknown[0]!r} is neither a privilege nor a built-in role")
        held = frozenset(each for name in names for each in ROLES.get(name, [name]))
        if names:
            acl[acl_path(path)] = PRIVILEGES if held == PRIVILEGES else held
    return acl
