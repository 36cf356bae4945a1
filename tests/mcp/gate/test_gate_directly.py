"""The gate alone, with no tool before it: each of its checks has to hold by itself."""

import json

import pytest

from mcp_adapter.calls.errors import Refusal
from mcp_adapter.calls.gate import Approval, ForbiddenRead, Gate, Permit
from mcp_adapter.calls.policy import Policy
from proxmox_sdk import AsyncProxmox, catalog
from proxmox_sdk.safety import AuditLog, Change, JobFiles, Record
from proxmox_sdk.workflows import Judgement
from tests.mcp.bench import FULL, Canned, options_for

VM = "/nodes/pve1/qemu/100"
WRITE = "--access write"
START, STOP = ("POST", f"{VM}/status/start"), ("POST", f"{VM}/status/stop")
DELETE = ("DELETE", VM)
LOGIN = ("PUT", f"{VM}/config", {"ciuser": "root"})
SCRIPT = ("PUT", f"{VM}/config", {"hookscript": "local:snippets/a"})
BATCH = ("POST", "/nodes/pve1/execute", {"commands": "[]"})
UPID = "UPID:pve1:00000001:00000001:65000000:qmstart:100:a@pve:"
HARMLESS = Judgement(risk="write")


def run(*command):
    return "POST", f"{VM}/agent/exec", {"command": command}


@pytest.fixture
def through(tmp_path):
    """Sends one request through a gate that has been told to let anything pass."""

    async def send(
        flags, request, *, judgement=None, ceiling="full", log=None, state=None, **approval
    ):
        wire, file = Canned(), log or tmp_path / "log"
        record = Record(AuditLog(file), JobFiles(), caller={}, tool="t", warn=print)
        record.begin(Change("a change", ()))
        gate = Gate(Policy(options_for(flags), ceiling, "lab"), record, reads_are_optional=False)
        vars(gate).update(state or {})
        permits = [Permit(lambda call: True, judgement)]
        gate.approval = Approval(**{"permits": permits, "is_confirmed": True} | approval)
        try:
            await AsyncProxmox.demo(transport=wire, intercept=gate).request(*request)
        except (Refusal, ForbiddenRead) as refusal:
            assert not wire.requests
            return f"{type(refusal).__name__}: {refusal}"
        finally:
            record.close("done")
        assert len(wire.requests) == 1
        return "sent"

    return send


@pytest.mark.parametrize(
    ("flags", "request_", "told"),
    [
        ("", ("GET", f"{VM}/config"), "sent"),
        ("", START, "--access write"),
        (WRITE, START, "sent"),
        (WRITE, DELETE, "--access full"),
        (WRITE, run("id"), "--access full"),
        (WRITE, LOGIN, "--access full"),
        (WRITE, ("PUT", f"{VM}/config", {"unheard-of": 1}), "nobody has judged"),
        (WRITE, ("GET", f"{VM}/agent/file-read", {"file": "/a"}), "--access full"),
        (WRITE, ("GET", "/nodes/pve1/report"), "--access full"),
        (FULL, DELETE, "sent"),
        (FULL, run("id"), "sent"),
        (f"{FULL} --exec-allow df", run("df"), "--exec-allow"),
        (f"{FULL} --exec-allow df", SCRIPT, "--exec-allow"),
        (f"{FULL} --exclude qemu.power", START, "--exclude qemu.power"),
        (f"{FULL} --exclude delete_guest", DELETE, "--exclude delete_guest"),
        (f"{FULL} --exclude qemu", ("GET", f"{VM}/config"), "--exclude qemu"),
        (f"{FULL} --exclude qemu_status_start_post", START, "--exclude qemu_status_start_post"),
        (f"{FULL} --exclude pools", BATCH, "--exclude pools"),
        (FULL, ("POST", f"{VM}/unheard-of"), "no known operation"),
        (FULL, ("GET", f"{VM}/vncwebsocket"), "cannot be called from here"),
    ],
)
async def test_an_approval_does_not_lift_the_policy(through, flags, request_, told):
    assert told in await through(flags, request_)


