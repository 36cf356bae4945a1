"""The server as an OAuth resource, with tokens from the token endpoint of Authlib's issuer."""

import asyncio
import base64
import json
from contextlib import closing

import pytest

from mcp_adapter.calls.early_ends import UsageError
from mcp_adapter.protocol import issuer_keys
from tests.mcp.protocol.test_protocol import ERAS, REBOOT


@pytest.fixture
def issuer():
    pytest.importorskip("authlib")
    from tests.mcp.callers.issuer import Issuer

    with closing(Issuer()) as issuer:
        yield issuer


@pytest.fixture
async def server(listen, issuer):
    return await listen(f"--access write --oauth-issuer {issuer.url}/ --oauth-resource {{url}}")


def with_part(token, index, **changes):
    parts = token.split(".")
    facts = json.loads(base64.urlsafe_b64decode(parts[index] + "==")) | changes
    parts[index] = base64.urlsafe_b64encode(json.dumps(facts).encode()).decode().rstrip("=")
    return ".".join(parts)


async def test_a_client_with_no_token_is_shown_the_way(server, issuer):
    reply = await server.post(None)
    address = server.url.replace("/mcp", "/.well-known/oauth-protected-resource/mcp")
    assert reply.status_code == 401
    assert f'resource_metadata="{address}"' in reply.headers["WWW-Authenticate"]
    facts = (await server.http.get(address)).json()
    assert (facts["resource"], facts["authorization_servers"]) == (server.url, [f"{issuer.url}/"])
    assert facts["scopes_supported"] == ["proxmox:read", "proxmox:write"]


@pytest.mark.parametrize("era", ERAS)
async def test_scopes_are_access_levels_up_to_the_servers(server, issuer, era):
    read, write, full = [
        await server.offered(issuer.token(server.url, f"openid proxmox:{level}"), mode=era)
        for level in ("read", "write", "full")
    ]
    assert ("power_guest" in read, "power_guest" in write, full) == (False, True, write)
    assert issuer.fetches == 1


async def test_a_code_outlasts_a_token_but_stays_with_its_subject(server, issuer):
    tokens = [issuer.token(server.url, "proxmox:write", name) for name in ("ann", "bob", "ann")]
    code = (await server.ask(tokens[0], "power_guest", **REBOOT))["confirmation"]
    results = [
        await server.ask(it, "power_guest", **REBOOT, confirmation=code) for it in tokens[1:]
    ]
    assert [result["done"] for result in results] == [False, True]
    assert server.audit[-1]["caller"]["name"] == "ann"
    assert not any(it.split(".")[2] in server.service.audit_log.read_text() for it in tokens)


async def test_tokens_that_are_not_good(server, issuer):
    good = issuer.token(server.url)
    bad = [
        issuer.token("https://other.test/mcp"),
        with_part(good, 1, scope="proxmox:full"),
        with_part(good, 0, alg="none").rpartition(".")[0] + ".",
        *(with_part(good, 0, alg=other) for other in ("HS256", "RS256", ["ES256"])),
        with_part(good, 0, kid={}),
        "no.token",
    ]
    issuer.lifetime = -5
    bad.append(issuer.token(server.url))
    issuer.lifetime, issuer.tokens.issuer = 600, "https://other.test"
    bad.append(issuer.token(server.url))
    assert [await server.status(token) for token in (good, *bad)] == [200] + [401] * len(bad)


async def test_a_token_that_lacks_the_scope(server, issuer):
    reply = await server.post(issuer.token(server.url, "email proxmox:reader"))
    assert reply.status_code == 403
    assert "insufficient_scope" in reply.headers["WWW-Authenticate"]


async def test_an_audience_that_is_no_url(listen, issuer):
    server = await listen(
        f"--oauth-issuer {issuer.url} --oauth-resource {{url}} --oauth-audience a"
    )
    assert [await server.status(issuer.token(each)) for each in ("a", server.url)] == [200, 401]


async def test_a_new_key_is_fetched_but_not_for_every_stranger(server, issuer, monkeypatch):
    monkeypatch.setattr(issuer_keys, "_PAUSE_SECONDS", 600)
    old = issuer.token(server.url)
    assert await server.status(old) == 200
    issuer.rotate("PS256", "RSA", 2048)
    new = issuer.token(server.url)
    assert (await server.status(new), issuer.fetches) == (401, 1)
    monkeypatch.setattr(issuer_keys, "_PAUSE_SECONDS", 0)
    assert [await server.status(token) for token in (new, old)] == [200, 401]


async def test_an_issuer_that_is_down_lets_nobody_new_in(server, issuer, monkeypatch):
    monkeypatch.setattr(issuer_keys, "_PAUSE_SECONDS", 0)
    monkeypatch.setattr(issuer_keys, "_FRESH_SECONDS", 0)
    token, statuses = issuer.token(server.url), []
    for issuer.is_down in (True, False, True, True):
        statuses.append(await server.status(token))
    monkeypatch.setattr(issuer_keys, "_TRUSTED_SECONDS", 0)
    assert [*statuses, await server.status(token)] == [401, 200, 200, 200, 401]


async def test_an_issuer_that_hangs_holds_up_only_who_needs_it(server, issuer, monkeypatch):
    monkeypatch.setattr(issuer_keys, "_PAUSE_SECONDS", 0)
    known = issuer.token(server.url)
    assert await server.status(known) == 200
    issuer.rotate()
    issuer.answers.clear()
    waiting = asyncio.create_task(server.status(issuer.token(server.url)))
    assert ([await server.status(known) for _ in range(3)], waiting.done()) == ([200] * 3, False)
    issuer.answers.set()
    assert await waiting == 200


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--oauth-issuer https://id.test", "needs both"),
        ("--oauth-audience a", "needs both"),
        ("--oauth-issuer http://id.test --oauth-resource {url}", "https URL"),
        ("--oauth-issuer id.test --oauth-resource {url}", "https URL"),
        ("--oauth-issuer https://id.test --oauth-resource {url} --bearer-key a", "together"),
    ],
)
async def test_options_that_do_not_fit(listen, flags, said):
    with pytest.raises(UsageError, match=said):
        await listen(flags)
