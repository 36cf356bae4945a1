"""The ways to prove who is calling: an API token, a password, a ticket."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from time import time
from typing import Any
from urllib.parse import quote, unquote

from proxmox_sdk.core.config.address import unquoted
from proxmox_sdk.core.errors import SettingsError

SECRET_OPTIONS = frozenset({"token", "token_secret", "password", "ticket"})
CREDENTIAL_OPTIONS = SECRET_OPTIONS | {"token_id", "user", "otp", "csrf_token"}

_USER = r"[^\s:/!=]+@[A-Za-z][\w.-]*"
_TOKEN_FORM = "A token has the form user@realm!name=secret, such as bot@pve!ci=xxxxxxxx-xxxx-...."

# The server percent-decodes these headers, so only what a header cannot carry is encoded.
_HEADER_SAFE = "!#$&'()*+,/:=?@[]^`{|}"

_RENEW_AFTER = 3600
# A ticket lasts two hours; the margin covers a slow call.
_EXPIRES_AFTER = 7200 - 120


@dataclass(frozen=True)
class Identity:
    """What a request carries to be let in."""

    headers: Mapping[str, str] = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)

    def added_to(self, others: Mapping[str, str]) -> dict[str, str]:
        """Every header of a request. A proxy's cookie shares one header with the ticket."""
        headers = {**others, **self.headers}
        if "cookie" in others and "Cookie" in headers:
            headers["Cookie"] = f"{headers.pop('cookie')}; {headers['Cookie']}"
        return headers


class Ticket:
    """A login's proof, with its age."""

    def __init__(self, value: str, csrf_token: str | None, issued: float) -> None:
        self.value = value
        self._issued = issued
        headers = {"Cookie": f"PVEAuthCookie={quote(value, safe=_HEADER_SAFE)}"}
        if csrf_token:
            headers["CSRFPreventionToken"] = quote(csrf_token, safe=_HEADER_SAFE)
        self.identity = Identity(headers, (value, value.rpartition("::")[2], csrf_token or ""))

    @property
    def is_due(self) -> bool:
        return time() - self._issued > _RENEW_AFTER

    @property
    def is_expired(self) -> bool:
        return time() - self._issued > _EXPIRES_AFTER


@dataclass(frozen=True)
class Credentials:
    """Who calls. With `token_id` a token is used, else a ticket; with neither, nobody."""

    user: str | None = None
    token_id: str | None = None
    token: Identity | None = field(default=None, repr=False)
    password: str | None = field(default=None, repr=False)
    otp: str | Callable[[], object] | None = field(default=None, repr=False)
    ticket: Ticket | None = field(default=None, repr=False)

    @property
    def uses_tickets(self) -> bool:
        return self.password is not None or self.ticket is not None


def read_credentials(options: Mapping[str, Any]) -> Credentials:
    """The credentials that `options` spell out, checked as far as can be without a server."""
    given = {name: options[name] for name in CREDENTIAL_OPTIONS & options.keys()}
    for name, value in given.items():
        if not (isinstance(value, str) or (name == "otp" and callable(value))):
            raise SettingsError(f"{name} must be text, not {type(value).__name__}")
    text = {name: unquoted(given[name]) for name in given.keys() - {"password", "otp"}}
    user = text.get("user")
    if given.keys() & {"token", "token_id", "token_secret"}:
        if given.keys() & {"password", "ticket"}:
            raise SettingsError("give either a token, or a password or ticket, not both")
        return _token_credentials(text)
    ticket = None
    if "ticket" in text:
        owner, ticket = _existing_ticket(text["ticket"], text.get("csrf_token"))
        user = user or owner
    if "password" in given and not re.fullmatch(_USER, user or ""):
        raise SettingsError("a password needs a user with its realm, such as root@pam")
    if given and not ticket and "password" not in given:
        raise SettingsError(f"a token, password or ticket must go with {' and '.join(given)}")
    return Credentials(user, password=given.get("password"), otp=given.get("otp"), ticket=ticket)


def _token_credentials(text: Mapping[str, str]) -> Credentials:
    user = text.get("user")
    ids, secrets = set(), set()
    for name in ("token", "token_id"):
        if name in text:
            pasted = re.sub(r"(?i)^(Authorization:\s*)?PVEAPIToken[= ]", "", text[name])
            token_id, _, secret = pasted.partition("=")
            ids.add(f"{user}!{token_id}" if user and "!" not in token_id else token_id)
            secrets.add(secret)
    # Some people paste the whole token where its secret belongs.
    secrets.add(re.sub(rf"^{_USER}![\w.-]+=", "", text.get("token_secret", "")))
    secrets.discard("")
    if len(ids) > 1 or len(secrets) > 1:
        raise SettingsError("the token disagrees with the token id or secret given beside it")
    # Nothing is quoted back: a misplaced secret could be in any part.
    if not (ids and (match := re.fullmatch(rf"({_USER})![A-Za-z][\w.-]*", ids.pop()))):
        raise SettingsError("the token's id is not user@realm!name", advice=_TOKEN_FORM)
    if not (secrets and re.fullmatch(r"[!-~]+", secret := secrets.pop())):
        raise SettingsError("the token's secret is missing or malformed", advice=_TOKEN_FORM)
    if user and user != match[1]:
        raise SettingsError(f"the token belongs to {match[1]}, but another user is given beside it")
    header = "PVEAPIToken=" + quote(f"{match[0]}={secret}", safe=_HEADER_SAFE)
    return Credentials(match[1], match[0], Identity({"Authorization": header}, (secret,)))


def _existing_ticket(pasted: str, csrf_token: str | None) -> tuple[str | None, Ticket]:
    value = pasted.removeprefix("PVEAuthCookie=")
    # A browser shows its cookie percent-encoded.
    value = unquote(value) if value.upper().startswith("PVE%3A") else value
    if not value:
        raise SettingsError("the ticket is empty")
    stamp = re.match(r"PVE:([^:]+):([0-9A-F]{8})::", value)
    if stamp is None:
        return None, Ticket(value, csrf_token, time())
    return unquote(stamp[1]), Ticket(value, csrf_token, int(stamp[2], 16))
