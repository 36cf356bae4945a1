import asyncio
import pickle
from datetime import UTC, datetime

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from proxmox_sdk import (
    AsyncProxmox,
    InvalidRequestError,
    NotFoundError,
    OutcomeUnknownError,
    PermissionDeniedError,
    TaskFailedError,
    TaskTimeoutError,
)
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.tasks.upid import Upid
from tests.core.clients import UPID
from tests.core.loopback import Drop, http, ok, refusal

RUNNING = ok({"status": "running"})
NO_AUDIT = refusal(403, "Permission check failed (/nodes/pve2, Sys.Audit)")


def ended(exit_status):
    return ok({"status": "stopped", "exitstatus": exit_status})


@pytest.fixture
def script(server):
    """Answers each poll in turn. A poll is its reply, or that and the lines logged by then."""

    def script(*polls, log_reply=None):
        polls, log = list(polls), []

        def answer(request):
            if request.method != "GET":
                return ok(UPID)
            if request.path.endswith("/status"):
                poll = polls.pop(0) if len(polls) > 1 else polls[0]
                reply, log[:] = poll if isinstance(poll, tuple) else (poll, log)
                return reply
            rows = [{"n": n, "t": text} for n, text in enumerate(log or ["no content"], 1)]
            start, limit = int(request.params["start"]), int(request.params.get("limit", 50))
            return log_reply or ok(rows[start : start + limit], total=len(rows))

        server.answer(answer)

    return script


def test_a_wait_polls_the_node_that_the_upid_names(vm, server, script):
    script(RUNNING, RUNNING, ended("OK"))
    result = vm.status.start.post().wait()
    assert (result.upid, result.exit_status, result.warnings) == (UPID, "OK", ())
    assert [sent.path for sent in server.requests[1:]] == [f"/nodes/pve2/tasks/{UPID}/status"] * 3


def test_warnings_are_success_and_are_shown(vm, server, script):
    script(RUNNING, (ended("WARNINGS: 1"), [*["line"] * 60, "WARN: no EFI disk", "TASK WARNINGS"]))
    assert vm.status.start.post().wait().warnings == ("no EFI disk",)
    assert [sent.method for sent in server.requests].count("POST") == 1


def test_a_task_that_fails_after_a_200_raises_with_the_end_of_its_log(vm, script):
    log = [f"line {n}" for n in range(120)]
    script(RUNNING, (ended("VM 103 is running - destroy failed"), log))
    with pytest.raises(TaskFailedError, match=r"(?s)destroy failed.*line 119") as caught:
        vm.delete().wait()
    assert (caught.value.log, caught.value.upid) == (tuple(log[-20:]), UPID)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.exit_status) == (str(caught.value), caught.value.exit_status)


@pytest.mark.parametrize("text", ["unexpected status", "OK?", "WARNINGS: many", "not OK"])
def test_only_ok_and_warnings_are_success(pve, script, text):
    script(ended(text))
    with pytest.raises(TaskFailedError):
        pve.task(UPID).wait()


def test_a_task_that_stopped_without_an_exit_status_is_not_success(pve, script):
    script(ok({"status": "stopped"}))
    with pytest.raises(OutcomeUnknownError):
        pve.task(UPID).wait()


def test_an_unreadable_log_does_not_hide_the_failure(pve, script):
    script(ended("no space left"), log_reply=NO_AUDIT)
    with pytest.raises(TaskFailedError, match="no space left"):
        pve.task(UPID).wait(on_progress=print)


def test_a_wait_outlives_passing_faults(pve, script):
    faults = [Drop(), http(595, "No route"), http(596, "Timed out"), http(502, "Bad Gateway")]
    script(*faults * 2, refusal(500, "no quorum"), ok(None), http(200, "OK", b"<p>"), ended("OK"))
    assert pve.task(UPID).wait().exit_status == "OK"


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (NO_AUDIT, PermissionDeniedError),
        (refusal(400, "Parameter verification failed.", {"upid": "no such task"}), NotFoundError),
    ],
)
def test_a_wait_ends_at_a_fault_that_will_not_pass(pve, script, reply, kind):
    script(reply, ended("OK"))
    with pytest.raises(kind, match="The task was not stopped"):
        pve.task(UPID).wait()


def test_a_timeout_is_in_seconds_and_leaves_the_task_to_wait_for_again(pve, server, script, clock):
    script(RUNNING)
    task = pve.task(UPID)
    with pytest.raises(TaskTimeoutError, match="is still running") as caught:
        task.wait(timeout=30)
    assert sum(clock.pauses) == pytest.approx(30)
    assert (clock.pauses[0], max(clock.pauses)) == (0.05, 0.8)
    assert {sent.method for sent in server.requests} == {"GET"}
    assert caught.value.task.upid == UPID
    script(ended("OK"))
    assert task.wait().exit_status == "OK"


