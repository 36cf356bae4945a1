import pytest

from tests.live.scenario import SDK, scenario
from tests.live.surfaces import Failed
from tests.live.test_migration import assert_arrived


def uptime(host, node):
    return host.raw.get(f"/nodes/{node}/status")["uptime"]


def spare_node(host):
    """An empty node that the cluster can do without, and another one."""
    node, other = host.empty_node()
    with host.client() as client:
        if blockers := client.plan.reboot_node(node).blockers:
            pytest.skip(f"the host cannot do without {node}: {blockers[0]}")
    return node, other


@scenario("reboot_node")
def test_a_drained_node_restarts_and_gets_its_guests_back(host, via):
    node, other = spare_node(host)
    if not host.demo and host.variables.reboot_node != node:
        pytest.skip(f"set PROXMOX_LIVE_REBOOT_NODE={node} to let the suite reboot that node")
    shared = host.storage("images", shared=True, nodes=[node, other])
    running = host.vm(node=node, storage=shared).bring_to("running")
    stopped = host.vm(node=node, storage=shared)
    host.raw.until(lambda: host.demo or uptime(host, node) > 90, "the last boot to be a while ago")
    if host.demo:
        host.demo._server.world.nodes[node].booted -= 90
    before = uptime(host, node)

    via.reboot_node(node, drain=True, target=other)

    assert uptime(host, node) < before
    assert_arrived(running, node, "running")
    assert_arrived(stopped, node, "stopped")


@scenario("maintenance", via=SDK)
def test_guests_are_away_for_the_block_and_back_after_it(host, via):
    node, other = spare_node(host)
    shared = host.storage("images", shared=True, nodes=[node, other])
    vm = host.vm(node=node, storage=shared).bring_to("running")

    with via.maintenance(node, target=other):
        assert_arrived(vm, other, "running")

    assert_arrived(vm, node, "running")


@scenario("maintenance", via=SDK, live=["blocking"])
def test_a_guest_that_cannot_leave_keeps_all_where_they_are(host, via):
    node, other = host.empty_node()
    local = host.storage("images", shared=False, snapshots=True, nodes=[node, other])
    stuck, free = host.vm(node=node, storage=local), host.vm(node=node, storage=local, scsi0=None)
    stuck.change("POST", "snapshot", {"snapname": "local"})
    stuck.bring_to("running")

    with pytest.raises(Failed, match=rf"{stuck.vmid}\) cannot leave"), via.maintenance(node):
        pytest.fail("the block ran")

    assert_arrived(free, node, "stopped")


@scenario("rebalance")
def test_a_lopsided_cluster_is_evened_out_once(host, via):
    node, other = host.node, host.other_node
    shared = host.storage("images", shared=True, nodes=[node, other])
    # They have no system to run, so they use little of what they may.
    memory = host.raw.get(f"/nodes/{node}/status")["memory"]["total"] // 2**20 // 8
    pool = host.pool()
    guests = [
        host.vm(storage=shared, scsi0=None, memory=memory, pool=pool).bring_to("running")
        for _ in range(2)
    ]

    via.rebalance(pool=pool)
    places = [guest.node for guest in guests]
    via.rebalance(pool=pool)

    assert set(places) != {node}
    for guest, place in zip(guests, places, strict=True):
        assert_arrived(guest, place, "running")
