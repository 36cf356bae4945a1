"""The state folder on a full disk, in a read-only home, and after years of use."""

import errno
import json
import stat
import sys
from pathlib import Path
from types import SimpleNamespace

import filelock
import pytest

from proxmox_sdk import Call, Proxmox, Reply, cli
from proxmox_sdk.cli.completion import seen_names
from proxmox_sdk.safety import AuditLog, Change, JobFiles, Record
from proxmox_sdk.safety import state_folder as folder_of_state
from proxmox_sdk.safety.confirmation import codes as confirmations
from proxmox_sdk.safety.records import head_file, job_files, json_lines
from tests.mcp.bench import UNASKED, Bench
from tests.safety.served import COMMAND, PATIENCE
from tests.safety.test_killed import kill_at

FIRST_RELEASE = (
    '{"version":1,"time":"2026-12-01T10:00:00.000+00:00","id":"0123456789abcdef","caller":'
    '{"transport":"stdio","client":"a 1","address":null,"user":"me"},"cluster":"demo","tool":'
    '"overview","operation":null,"arguments":{},"risk":null,"decision":"allowed","task":null,'
    '"outcome":"done","problem":null}\n'
)


def whole_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture
def disk(monkeypatch):
    """While `is_full` is true, a write gets half of its bytes out, and then fails."""
    disk, write = SimpleNamespace(is_full=False), json_lines._write

    def limited(file, data):
        write(file, data[: len(data) // 2] if disk.is_full else data)
        if disk.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(json_lines, "_write", limited)
    return disk


async def test_the_line_after_a_full_disk_is_whole(disk):
    bench = Bench(UNASKED)
    await bench.call("overview")
    disk.is_full = True
    assert (await bench.call("power_guest", guest="web", action="stop")).is_refusal("No space")
    disk.is_full = False
    assert (await bench.call("power_guest", guest="web", action="stop"))["done"]
    assert [line["outcome"] for line in bench.audit][:2] == ["done", "sending"]
    assert bench.changes == ["qemu_status_stop_post"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_real_short_write_leaves_no_fragment(served, audit, monkeypatch):
    import resource

    # The limit would cut the bytecode that later tests load.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    log = AuditLog().path
    log.parent.mkdir(parents=True)
    log.write_text(FIRST_RELEASE)
    limit = (len(FIRST_RELEASE) + 50,) * 2
    process = served.start(
        *COMMAND, "stop", "web", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    )
    _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, log.read_text()) == (0, FIRST_RELEASE)
    assert err.count("the audit log cannot be written") == 1


@pytest.mark.parametrize("fragment", ["", FIRST_RELEASE[:70]])
async def test_a_log_of_the_first_release_is_continued(fragment):
    bench = Bench(UNASKED)
    log = bench.service.audit_log
    log.parent.mkdir(parents=True)
    log.write_text(FIRST_RELEASE + fragment)
    await bench.call("power_guest", guest="web", action="stop")
    first, *later = AuditLog(log)
    assert log.read_text().startswith(FIRST_RELEASE + fragment)
    assert first == json.loads(FIRST_RELEASE)
    assert (later[0]["outcome"], later[-1]["outcome"]) == ("sending", "done")
    assert all(list(line)[: len(first)] == list(first) for line in later)


@pytest.mark.parametrize(
    "value",
    ["x" * 5_000_000, ["x"] * 500_000, {"x" * 5_000_000: 1}, dict.fromkeys(range(500_000), 1)],
    ids=["text", "list", "key", "object"],
)
def test_long_values_are_cut_and_marked(value):
    log = AuditLog()
    Record(log, JobFiles(), caller={}, tool="a", warn=print).note(arguments={"a": value})
    assert log.path.stat().st_size < 100_000
    assert "[cut " in json.dumps(whole_lines(log.path))


async def test_a_long_argument_leaves_room_for_the_others():
    bench = Bench(UNASKED)
    await bench.call("snapshot_guest", description="x" * 5_000_000, guest="web", name="a b")
    assert bench.service.audit_log.stat().st_size < 100_000
    assert bench.audit[-1]["arguments"]["guest"] == "web"


def test_the_command_works_where_nothing_can_be_written(served, command, monkeypatch, tmp_path):
    (tmp_path / "a-file").touch()
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "a-file"))
    run = command("clone", 9000, "new", "--start")
    assert (run.status, len(served.changes)) == (0, 2)
    assert run.err.count("no record of this change can be kept") == 1
    assert command("wait").status == 1


