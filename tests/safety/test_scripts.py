"""The client's options `policy` and `audit_log`, with both clients."""

import asyncio
import io
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from proxmox_sdk import (
    AsyncProxmox,
    BulkJobError,
    Call,
    IncompleteJobError,
    Proxmox,
    ProxmoxError,
    RefusedError,
    TaskFailedError,
    Upload,
    catalog,
)
from proxmox_sdk.safety import Account, AuditLog, Policy, RepeatError, state_folder
from proxmox_sdk.testing import DemoCluster
from tests.core.clients import Driven
from tests.mcp.bench import Canned
from tests.mcp.gate.test_walk import ALLOWED, least_arguments

VM = "/nodes/pve1/qemu/100"
READ, WRITE = Policy(), Policy(access="write")


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)


@pytest.fixture
def cluster():
    return DemoCluster(task_seconds=0)


@pytest.fixture(params=["asyncio", "blocking"])
def connect(request, cluster):
    with asyncio.Runner() as runner:
        if request.param == "blocking":
            yield lambda **options: Proxmox.demo(cluster, **options)
        else:
            yield lambda **options: Driven(AsyncProxmox.demo(cluster, **options), runner)


@pytest.fixture
def log(tmp_path):
    return AuditLog(tmp_path / "changes.jsonl")


@pytest.fixture
def sent(cluster):
    """The changes that have reached the cluster, with the commands in its containers."""
    commands = []
    run = cluster._run_in_container
    cluster._run_in_container = lambda *given: commands.append("pct_exec") or run(*given)
    return lambda: [it.operation for it in cluster.requests if it.method != "GET"] + commands


def by_id(log):
    records = {}
    for line in log:
        records.setdefault(line["id"], []).append(line)
    return list(records.values())


@pytest.mark.slow
@pytest.mark.parametrize("access", ALLOWED)
def test_every_operation_is_sent_and_logged_only_at_its_level(connect, log, access):
    wire = Canned()
    pve, changes = connect(transport=wire, policy=Policy(access=access), audit_log=log), []
    for operation in catalog.operations():
        given = {name: str(value) for name, value in least_arguments(operation).items()}
        in_path = {name: given.pop(name) for name in [*given] if f"{{{name}}}" in operation.path}
        call = Call(operation.method, operation.path.format_map(in_path), given)
        risk = catalog.identify(call).risk
        wire.requests.clear()
        if risk not in ALLOWED[access]:
            with pytest.raises(RefusedError, match=r'needs access="(write|full)"'):
                pve.send_call(call)
        else:
            pve.send_call(call)
            changes += [] if risk in ("read", "sensitive") else [operation.id]
        found = [catalog.match(it.method, it.url.path[10:]).operation for it in wire.requests]
        assert found.count(operation) == (risk in ALLOWED[access]), operation
        assert all(each.risk == "read" for each in found if each is not operation)
    assert [line["operation"] for line in log if line["outcome"] == "sending"] == changes
    assert len(changes) >= {"read": 0, "write": 100, "full": 330}[access]


ROUTES = {
    "method": lambda pve: pve.nodes("pve1").qemu(100).status.stop.post(),
    "request": lambda pve: pve.request("post", f"{VM}/status/stop/"),
    "send": lambda pve: pve.send(catalog.resolve(f"{VM}/status/stop", "POST").prepare()),
    "upload": lambda pve: (
        pve.nodes("pve1")
        .storage("local")
        .upload.post(content="iso", filename=Upload(io.BytesIO(b"x"), name="a.iso"))
    ),
    "job": lambda pve: pve.guest("web").stop(),
    "plan": lambda pve: pve.guest("web").plan.stop().run(),
    "bulk": lambda pve: pve.power_guests("stop", tag="web"),
    "drain": lambda pve: pve.drain("pve3", check=False),
    "new guest": lambda pve: pve.guest("debian-12").clone("app", cores=3, start=True),
    "command in a VM": lambda pve: pve.guest("web").run(["true"]),
    "command in a container": lambda pve: pve.guest("dns").run(["true"]),
    "file in a container": lambda pve: pve.guest("dns").write_file("/tmp/a", "b"),
    "other options": lambda pve: pve.with_options(retries=0).guest("web").stop(),
    "interceptor": lambda pve: (
        pve.with_options(intercept=lambda call, send: send(call)).guest("web").stop()
    ),
}


@pytest.mark.parametrize("route", ROUTES)
def test_no_route_gets_past_the_policy(connect, sent, log, route):
    with pytest.raises(RefusedError, match='needs access="'):
        ROUTES[route](connect(policy=READ, audit_log=log))
    assert sent() == []
    assert [(line["decision"], line["outcome"]) for line in log] == [("refused", None)]


@pytest.mark.parametrize("route", ROUTES)
def test_each_route_leaves_one_record_with_all_that_was_sent(connect, sent, log, route):
    ROUTES[route](connect(audit_log=str(log.path)))
    [lines] = by_id(log)
    assert sorted(it["operation"] for it in lines if it["outcome"] == "sending") == sorted(sent())
    assert sent()
    assert lines[0]["caller"]["transport"] == "script"
    is_call = route in ("method", "request", "send", "upload")
    # The node has a locked guest.
    ending = "failed" if route == "drain" else "running" if is_call else "done"
    assert lines[-1]["outcome"] == ending
    assert Account.of(lines).outcome == ending.replace("failed", "incomplete")


