"""Finds out who is calling, and whether the operation's permission check lets them."""

import re
import time
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import unquote

from proxmox_sdk.testing.refusals import HttpRefusal, NotModelled, Refusal, denied
from proxmox_sdk.testing.server.call import Call
from proxmox_sdk.testing.state.access import Account, acl_path
from proxmox_sdk.testing.state.world import World

NOBODY = Account("", "", {})

_TICKET_SECONDS = 7200


def ticket_holder(world: World, ticket: str) -> tuple[Account, str] | None:
    """The account and its CSRF token, if the ticket is good."""
    account, csrf_token, issued = world.tickets.get(ticket, (NOBODY, "", 0))
    return (account, csrf_token) if time.time() - issued < _TICKET_SECONDS else None


def identify(world: World, method: str, headers: Mapping[str, str], *, is_open: bool) -> Account:
    authorization = unquote(headers.get("authorization", ""))
    offered = f"{unquote(headers.get('cookie', ''))};{authorization}"
    # A ticket, even a bad one, beats a token.
    if not is_open and (ticket := re.search(r"PVEAuthCookie[= ]([^;\s]+)", offered)):
        holder = ticket_holder(world, ticket[1])
        if holder is None:
            raise HttpRefusal("Authentication failed!", 401)
        if method != "GET" and unquote(headers.get("csrfpreventiontoken", "")) != holder[1]:
            raise HttpRefusal("Permission denied - invalid csrf token", 401)
        return holder[0]
    if token := re.fullmatch(r"PVEAPIToken[= ]([^=]*)=?(.*)", authorization):
        account = world.accounts.get(token[1])
        if account is None or not account.is_token or account.secret != token[2]:
            raise HttpRefusal("Authentication failed!", 401)
        return account
    if is_open:
        return NOBODY
    raise HttpRefusal("No ticket", 401)


def authorize(call: Call, path: str) -> None:
    if call.account.is_token and not call.operation.allows_tokens:
        raise denied(f"URI '{path}' not available with API token, need proper ticket.\n")
    permissions = call.operation.permissions
    if call.account.is_root:
        return
    if not permissions:
        raise denied("user != root@pam")
    if "check" in permissions:
        _check(call, permissions["check"])


def _check(call: Call, check: Sequence[Any]) -> None:
    match check:
        case ["and", *parts]:
            for part in parts:
                _check(call, part)
        case ["or", *parts]:
            if not any(_passes(call, part) for part in parts):
                raise denied()
        case ["perm", template, privileges, *rest]:
            options = dict(zip(rest[::2], rest[1::2], strict=True))
            if "require_param" in options and options["require_param"] not in call.params:
                raise denied()
            path = acl_path(re.sub(r"\{(.+?)\}", lambda m: str(call.get(m[1], "")), template))
            for any_of in [privileges] if options.get("any") else [[one] for one in privileges]:
                call.require(path, *any_of)
        case ["userid-param", "self"]:
            if call["userid"] != call.account.name:
                raise denied()
        case ["userid-param", privilege]:
            call.require(f"/access/realm/{call['userid'].rpartition('@')[2]}", privilege)
        case ["userid-group", privileges, *_]:
            call.require("/access/groups", *privileges)
        case ["perm-modify", _]:
            call.require(acl_path(call["path"]), "Permissions.Modify")
        case _:
            raise NotModelled(f"{call.operation.method} {call.operation.path}")


def _passes(call: Call, check: Sequence[Any]) -> bool:
    try:
        _check(call, check)
    except NotModelled:
        raise
    except Refusal:
        return False
    return True