def test_a_record_that_breaks_off_does_not_say_that_the_rest_never_ran(served, command, disk):
    served.cluster.before_next("node_tasks_status_get", lambda: setattr(disk, "is_full", True))
    assert command("clone", 9000, "new", "--start").status == 0
    disk.is_full = False
    told = command("wait", "--json")
    assert ([step["state"] for step in told.data["steps"]], told.status) == (["done", "unknown"], 3)


def test_a_record_cut_at_any_byte_still_opens_and_is_never_ahead(served, command):
    assert command("clone", 9000, "new", "--start").status == 0
    jobs = JobFiles()
    [file] = jobs.folder.glob("*.ended")
    whole = file.read_bytes()
    for size in range(0, len(whole), 37):
        file.write_bytes(whole[:size])
        account = jobs.find(file.stem)
        sent = whole[: whole.rfind(b"\n", 0, size + 1) + 1].count(b'"outcome":"sending"')
        steps = account.steps if account else []
        assert sum(step.state != "not_run" for step in steps) == sent


def test_a_damaged_record_keeps_no_change_from_being_made(served, command):
    assert command("stop", "web").status == 0
    [file] = JobFiles().folder.glob("*.ended")
    file.with_suffix(".open").write_text(file.read_text().replace('"time"', '"emit"') + "\0[1]\n")
    assert [command(each, "web").status for each in ("start", "stop")] == [0, 0]


def test_only_the_audit_log_keeps_growing(monkeypatch):
    for suffix in job_files.KEPT:
        monkeypatch.setitem(job_files.KEPT, suffix, 3)
    log = AuditLog()
    for number, outcome in enumerate(["done", "unknown", "killed"] * 6):
        jobs = JobFiles()
        record = Record(log, jobs, caller={}, tool="a", warn=pytest.fail)
        record.begin(Change.of_call(Call("POST", f"/{number}")))
        record.sending(operation="a", arguments={})
        if outcome == "killed":
            jobs._locks[record.id].release()
        else:
            record.close(outcome)
    assert len(list(jobs.folder.iterdir())) <= 3 + 3 + 2
    assert JobFiles().find(record.id).outcome == "unknown"
    assert len(whole_lines(log.path)) == 30
    if sys.platform != "win32":
        modes = {stat.S_IMODE(each.stat().st_mode) for each in folder_of_state().rglob("*")}
        assert modes == {0o600, 0o700}


def test_a_flood_of_questions_leaves_a_bounded_number_of_codes(tmp_path):
    codes = confirmations.ConfirmationCodes(tmp_path / "codes")
    issued = [codes.issue(number) for number in range(confirmations.MOST_PENDING + 200)]
    assert len(list((tmp_path / "codes").iterdir())) <= confirmations.MOST_PENDING
    assert codes.redeem(issued[-1], len(issued) - 1)


def test_names_for_completion_are_kept_for_a_bounded_number_of_clusters(served):
    call = Call("GET", "/cluster/resources")
    for number in range(seen_names.MOST_CLUSTERS + 5):
        connection = SimpleNamespace(addresses=[f"https://pve{number}.test"], limits=None)
        names = seen_names.NameCollector(connection)
        names(call, lambda call: Reply(call, 200, b'{"data":[]}'))
        names.save()
    assert len(list(Path("xdg-cache").rglob("guests-*"))) == seen_names.MOST_CLUSTERS


