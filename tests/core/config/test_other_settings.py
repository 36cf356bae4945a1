"""A variable that looks like a setting is used, or its user is told that it is not."""

import pytest

from proxmox_sdk import SettingsError, settings
from proxmox_sdk.core.config.environment import unread_variables
from tests.core.clients import SECRET, TOKEN
from tests.core.config.test_settings import BASE, from_environment
from tests.core.loopback import ok


def test_the_port_and_the_username_are_both_used(connect, server):
    server.answer(ok({"ticket": "PVE:x", "CSRFPreventionToken": "y"}))
    variables = {
        "PROXMOX_HOST": "http://127.0.0.1",
        "PROXMOX_PORT": str(server.port),
        "PROXMOX_USERNAME": "alice@pve",
        "PROXMOX_PASSWORD": "x",
    }
    connect(None, environ=variables, token=None).request("GET", "/version")
    assert server.requests[0].params["username"] == "alice@pve"


@pytest.mark.parametrize(
    ("host", "port", "origins"),
    [
        ("pve.test", "8443", ["pve.test:8443"]),
        ("pve.test", ' "8443"\r', ["pve.test:8443"]),
        ("pve.test", "443", ["pve.test"]),
        ("pve.test:8443", "8443", ["pve.test:8443"]),
        ("https://pve.test/", "8443", ["pve.test:8443"]),
        ("a.test, 2001:db8::5", "8443", ["a.test:8443", "[2001:db8::5]:8443"]),
        ("pve.test", "", ["pve.test:8006"]),
        ("pve.test", "tcp://192.0.2.1:80", ["pve.test:8006"]),
    ],
)
def test_the_port_goes_with_each_address(host, port, origins):
    found = from_environment(**BASE | {"PROXMOX_URL": host, "PROXMOX_PORT": port})
    assert found.addresses == tuple(f"https://{each}/api2/json" for each in origins)


@pytest.mark.parametrize(
    ("host", "port", "cause"),
    [
        ("pve.test:8006", "8443", "port 8006, but PROXMOX_PORT is 8443"),
        ("a.test,https://b.test:443", "8443", "port 443, but PROXMOX_PORT is 8443"),
        ("pve.test", "https", "PROXMOX_PORT: 'https' is not a port"),
    ],
)
def test_a_port_that_disagrees_with_the_address_is_an_error(host, port, cause):
    with pytest.raises(SettingsError, match=cause):
        from_environment(**BASE | {"PROXMOX_URL": host, "PROXMOX_PORT": port})


def test_the_port_is_for_the_environments_own_host():
    variables = BASE | {"PROXMOX_PORT": "8443"}
    own = from_environment("pve.test", **variables)
    assert (own.addresses, own.credentials.user) == (
        ("https://pve.test:8443/api2/json",),
        "bot@pve",
    )
    other = from_environment("other.test", {"token": TOKEN}, **variables)
    assert other.addresses == ("https://other.test:8006/api2/json",)


@pytest.mark.parametrize(
    "variables",
    [
        {"USERNAME": "bot@pve", "TOKEN_NAME": "ci"},
        {"USERNAME": "bot", "REALM": "pve", "TOKEN_NAME": "ci"},
        {"USERNAME": "bot@pve", "REALM": "pam", "TOKEN_NAME": "ci"},
        {"USERNAME": "bot", "TOKEN_ID": "bot@pve!ci"},
        {"USERNAME": "bot@pve!ci"},
    ],
)
def test_the_user_is_read_as_other_tools_write_it(variables):
    named = {f"PROXMOX_{name}": value for name, value in variables.items()}
    found = from_environment(PROXMOX_HOST="pve.test", PROXMOX_TOKEN_SECRET=SECRET, **named)
    assert found.credentials.token_id == "bot@pve!ci"


def test_two_users_that_disagree_are_an_error():
    with pytest.raises(SettingsError, match="PROXMOX_USER and PROXMOX_USERNAME disagree"):
        from_environment(**BASE, PROXMOX_USER="bot@pve", PROXMOX_USERNAME="root@pam")


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("PROXMOX_FINGERPRNT", "PROXMOX_FINGERPRINT"),
        ("proxmox_ca_file", "PROXMOX_CA_FILE"),
        ("PVE_PORT", "PROXMOX_PORT"),
        ("PROXMOX_TIMEOUT_MS", "PROXMOX_TIMEOUT"),
        ("PROXMOX_READ_ONLY", None),
        ("PROXMOX_PROTECTED_VMIDS", None),
    ],
)
def test_the_commands_name_a_variable_that_has_no_effect(monkeypatch, name, meant):
    for each, value in (BASE | {name: "private"}).items():
        monkeypatch.setenv(each, value)
    [warning] = settings.connection().warnings
    hint = f" Did you mean {meant}?" if meant else ""
    assert warning.lower() == f"{name} is not a setting, and has no effect.{hint}".lower()


def test_other_programs_variables_are_left_in_peace():
    names = [
        "NODE",
        "VE_ENDPOINT",
        "MCP_PORT",
        "LIVE_TOKEN",
        "SERVICE_HOST",
        "PORT_8006_TCP_PORT",
        "STORAGE",
    ]
    assert unread_variables({f"PROXMOX_{name}": "x" for name in names}) == []


def test_missing_credentials_point_at_the_variable_that_was_not_read():
    with pytest.raises(SettingsError, match="PROXMOX_TOKEN is not a setting") as caught:
        from_environment(PROXMOX_URL="pve.test", PROXMOX_TOKEN=TOKEN)
    assert SECRET not in str(caught.value)


def test_ssh_settings_of_another_type_are_refused():
    with pytest.raises(SettingsError, match="ssh is an SshSettings, not dict"):
        from_environment(None, {"ssh": {"user": "admin"}}, **BASE)
