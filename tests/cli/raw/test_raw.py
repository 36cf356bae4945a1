import math
from pathlib import Path

import pytest
from typer.main import get_command

from proxmox_sdk import catalog
from proxmox_sdk.catalog.operation import PLACEHOLDER
from proxmox_sdk.cli.app import app
from proxmox_sdk.cli.commands import raw

WEB = "/nodes/pve1/qemu/100"
START = "/nodes/pve2/qemu/103/status/start"


@pytest.mark.parametrize(
    ("line", "sent"),
    [
        ("--cores 4 --onboot", {"cores": "4", "onboot": "1"}),
        ("-cores 4 -onboot 0", {"cores": "4", "onboot": "0"}),
        ("--onboot --json --cores=4", {"cores": "4", "onboot": "1"}),
        ("--description=--yes --Cores 4", {"description": "--yes", "cores": "4"}),
        ("--description -5 --net1 virtio", {"description": "-5", "net1": "virtio"}),
        ("--tags a --tags b", {"tags": "a;b"}),
    ],
)
def test_parameters_as_people_type_them(demo, writes, line, sent):
    assert demo("set", f"{WEB}/config", *line.split()).status == 0
    assert [dict(each.params) for each in writes()] == [sent]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("--core 4", "Did you mean cores"),
        ("--cores four", "must be a whole number"),
        ("--cores 1 --cores 2", "given twice"),
        ("--description --yes", "needs a value"),
        ("--cipassword two s3cret", "each value follows its name"),
        ("--vmid 101", "in the path"),
        ("--ask cipassword", "no terminal"),
        ("--read cipassword=absent", "absent: No such file"),
        ("--read cipassword=-", "standard input is empty"),
        ("--cores 1 --max-wait -1", "number of seconds"),
    ],
)
def test_a_slip_sends_nothing(demo, writes, line, said):
    ran = demo("put", f"{WEB}/config", *line.split())
    assert (ran.status != 0, said in ran.err, writes()) == (True, True, [])
    assert "s3cret" not in ran.err


def test_no_parameter_of_any_operation_is_taken_for_an_option():
    root, checked = get_command(app), set()
    verbs = {verb: root.get_command(None, verb) for verb in ("get", "post", "put", "delete")}
    for operation in catalog.operations():
        own = [each for each in operation.parameters.values() if not each.in_path]
        names = [each.name.replace("[n]", "0") for each in own]
        words = [word for name in names for word in (f"--{name}", "1")]
        path, verb = PLACEHOLDER.sub("100", operation.path), operation.method.lower()
        ctx = verbs[verb].make_context(verb, [path, *words])
        assert ctx.meta["proxmox.operation"] is operation
        assert ctx.meta["proxmox.parameters"] == [(name, "1") for name in names]
        checked.update(names)
    assert {"timeout", "dry-run"} <= checked


def test_a_future_parameter_wins_after_the_path_and_our_option_before_it(demo, monkeypatch):
    operation, seen = catalog.get("version_get"), []
    clash = catalog.Parameter(name="fields", type="string")
    monkeypatch.setitem(vars(operation), "parameters", {"fields": clash})
    monkeypatch.setattr(
        raw, "_show", lambda _, call, ours: seen.append((call.params, *ours.fields))
    )
    monkeypatch.setattr(
        "proxmox_sdk.core.transport.session_blocking.Session.send", lambda _, call: call
    )
    demo("get", "--fields", "ours", "/version", "--fields", "theirs")
    assert seen == [({"fields": "theirs"}, "ours")]


def test_a_secret_comes_from_a_file_and_stays_out_of_the_question(demo, writes):
    Path("pw").write_text("s3cret\n")
    line = ("--read", "cipassword=pw", "--delete", "unused0")
    ran = demo("put", f"{WEB}/config", *line, typed="y\n")
    assert "web (100) on pve1" in ran.err
    assert "cipassword: (unset) -> ***" in ran.err
    assert "s3cret" not in ran.err
    assert writes()[0].params["cipassword"] == "s3cret"