def test_a_wait_without_timeout_gives_up_on_a_node_silent_for_five_minutes(pve, script, clock):
    script(http(595, "No route to host"))
    with pytest.raises(TaskTimeoutError, match="cannot be reached"):
        pve.task(UPID).wait()
    assert 300 <= sum(clock.pauses) <= 302


@pytest.mark.parametrize("answer", [None, "OK", ""])
def test_an_answer_that_is_no_upid_is_a_finished_task(pve, server, answer):
    server.answer(ok(answer))
    task = pve.nodes("pve1").vzdump.post(all=True)
    assert (task.upid, task.wait().value, task.log()) == (None, answer, [])
    assert len(server.requests) == 1


def test_a_garbled_upid_is_not_taken_for_a_finished_task(vm, server):
    server.answer(ok("UPID:pve1:garbled"))
    with pytest.raises(OutcomeUnknownError):
        vm.status.start.post()


def test_following_gives_each_line_once(pve, script):
    script(RUNNING, (RUNNING, ["a"]), Drop(), (RUNNING, ["a", ""]), (ended("OK"), ["a", "", "c"]))
    assert list(pve.task(UPID).follow()) == ["a", "", "c"]


def test_following_an_unreadable_log_is_an_error(pve, script):
    script(RUNNING, ended("OK"), log_reply=NO_AUDIT)
    with pytest.raises(PermissionDeniedError):
        list(pve.task(UPID).follow())


def test_progress_keeps_the_last_percentage(pve, script):
    log = ["transferred 1 GiB of 8 GiB (12.50%)", "syncing", "backup is sparse: 90% zero data"]
    script((RUNNING, log[:1]), (RUNNING, log[:2]), (ended("OK"), log))
    seen = []
    pve.task(UPID).wait(on_progress=seen.append)
    assert [(step.lines, step.percent) for step in seen] == [((line,), 12.5) for line in log]


def test_a_long_log_is_read_in_full(pve, script):
    log = [str(n) for n in range(10_001)]
    script((RUNNING, log))
    task = pve.task(UPID)
    assert task.status().running
    assert (task.log(), task.log(start=9_999)) == (log, log[-2:])


def test_a_task_is_stopped_on_its_own_node(pve, server):
    pve.task(UPID).stop()
    [sent] = server.requests
    assert (sent.method, sent.path) == ("DELETE", f"/nodes/pve2/tasks/{UPID}")


field = st.text(st.characters(categories="LNPS", exclude_characters=":/"), min_size=1, max_size=12)
word = st.integers(0, 2**32 - 1)


@given(
    st.sampled_from(["a", "pve1", "PVE-node-2"]),
    st.tuples(word, st.integers(0, 2**36 - 1), word),
    st.tuples(field, field | st.just(""), field),
)
def test_a_upid_gives_back_the_parts_that_it_was_made_of(node, numbers, texts):
    text = ":".join(["UPID", node, *(f"{number:08X}" for number in numbers), *texts, ""])
    upid = Upid.parse(f" {text}\r\n")
    assert (str(upid), upid.node, upid.type, upid.id, upid.user) == (text, node, *texts)
    assert (upid.pid, upid.started) == (numbers[0], datetime.fromtimestamp(numbers[2], UTC))


@given(st.integers(0, len(UPID) - 1).map(lambda end: UPID[:end]) | st.text())
def test_other_text_is_no_upid(text):
    with pytest.raises(InvalidRequestError, match="is not a task id"):
        Upid.parse(text)


def test_the_end_of_a_task_is_noticed_soon_and_without_many_polls(pve, server, clock):
    shares = []
    for seconds in (2 + step / 2 for step in range(17)):
        end = clock.now + seconds
        server.answer(lambda _, end=end: RUNNING if clock.now < end else ended("OK"))
        clock.pauses.clear()
        pve.task(UPID).wait()
        assert clock.now - end <= 0.8
        assert len(clock.pauses) <= 60
        shares.append((clock.now - end) / seconds)
    assert sum(shares) / len(shares) <= 0.05


@pytest.mark.parametrize(("tasks", "longest"), [(1, 0.05), (40, 0.8), (100, 2), (150, 2)])
async def test_many_waits_of_one_client_poll_less_often(monkeypatch, tasks, longest):
    pauses, all_pause = [], asyncio.Event()

    async def sleep(seconds):
        pauses.append(seconds)
        if len(pauses) == tasks:
            all_pause.set()
        await all_pause.wait()

    def answer(request):
        state = "stopped" if all_pause.is_set() else "running"
        return httpx.Response(200, json={"data": {"status": state, "exitstatus": "OK"}})

    monkeypatch.setattr(async_primitives, "sleep", sleep)
    pve = AsyncProxmox("pve.example", token="a@pve!b=c", transport=httpx.MockTransport(answer))
    await asyncio.gather(*(pve.task(UPID).wait() for _ in range(tasks)))
    assert max(pauses) == longest
    assert not pve._session.pausing.get()
