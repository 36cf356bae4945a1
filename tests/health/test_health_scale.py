"""Cost, in requests, function calls and bytes. None of these depends on the machine's speed."""

import asyncio
import cProfile
import tracemalloc

import httpx
import pytest

from proxmox_sdk import AsyncProxmox, Proxmox
from proxmox_sdk.testing import DemoCluster


@pytest.mark.parametrize("role", ["Administrator", "PVEAuditor"])
def test_2000_guests_on_one_node_take_at_most_21_requests(role):
    counts = []
    for guests in (20, 2000):
        cluster = DemoCluster(guests=guests, nodes=1)
        findings = Proxmox.demo(cluster, token=cluster.add_token({"/": role})).needs_attention()
        assert len(findings) > guests - 10
        counts.append(len(cluster.requests))
    assert counts[0] == counts[1] <= 21


def replaying(cluster):
    """A client that has seen each reply once, so that the demo's own work is not counted.

    It is the asyncio one, as a profile would miss what the blocking one does on other threads.
    """
    replies = {}

    def answer(request):
        if request.url.path not in replies:
            response = cluster.handle_request(request)
            replies[request.url.path] = response.status_code, response.read()
        status, content = replies[request.url.path]
        return httpx.Response(status, content=content)

    pve = AsyncProxmox.demo(cluster, transport=httpx.MockTransport(answer))
    asyncio.run(pve.needs_attention())
    return pve


def cost(guests):
    cluster = DemoCluster(guests=guests, nodes=1)
    for vmid in range(10_000, 10_000 + guests - 10, 2):
        cluster.add_backup(vmid, storage="nas", age_days=30)
    pve, profile = replaying(cluster), cProfile.Profile()
    tracemalloc.start()
    try:
        profile.runcall(asyncio.run, pve.needs_attention())
        return sum(each.callcount for each in profile.getstats()), tracemalloc.get_traced_memory()[
            1
        ]
    finally:
        tracemalloc.stop()


@pytest.mark.slow
def test_ten_times_the_guests_cost_at_most_twelve_times_the_calls_and_memory():
    for small, large in zip(cost(300), cost(3000), strict=True):
        assert 2 * small < large <= 12 * small
