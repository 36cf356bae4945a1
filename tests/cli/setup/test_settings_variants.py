"""The settings file and .env, as people really save them."""

import re
from pathlib import Path

import pytest

from proxmox_sdk import SettingsError, settings

SECRET = "0f1e2d3c-aaaa-bbbb-cccc-123456789abc"
DOTENV = f"""\
# The lab
PROXMOX_URL=https://pve.example.com:8006
PROXMOX_API_TOKEN=bot@pve!ci={SECRET}
PROXMOX_INSECURE=true
PROXMOX_TIMEOUT=30000
PROXMOX_SSH_PORT=2222
"""
TOML = f"""\
version = 1
default = "home"

# The lab
[clusters.home]
url = "https://pve.example.com:8006"
token = "bot@pve!ci={SECRET}"
verify = false
timeout = 30

[clusters.home.ssh]
port = 2222
"""


def each_line(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


def swap(old, new):
    return lambda text: text.replace(old, new)


EITHER = {
    "clean": str,
    "crlf": swap("\n", "\r\n"),
    "cr": swap("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text.removeprefix("# The lab\n"),
    "no final newline": str.rstrip,
    "blank lines": swap("\n", "\n\n  \n"),
    "trailing blanks": swap("\n", "  \n"),
    "indented": each_line("^", "  "),
    "inline comments": each_line(r"(?<=\S)$", " # why"),
    "comment in another script": swap("The lab", "柏呵 Вота ✅"),
    "comment in Latin-1": lambda text: text.replace("lab", "café").encode("latin-1"),
    "keys in the other case": each_line(r"^\w+", lambda found: found[0].swapcase()),
    "address with the API's path": swap(":8006", ":8006/api2/json/"),
}
SAME_DOTENV = EITHER | {
    "double quotes": each_line("=(.*)", r'="\1"'),
    "single quotes": each_line("=(.*)", r"='\1'"),
    "export": each_line("^P", "export P"),
    "blanks around the sign": each_line(r"^(\w+)=", r"\1 = "),
    "TRUE": swap("true", "TRUE"),
    "code fence": lambda text: f"```sh\n{text}```\n",
    "another program's broken line": lambda text: f"not a setting\nOTHER=${{HOME}}\n{text}",
    "a line twice": lambda text: text + "PROXMOX_SSH_PORT=2222\n",
    "an empty variable": lambda text: text + "PROXMOX_PASSWORD=\n",
}
SAME_TOML = EITHER | {
    "single quotes": swap('"', "'"),
    "numbers as text": each_line(r"= (\d+)", r'= "\1"'),
    "False as text": swap("false", '"False"'),
    "default in another case": swap('"home"', '"Home"'),
    "table in another case": swap("[clusters.", "[Clusters."),
    "no version": swap("version = 1", ""),
    "no default": swap('default = "home"', ""),
    "empty default": swap('"home"', '""'),
    "a list of one address": each_line('url = (".*")', r"url = [\1]"),
}
REFUSED_DOTENV = {
    "not UTF-8": lambda text: text.encode("utf-16"),
    "line 3 is not UTF-8": lambda text: text.replace("bot", "böt").encode("latin-1"),
    "line 2 is not NAME=value": swap("URL=", "URL: "),
    "line 3 is not NAME=value": swap("TOKEN=", 'TOKEN="'),
    "line 4 is not NAME=value": swap("PROXMOX_INSECURE", "set PROXMOX_INSECURE"),
    "line 5 is not NAME=value": swap("PROXMOX_TIMEOUT", "$env:PROXMOX_TIMEOUT"),
    "line 2 has curly quotes": each_line("URL=(.*)", r"URL=“\1”"),
    "line 3 refers to a variable": swap(SECRET, "${SECRET}"),
    "line 8 sets PROXMOX_URL again": lambda text: text + "\nproxmox_url=other.example.com\n",
    "PROXMOX_INSECURE: 'maybe' is neither": swap("true", "maybe"),
    "over the limit": lambda text: text + "#" * 2**20,
    "no cluster is set": lambda text: "",
}
REFUSED_TOML = {
    "not UTF-8": lambda text: text.encode("utf-16"),
    "line 7 is not UTF-8": lambda text: text.replace("bot", "böt").encode("latin-1"),
    r"(?s)line 8.*lower case": swap("false", "False"),
    r"(?s)line 7.*straight quotes": each_line('token = "(.*)"', r"token = \1"),
    r"(?s)line 1.*code fence": lambda text: f"```toml\n{text}```\n",
    r"(?s)line 6.*no-break": swap("url ", "url\xa0"),
    r"(?s)version 2.*upgrade": swap("version = 1", "version = 2\nnew_key = 1"),
    r"(?s)no cluster 'home\.'.*It has home": swap('"home"', '"home."'),
    "clusters.home.acces is not a setting": swap("timeout = 30", 'acces = "read"'),
    "access is read, write or full": swap("timeout = 30", 'access = "readonly"'),
    "has both timeout and Timeout": swap("timeout = 30", "timeout = 30\nTimeout = 5"),
    "timeout must be a number": swap("= 30", "= true"),
    "url must hold only text": each_line("^url.*", "url = [1]"),
    "has no url": each_line("^url.*", ""),
    r"below \[clusters.NAME\]": swap("[clusters.home]\n", ""),
    "port is not a port": swap("2222", "222222"),
    "token's id is not": swap("bot@pve", "bot"),
}


@pytest.fixture
def save(settings_file):
    def save(sample, variant):
        content = variant(sample)
        content = content if isinstance(content, bytes) else content.encode()
        return settings_file(content) if sample is TOML else Path(".env").write_bytes(content)

    return save


def cases(dotenv, toml):
    return [
        pytest.param(sample, name, variant, id=f"{kind}: {name}")
        for kind, sample, variants in ((".env", DOTENV, dotenv), ("toml", TOML, toml))
        for name, variant in variants.items()
    ]


@pytest.mark.parametrize(("sample", "name", "variant"), cases(SAME_DOTENV, SAME_TOML))
def test_a_variant_means_the_same(save, sample, name, variant):
    save(sample, variant)
    with settings.connection().client() as pve:
        read = pve._session.settings
    assert read.addresses == ("https://pve.example.com:8006/api2/json",)
    assert read.credentials.token.headers == {"Authorization": f"PVEAPIToken=bot@pve!ci={SECRET}"}
    assert (read.trust.verify, read.timeout, read.ssh.port) == (False, 30, 2222)


@pytest.mark.parametrize(("sample", "cause", "variant"), cases(REFUSED_DOTENV, REFUSED_TOML))
def test_a_refusal_names_its_cause_and_no_secret(save, sample, cause, variant):
    save(sample, variant)
    with pytest.raises(SettingsError, match=cause) as caught:
        settings.connection().client()
    assert SECRET not in str(caught.value)


def test_single_quotes_keep_a_password_that_looks_like_a_variable():
    Path(".env").write_text("PROXMOX_URL=a.test\nPROXMOX_USER=me@pve\nPROXMOX_PASSWORD='${x} #1'\n")
    assert settings.connection().client()._session.settings.credentials.password == "${x} #1"
