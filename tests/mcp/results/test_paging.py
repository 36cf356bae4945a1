import random

import pytest

from proxmox_sdk.testing import DemoCluster
from tests.mcp.bench import Bench, Canned


@pytest.fixture(scope="module")
def large():
    return DemoCluster(guests=20_000, nodes=16, task_seconds=0)


@pytest.mark.slow
async def test_paging_yields_each_of_20000_guests_once(large):
    bench = Bench("", large)
    found = await bench.pages("find_guests", fields="vmid,name")
    raw = await bench.pages(
        "proxmox-api", path="/cluster/resources", params={"type": "vm"}, fields=["vmid"]
    )
    for pages, name in ((found, "guests"), (raw, "data")):
        ids = [row["vmid"] for page in pages for row in page[name]]
        assert len(ids) == len(set(ids)) == 20_000
        assert {page["total"] for page in pages} == {20_000}
    assert [each.operation for each in large.requests].count("cluster_resources_get") == 2


@pytest.mark.slow
async def test_reports_on_20000_guests_fit(large):
    bench = Bench("", large)
    assert "cut" not in await bench.call("overview")
    for tool in ("needs_attention", "find_guests"):
        answer = await bench.call(tool)
        assert not answer.is_error
        assert "cut" not in answer


async def test_a_cursor_holds_in_another_process_though_the_list_is_shuffled_and_changes():
    rows = [{"id": f"qemu/{n}", "vmid": n, "name": "x" * 100} for n in range(100, 500)]
    shuffle = random.Random(1).sample
    wire = Canned(lambda request: {"data": shuffle(rows, len(rows))})
    seen, cursor = [], None
    while cursor or not seen:
        page = await Bench(transport=wire).api("GET", "/cluster/resources", cursor=cursor)
        seen += [row["vmid"] for row in page["data"]]
        cursor = page.get("next_cursor")
        del rows[0]
    assert seen == list(range(100, 500))


def log_of(length, *, gives_total=True):
    def reply(request):
        start, limit = (
            int(request.url.params.get(*each)) for each in (("start", 0), ("limit", 50))
        )
        lines = [
            {"n": n + 1, "t": f"line {n + 1}"} for n in range(start, min(start + limit, length))
        ]
        return {"data": lines} | ({"total": length} if gives_total else {})

    return Bench(transport=Canned(reply))


@pytest.mark.parametrize("params", [{}, {"limit": 400}, {"start": 1000}])
@pytest.mark.parametrize("gives_total", [True, False])
async def test_a_list_that_the_server_pages_has_no_false_total(params, gives_total):
    bench = log_of(1200, gives_total=gives_total)
    pages = await bench.pages("proxmox-api", path="/nodes/pve1/syslog", params=params)
    numbers = [row["n"] for page in pages for row in page["data"]]
    assert numbers == list(range(params.get("start", 0) + 1, 1201))
    assert {page.get("total") for page in pages} <= ({1200} if gives_total else {1200, None})


@pytest.mark.parametrize(("length", "total"), [(1200, 2), (12_000, None)])
async def test_matches_in_such_a_list_are_counted_only_if_all_of_it_was_seen(length, total):
    pages = await log_of(length).pages("proxmox-api", path="/nodes/pve1/syslog", where="t~e 120")
    wanted = [n for n in range(1, length + 1) if str(n).startswith("120")]
    assert [row["n"] for page in pages for row in page["data"]] == wanted
    assert pages[0].get("total") == total


async def pages_by_fresh_servers(path, reply, between=lambda: None):
    pages = []
    while not pages or "next_cursor" in pages[-1]:
        cursor = pages[-1]["next_cursor"] if pages else None
        pages.append(await Bench(transport=Canned(reply)).api("GET", path, cursor=cursor))
        between()
    assert len(pages) > 1
    return pages


@pytest.mark.parametrize(
    ("path", "field", "stem"),
    [
        ("/pools", "poolid", "p"),
        ("/nodes/pve1/network", "iface", "vmbr"),
        ("/nodes/pve1/storage/local/content", "volid", "local:iso/" + "é" * 120),
    ],
)
async def test_rows_in_hash_order_come_once_whatever_names_them(path, field, stem):
    rows = [{field: f"{stem}{n:03}", "comment": "x" * 100} for n in range(300)]
    shuffle = random.Random(1).sample
    pages = await pages_by_fresh_servers(path, lambda request: {"data": shuffle(rows, 300)})
    assert [row for page in pages for row in page["data"]] == rows


@pytest.mark.parametrize("changes", [False, True])
async def test_a_list_without_ids_says_when_it_has_changed_between_pages(changes):
    rows = [{"path": f"/vms/{n % 9}", "ugid": f"u{n // 9}@pve", "roleid": "A"} for n in range(900)]
    pages = await pages_by_fresh_servers(
        "/access/acl", lambda request: {"data": rows}, lambda: changes and rows.pop(0)
    )
    assert ("has changed" in pages[1].get("note", "")) == changes


async def test_tasks_that_start_between_pages_do_not_bring_others_back():
    rows = [{"upid": f"UPID:{n}", "id": "x" * 100} for n in range(400)]
    wanted = list(rows)

    def reply(request):
        start, limit = int(request.url.params.get("start", 0)), int(request.url.params["limit"])
        return {"data": rows[start : start + limit], "total": len(rows)}

    pages = await pages_by_fresh_servers(
        "/nodes/pve1/tasks", reply, lambda: rows.insert(0, {"upid": f"new{len(rows)}"})
    )
    assert [row for page in pages for row in page["data"]] == wanted
