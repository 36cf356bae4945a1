"""A node that stalls, drips or breaks off, and clients that are shared."""

import asyncio
import os
import signal
import socket
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

from proxmox_sdk import CommandTimeoutError, ConnectionFailedError, OutcomeUnknownError
from proxmox_sdk.workflows import Guest, ssh


@pytest.fixture
def blocking(dns):
    if not isinstance(guest := getattr(dns, "_blocking", None), Guest):
        pytest.skip("for the blocking client")
    return guest


async def test_a_login_that_stalls_ends_with_the_timeout(over_ssh, monkeypatch):
    limits, connect = [], ssh._connect
    monkeypatch.setattr(ssh, "_connect", lambda job, s: limits.append(s) or connect(job, s))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        plan = await (await over_ssh(port=silent.getsockname()[1]).guest("dns")).plan.run("true")
        with pytest.raises(ConnectionFailedError, match="timed out\nNothing was run"):
            await plan.run(timeout=0.5)
    assert 0 < limits[0] <= 0.5


async def test_a_name_lookup_that_hangs_is_not_waited_for(dns, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(ssh, "_keys", lambda settings: released.wait())
    try:
        with pytest.raises(ConnectionFailedError):
            await dns.run("true", timeout=0.3)
    finally:
        released.set()


@pytest.mark.parametrize(
    ("script", "stdin"),
    [("while echo x; do sleep 0.05; done", b""), ("exec sleep 600", b"x" * 2**23)],
    ids=["output drips", "input is not taken"],
)
async def test_a_stream_that_never_ends(dns, node, monkeypatch, script, stdin):
    execute = ssh._execute

    def with_little_left(connection, job, end):
        assert end is not None
        return execute(connection, job, asyncio.get_running_loop().time() + 0.3)

    monkeypatch.setattr(ssh, "_execute", with_little_left)
    with pytest.raises(CommandTimeoutError, match="may still be running"):
        await dns.run(script, stdin=stdin, timeout=60)


async def test_half_of_a_file_is_not_the_file(dns, node):
    node.drop_after_status = True
    with pytest.raises(OutcomeUnknownError, match="broke off"):
        await dns.read_file("/etc/passwd")


async def test_threads_get_their_own_answers(blocking):
    with ThreadPoolExecutor(4) as threads:
        answers = threads.map(lambda n: blocking.run(["echo", n]).stdout, "abcd")
    assert list(answers) == ["a\n", "b\n", "c\n", "d\n"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork here")
async def test_a_forked_child_gets_its_own_answers(blocking):
    blocking.run("true")
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()
    if not child:
        signal.alarm(30)
        try:
            os._exit(blocking.run("exit 7").returncode)
        finally:
            os._exit(1)
    assert blocking.run("exit 3").returncode == 3
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7
