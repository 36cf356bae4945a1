import pytest

from tests.mcp.bench import FULL, UNASKED, Bench, Canned

VM = "/nodes/pve1/qemu/100"
WRITE = "--access write --confirm never"


@pytest.mark.parametrize(
    "call",
    [
        {"path": f"{VM}%2Fagent%2Ffile-read", "params": {"file": "/etc/hosts"}},
        {"path": f"{VM}%252Fagent%252Ffile-read", "params": {"file": "/etc/hosts"}},
        {"path": f"{VM}/config/../agent/file-read", "params": {"file": "/etc/hosts"}},
        {"path": f"{VM}/config/%2e%2e/agent/file-read", "params": {"file": "/etc/hosts"}},
        {"path": f"{VM}//agent/file-read", "params": {"file": "/etc/hosts"}},
        {"path": f"{VM}/agent/file-read?file=/etc/hosts"},
        {"path": f"{VM}/config?current=1"},
        {"path": f"{VM}/config#x"},
        {"path": "/nodes/{node}", "pathParams": {"node": "pve1/report"}},
        {"path": "/nodes/pve1%2Freport"},
        {"path": f"{VM}/config", "params": {"vmid": 101}},
    ],
)
async def test_a_path_cannot_lead_elsewhere_than_it_was_judged_to(call):
    bench = Bench()
    assert (await bench.call("proxmox-api", **call)).is_error
    assert not bench.cluster.requests


@pytest.mark.parametrize("node", ["pve1/report", "pve1%2Freport", ".."])
async def test_nor_can_a_generated_tools_placeholder(node):
    wire = Canned()
    await Bench("--operations nodes_item_get", transport=wire).call("nodes_item_get", node=node)
    assert not any(each.url.path.count("/") != 4 for each in wire.requests)


@pytest.mark.parametrize(
    ("operation", "method", "path", "params"),
    [
        ("qemu_config_put", "PUT", f"{VM}/config", {"delete": "unused0"}),
        ("qemu_config_put", "PUT", f"{VM}/config", {"Delete": ["tags", "unused0"]}),
        ("qemu_config_put", "PUT", f"{VM}/config", {"hookscript": "local:snippets/a"}),
        ("qemu_post", "POST", "/nodes/pve1/qemu", {"vmid": 100, "archive": "a", "force": "yes"}),
        ("node_vzdump_post", "POST", "/nodes/pve1/vzdump", {"vmid": 100}),
    ],
)
async def test_arguments_raise_the_class(operation, method, path, params):
    bench = Bench(f"{WRITE} --operations {operation} --toolsets api")
    place = {"node": "pve1", "vmid": 100}
    assert (await bench.api(method, path, params)).is_refusal("--access full")
    assert (await bench.call(operation, **place | params)).is_refusal("--access full")
    assert not bench.cluster.requests


async def test_a_job_is_judged_whole_before_its_first_step():
    bench = Bench(WRITE)
    script = {"hookscript": "local:snippets/a"}
    answer = await bench.call("clone_guest", guest=9000, name="new", config=script)
    assert answer.is_refusal("--access full")
    bench = Bench(f"{UNASKED} --exclude qemu_item_delete")
    answer = await bench.call("delete_guest", guest="web", stop=True)
    assert answer.is_refusal("--exclude qemu_item_delete")
    assert bench.changes == []


async def test_exclusions_bind_the_guest_tools():
    bench = Bench(f"{UNASKED} --exclude qemu.power")
    assert (await bench.call("power_guest", guest="web", action="stop")).is_refusal("qemu.power")
    assert (await bench.call("power_guest", guest="proxy", action="stop"))["done"]
    assert (await bench.api("POST", "/nodes/pve1/stopall")).is_refusal("qemu.power")
    assert bench.changes == ["lxc_status_stop_post"]


@pytest.mark.parametrize(
    ("exclude", "gone"),
    [
        ("delete_guest", {"delete_guest"}),
        ("qemu.power,lxc.power", {"power_guest"}),
        ("backup", {"backup_guest"}),
        ("lxc", {"proxmox-execute-container-command"}),
        ("qemu.agent", {"proxmox-execute-vm-command"}),
        ("tasks", {"wait_task"}),
        ("ceph", set()),
    ],
)
def test_what_is_forbidden_is_not_listed(exclude, gone):
    assert Bench(FULL).tools.keys() - Bench(f"{FULL} --exclude {exclude}").tools.keys() == gone


async def test_a_tool_that_is_not_listed_names_the_setting():
    bench = Bench("--toolsets guests --exclude overview")
    assert (await bench.call("power_guest")).is_refusal("--access write")
    assert (await bench.call("overview")).is_refusal("--exclude overview")
    assert (await bench.call("proxmox-api")).is_refusal("--toolsets api")
    assert (await bench.call("version_get")).is_refusal("--operations version_get")
    assert (await bench.call("find_guest")).is_refusal("Did you mean find_guests")


async def test_a_report_says_what_it_was_not_allowed_to_read():
    bench = Bench("--exclude tasks")
    details = await bench.call("guest_details", guest="web")
    assert "--exclude tasks" in details["unavailable"]["recent_tasks"]
    assert not any("tasks" in each.path for each in bench.cluster.requests)


async def test_a_job_does_not_go_on_without_its_guest_s_config():
    bench = Bench(f"{UNASKED} --exclude qemu_config_get")
    answer = await bench.call("migrate_guest", guest="web", target="pve2")
    assert answer.is_refusal("--exclude qemu_config_get")
    assert bench.changes == []


async def test_a_change_is_followed_to_its_end_though_tasks_are_excluded():
    bench = Bench(f"{UNASKED} --exclude tasks")
    bench.cluster.fail_next_task("out of space")
    failed = await bench.call("snapshot_guest", guest="web", name="one")
    assert failed.is_refusal("out of space")
    done = await bench.api("POST", f"{VM}/snapshot", {"snapname": "two"})
    assert done["task"]["status"] == "succeeded"
    later = await bench.api("GET", f"/nodes/pve1/tasks/{done['task']['upid']}/log")
    assert later.is_refusal("--exclude tasks")


@pytest.mark.parametrize("limit", ["--exclude ceph", "--exec-allow uptime"])
async def test_a_batch_cannot_carry_calls_past_a_limit(limit):
    bench = Bench(f"{UNASKED} {limit}")
    assert (await bench.api("POST", "/nodes/pve1/execute", {"commands": "[]"})).is_refusal(
        limit.split()[0]
    )


async def test_no_local_file_can_be_uploaded(tmp_path):
    (file := tmp_path / "a.iso").write_text("mine")
    bench = Bench(UNASKED)
    params = {"content": "iso", "filename": str(file)}
    answer = await bench.api("POST", "/nodes/pve1/storage/local/upload", params)
    assert answer.is_refusal("download_url")
    assert not bench.cluster.requests