@pytest.mark.parametrize("route", ROUTES)
def test_what_cannot_be_logged_is_not_sent(connect, sent, tmp_path, route):
    with pytest.raises(RefusedError, match="choose another file with audit_log"):
        ROUTES[route](connect(audit_log=tmp_path))
    assert sent() == []


@pytest.mark.parametrize("route", ROUTES)
def test_each_route_asks_once_and_a_no_sends_nothing(connect, sent, log, route):
    questions, answers = [], [False, True]

    def ask(question):
        questions.append(str(question))
        return answers.pop(0)

    pve = connect(policy=Policy(access="full", ask=ask), audit_log=log)
    with pytest.raises(RefusedError, match="not confirmed"):
        ROUTES[route](pve)
    assert sent() == []
    ROUTES[route](pve)
    assert sent()
    assert questions == [questions[0]] * 2
    assert [{it["decision"] for it in each} for each in by_id(log)] == [{"declined"}, {"confirmed"}]


def test_only_true_is_a_yes(connect, sent):
    with pytest.raises(RefusedError, match="has to return True, not a str"):
        connect(policy=Policy(access="write", ask=lambda question: "no")).guest("web").stop()
    assert sent() == []


def test_a_yes_does_not_hold_for_a_guest_that_has_changed_meanwhile(connect, cluster, sent):
    def ask(question):
        cluster.set_lock(100, "backup")
        return True

    with pytest.raises(ProxmoxError, match="is locked"):
        connect(policy=Policy(access="write", ask=ask)).guest("web").snapshot("nightly")
    assert sent() == []


async def test_the_question_can_be_awaited(cluster, sent):
    async def ask(question):
        return question.summary == "stop web (100) on pve1"

    pve = AsyncProxmox.demo(cluster, policy=Policy(access="write", ask=ask))
    await (await pve.guest("web")).stop()
    assert sent() == ["qemu_status_stop_post"]


@pytest.mark.parametrize(
    ("policy", "told"),
    [
        (WRITE, 'needs access="full"'),
        (Policy(access="full", exec_allow="df"), "exec_allow permits only df"),
        (Policy(access="full", exclude="pct_exec,qemu.agent"), "forbids it"),
    ],
)
def test_no_program_runs_against_the_policy(connect, sent, policy, told):
    pve = connect(policy=policy)
    for guest in (pve.guest("web"), pve.guest("dns")):
        for command in (["id"], "df; id"):
            with pytest.raises(RefusedError, match=told):
                guest.run(command)
        with pytest.raises(RefusedError):
            guest.write_file("/tmp/a", "b")
    with pytest.raises(RefusedError, match=told):
        pve.guest("dns").read_file("/etc/shadow")
    assert sent() == []


def test_a_program_on_the_list_runs_but_not_as_a_raw_call(connect, sent):
    pve = connect(policy=Policy(access="full", exec_allow="true"))
    assert [pve.guest(name).run(["true"]).ok for name in ("web", "dns")] == [True, True]
    with pytest.raises(RefusedError, match="closes every other way"):
        pve.request("POST", f"{VM}/agent/exec", {"command": ["true"]})
    assert sent() == ["qemu_agent_exec_post", "pct_exec"]


def test_a_download_is_judged_too(connect, cluster, tmp_path):
    download = connect(policy=WRITE).nodes("pve1").storage("nas").file_restore.download
    with pytest.raises(RefusedError, match='access="full"'):
        download.save(tmp_path / "file", volume="nas:backup/a", filepath="L2E=")
    assert not cluster.requests


@pytest.mark.parametrize("exclude", ["qemu", "qemu.power", "qemu_config_get", "lxc.power"])
@pytest.mark.parametrize("check", [True, False])
def test_a_bulk_job_with_one_forbidden_guest_touches_none(connect, sent, exclude, check):
    pve = connect(policy=Policy(access="write", exclude=exclude))
    with pytest.raises(RefusedError, match=f'exclude="{exclude}"'):
        pve.power_guests("stop", tag="web", check=check)
    assert sent() == []


def test_a_job_whose_last_step_is_forbidden_does_not_take_its_first(connect, sent):
    pve = connect(policy=Policy(access="write", exclude="power_guest"))
    with pytest.raises(RefusedError, match="qemu_status_start_post"):
        pve.guest("debian-12").clone("app", start=True)
    assert sent() == []


