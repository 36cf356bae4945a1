"""Reads a proxy's URL, and keeps its login apart from what may be shown."""

import re
from base64 import b64encode
from dataclasses import dataclass, field
from urllib.parse import unquote

from proxmox_sdk.core.config.address import unquoted
from proxmox_sdk.core.errors import SettingsError

_PORTS = {"http": 80, "https": 443, "socks5": 1080, "socks5h": 1080}
# The login ends at the last @, so that a password works whether or not it is percent-encoded.
_URL = re.compile(
    r"(?:(?P<scheme>\w+)://)?(?:(?P<login>.*)@)?"
    r"(?P<host>[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?/?",
    re.ASCII | re.IGNORECASE,
)
# SOCKS gives each part of a login one byte for its length.
_MAX_SOCKS_BYTES = 255


@dataclass(frozen=True)
class Proxy:
    """`url` has no login, and so may be shown."""

    url: str
    login: tuple[str, str] | None = field(default=None, repr=False)

    @property
    def secrets(self) -> tuple[str, ...]:
        if self.login is None:
            return ()
        # Some proxies take a key in place of the user.
        return self.login[1] or self.login[0], b64encode(":".join(self.login).encode()).decode()


def read_proxy(given: object) -> Proxy:
    if not isinstance(given, str):
        raise SettingsError(f"proxy must be text, not {type(given).__name__}")
    parts = _URL.fullmatch(unquoted(given))
    scheme = (parts["scheme"] or "http").lower() if parts else ""
    if not (parts and scheme in _PORTS and 0 < int(parts["port"] or 1) < 65536):
        # Not shown, as it may hold a password.
        raise SettingsError(
            "the proxy's address is not valid",
            advice="Write it as http://proxy.example.com:3128 or socks5://127.0.0.1:1080, with "
            "USER:PASSWORD@ before the host if it needs a login. https:// works too.",
        )
    url = f"{scheme}://{parts['host'].lower()}:{int(parts['port'] or _PORTS[scheme])}"
    if not parts["login"]:
        return Proxy(url)
    user, password = map(unquote, parts["login"].partition(":")[::2])
    if not f"{user}{password}".isprintable():
        raise SettingsError("the proxy's login holds a control character")
    if "socks" in scheme and max(len(user.encode()), len(password.encode())) > _MAX_SOCKS_BYTES:
        raise SettingsError(f"a SOCKS user or password is limited to {_MAX_SOCKS_BYTES} bytes")
    return Proxy(url, (user, password))
