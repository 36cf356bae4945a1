"""One client among threads, event loops and forked processes."""

import asyncio
import gc
import os
import pickle
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from proxmox_sdk import AsyncProxmox, PermissionDeniedError, Proxmox, SettingsError, Upload
from proxmox_sdk.workflows.new_guests import free_ids
from tests.core.clients import TOKEN
from tests.core.loopback import PATIENCE, Stall, ok, refusal

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
pytestmark = [
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
    pytest.mark.filterwarnings("ignore::ResourceWarning"),
]


def forked(function):
    """Starts `function` in a child, and returns what waits for its result or exception."""
    reader, writer = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(PATIENCE)
            try:
                result = function()
            except Exception as error:
                result = error
            os.write(writer, pickle.dumps(result))
        finally:
            os._exit(0)
    os.close(writer)

    def result():
        with os.fdopen(reader, "rb") as pipe:
            data = pipe.read()
        os.waitpid(pid, 0)
        assert data, "the child hung"
        return pickle.loads(data)

    return result


def echo(request):
    if request.path == "/access/ticket":
        return ok({"ticket": "PVE:x", "CSRFPreventionToken": "y"})
    return ok(request.params["n"]) if request.method == "GET" else refusal(403, "No")


@pytest.fixture(params=["asyncio", "blocking"])
def calling(request):
    """Makes a client, and gives the function that calls its methods from any process."""

    def calling(url, **options):
        if request.param == "blocking":
            pve = Proxmox(url, **options)
            return lambda name, *arguments: getattr(pve, name.lstrip("a"))(*arguments)
        client, loops = AsyncProxmox(url, **options), {}

        def call(name, *arguments):
            place = os.getpid(), threading.get_ident()
            loop = loops.get(place) or loops.setdefault(place, asyncio.new_event_loop())
            return loop.run_until_complete(getattr(client, name)(*arguments))

        return call

    return calling


@forks
@pytest.mark.parametrize("uses_tls", [False, True], ids=["plain", "tls"])
def test_forked_children_open_their_own_connections(calling, serve, pki, uses_tls):
    server = serve(pki.server() if uses_tls else None)
    server.answer(echo)
    call = calling(server.url, token=TOKEN, verify=pki.ca_file, retries=0)
    assert call("request", "GET", "/version", {"n": "parent"}) == "parent"

    # A fork during a handshake of the server's, which is in this process, copies OpenSSL's locks.
    held, release = os.pipe()

    def work(child):
        os.read(held, 1)
        asked = [f"{child}.{n}" for n in range(10)]
        answers = [call("request", "GET", "/version", {"n": n}) for n in asked]
        try:
            call("request", "POST", "/pools")
        except PermissionDeniedError:
            call("aclose")
            return answers == asked

    children = [forked(lambda child=child: work(child)) for child in range(4)]
    os.write(release, bytes(len(children)))
    assert [result() for result in children] == [True] * 4
    assert server.accepted >= 5


@forks
def test_a_child_that_closes_and_drops_the_client_leaves_the_parents_connection(
    serve, pki, monkeypatch
):
    # However slow the machine, the parent's connection does not expire.
    for twin in ("_blocking", ""):
        monkeypatch.setattr(
            f"proxmox_sdk.core.transport.connections{twin}._LIMITS",
            httpx.Limits(keepalive_expiry=None),
        )
    server = serve(pki.server())
    clients = [Proxmox(server.url, token=TOKEN, verify=pki.ca_file, retries=0)]
    clients[0].request("GET", "/version")
    forked(lambda: (clients.pop().close(), gc.collect()))()
    clients[0].request("POST", "/pools")
    assert (server.accepted, len(server.requests)) == (1, 2)


@forks
@pytest.mark.parametrize("options", [{"token": TOKEN}, {"user": "a@pve", "password": "x"}])
def test_a_child_does_not_wait_for_a_slot_or_login_that_the_parent_holds(calling, server, options):
    server.answer(Stall(), echo)
    call = calling(server.url, max_concurrency=1, retries=0, **options)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(call, "request", "GET", "/version", {"n": 1})
        server.wait_until(lambda: server.requests)
        try:
            assert forked(lambda: call("request", "GET", "/version", {"n": 2}))() == "2"
        finally:
            server.close()


