"""What pvesh's users expect of the raw verbs, and what a newer Proxmox VE needs of them."""

from pathlib import Path

import httpx
import pytest

WEB = "/nodes/pve1/qemu/100"
NEW = "/nodes/pve1/novelty"
RESTORE = "/nodes/pve1/storage/pbs/file-restore/download"


@pytest.fixture
def answers(cluster, monkeypatch):
    """Replies by path, in place of the demo's. `answers["sent"]` has the requests for them."""
    replies, usual = {"sent": []}, cluster.handle_request

    def handle(request):
        reply = replies.get(request.url.path.removeprefix("/api2/json"))
        if reply is None:
            return usual(request)
        replies["sent"].append((request.method, request.url.query + request.read()))
        return reply if isinstance(reply, httpx.Response) else httpx.Response(200, json=reply)

    monkeypatch.setattr(cluster, "handle_request", handle)
    return replies


@pytest.mark.parametrize(
    "flag", ["--json", "--output-format json", "-output-format json", "--output-format=json-pretty"]
)
def test_json_is_the_servers_own(demo, answers, flag):
    rows = [{"vmid": "100", "template": 1, "tags": "a;b", "mem": "odd", "pool": None}]
    answers["/cluster/resources"] = {"data": rows}
    assert demo("get", "/cluster/resources", *flag.split()).data == rows


def test_other_habits_get_a_pointer(demo):
    assert "use --json or --fields" in demo("get", "/nodes", "--noborder", "--noheader").err
    assert "proxmox ls" in demo("get", "/").err
    assert demo("get", "/nodes", "--output-format", "yaml").status == 2
    assert "resources" in demo("ls", "/cluster/ha", "--output-format", "text").out


def test_an_unknown_path_needs_the_opt_in_and_a_change_asks(demo, answers):
    answers[NEW] = {"data": {"level": 3}}
    assert "--unchecked" in demo("get", NEW).err
    assert "will not send" in demo("put", NEW, "--unchecked").err
    assert demo("put", NEW, "--unchecked", "--level", "--yes").status == 2
    assert demo("delete", f"{NEW}/", "--unchecked", "--yes").status == 1
    assert answers["sent"] == []
    assert demo("get", NEW, "--unchecked", "--a", 1, "--a", 2, "--json").data == {"level": 3}
    ran = demo("put", NEW, "--unchecked", "--word", "s3cret", typed="y\n")
    assert ("with word" in ran.err, "s3cret" in ran.err) == (True, False)
    assert answers["sent"] == [("GET", b"a=1&a=2"), ("PUT", b"word=s3cret")]


def test_an_unknown_parameter_or_value_of_a_known_operation(demo, answers):
    answers[f"{WEB}/config"] = {"data": {}}
    line = ("set", f"{WEB}/config", "--ostype", "win99", "--word", "s3cret")
    assert "--unchecked" in demo(*line).err
    ran = demo(*line, "--unchecked", typed="y\n")
    assert ("web (100)" in ran.err, "s3cret" in ran.err) == (True, False)
    assert ("PUT", b"ostype=win99&word=s3cret") in answers["sent"]


def test_an_unknown_operations_task_is_waited_for(demo, cluster, answers, proxmox):
    cluster.fail_next_task("no memory")
    answers[NEW] = {"data": proxmox.nodes("pve2").qemu(103).status.start.post().upid}
    ran = demo("post", NEW, "--unchecked", "--yes")
    assert (ran.status, "no memory" in ran.err) == (1, True)


def test_a_consoles_ticket_is_printed_at_once(demo, answers):
    data = {"port": "5900", "upid": "UPID:pve1:00000001:00000001:00000001:vncproxy:100:a@pve:"}
    answers[f"{WEB}/vncproxy"] = {"data": data}
    assert demo("post", f"{WEB}/vncproxy", "--yes", "--json").data == data


def test_a_file_from_a_backup(demo, answers):
    line = ("get", RESTORE, "--volume", "pbs:backup/ct/200/x", "--filepath", "L2V0Yw==")
    answers[RESTORE] = httpx.Response(200, content=iter([b"\xff\x00", b"\x1b"]))
    assert "add --output" in demo(*line).err
    assert "cannot go to stdout" in demo(*line, "--output", "-").err
    assert demo(*line, "--output", "etc.zip", "--json").data["size"] == 3
    answers[RESTORE] = httpx.Response(500, json={"data": None, "message": "no such snapshot"})
    assert demo(*line, "--output", "etc.zip", "--yes").status == 1
    assert Path("etc.zip").read_bytes() == b"\xff\x00\x1b"