def test_a_task_is_waited_for(demo, cluster, proxmox):
    cluster.warn_next_task("low on space")
    ran = demo("create", START, "--json")
    assert (ran.data["exit_status"], "low on space" in ran.err) == ("WARNINGS: 1", True)
    again = demo("post", START)
    assert (again.status, again.out, "already running" in again.err) == (1, "", True)


def test_a_task_can_be_left_and_taken_up(demo, cluster):
    cluster.task_seconds = math.inf
    cluster.fail_next_task("no memory")
    upid = demo("post", START, "--no-wait").out.strip()
    assert demo("wait", upid, "--timeout", 0).status == 3
    assert demo("post", f"{WEB}/snapshot", "--snapname", "s1", "--max-wait", 0).status == 3
    cluster.finish_tasks()
    ended = demo("wait", upid)
    assert (ended.status, "TASK ERROR: no memory" in ended.out) == (1, True)


def test_an_ha_task_is_not_passed_off_as_the_change(demo):
    assert "HA" in demo("post", "/nodes/pve2/qemu/101/status/stop").err


def test_a_backup_that_did_nothing_is_a_failure(demo):
    ran = demo("post", "/nodes/pve1/vzdump", "--vmid", 101, "--storage", "nas", "--yes")
    assert (ran.status, ran.out, "nothing was backed up" in ran.err) == (1, "", True)


def test_files_go_up_and_down(demo, proxmox):
    Path("a.iso").write_bytes(b"x" * 5000)
    line = ("/nodes/pve1/storage/nas/upload", "--content", "iso", "--filename", "a.iso", "-y")
    upid = demo("post", *line, "--json").data["upid"]
    assert 5000 in [each.size for each in proxmox.list_templates().isos]
    log = f"/nodes/pve1/tasks/{upid}/log"
    assert demo("get", log, "--output", "log.txt").status == 0
    assert Path("log.txt").read_text().splitlines() == demo("get", log).out.splitlines()
    assert "will not replace" in demo("get", log, "--output", "log.txt").err
    assert "not a file" in demo("get", "/version", "--output", "v").err


def test_results_are_readable_and_json_is_exact(demo):
    assert "64 GiB" in demo("ls", "/nodes").out
    assert demo("get", "nodes/", "--json", "--fields", "maxmem").data == [{"maxmem": 2**36}] * 3
    assert "no nmae" in demo("get", "/nodes", "--fields", "node,nmae").err
    assert demo("get", "/cluster/nextid").out == "105\n"
    narrow = demo("get", "/cluster/resources", screen=60)
    assert max(map(len, narrow.out.splitlines())) <= 60
    assert "No room for" in narrow.err


def test_ls_lists_names_below_what_exists(demo):
    names = [each["name"] for each in demo("ls", "--json").data]
    assert names == ["access", "cluster", "nodes", "pools", "storage", "version"]
    assert "Power on a VM" in demo("ls", f"{WEB}/status").out
    assert demo("ls", "/nodes/pve9/qemu/100/status/current").status == 1


def test_a_wrong_path_points_to_the_right_one(demo, writes):
    assert "/nodes/{node}/qemu" in demo("get", "/nodes/pve1/qmu").err
    assert "POST" in demo("get", START).err
    assert "proxmox destroy web" in demo("delete", "web", "--yes").err
    assert writes() == []


def test_search_and_describe_need_no_cluster(command):
    found = command("search", "grow", "a", "disk", "--json").data
    assert "qemu_resize_put" in [each["id"] for each in found[:2]]
    assert "/resize" in command("search", "grow a disk").out
    assert len(command("search", "--tag", "pools", "--json").data) == len(catalog.tagged("pools"))
    assert "qemu.power" in command("search").out
    assert "VM.Config.Disk" in command("describe", f"{WEB}/resize").out
    assert "--size" in command("put", f"{WEB}/resize", "--help").out
    assert "macaddr" in command("describe", f"{WEB}/config", "--parameter", "net0").out
    (described,) = command("describe", "qemu_resize_put", "--json").data
    assert described == catalog.describe(catalog.get("qemu_resize_put"))
    assert command("describe", f"{WEB}/resize", "--method", "get").status == 1


def test_every_operation_is_described_without_markup_trouble(command):
    for operation in catalog.operations()[::25]:
        assert operation.summary in command("describe", operation.id).out
