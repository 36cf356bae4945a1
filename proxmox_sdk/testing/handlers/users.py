"""Making users, tokens and roles, and granting those."""

import secrets
import uuid

from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.access import PRIVILEGES, Account, acl_path, read_grants

_REALMS = ("pam", "pve")


@handles("access_domains_get")
def realms(call: Call) -> list[Row]:
    return [{"realm": realm, "type": realm} for realm in _REALMS]


@handles("access_users_post", takes="comment userid")
def create_user(call: Call) -> None:
    name, accounts = call["userid"], call.world.accounts
    if _exists(call, name):
        raise Refusal(f"create user failed: user '{name}' already exists")
    # Nobody knows this password, as the user has none.
    accounts[name] = Account(name, secrets.token_hex(), {}, comment=call.get("comment"))


@handles("access_users_item_delete")
def delete_user(call: Call) -> None:
    user, accounts = _user(call).name, call.world.accounts
    for name in [name for name in accounts if name.partition("!")[0] == user]:
        del accounts[name]


@handles("access_users_token_get")
def tokens(call: Call) -> list[Row]:
    prefix = f"{_user(call).name}!"
    return [
        {"tokenid": name.removeprefix(prefix), "privsep": int(it.is_separated), "expire": it.expire}
        for name, it in sorted(call.world.accounts.items())
        if name.startswith(prefix)
    ]


@handles("access_users_token_item_post", takes="comment expire privsep")
def create_token(call: Call) -> Row:
    user = _user(call)
    name = f"{user.name}!{call['tokenid']}"
    if name in call.world.accounts:
        raise invalid({"tokenid": "Token already exists."})
    privsep, expire = call.get("privsep", 1), call.get("expire", 0)
    token = Account(name, str(uuid.uuid4()), {}, {}, user, bool(privsep), expire)
    call.world.accounts[name] = token
    return {"full-tokenid": name, "value": token.secret, "info": {"privsep": privsep}}


@handles("access_users_token_item_delete")
def delete_token(call: Call) -> None:
    user, name = _user(call).name, call["tokenid"]
    if call.world.accounts.pop(f"{user}!{name}", None) is None:
        raise Refusal(f"no such token '{name}' for user '{user}'")


@handles("access_roles_post", takes="privs roleid")
def create_role(call: Call) -> None:
    role, held = call["roleid"], frozenset(call.get("privs", "").replace(",", " ").split())
    if role.upper().startswith("PVE"):
        raise invalid({"roleid": "names that begin with PVE are kept for built-in roles"})
    if role in call.world.roles:
        raise Refusal(f"create role failed: role '{role}' already exists")
    if unknown := sorted(held - PRIVILEGES):
        raise Refusal(f"create role failed: invalid privilege '{unknown[0]}'")
    call.world.roles[role] = held


@handles("access_acl_get")
def acl(call: Call) -> list[Row]:
    return [
        {"path": path, "roleid": role, "ugid": name, "propagate": propagate}
        | {"type": "token" if account.is_token else "user"}
        for name, account in call.world.accounts.items()
        for propagate, entries in enumerate((account.unpropagated.items(), account.roles.items()))
        for path, roles in entries
        for role in sorted(roles)
        if call.may("/access", "Sys.Audit")
    ]


@handles("access_acl_put", takes="path propagate roles tokens users")
def grant(call: Call) -> None:
    path, roles = acl_path(call["path"]), call["roles"].split(",")
    if unknown := [role for role in roles if role not in call.world.roles]:
        raise Refusal(f"ACL update failed: role '{unknown[0]}' does not exist")
    for name in filter(None, f"{call.get('users', '')},{call.get('tokens', '')}".split(",")):
        if (account := call.world.accounts.get(name)) is None:
            raise Refusal(f"ACL update failed: user '{name}' does not exist")
        if not call.get("propagate", 1):
            here = account.unpropagated.setdefault(path, {})
            here |= {role: call.world.roles[role] for role in roles}
            continue
        account.roles.setdefault(path, set()).update(roles)
        held = account.acl.get(path, frozenset()).union(*map(call.world.roles.__getitem__, roles))
        account.acl[path] = held


def _user(call: Call) -> Account:
    name = call["userid"]
    accounts = call.world.accounts
    if name not in accounts and not _exists(call, name):
        raise Refusal(f"no such user ('{name}')")
    # The user behind a token that a test has added limits nothing.
    unlimited = read_grants({"/": "Administrator"})
    return accounts.setdefault(name, Account(name, secrets.token_hex(), unlimited))


def _exists(call: Call, user: str) -> bool:
    return user == "root@pam" or any(it.partition("!")[0] == user for it in call.world.accounts)
