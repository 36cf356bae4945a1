import ssl

import aiohttp

IS_ASYNC = True


class Client:
    field = staticmethod(dict.get)

    def __init__(self, port, token, ca_file):
        self._session = aiohttp.ClientSession(
            f"https://127.0.0.1:{port}/api2/json/",
            connector=aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=ca_file)),
            headers={"Authorization": f"PVEAPIToken={token}"},
            raise_for_status=True,
        )

    async def status(self):
        return await self._get("nodes/pve1/qemu/100/status/current")

    async def resources(self):
        return await self._get("cluster/resources")

    async def close(self):
        await self._session.close()

    async def _get(self, path):
        async with self._session.get(path) as response:
            return (await response.json())["data"]