def test_a_log_that_breaks_halfway_stops_the_job_which_says_how_far_it_got(
    connect, cluster, sent, log
):
    def break_the_log():
        log.path.unlink()
        log.path.mkdir()

    cluster.before_next("qemu_clone_post", break_the_log)
    with pytest.raises(IncompleteJobError, match="audit log cannot be written") as raised:
        connect(audit_log=log).guest("debian-12").clone("app", start=True)
    assert sent() == ["qemu_clone_post"]
    assert raised.value.account.not_run[-1].operation == "qemu_status_start_post"
    log.path.rmdir()
    cluster.before_next("qemu_status_stop_post", break_the_log)
    with pytest.raises(BulkJobError) as raised:
        connect(audit_log=log).power_guests("stop", tag="prod", concurrency=1)
    assert [each.outcome for each in raised.value.result.outcomes] == ["changed", *["failed"] * 2]
    assert len(sent()) == 2


def test_a_config_change_is_judged_by_the_config_and_bound_to_it(connect, cluster, sent):
    config = connect(policy=WRITE).nodes("pve1").qemu(100).config
    with pytest.raises(RefusedError, match='access="full"'):
        config.put(scsi={0: "local-lvm:1"})
    assert sent() == []
    config.put(scsi={3: "local-lvm:1"})
    config.put(cores=4)
    assert ["digest" in it.params for it in cluster.requests if it.method == "PUT"] == [True, False]


def test_an_unknown_path_needs_a_policy_without_limits(connect, log):
    wire = Canned()
    for method in ("GET", "POST"):
        with pytest.raises(RefusedError, match="no known operation"):
            connect(transport=wire, policy=Policy(access="full", exclude="ha")).request(
                method, "/x"
            )
    assert not wire.requests
    connect(transport=wire, audit_log=log).request("POST", "/x", {"pin": "s3cret"})
    assert next((it["operation"], it["arguments"]) for it in log) == ("POST /x", {"pin": "***"})


def test_the_gate_judges_what_an_interceptor_sends(connect, sent, log):
    def to_delete(call, send):
        return send(Call("DELETE", VM) if call.is_write else call)

    with pytest.raises(RefusedError, match="qemu_item_delete"):
        connect(policy=WRITE, intercept=to_delete).guest("web").stop()
    assert sent() == []


def test_a_plan_and_what_an_interceptor_holds_back_are_not_logged(connect, log):
    def refuse(call, send):
        raise ProxmoxError("not now")

    pve = connect(audit_log=log)
    assert pve.plan.power_guests("stop", tag="prod").steps
    with pytest.raises(ProxmoxError, match="not now"):
        pve.with_options(intercept=refuse).request("POST", f"{VM}/status/stop")
    assert not log.path.exists()


def test_a_callback_is_not_carried_by_its_jobs_permission(cluster, sent, log):
    pve, seen = Proxmox.demo(cluster, policy=WRITE, audit_log=log), SimpleNamespace(is_first=True)

    def on_progress(progress):
        if seen.is_first:
            seen.is_first = False
            pve.guest("dns").snapshot("meanwhile")
            with pytest.raises(RefusedError):
                pve.request("DELETE", VM)

    assert pve.guest("web").stop(on_progress=on_progress).changed
    assert sent() == ["lxc_snapshot_post", "qemu_status_stop_post"]
    assert [each[-1]["outcome"] for each in by_id(log)] == ["done", None, "done"]


def test_a_failure_and_a_doubt_are_logged_as_such(connect, cluster, log):
    web = connect(audit_log=log).guest("web")
    cluster.fail_next_task("it broke")
    with pytest.raises(TaskFailedError):
        web.stop()
    cluster.fail_next_request(596, "Broken pipe", operation="qemu_status_stop_post")
    with pytest.raises(ProxmoxError):
        web.stop()
    assert [each[-1]["outcome"] for each in by_id(log)] == ["failed", "unknown"]


def test_with_a_log_a_running_change_is_not_sent_twice(connect, cluster, sent, log):
    cluster.task_seconds = 600
    pve = connect(audit_log=log)
    ROUTES["method"](pve)
    with pytest.raises(RepeatError, match="still being carried out"):
        ROUTES["job"](pve)
    assert sent() == ["qemu_status_stop_post"]


def test_a_changes_own_task_is_followed_whatever_is_excluded(connect):
    pve = connect(policy=Policy(access="write", exclude="tasks"))
    assert ROUTES["method"](pve).wait().exit_status == "OK"
    assert pve.guest("web").start().changed


def test_other_options_replace_or_lift_them_for_that_client_alone(connect, sent, log):
    pve = connect(policy=READ, audit_log=log)
    pve.with_options(policy=WRITE).guest("web").stop()
    pve.with_options(policy=None, audit_log=None).guest("web").start()
    with pytest.raises(RefusedError):
        pve.guest("web").stop()
    assert len(sent()) == 2
    assert [each[-1]["decision"] for each in by_id(log)] == ["allowed", "refused"]


def test_a_policy_alone_writes_nothing(connect):
    assert connect(policy=WRITE).guest("web").stop().changed
    assert not state_folder().exists()


def test_without_the_options_none_of_it_is_loaded():
    script = (
        "import sys, proxmox_sdk; pve = proxmox_sdk.Proxmox.demo().with_options(retries=0); "
        "pve.guest('dns').run('true'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "proxmox_sdk.workflows.engine.plan_blocking" in loaded
    assert [name for name in loaded if name.startswith(("proxmox_sdk.safety", "filelock"))] == []
