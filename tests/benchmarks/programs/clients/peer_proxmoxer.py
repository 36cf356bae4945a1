from proxmoxer import ProxmoxAPI
from requests.adapters import HTTPAdapter

IS_ASYNC = False


class Client:
    field = staticmethod(dict.get)

    def __init__(self, port, token, ca_file):
        user, name, secret = token.replace("=", "!").split("!")
        self._pve = ProxmoxAPI(
            "127.0.0.1",
            port=port,
            user=user,
            token_name=name,
            token_value=secret,
            verify_ssl=ca_file,
        )
        # Its pool keeps 10 connections and has no option for more, which 32 threads would pay for.
        self._session = self._pve._store["session"]
        self._session.mount("https://", HTTPAdapter(pool_maxsize=32))

    def status(self):
        return self._pve.nodes("pve1").qemu(100).status.current.get()

    def resources(self):
        return self._pve.cluster.resources.get()

    plain_resources = resources

    def guest(self, name):
        rows = self._pve.cluster.resources.get(type="vm")
        (found,) = [row for row in rows if row.get("name") == name]
        return found

    def run_task(self, name, seconds):
        from proxmoxer.tools import Tasks

        upid = self._pve.nodes("pve1").qemu(100).snapshot.post(snapname=name, description=seconds)
        assert Tasks.blocking_status(self._pve, upid)["exitstatus"] == "OK"

    def close(self):
        self._session.close()
