"""From an address to a saved cluster, in an order that lets no secret leave too early."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

import typer

from proxmox_sdk import AuthenticationError, Proxmox, ProxmoxError, SettingsError
from proxmox_sdk.cli.changes import asking
from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.login.admin_password import Admin
from proxmox_sdk.cli.login.file_entry import CREDENTIAL_KEYS, FileEntry, entry_for
from proxmox_sdk.cli.login.host_trust import Host, LastingTrust
from proxmox_sdk.cli.login.token_account import Accounts, holds_exactly
from proxmox_sdk.cli.output import terminal
from proxmox_sdk.cli.output.streams import has_terminal
from proxmox_sdk.settings import Connection
from proxmox_sdk.settings.file_editing import check_saving, save_cluster
from proxmox_sdk.settings.file_text import Access, access_level

_LEVELS = """
What may this machine do on the cluster?
  read   Look at guests, nodes, storage and logs.
  write  Also start, stop, change, back up, create and delete guests.
  full   Also use consoles, run commands in guests and reboot nodes.
The MCP server keeps what loses data, such as deleting a guest, for full."""


@dataclass(frozen=True, kw_only=True)
class Wishes:
    """`trust` has the client's options `verify` and `fingerprint`, where they were given."""

    url: str
    level: Access | None
    admin: Admin
    trust: Mapping[str, Any]
    proxy: str | None = field(repr=False)
    days: int | None
    replace: bool


@dataclass(kw_only=True)
class Saved:
    """`old_token` is the id of one that was saved before, and is still on the cluster."""

    name: str
    level: Access
    token_id: str
    is_new_token: bool
    trust: LastingTrust | None
    old_token: str | None = None
    is_complete: bool = True


def log_in(session: Session, wishes: Wishes) -> Saved:
    entry = entry_for(wishes.url, session.cluster)
    keys: dict[str, object] = {} if entry.addresses else {"url": _short(wishes.url)}
    keys |= {"proxy": wishes.proxy} if wishes.proxy else {}
    no_credentials = dict.fromkeys(CREDENTIAL_KEYS)
    trial = dict.fromkeys(("token", "access", "verify", "fingerprint"), "")
    check_saving(entry.name, keys | no_credentials | trial)

    host = Host(wishes.url, wishes.proxy or entry.options.get("proxy"))
    fingerprint = host.confirmed_fingerprint(wishes.trust, entry)
    level = wishes.level or _ask_for_level(entry)
    with ExitStack() as stack:

        def connect(**credentials: Any) -> Proxmox:
            options = entry.part("headers", "timeout") | credentials
            pve = Proxmox(
                host.url, environ={}, fingerprint=fingerprint, proxy=host.proxy, **options
            )
            return stack.enter_context(pve)

        def save(trust: LastingTrust | None, credentials: Mapping[str, object]) -> None:
            trusted = trust.save() if trust else {}
            save_cluster(entry.name, {**keys, **credentials, "access": level, **trusted})

        old_id = entry.token_id
        if old_id and not wishes.replace and wishes.days is None:
            pve = connect(**entry.part(*CREDENTIAL_KEYS))
            if _still_fits(pve, level):
                save(trust := host.lasting_trust(pve, fingerprint, wishes.trust, entry), {})
                return Saved(
                    name=entry.name, level=level, token_id=old_id, is_new_token=False, trust=trust
                )
        if entry.addresses:
            _confirm_replacing(session, entry, level, wishes.replace)
        admin = wishes.admin.logged_in(connect)
        trust = host.lasting_trust(admin, fingerprint, wishes.trust, entry)
        place = Connection(name=entry.name, source="login", addresses=(host.url,), variables={})
        accounts = Accounts(admin, place)
        with accounts.new_token(level, wishes.days, lambda id: _is_saved(place, id)) as token:
            save(trust, no_credentials | {"token": token})
        token_id = token.partition("=")[0]
        saved = Saved(
            name=entry.name, level=level, token_id=token_id, is_new_token=True, trust=trust
        )
        if old_id:
            _settle_old_token(session, accounts, old_id, wishes.replace, saved)
        return saved


def _short(url: str) -> str:
    return url.removesuffix("/api2/json")


def _ask_for_level(entry: FileEntry) -> Access:
    if not has_terminal():
        if entry.addresses:
            raise typer.BadParameter(
                f"{entry.name} is saved already, so say which --access it gets"
            )
        return "read"
    terminal.note(_LEVELS, "")
    while True:
        try:
            typed = typer.prompt("Access", default=entry.access or "read", err=True)
            return access_level(typed, "The answer")
        except SettingsError as error:
            terminal.note(f"{error.message}.", "")


def _still_fits(pve: Proxmox, level: Access) -> bool:
    try:
        return holds_exactly(pve, level)
    except AuthenticationError:
        return False


def _confirm_replacing(session: Session, entry: FileEntry, level: Access, removes: bool) -> None:
    old = f"the token {entry.token_id}" if entry.token_id else "the credentials"
    details = [f"{entry.token_id} is then removed from the cluster."] if removes else []
    change = f"replace {old} of {entry.name} with a new token for {level}"
    asking.confirm(session, change, details if entry.token_id else (), is_local=True)


def _is_saved(place: Connection, token_id: str) -> bool:
    try:
        return entry_for(place.addresses[0], place.name).token_id == token_id
    except (SettingsError, OSError):
        return False


def _settle_old_token(
    session: Session, accounts: Accounts, token_id: str, removes: bool, saved: Saved
) -> None:
    """It may have been copied elsewhere, so it goes only at the user's word."""
    try:
        if not accounts.exists(token_id):
            return
        if not removes and has_terminal() and not session.yes:
            question = f"Remove the old token {token_id}? Whatever still uses it will stop working"
            removes = typer.confirm(terminal.one_line(question), err=True)
        if removes:
            accounts.remove(token_id)
            terminal.note(f"Removed the old token {token_id}.", "")
            return
        advice = f"To remove it, run on a node: {accounts.removal_line(token_id)}"
    except (ProxmoxError, typer.Abort) as error:
        saved.is_complete = not removes
        advice = f"It was not removed: {str(error) or 'no answer was given'}"
    saved.old_token = token_id
    terminal.warn(f"the old token {token_id} keeps its rights on the cluster. {advice}")
