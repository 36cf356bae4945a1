import aiohttp
import aioproxmox

IS_ASYNC = True


class Client:
    """It takes no CA file, so it verifies against the one that SSL_CERT_FILE names."""

    field = getattr

    def __init__(self, port, token, ca_file):
        user, name, secret = token.replace("=", "!").split("!")
        self._session = aiohttp.ClientSession()
        self._pve = aioproxmox.ProxmoxVE(
            self._session, "127.0.0.1", port=port, user=user, token_name=name, token_value=secret
        )

    async def status(self):
        return await self._pve.nodes("pve1").qemu(100).status.current()

    async def resources(self):
        return (await self._pve.cluster.resources()).resources

    async def close(self):
        await self._session.close()
