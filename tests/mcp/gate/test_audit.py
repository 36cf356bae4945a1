import stat

from tests.mcp.bench import FULL, UNASKED, Bench

KEYS = "version time id caller cluster tool operation arguments risk decision task outcome problem"


def steps(bench):
    return [(line["operation"], line["decision"], line["outcome"]) for line in bench.audit]


async def test_a_change_is_recorded_before_it_is_sent_and_after_it_ends():
    bench, seen = Bench(FULL), []
    bench.cluster.before_next("qemu_status_stop_post", lambda: seen.extend(steps(bench)))
    answer = await bench.confirmed("power_guest", guest="web", action="stop")
    assert seen == [(None, "asked", None), ("qemu_status_stop_post", "confirmed", "sending")]
    assert steps(bench)[2:] == [
        ("qemu_status_stop_post", "confirmed", "accepted"),
        (None, "confirmed", "done"),
    ]
    _, sending, accepted, last = bench.audit
    assert all(list(line)[:13] == KEYS.split() and line["version"] == 1 for line in bench.audit)
    assert sending["arguments"] == {"node": "pve1", "vmid": "100", "overrule-shutdown": "1"}
    assert sending["id"] == last["id"]
    assert accepted["task"] == last["task"] == answer["task"]["upid"]
    assert (last["tool"], last["caller"]) == ("power_guest", {"client": "test"})
    assert stat.S_IMODE(bench.service.audit_log.stat().st_mode) == 0o600


async def test_reads_refusals_and_failures_are_recorded():
    bench = Bench("--access write --confirm never")
    await bench.api("GET", "/version")
    await bench.api("DELETE", "/nodes/pve1/qemu/100")
    await bench.call("power_guest", guest="web")
    bench.cluster.fail_next_task("no")
    await bench.api("POST", "/nodes/pve1/qemu/100/status/stop")
    bench.cluster.fail_next_request(596, "timed out", operation="qemu_status_stop_post")
    await bench.api("POST", "/nodes/pve1/qemu/100/status/stop")
    assert [each[1:] for each in steps(bench) if each[2] not in ("sending", "accepted")] == [
        ("allowed", "done"),
        ("refused", None),
        ("invalid", None),
        ("allowed", "failed"),
        ("allowed", "unknown"),
    ]


async def test_no_secret_is_recorded_or_shown():
    secret = "hunter2-hunter2"
    bench = Bench(f"{FULL} --toolsets guests,api --operations qemu_config_put")
    path = "/nodes/pve1/qemu/100/config"
    answers = [
        await bench.call("clone_guest", guest=9000, name="a", password=secret),
        await bench.confirmed("clone_guest", guest=9000, name="a", password=secret),
        await bench.confirmed("clone_guest", guest=9000, name="b", config={"cipassword": secret}),
        await bench.confirmed("qemu_config_put", node="pve1", vmid=100, cipassword=secret),
        await bench.api("PUT", path, {"cipassword": secret, "cores": "many"}),
        await bench.api("PUT", f"{path}?cipassword={secret}"),
        await bench.api("GET", f"https://root:{secret}@pve.test/api2/json/nodes"),
        await bench.api("PUT", path, pathParams={"cipassword": secret}),
        await bench.call("proxmox-api-schema", path=f"{path}?cipassword={secret}"),
        await bench.api("PUT", "/nowhere", {"password": secret}),
        await bench.call("no_such_tool", password=secret),
    ]
    assert [answer["done"] for answer in answers[1:4]] == [True] * 3
    log = bench.service.audit_log.read_text()
    assert secret not in log + str(answers) + str(bench.progress)
    assert answers[0]["confirmation"] not in log


async def test_a_change_that_cannot_be_recorded_is_not_sent(tmp_path):
    bench, ran = Bench(f"{UNASKED} --audit-log {tmp_path}"), []
    bench.cluster.on_command(lambda *command: ran.append(command))
    for answer in (
        await bench.call("power_guest", guest="web", action="stop"),
        await bench.api("POST", "/nodes/pve1/qemu/100/status/stop"),
        await bench.call("proxmox-execute-vm-command", vmid=100, command="true"),
        await bench.call("proxmox-execute-container-command", vmid=200, command="true"),
    ):
        assert answer.is_refusal("--audit-log")
    assert bench.changes == ran == []
    assert (await bench.call("find_guests"))["total"] == 10


async def test_a_tilde_that_names_no_user_is_part_of_the_logs_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    await Bench("--audit-log ~draft.jsonl").call("find_guests")
    assert '"tool":"find_guests"' in (tmp_path / "~draft.jsonl").read_text()


async def test_a_job_says_how_far_it_got_when_the_log_fails_halfway():
    bench = Bench(UNASKED)
    log = bench.service.audit_log
    bench.cluster.before_next("qemu_status_stop_post", lambda: (log.unlink(), log.mkdir()))
    answer = await bench.call("delete_guest", guest="web", stop=True)
    assert answer.is_refusal("Done: stop web (100)")
    assert bench.changes == ["qemu_status_stop_post"]
