"""The kinds of work, for an asyncio client."""

import asyncio

from checks import check_details, check_findings, check_listing, check_status, task_lengths


class Work:
    def __init__(self, connect):
        async def in_the_loop():
            return connect()

        self._runner = asyncio.Runner()
        self._client = self._runner.run(in_the_loop())

    def do(self, name, *numbers):
        self._runner.run(getattr(self, name)(*numbers))

    async def calls(self, count):
        for _ in range(count):
            check_status(self._client.field, await self._client.status())

    async def burst(self, count, at_once):
        shares = (len(range(first, count, at_once)) for first in range(at_once))
        await asyncio.gather(*map(self.calls, shares))

    async def listings(self, count, rows, guests):
        for _ in range(count):
            check_listing(self._client.field, await self._client.resources(), rows, guests)

    async def plain_listings(self, count, rows, guests):
        for _ in range(count):
            check_listing(dict.get, await self._client.plain_resources(), rows, guests)

    async def look_up(self, count, guests):
        for _ in range(count):
            self._guest = await self._client.guest(f"guest-{99 + guests}")
            assert self._client.field(self._guest, "vmid") == 99 + guests

    async def details(self):
        check_details(await self._guest.details())

    async def needs_attention(self, count, guests):
        for _ in range(count):
            check_findings(await self._client.usual.needs_attention(), guests)

    async def tasks(self, number, count):
        name = f"task{number}"
        await asyncio.gather(*(self._client.run_task(name, each) for each in task_lengths(count)))

    async def snapshots(self, number, guests, at_once, seconds):
        result = await self._client.usual.snapshot_guests(
            f"bulk{number}", all_guests=True, description=str(seconds), concurrency=at_once
        )
        assert len(result.tasks) == guests, result.summary

    def close(self):
        with self._runner:
            self._runner.run(self._client.close())
