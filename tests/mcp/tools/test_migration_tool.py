import pytest

from tests.mcp.bench import UNASKED, Bench


async def test_a_guest_moves_where_it_does_not_fit_only_when_asked():
    bench = Bench(UNASKED)
    bench.cluster.add_vm("huge", node="pve1", status="running", config={"memory": 4_000_000})
    answer = await bench.call("migrate_guest", guest="huge", target="pve2")
    assert (answer.is_refusal("set overcommit to true"), bench.changes) == (True, [])
    answer = await bench.call("migrate_guest", guest="huge", target="pve2", overcommit=True)
    assert answer["guest"]["node"] == "pve2"


async def test_a_list_does_not_contradict_the_tool_before_it():
    bench = Bench(UNASKED)
    with bench.cluster.stale_listing():
        await bench.call("power_guest", guest="web", action="stop")
        found = await bench.call("find_guests", status="stopped")
    assert "web" in [guest["name"] for guest in found["guests"]]


@pytest.mark.parametrize("kind", ["vm", "container"])
@pytest.mark.parametrize(
    "reads",
    [
        "node.network",
        "replication",
        "storage",
        "ha",
        "lxc.snapshot",
        "lxc_pending_get",
        "qemu_migrate_get",
    ],
)
async def test_a_guest_moves_without_the_reads_that_only_foresee(kind, reads):
    bench = Bench(f"{UNASKED} --exclude {reads}")
    getattr(bench.cluster, f"add_{kind}")("small", node="pve1", status="running")
    answer = await bench.call("migrate_guest", guest="small", target="pve2")
    assert answer["guest"]["node"] == "pve2"
