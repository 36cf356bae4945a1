from clientapi_pve import Configuration, Pve

IS_ASYNC = False


class Client:
    field = getattr

    def __init__(self, port, token, ca_file):
        configuration = Configuration(
            host=f"https://127.0.0.1:{port}/api2/json",
            # Under the key that its README shows, no token is sent.
            api_key={"PVEApiToken": f"PVEAPIToken={token}"},
            ssl_ca_cert=ca_file,
            connection_pool_maxsize=32,
        )
        self._pve = Pve(configuration=configuration)

    def status(self):
        return self._pve.qemu.vm_status(node="pve1", vmid=100).data

    def resources(self):
        return self._pve.cluster.resources().data

    def close(self):
        """It has nothing to close."""
