import base64
from subprocess import CompletedProcess

import pytest

AGENT = "/nodes/pve1/qemu/100/agent"


@pytest.fixture
def execute(api):
    def execute(*argv, **params):
        pid = api(f"POST {AGENT}/exec", command=list(argv), **params)["pid"]
        return api(f"GET {AGENT}/exec-status", pid=pid)

    return execute


def test_simple_programs_work(execute):
    assert execute("hostname")["out-data"] == "web\n"
    assert execute("/bin/sh", "-c", "echo 'a  b' c")["out-data"] == "a  b c\n"
    assert execute("cat", input_data="typed")["out-data"] == "typed"
    assert execute("false") == {"exited": 1, "exitcode": 1}
    assert "No such file" in execute("cat", "/none")["err-data"]


@pytest.mark.parametrize("argv", [["reboot"], ["echo", "-n", "a"], ["sh", "-c", "echo a | wc"]])
def test_any_other_command_is_refused(api, argv):
    assert "501 the demo cluster" in api.refusal(f"POST {AGENT}/exec", command=argv)


def test_an_arranged_answer_takes_its_time_and_is_told_once(api, cluster):
    cluster.answer_command("apt-get update", stdout="é", returncode=-9, seconds=60, truncated=True)
    pid = api(f"POST {AGENT}/exec", command=["apt-get", "update", "-q"])["pid"]
    assert api(f"GET {AGENT}/exec-status", pid=pid) == {"exited": 0}
    cluster.finish_tasks()
    expected = {"exited": 1, "signal": 9, "out-data": "Ã©", "out-truncated": 1}
    assert api(f"GET {AGENT}/exec-status", pid=pid) == expected
    assert "does not exist" in api.refusal(f"GET {AGENT}/exec-status", pid=pid)


def test_a_handler_answers_or_passes(cluster, execute):
    def handler(vmid, argv, stdin):
        return CompletedProcess(argv, 3, stdin + b"%d" % vmid) if argv == ["mine"] else None

    cluster.on_command(handler)
    assert execute("mine", input_data="vm ")["out-data"] == "vm 100"
    assert execute("true")["exitcode"] == 0


def test_files_hold_any_bytes(api, cluster):
    data = bytes(range(256))
    api(f"POST {AGENT}/file-write", file="/f", content=base64.b64encode(data).decode(), encode=0)
    assert cluster.files(100)["/f"] == data
    assert api(f"GET {AGENT}/file-read", file="/f")["content"].encode("latin-1") == data
    part = api(f"GET {AGENT}/file-read", file="/f", offset=65, count=3, decode=0)
    assert part == {"content": "QUJD", "bytes-read": 3, "truncated": 1}


def test_a_vm_with_an_empty_disk_has_no_agent_to_answer(api):
    api.run("POST /nodes/pve1/qemu", vmid=300, agent=1, start=1)
    assert "agent is not running" in api.refusal("POST /nodes/pve1/qemu/300/agent/ping")
    assert "VM 103 is not running" in api.refusal("POST /nodes/pve2/qemu/103/agent/ping")


def test_addresses_follow_the_config(api):
    api("PUT /nodes/pve1/qemu/100/config", ipconfig0="ip=198.51.100.7/24")
    card = api(f"GET {AGENT}/network-get-interfaces")["result"][1]
    assert card["ip-addresses"][0]["ip-address"] == "198.51.100.7"
    assert card["hardware-address"].upper() in api.config(100)["net0"]
    assert api("GET /nodes/pve1/lxc/200/interfaces")[1]["inet"] == "10.0.0.202/16"
    assert api("GET /nodes/pve1/lxc/203/interfaces") is None
