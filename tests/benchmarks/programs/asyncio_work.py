"""The kinds of work, for an asyncio client."""

import asyncio

from checks import check_listing, check_status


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

    def close(self):
        with self._runner:
            self._runner.run(self._client.close())