@forks
def test_a_transport_of_the_callers_is_refused_in_a_child_once_it_has_been_used(server):
    server.answer(ok(1))
    pve = Proxmox(server.url, token=TOKEN, transport=httpx.HTTPTransport())
    assert forked(lambda: pve.request("GET", "/version"))() == 1
    pve.request("GET", "/version")
    error = forked(lambda: pve.with_options(verify=False).request("POST", "/pools"))()
    assert isinstance(error, SettingsError)
    assert "forked" in error.message
    assert [each.method for each in server.requests] == ["GET", "GET"]


@forks
def test_the_demo_works_in_a_child():
    pve = Proxmox.demo()
    version = pve.request("GET", "/version")
    assert forked(lambda: pve.request("GET", "/version"))() == version


@forks
def test_a_child_inherits_no_reserved_id():
    vmid = free_ids.claim("forked", 100, ())
    assert forked(lambda: free_ids.claim("forked", 100, ()))() == 100
    assert free_ids.claim("forked", 100, ()) == vmid + 1


def test_threads_never_reserve_the_same_id():
    with ThreadPoolExecutor(8) as pool:
        ids = list(pool.map(lambda _: free_ids.claim("threads", 100, {105}), range(200)))
    assert sorted(ids) == [vmid for vmid in range(100, 301) if vmid != 105]


def test_event_loops_on_several_threads_share_one_login_and_its_one_time_code(server):
    arrived = threading.Semaphore(0)

    def answer(request):
        if request.path == "/access/ticket" and "tfa-challenge" not in request.params:
            for _ in range(4):
                arrived.acquire(timeout=PATIENCE / 4)
            return ok({"ticket": "PVE:!tfa!x", "NeedTFA": 1})
        return echo(request)

    async def ask(n):
        asyncio.get_running_loop().call_soon(arrived.release)
        return await pve.request("GET", "/version", {"n": n})

    server.answer(answer)
    pve = AsyncProxmox(server.url, user="a@pve", password="x", otp="012345")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: asyncio.run(ask(n)), "abcd")) == list("abcd")
    assert [each.path for each in server.requests].count("/access/ticket") == 2


async def test_a_login_left_behind_by_a_stopped_loop_holds_nobody_up(server):
    server.answer(Stall(), echo)
    pve, other = AsyncProxmox(server.url, user="a@pve", password="x"), asyncio.new_event_loop()
    left = other.create_task(pve.request("GET", "/version", {"n": 1}))
    sent = asyncio.to_thread(server.wait_until, lambda: server.requests)
    await asyncio.to_thread(other.run_until_complete, sent)
    assert await pve.request("GET", "/version", {"n": 2}) == "2"
    left.cancel()
    await asyncio.to_thread(other.run_until_complete, asyncio.wait([left]))
    other.close()


async def test_closing_reaches_the_connections_of_another_running_loop(server):
    pve, other = AsyncProxmox(server.url, token=TOKEN), asyncio.new_event_loop()
    thread = threading.Thread(target=other.run_forever, daemon=True)
    thread.start()
    asyncio.run_coroutine_threadsafe(pve.request("GET", "/version"), other).result(PATIENCE)
    await pve.aclose()
    server.wait_until(lambda: not server.open)
    other.call_soon_threadsafe(other.stop)
    thread.join()
    other.close()


@pytest.mark.parametrize("options", [{"token": TOKEN}, {"user": "a@pve", "password": "x"}])
def test_under_another_event_loop_the_error_says_so(server, options):
    pve = AsyncProxmox(server.url, **options)
    storage = pve.nodes("pve1").storage("local")
    upload = storage.upload.post(content="iso", filename=Upload(__file__))
    for call in (pve.version.get(), pve.needs_attention(), pve.drain("a", timeout=5), upload):
        # As trio does it: the coroutine is driven with no asyncio loop running.
        with pytest.raises(RuntimeError, match=r"asyncio only.*trio"):
            call.send(None)
    assert server.accepted == 0