def test_scripts_and_reads_record_nothing(served, command):
    with Proxmox() as pve:
        pve.guest("web").stop()
    assert command("guests").status == command("start", "web", "--dry-run").status == 0
    assert not folder_of_state().exists()


def test_the_sdk_and_the_help_load_none_of_it(served):
    script = "import sys, proxmox_sdk.cli as cli; cli.main(['--help']); print(*sys.modules)"
    loaded = served.start(sys.executable, "-c", script).communicate(timeout=PATIENCE)[0].split()
    assert "proxmox_sdk.cli.app" in loaded
    assert [name for name in loaded if name.startswith(("proxmox_sdk.safety", "filelock"))] == []


def test_a_pruned_record_does_not_turn_half_a_job_into_done_unannounced(
    served, command, tool, monkeypatch
):
    served.cluster.fail_next_task("no memory", type="qmstart")
    assert command("clone", 9000, "new", "--start").status == 1
    upid = next(line["task"] for line in AuditLog() if line["task"])
    assert command("wait", upid).status == 1
    monkeypatch.setitem(job_files.KEPT, ".open", 1)
    assert command("stop", "web").status == 0
    assert "tells only of the task" in command("wait", upid).err
    assert "tells only of the task" in tool("wait_task", {"upid": upid}).data["warnings"][0]


def test_nor_does_one_that_could_not_be_written(served, command, disk):
    served.cluster.fail_next_task("no memory", type="qmstart")
    disk.is_full = True
    assert command("clone", 9000, "new", "--start").status == 1
    disk.is_full = False
    [upid] = [it.upid for it in Proxmox().nodes("pve1").tasks.get(typefilter="qmclone")]
    assert "tells only of the task" in command("wait", upid).err


@pytest.mark.parametrize("guest", ["web", "200"])
@pytest.mark.parametrize(
    "words",
    [
        ["mysql", "--password=SECRET"],
        ["mysql", "--password", "SECRET"],
        ["--shell", "PGPASSWORD=SECRET psql"],
        ["curl", "https://me:SECRET@db.test/"],
    ],
)
def test_a_password_in_a_command_leaves_no_trace_not_even_in_a_hash(guest, words):
    for secret in ("hunter2", "letmein"):
        cli.main(["--demo", "exec", guest, *(each.replace("SECRET", secret) for each in words)])
    first, second = (line["plan"]["steps"] for line in AuditLog() if "plan" in line)
    assert first == second
    files = [each for each in folder_of_state().rglob("*") if each.is_file()]
    assert [each for each in files if b"hunter2" in each.read_bytes()] == []


def test_a_user_with_no_home_can_make_a_change(served, command, monkeypatch):
    def no_home(*arguments, **options):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.setattr("proxmox_sdk.safety.records.state_folder.user_state_path", no_home)
    monkeypatch.setattr(seen_names, "user_cache_path", no_home)
    run = command("stop", "web")
    assert (run.status, "cannot be written" in run.err) == (0, True)


def test_a_process_that_is_suspended_with_the_log_locked_holds_up_no_other():
    log = AuditLog()
    log.append({"line": 1})
    with head_file.path_for(log.path).open("rb") as held:
        filelock.lock_descriptor(held.fileno())
        log.append({"line": 2})
    assert [each["line"] for each in log] == [1, 2]


def test_a_refusal_that_cannot_be_noted_does_not_promise_the_next_try(served, command, disk):
    kill_at(served.hold("POST", "/stop"), served.start(*COMMAND, "stop", "web"))
    disk.is_full = True
    assert "will be sent once the state folder has room" in command("stop", "web").err


def test_a_change_needs_nothing_that_windows_lacks(served, command, tool, monkeypatch):
    for name in ("LOGNAME", "USER", "LNAME", "USERNAME"):
        monkeypatch.delenv(name, raising=False)
    for name in ("pwd", "fcntl"):
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delattr("os.fork", raising=False)
    assert command("stop", "web").status == 0
    assert tool("power_guest", {"guest": "web", "action": "start"}).status == 0
