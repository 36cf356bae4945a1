"""What `carry_out` makes of each kind of plan, through a tool of the test's own."""

import re
from dataclasses import replace

import pytest

from mcp_adapter.results.fitting import size
from mcp_adapter.tools.jobs.carry_out import carry_out
from proxmox_sdk.safety import Question
from proxmox_sdk.testing import DemoCluster
from proxmox_sdk.workflows import GuestInfo, Step
from tests.mcp.bench import FULL, UNASKED, Bench
from tests.safety.test_gate_alone import plan_of


def bench_for(flags, planning, cluster=None):
    async def run(call):
        return await carry_out(call, await planning(call.pve))

    bench = Bench(flags, cluster)
    bench.tools["job"] = replace(bench.tools["wait_task"], name="job", run=run, arguments=())
    return bench


def of_guest(name, planning):
    async def plan(pve):
        return await planning((await pve.guest(name)).plan)

    return plan


def stop_prod(check=True):
    return lambda pve: pve.plan.power_guests("stop", tag="prod", check=check, concurrency=1)


async def test_a_bulk_job_asks_once_and_names_its_guests():
    bench = bench_for(FULL, stop_prod())
    asked = await bench.call("job")
    assert re.findall(r"- stop (\w+)", asked["summary"]) == ["web", "postgres", "proxy"]
    done = await bench.call("job", confirmation=asked["confirmation"])
    assert done["done"] is True
    assert [(each["vmid"], each["outcome"]) for each in done["outcomes"]] == [
        (vmid, "changed") for vmid in (100, 101, 200)
    ]


async def test_a_code_does_not_cover_a_guest_that_has_joined_the_selection():
    bench = bench_for(FULL, stop_prod())
    asked = await bench.call("job")
    bench.cluster.add_vm("new", status="running", tags=["prod"])
    assert (await bench.call("job", confirmation=asked["confirmation"])).is_refusal("another call")
    assert bench.changes == []


@pytest.mark.parametrize("check", [True, False])
async def test_a_bulk_job_with_a_failure_is_not_done_and_tells_that_first(check):
    bench = bench_for(UNASKED, stop_prod(check))
    bench.cluster.fail_next_request(500, "it broke", operation="lxc_status_stop_post")
    answer = await bench.call("job")
    assert answer.is_refusal("1 failed")
    assert [each["outcome"] for each in answer["outcomes"]] == ["failed", "changed", "changed"]
    assert "task" not in answer
    assert (bench.audit[-1]["outcome"], bench.audit[-1]["states"]) == (
        "failed",
        ["done", "done", "failed"],
    )


async def test_a_bulk_job_whose_every_guest_is_blocked_is_not_done():
    bench = bench_for(UNASKED, lambda pve: pve.plan.snapshot_guests("nightly", guests=["legacy"]))
    assert (await bench.call("job")).is_refusal("1 failed")


async def test_a_cancelled_bulk_job_leaves_the_other_guests_as_not_run():
    bench = bench_for(UNASKED, stop_prod())

    def cancel():
        [call] = bench.service._calls.values()
        call.gate.is_cancelled = True

    bench.cluster.before_next("qemu_status_stop_post", cancel)
    assert (await bench.call("job"))["done"] is False
    assert bench.changes == ["qemu_status_stop_post"]
    assert bench.audit[-1]["states"] == ["done", "not_run", "not_run"]


async def test_a_config_change_tells_what_is_pending():
    bench = bench_for(UNASKED, of_guest("web", lambda plan: plan.configure(cores=8)))
    answer = await bench.call("job")
    assert (answer["changes"], answer["pending"]) == (
        [{"key": "cores", "old": "2", "new": "8"}],
        ["cores"],
    )


@pytest.mark.parametrize("guest", ["web", "dns"])
async def test_a_command_gives_its_exit_code_and_output(guest):
    cluster = DemoCluster(task_seconds=0)
    cluster.answer_command("check", stdout="bad", returncode=3)
    bench = bench_for(FULL, of_guest(guest, lambda plan: plan.run(["check"])), cluster)
    answer = await bench.confirmed("job")
    assert (answer["done"], answer["exitCode"], answer["output"]) == (False, 3, "bad")
    assert [line["outcome"] for line in bench.audit].count("sending") == 1


@pytest.mark.parametrize(("guest", "vmid"), [("web", 100), ("dns", 201)])
@pytest.mark.parametrize(
    ("flags", "told"),
    [("--access write", "--access full"), (f"{FULL} --exec-allow df", "--exec-allow"), (FULL, "")],
)
async def test_writing_a_file_is_running_a_program(guest, vmid, flags, told):
    writing = of_guest(guest, lambda plan: plan.write_file("/tmp/a", "b"))
    bench = bench_for(f"{flags} --confirm never", writing)
    answer = await bench.call("job")
    assert answer.is_refusal(told) if told else answer["done"]
    assert bench.cluster.files(vmid).get("/tmp/a") == (None if told else b"b")


@pytest.mark.parametrize(("name_length", "named"), [(5, 100), (63, 100), (250, 30)])
def test_the_question_about_thousands_of_guests_fits(name_length, named):
    parts = []
    for vmid in range(1000, 6000):
        guest = GuestInfo(vmid, "vm", "pve1", name="n" * name_length)
        arguments = {"node": "pve1", "vmid": str(vmid), "snapname": f"of-{vmid}"}
        step = Step(
            f"snapshot {guest} on pve1",
            "qemu_snapshot_post",
            arguments,
            risk="write",
            reasons=(vmid,),
        )
        parts.append(plan_of(step))
        parts[-1].guest, parts[-1].guest_identity = guest, ()
    plan = plan_of(*(part.steps[0] for part in parts))
    plan.parts, plan.warnings = parts, [f"{part.guest} is odd\n" for part in parts]
    question = str(Question.of_plan(plan))
    assert size(question) < 11_800
    assert len(re.findall("^- ", question, re.MULTILINE)) == named
    assert f"and {5000 - named} more guests" in question
