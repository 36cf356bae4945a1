import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcp_adapter.results.fitting import as_text, fitted
from tests.mcp.bench import FULL, UNASKED, Bench, Canned

LONG_TEXT = st.builds(str.__mul__, st.text(max_size=4), st.sampled_from([1, 100, 9000]))
VALUES = st.recursive(
    LONG_TEXT | st.integers() | st.booleans(),
    lambda inner: (
        st.builds(list.__mul__, st.lists(inner, max_size=3), st.sampled_from([1, 1, 8]))
        | st.dictionaries(st.text(max_size=5), inner, max_size=5)
    ),
    max_leaves=6,
)


def keeps_its_types(short, whole):
    if isinstance(whole, dict):
        return all(keeps_its_types(short[key], whole[key]) for key in short)
    if isinstance(whole, list):
        return all(map(keeps_its_types, short, whole))
    return type(short) is type(whole)


@given(VALUES)
def test_any_result_fits_keeps_its_types_and_marks_a_cut(data):
    body = fitted({"done": True, "data": data, "next_cursor": "abc"})
    assert len(as_text(body).encode()) <= 16_000
    assert json.loads(as_text(body)) == body
    assert (body["done"], body["next_cursor"]) == (True, "abc")
    assert keeps_its_types(body["data"], data)
    assert ("cut" in body) == (body["data"] != data)


@pytest.mark.parametrize(
    "data",
    [
        {f"/vms/{n}": {"VM.Audit": 1} for n in range(5000)},
        {"k" * 20_000: 1},
        {f"k{n}": "\x01" * 500 for n in range(500)},
        [[[["é" * 20_000]]]],
    ],
)
def test_awkward_shapes_fit(data):
    body = fitted({"done": True, "data": data, "total": 1})
    assert len(as_text(body).encode()) <= 16_000
    assert body["total"] == 1
    assert "data" in body["cut"]


def test_text_from_a_guest_cannot_act_on_a_terminal_or_break_the_message():
    body = fitted({"name": "a\x1b[2J\x9b\u202e\ud800", "load": float("nan")})
    assert as_text(body) == r'{"name":"a\u001b[2J\u009b\u202e' + '\ufffd","load":"NaN"}'


@pytest.mark.parametrize(
    ("where", "ids"),
    [
        ("node=pve1, status = Running", [100, 200]),
        ("name~ING", [103, 202]),
        ("tags=web,type!=lxc", [100]),
        ("template=true", [9000]),
        ("lock=false,node=pve3", [102, 202]),
        ("vmid=101", [101]),
        ("vmid>103, vmid <= 200", [104, 200]),
        ("postgres", [101]),
    ],
)
async def test_rows_and_fields_can_be_chosen(where, ids):
    answer = await Bench().api(
        "GET", "/cluster/resources", {"type": "vm"}, where=where, fields="vmid"
    )
    assert sorted(answer["data"], key=str) == [{"vmid": vmid} for vmid in ids]
    assert answer["total"] == len(ids)


async def test_slips_in_narrowing_are_told():
    bench = Bench(UNASKED)
    assert "'stauts'" in (await bench.api("GET", "/nodes", where="stauts=online"))["note"]
    assert (await bench.api("GET", "/version", where="a=b")).is_refusal("not a list")
    assert (await bench.api("POST", "/nodes/pve1/stopall", where="name=a")).is_refusal("a change")
    for where in ("node=pve1 AND cpu>0", "node=pve1||node=pve2", "node!~1", "maxmem>4G"):
        assert (await bench.api("GET", "/nodes", where=where)).is_refusal("where")
    cursor = (await bench.call("proxmox-api-schema", tag="nodes"))["next_cursor"]
    for wrong in (cursor, "junk", "é", "NQ"):
        assert (await bench.call("find_guests", cursor=wrong)).is_refusal("not from this list")
    assert bench.changes == []


async def test_secrets_are_masked_before_they_can_be_searched_for():
    rows = [{"key": "cipassword", "value": "hunter2"}]
    bench = Bench(FULL, transport=Canned(lambda request: {"data": rows}))
    path = "/nodes/pve1/qemu/100/pending"
    assert (await bench.api("GET", path))["data"] == [{"key": "cipassword", "value": "***"}]
    assert (await bench.api("GET", path, where="value~hunt"))["data"] == []


async def test_a_login_that_a_task_repeats_is_masked():
    bench, url = Bench(UNASKED), "https://me:hunter2@files.test/a.iso"
    bench.cluster.fail_next_task(f"cannot get {url}")
    params = {"url": url, "content": "iso", "filename": "a.iso"}
    failed = await bench.api("POST", "/nodes/pve1/storage/local/download-url", params)
    task = f"/nodes/pve1/tasks/{failed['task']['upid']}"
    for path in ("/cluster/tasks", "/nodes/pve1/tasks", f"{task}/log", f"{task}/status"):
        assert "cannot get https://***@files.test" in str(await bench.api("GET", path))
    assert "cannot get https://***@files.test" in str(await bench.call("needs_attention"))


async def test_a_placeholder_can_be_given_among_the_parameters():
    path, bench = "/nodes/{node}/qemu/{vmid}/config", Bench()
    assert (await bench.api("GET", path, {"node": "pve1", "vmid": 100}))["data"]["name"] == "web"
    both = await bench.api("GET", path, {"node": "pve1", "vmid": 100}, pathParams={"vmid": 101})
    assert both.is_refusal("'101' in the path but '100' beside it")


async def test_a_token_with_no_acl_is_told_why_it_sees_no_guests(proxmox_cluster):
    bench = Bench("", proxmox_cluster, token=proxmox_cluster.add_token({}))
    for answer in (
        await bench.call("find_guests"),
        await bench.call("overview"),
        await bench.call("needs_attention"),
        await bench.call("guest_details", guest="web"),
        await bench.api("GET", "/cluster/resources"),
        await bench.api("GET", "/nodes/pve1/qemu"),
    ):
        assert "VM.Audit" in str(answer)
        assert "privilege separation" in str(answer)
    assert "note" not in await Bench().call("find_guests", query="nothing-like-it")


async def test_only_faulty_arguments_are_to_be_corrected():
    bench = Bench(UNASKED)
    unlock = await bench.call("run_job", job="configure", guest="web", arguments={"delete": "lock"})
    assert unlock["problem"].endswith("`qm unlock 100` in a shell on pve1")
    refused = await bench.api("PUT", "/nodes/pve1/qemu/100/config", {"name": "no good"})
    assert "Correct the arguments" in refused["problem"]
