import random

import pytest

from proxmox_sdk import BulkJobError, InvalidRequestError, NodeUnreachableError, Proxmox
from proxmox_sdk.safety import Policy
from proxmox_sdk.testing import DemoCluster
from proxmox_sdk.workflows.jobs.migrate.evening_out import Host, Movable, even_out
from tests.workflows.jobs import written


def cluster_of(*sizes, add="add_vm", nodes=3):
    """The guests all run on pve1, which has 64 GiB like the others."""
    cluster = DemoCluster.empty(nodes=nodes, task_seconds=0)
    cluster.add_storage("ceph", type="rbd", content="images,rootdir", shared=True)
    for number, size in enumerate(sizes):
        config = {"memory": size * 1024}
        getattr(cluster, add)(f"g{number}", status="running", storage="ceph", config=config)
    return cluster


def moves(plan):
    return {int(step.arguments["vmid"]): step.arguments["target"] for step in plan.steps}


def random_case(chance):
    hosts, guests = {}, []
    for node in map(str, range(chance.randint(2, 6))):
        total, own, promised = chance.choice([32, 64, 64, 256]), chance.randint(0, 12), 0
        goal = total * chance.uniform(0, 1.1)
        while promised + (size := chance.choice([1, 2, 4, 4, 8, 16, 24])) <= goal:
            promised += size
            if chance.random() < 0.8:
                guests.append(Movable(len(guests), size, node))
        hosts[node] = Host(total, promised, own)
    banned = {(it.vmid, node) for it in guests for node in hosts if chance.random() < 0.2}
    return hosts, guests, banned


@pytest.mark.parametrize("seed", range(4))
def test_it_is_never_worse_never_overfills_and_settles(seed):
    chance, moved = random.Random(seed), 0
    for _ in range(500):
        hosts, guests, banned = random_case(chance)

        def may_go(vmid, node, banned=banned):
            return (vmid, node) not in banned

        chosen, after = even_out(hosts, guests, 0.1, may_go), dict(hosts)
        assert len({move.vmid for move in chosen}) == len(chosen)
        for move in chosen:
            for node, change in ((move.source, -move.size), (move.target, move.size)):
                was = after[node]
                after[node] = Host(was.total, was.promised + change, was.own)
            assert after[move.target].room >= 0
            assert may_go(move.vmid, move.target)
            guests[move.vmid] = Movable(move.vmid, move.size, move.target)
        old, new = ([it.promised / it.total for it in each.values()] for each in (hosts, after))
        assert min(old) <= min(new) <= max(new) <= max(old)
        assert even_out(after, guests, 0.1, may_go) == []
        moved += bool(chosen)
    assert moved > 300


def test_the_search_asks_about_few_of_thousands_of_guests():
    sizes = random.Random(1).choices([1, 2, 4, 8], k=6000)
    guests = [Movable(vmid, size, str(vmid % 30)) for vmid, size in enumerate(sizes)]
    hosts = {
        str(node): Host(1024, sum(it.size for it in guests if it.source == str(node)))
        for node in range(32)
    }
    asked = []
    chosen = even_out(hosts, guests, 0.1, lambda *pair: not asked.append(pair))
    assert 100 < len(chosen) <= len(asked) < 300


async def test_a_few_moves_even_it_out_and_a_repeat_finds_none(on_demo):
    cluster = cluster_of(8, 8, 2, 2, 2, 2)
    with cluster.stale_listing():
        plan = await on_demo(cluster).plan.rebalance()
        result = await plan.run()
        again = await on_demo(cluster).plan.rebalance()
    assert sorted(moves(plan)) == [100, 101]
    assert result.summary.endswith("from a gap of 38% in memory to 0%: 2 changed")
    assert [it.arguments["target"] for it in plan.reversal.inverses] == ["pve1", "pve1"]
    assert again.nothing_to_do
    assert "is balanced" in again.summary


def test_others_move_in_place_of_a_protected_guest(short_pauses):
    cluster = cluster_of(8, 8, nodes=2)
    for protected, moved in (("100", 101), ("101", 100)):
        pve = Proxmox.demo(cluster, policy=Policy(access="full", protect=f"vmid:{protected}"))
        assert moves(pve.plan.rebalance()) == {moved: "pve2"}
    pve = Proxmox.demo(cluster, policy=Policy(access="full", protect="vmid:100-101"))
    assert "protect" in pve.rebalance().warnings[0]
    assert written(cluster) == []


def test_a_guest_that_cannot_be_read_is_not_taken_for_one_that_cannot_move():
    cluster = cluster_of(8, 8, nodes=2)
    cluster.answer("qemu_status_current_get", error="No route to host", status=595)
    with pytest.raises(NodeUnreachableError, match="Nothing was changed"):
        Proxmox.demo(cluster, retries=0).rebalance()


def test_containers_move_only_if_asked():
    pve = Proxmox.demo(cluster_of(8, 8, add="add_container"))
    plan = pve.plan.rebalance()
    assert plan.nothing_to_do
    assert "containers stay" in plan.warnings[0]
    assert len(pve.plan.rebalance(containers=True).steps) == 1


def test_replicas_rules_and_limits_are_kept():
    cluster = cluster_of(8, 8, 8, 8, 8)
    pve = Proxmox.demo(cluster)
    cluster.add_replication(100, "pve3")
    cluster.set_lock(101, "backup")
    for vmid in (102, 103, 104):
        cluster.set_ha(vmid, "started")
    rules = pve.cluster.ha.rules
    rules.post(rule="home", type="node-affinity", resources=["vm:102"], nodes=["pve1"])
    rules.post(
        rule="pair", type="resource-affinity", resources=["vm:103", "vm:104"], affinity="positive"
    )
    assert moves(pve.plan.rebalance()) == {100: "pve3"}
    cluster.add_vm("idle", node="pve2", tags="lab")
    assert moves(pve.plan.rebalance(tag="lab")) == {}


def test_a_node_that_has_filled_up_since_the_plan_gets_no_guest(short_pauses):
    cluster = cluster_of(8, 8, nodes=2)
    plan = Proxmox.demo(cluster).plan.rebalance()
    cluster.set_node("pve2", memory_used=0.95)
    with pytest.raises(BulkJobError, match=r"pve2 now has only 3\.2 GiB free"):
        plan.run()
    assert written(cluster) == []
    assert Proxmox.demo(cluster).plan.rebalance().nothing_to_do


@pytest.mark.parametrize("threshold", [0.1, 101, "101", float("nan")])
def test_a_threshold_that_is_no_percentage_is_refused(threshold):
    with pytest.raises(InvalidRequestError, match="in percent"):
        Proxmox.demo(cluster_of()).rebalance(threshold=threshold)
