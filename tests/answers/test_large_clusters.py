import asyncio
import sys

import pytest

from proxmox_sdk import AsyncProxmox, Proxmox
from proxmox_sdk.testing import DemoCluster
from proxmox_sdk.workflows.engine import sweep
from tests.mcp.bench import Bench

ASKED = [("usage", {"period": "hour"}), ("find_guests", {"address": "10.0.0.0/8"})]
each_job = pytest.mark.parametrize(("job", "arguments"), ASKED)


@pytest.mark.slow
@each_job
async def test_ten_times_the_guests_cost_at_most_twelve_times_as_much(job, arguments):
    async def cost(guests):
        cluster, calls = DemoCluster(guests=guests), 0

        def count(frame, event, argument):
            nonlocal calls
            calls += event == "call" and "/workflows/" in frame.f_code.co_filename

        sys.setprofile(count)
        try:
            await getattr(AsyncProxmox.demo(cluster), job)(**arguments)
        finally:
            sys.setprofile(None)
        return len(cluster.requests), calls

    # The sample's own ten guests run less often than generated ones, so they are taken off.
    base, small, large = [await cost(10 + guests) for guests in (0, 0, 20, 200)][1:]
    for first, few, many in zip(base, small, large, strict=True):
        assert 0 < many - first <= 12 * (few - first)


@each_job
async def test_four_requests_are_under_way_at_most(job, arguments):
    under_way, most = 0, 0

    async def watch(call, send):
        nonlocal under_way, most
        under_way += 1
        most = max(most, under_way)
        await asyncio.sleep(0)
        under_way -= 1
        return await send(call)

    await getattr(AsyncProxmox.demo(DemoCluster(guests=40), intercept=watch), job)(**arguments)
    assert most == 4


@each_job
def test_progress_is_reported_once_a_percent(job, arguments):
    told = []
    getattr(Proxmox.demo(DemoCluster(guests=150)), job)(**arguments, on_progress=told.append)
    assert sorted(int(it.percent) for it in told if it.step == told[0].step) == list(range(101))


@pytest.mark.slow
@each_job
async def test_a_tool_pages_and_reports_progress(job, arguments):
    bench = Bench(cluster=DemoCluster(guests=200))
    pages = [await bench.call(job, **arguments)]
    read = len(bench.cluster.requests)
    while "next_cursor" in pages[-1]:
        pages.append(await bench.call(job, **arguments, cursor=pages[-1]["next_cursor"]))
    assert len(pages) > 1
    assert not any("cut" in page for page in pages)
    assert sum(len(page.get("rows") or page["guests"]) for page in pages) == pages[0]["total"]
    assert len(bench.cluster.requests) == read
    assert len(bench.progress) > 100


@each_job
async def test_out_of_time_a_tool_gives_what_it_has_and_says_so(monkeypatch, job, arguments):
    cluster = DemoCluster(guests=200)
    cluster.add_container(
        "fixed", vmid=300, status="running", config={"net0": "name=a,ip=10.9.9.9/8"}
    )
    monkeypatch.setattr(sweep, "seconds_left", lambda: max(80 - len(cluster.requests), 0))
    answer = await Bench(cluster=cluster).call(job, **arguments)
    assert not answer.is_error
    assert answer["total"]
    assert "the time ran out" in str(answer["unavailable"])
    assert "for only" in answer.get("summary", "") or "could not be asked" in answer["note"]
    assert len(cluster.requests) < 90