async def test_a_cluster_s_own_level_binds(through):
    assert "the access of lab" in await through(FULL, DELETE, ceiling="write")
    assert Policy(options_for(FULL), "write").access == "write"


@pytest.mark.parametrize(
    ("path", "state", "told"),
    [
        (f"{VM}/config", {}, "Refusal"),
        (f"{VM}/config", {"has_sent": True}, "ForbiddenRead"),
        (f"{VM}/config", {"reads_are_optional": True}, "ForbiddenRead"),
        (f"{VM}/snapshot", {}, "ForbiddenRead"),
        (f"/nodes/pve1/tasks/{UPID}/status", {}, "ForbiddenRead"),
        (f"/nodes/pve1/tasks/{UPID}/status", {"tasks": [UPID]}, "sent"),
    ],
)
async def test_an_excluded_read_ends_only_a_job_that_needs_it_and_has_not_begun(
    through, path, state, told
):
    assert (await through("--exclude qemu,tasks", ("GET", path), state=state)).startswith(told)


def test_a_read_is_never_asked_about():
    assert not Policy(options_for(FULL)).asks_about(catalog.get("node_report_get"), {})


@pytest.mark.parametrize(
    ("flags", "command", "told"),
    [
        (f"{FULL} --exec-allow df", ("df", "-h"), "sent"),
        (f"{FULL} --exec-allow df", ("rm", "df"), "permits only df"),
        (f"{FULL} --exec-allow df", ("/tmp/df",), "permits only df"),
        (WRITE, ("df",), "--access full"),
        (f"{FULL} --exclude qemu.agent", ("df",), "--exclude qemu.agent"),
    ],
)
async def test_a_command_is_judged_again_as_it_leaves(through, flags, command, told):
    assert told in await through(flags, run(*command), is_command=True)


async def test_a_command_s_approval_carries_nothing_else_past_the_list(through):
    assert "permits only" in await through(f"{FULL} --exec-allow df", SCRIPT, is_command=True)


async def test_a_judgement_clears_only_what_depends_on_the_guest(through):
    assert await through(WRITE, LOGIN, judgement=HARMLESS) == "sent"
    assert "--access full" in await through(WRITE, SCRIPT, judgement=HARMLESS)
    assert "--access full" in await through(WRITE, DELETE, judgement=HARMLESS)
    assert "--access full" in await through(WRITE, START, judgement=Judgement(risk="destructive"))


@pytest.mark.parametrize(
    ("confirm", "request_", "judgement", "is_sent"),
    [
        ("always", START, None, False),
        ("destructive", START, None, True),
        ("destructive", START, Judgement(risk="write", interrupts=True), False),
        ("destructive", STOP, HARMLESS, False),
        ("destructive", DELETE, None, False),
        ("never", DELETE, None, True),
    ],
)
async def test_what_has_to_be_confirmed_does_not_pass_unconfirmed(
    through, confirm, request_, judgement, is_sent
):
    flags = f"{FULL} --confirm {confirm}"
    told = await through(flags, request_, judgement=judgement, is_confirmed=False)
    assert (told == "sent") is is_sent


async def test_nothing_passes_without_a_permit_after_a_cancellation_or_unlogged(through, tmp_path):
    assert "approved" in await through(f"{FULL} --confirm never", START, permits=[])
    assert "approved" in await through(FULL, START, permits=[Permit(lambda call: False)])
    assert "cancelled" in await through(FULL, START, state={"is_cancelled": True})
    assert "--audit-log" in await through(FULL, START, log=tmp_path)


async def test_the_log_has_the_class_that_was_judged(through, tmp_path):
    await through(WRITE, LOGIN, judgement=HARMLESS)
    lines = map(json.loads, (tmp_path / "log").read_text().splitlines())
    assert {line["risk"] for line in lines if line["operation"]} == {"write"}
