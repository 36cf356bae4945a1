"""What the jobs that ask every guest cost on the demo, whose own work is counted apart.

python -m tests.benchmarks.every_guest [usage] [find_guests]
"""

import asyncio
import sys
import time

from proxmox_sdk import AsyncProxmox
from proxmox_sdk.testing import DemoCluster
from proxmox_sdk.testing.server.dispatch import Server

JOBS = {"find_guests": {"address": "192.0.2.7"}, "usage": {"period": "hour"}}


def meter(spent):
    """Notes the CPU time of each of the demo's answers."""
    answer = Server.answer

    def metered(*arguments):
        began = time.process_time()
        response = answer(*arguments)
        spent.append(time.process_time() - began)
        return response

    Server.answer = metered


async def main():
    meter(spent := [])
    for job in sys.argv[1:] or JOBS:
        pve = AsyncProxmox.demo()
        await getattr(pve, job)(**JOBS[job])  # Loads its code.
        for guests in (2000, 20_000):
            cluster = DemoCluster(guests=guests)
            spent.clear()
            began = time.process_time()
            await getattr(AsyncProxmox.demo(cluster), job)(**JOBS[job])
            ours = time.process_time() - began - sum(spent)
            print(f"{job}, {guests}: {len(spent)} requests, {ours:.2f} s of CPU", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
