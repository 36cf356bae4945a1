"""Logs the administrator in. The password is used for this run, and kept nowhere."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field

import typer

from proxmox_sdk import AuthenticationError, PermissionDeniedError, Proxmox, SettingsError
from proxmox_sdk.cli.arguments.local_files import file_secret
from proxmox_sdk.cli.output import terminal
from proxmox_sdk.cli.output.streams import has_terminal
from proxmox_sdk.core.config.address import unquoted

_TRIES = 3
_NEEDED = {
    "/": "Permissions.Modify",
    "/access/groups": "User.Modify",
    "/access/realm/pve": "Realm.AllocateUser",
}


@dataclass(frozen=True)
class Admin:
    """What was said beforehand. The rest is asked for."""

    user: str | None
    password: str | None = field(repr=False)
    code: str | None = field(repr=False)

    def logged_in(self, connect: Callable[..., Proxmox]) -> Proxmox:
        if self.password is None and not has_terminal():
            raise SettingsError(
                "there is no terminal to ask for the password on",
                advice="Pipe it in with --password-stdin, or set PROXMOX_PASSWORD.",
            )
        user, tries = self.user or "root@pam", _TRIES
        while True:
            password = self.password
            if password is None:
                if self.user is None:
                    user = typer.prompt("Administrator", default=user, err=True)
                label = terminal.one_line(f"Password of {_with_realm(user)}")
                password = typer.prompt(label, hide_input=True, err=True)
            pve = connect(user=_with_realm(user), password=password, otp=self._second_factor)
            try:
                _check_rights(pve, _with_realm(user))
                return pve
            except AuthenticationError as error:
                if error.status is None:
                    raise
                refusal = f"the login as {_with_realm(user)} was refused"
                tries -= 1
                if not tries or self.password is not None or self.code:
                    advice = "Check the realm, the password and any one-time code."
                    raise AuthenticationError(refusal, advice=advice) from None
                terminal.warn(f"{refusal}. Try again.")

    def _second_factor(self) -> str:
        if self.code:
            return self.code
        if not has_terminal():
            raise AuthenticationError(
                "this user has a second factor", advice="Add --otp with a code or a recovery key."
            )
        return str(typer.prompt("One-time code or recovery key", hide_input=True, err=True))


def piped_password() -> str:
    """The first line. Blanks and quotes can be part of a password."""
    if sys.stdin is not None and sys.stdin.isatty():
        raise typer.BadParameter("--password-stdin is for a pipe: a terminal would show it")
    return file_secret("-")


def _with_realm(user: str) -> str:
    return unquoted(user) if "@" in user else f"{unquoted(user)}@pam"


def _check_rights(pve: Proxmox, user: str) -> None:
    lacking = [
        f"{privilege} on {path}"
        for path, privilege in _NEEDED.items()
        if privilege not in pve.access.permissions.get(path=path).get(path, ())
    ]
    if lacking:
        raise PermissionDeniedError(
            f"{user} may not make a user with a token, as it lacks {', '.join(lacking)}",
            advice="Nothing was changed. Log in as root@pam, or as a user who is Administrator.",
        )
