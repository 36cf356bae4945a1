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
from proxmox_sdk.core.deadlines import GRACE
from proxmox_sdk.workflows import Guest, account_of
from proxmox_sdk.workflows.exec import ssh
from tests.workflows.jobs import writes


@pytest.fixture
def blocking(dns):
    if not isinstance(guest := getattr(dns, "_blocking", None), Guest):
        pytest.skip("for the blocking client")
    return guest


@pytest.mark.slow
async def test_a_login_that_stalls_ends_with_the_timeout(over_ssh, monkeypatch):
    limits, connect = [], ssh._connect
    monkeypatch.setattr(ssh, "_connect", lambda job, s: limits.append(s) or connect(job, s))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        plan = await (await over_ssh(port=silent.getsockname()[1]).guest("dns")).plan.run("true")
        with pytest.raises(ConnectionFailedError, match="timed out\nNothing was run"):
            await plan.run(timeout=0.5)
    assert 0 < limits[0] <= 0.5 + GRACE


@pytest.mark.slow
async def test_a_thread_that_hangs_while_connecting_is_not_waited_for(dns, monkeypatch):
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

    def with_little_left(connection, job, seconds):
        assert seconds < 60
        return execute(connection, job, 0.3)

    monkeypatch.setattr(ssh, "_execute", with_little_left)
    with pytest.raises(CommandTimeoutError, match="may still be running") as caught:
        await dns.run(script, stdin=stdin, timeout=60)
    account = account_of(caught.value)
    assert (account.state, account.under_way.operation) == ("unknown", "pct_exec")


@pytest.mark.parametrize("name", ["dns", "web"])
async def test_a_cancelled_command_is_under_way_and_never_not_run(over_ssh, lab, node, name):
    guest = await over_ssh().guest(name)
    if hasattr(guest, "_blocking"):
        pytest.skip("for the async client")
    running = asyncio.create_task(guest.run(["sleep", "600"]))
    while not (node.lines or writes(lab)):
        await asyncio.sleep(0.01)
    running.cancel()
    with pytest.raises(asyncio.CancelledError) as caught:
        await running
    account = account_of(caught.value)
    assert (account.state, account.not_run) == ("interrupted", ())
    assert caught.value.__notes__[0].startswith("Under way: run `sleep 600`")


async def test_ctrl_c_ends_the_wait_and_its_thread(blocking, node, monkeypatch):
    wait = ssh.wait

    def until_begun(*arguments):
        if node.lines:
            raise KeyboardInterrupt
        return wait(*arguments)

    monkeypatch.setattr(ssh, "wait", until_begun)
    before = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt) as caught:
        blocking.run(["sleep", "600"])
    assert account_of(caught.value).under_way.operation == "pct_exec"
    for thread in set(threading.enumerate()) - before:
        if thread.name == "proxmox-ssh":
            thread.join(30)
            assert not thread.is_alive()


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
