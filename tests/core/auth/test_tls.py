import socket
import ssl
from datetime import UTC, datetime

import httpx
import pytest

from proxmox_sdk import CertificateError, ConnectionFailedError, SettingsError
from tests.core.loopback import Drop, ok
from tests.core.pki import Pki

OTHER_FINGERPRINT = ":".join(["AB"] * 32)
LOGIN = {"user": "root@pam", "password": "correct horse"}


def test_an_unknown_certificate_is_refused_with_the_ways_to_trust_it(connect, serve, pki):
    server = serve(pki.server())
    with pytest.raises(CertificateError, match=r"PROXMOX_CA_FILE.*PROXMOX_FINGERPRINT"):
        connect(server.url).request("POST", "/pools")
    assert (server.accepted, server.requests) == (1, [])


@pytest.mark.parametrize(
    "saved",
    [
        lambda pem: pem,
        lambda pem: pem.replace(b"\n", b"\r\n"),
        lambda pem: b"\xef\xbb\xbf" + pem,
        lambda pem: b"\n# our cluster\n" + pem.strip(),
    ],
    ids=["clean", "CRLF", "BOM", "comment"],
)
def test_a_ca_file_is_trusted_however_it_was_saved(connect, serve, pki, saved):
    server = serve(pki.server())
    server.answer(ok(1))
    pki.ca_file.write_bytes(saved(pki.ca_file.read_bytes()))
    assert connect(server.url, verify=str(pki.ca_file)).request("GET", "/version") == 1


def test_an_old_cluster_ca_without_key_usage_works_for_login_and_calls(connect, serve, tmp_path):
    old = Pki(tmp_path, key_usage=False)
    server = serve(old.server())
    # Python 3.13 sets this flag by default.
    strict = ssl.create_default_context(cafile=old.ca_file)
    strict.verify_flags |= ssl.VERIFY_X509_STRICT
    with (
        socket.create_connection(("127.0.0.1", server.port)) as plain,
        pytest.raises(ssl.SSLCertVerificationError, match="key usage"),
    ):
        strict.wrap_socket(plain, server_hostname="127.0.0.1")

    server.answer(Drop(ok({"ticket": "PVE:t"})), ok(1))
    assert connect(server.url, verify=old.ca_file, **LOGIN).request("GET", "/version") == 1


@pytest.mark.parametrize("flaw", ["name", "expired", "issuer"])
def test_an_old_cluster_ca_still_checks_name_dates_and_chain(connect, serve, tmp_path, pki, flaw):
    (tmp_path / "old").mkdir()
    old = Pki(tmp_path / "old", key_usage=False)
    contexts = {
        "name": old.server("other.test"),
        "expired": old.server(not_after=datetime(2020, 1, 1, tzinfo=UTC)),
        "issuer": pki.server(),
    }
    server = serve(contexts[flaw])
    with pytest.raises(CertificateError, match="mismatch" if flaw == "name" else flaw):
        connect(server.url, verify=old.ca_file).request("GET", "/version")


@pytest.mark.parametrize("off", [False, "false", "False", "0", ' "no" '])
def test_false_as_text_turns_checks_off_for_login_and_calls(connect, serve, pki, off):
    server = serve(pki.server("other.test"))
    server.answer(ok({"ticket": "PVE:t"}), ok(1))
    assert connect(server.url, verify=off, **LOGIN).request("GET", "/version") == 1


def test_a_context_of_ones_own_is_used(connect, serve, pki):
    server = serve(pki.server())
    server.answer(ok(1))
    context = ssl.create_default_context(cafile=pki.ca_file)
    assert connect(server.url, verify=context).request("GET", "/version") == 1


@pytest.mark.parametrize(
    "pasted",
    [
        str,
        lambda digits: digits.replace(":", "").lower(),
        lambda digits: f"sha256 Fingerprint={digits}\n",
        lambda digits: [OTHER_FINGERPRINT, digits],
        lambda digits: f"{OTHER_FINGERPRINT}, {digits}",
    ],
)
def test_a_pinned_certificate_needs_no_ca_or_name(connect, serve, pki, pasted):
    context = pki.server("other.test")
    server = serve(context)
    server.answer(ok(1))
    pve = connect(server.url, fingerprint=pasted(context.fingerprint))
    assert pve.request("GET", "/version") == 1


@pytest.mark.parametrize("credentials", [{}, LOGIN], ids=["token", "password"])
@pytest.mark.parametrize("verify", ["default", "off", "CA"])
def test_a_pin_is_checked_before_credentials_leave(connect, serve, pki, credentials, verify):
    context = pki.server()
    server = serve(context)
    verify = {"default": None, "off": False, "CA": pki.ca_file}[verify]
    pve = connect(server.url, fingerprint=OTHER_FINGERPRINT, verify=verify, **credentials)
    with pytest.raises(CertificateError, match=f"{context.fingerprint} is not pinned"):
        pve.request("POST", "/pools")
    server.wait_until(lambda: server.accepted and not server.open)
    assert server.requests == []


def test_stricter_options_do_not_reuse_a_lax_connection(connect, serve, pki):
    server = serve(pki.server())
    lax = connect(server.url, verify=False)
    lax.request("GET", "/version")
    for stricter in ({"verify": True}, {"fingerprint": OTHER_FINGERPRINT}):
        with pytest.raises(CertificateError):
            lax.with_options(**stricter).request("GET", "/version")
    assert len(server.requests) == 1


def test_an_untrusted_address_is_passed_over_for_a_trusted_one(connect, serve, pki):
    trusted = pki.server()
    first, second = serve(pki.server()), serve(trusted)
    connect([first.url, second.url], fingerprint=trusted.fingerprint).request("POST", "/pools")
    assert (len(first.requests), len(second.requests)) == (0, 1)


def test_a_write_goes_again_when_only_the_handshake_broke(connect, serve, pki):
    server = serve(pki.server())
    server.at_accept = [Drop(reset=True)]
    connect(server.url, verify=pki.ca_file).request("POST", "/pools")
    assert (server.accepted, len(server.requests)) == (2, 1)


def test_https_to_a_plain_port_is_a_connection_error(connect, server):
    server.at_accept = [Drop(b"HTTP/1.1 400 Bad Request\r\n\r\n")]
    with pytest.raises(ConnectionFailedError, match="Nothing was sent"):
        connect(f"127.0.0.1:{server.port}", retries=0).request("POST", "/pools")


def test_a_ca_file_is_not_needed_once_it_has_been_read(connect, serve, pki):
    server = serve(pki.server())
    server.answer(ok(1))
    pve = connect(server.url, verify=pki.ca_file)
    pve.request("GET", "/version")
    pki.ca_file.unlink()
    assert pve.with_options(timeout=5).request("GET", "/version") == 1


def test_a_file_that_holds_no_certificate_is_named(connect, serve, pki):
    pki.ca_file.write_text("not a certificate")
    with pytest.raises(SettingsError, match=r"pve-root-ca\.pem holds no PEM certificate"):
        connect(serve(pki.server()).url, verify=pki.ca_file).request("GET", "/version")


@pytest.mark.parametrize(
    ("scheme", "options"),
    [
        ("http", {}),
        ("https", {"transport": httpx.MockTransport(print)}),
        ("https", {"verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}),
    ],
)
def test_a_pin_that_could_not_be_checked_is_refused(connect, server, scheme, options):
    with pytest.raises(SettingsError, match="fingerprint"):
        connect(f"{scheme}://127.0.0.1:{server.port}", fingerprint=OTHER_FINGERPRINT, **options)
