"""A bare HTTP client, so that these tests see the wire and not what the SDK makes of it."""

import httpx
import pytest

from proxmox_sdk.testing import DemoCluster


class Wire:
    def __init__(self, cluster, token=None):
        self.cluster = cluster
        self.http = httpx.Client(
            base_url=f"{cluster.url}/api2/json",
            transport=cluster,
            headers={"Authorization": f"PVEAPIToken={token or cluster.token}"},
        )

    def having(self, privileges):
        return Wire(self.cluster, self.cluster.add_token(privileges))

    def send(self, line, **params):
        method, path = line.split()
        params = {name.replace("_", "-"): value for name, value in params.items()}
        place = "params" if method in ("GET", "DELETE") else "data"
        return self.http.request(method, path, **{place: params})

    def __call__(self, line, **params):
        response = self.send(line, **params)
        assert response.status_code == 200, response.text
        return response.json()["data"]

    def refusal(self, line, **params):
        """The status and all the words of an error, as one text."""
        response = self.send(line, **params)
        assert response.status_code != 200
        return f"{response.status_code} {response.reason_phrase} {response.text}"

    def task(self, upid, part="status", **params):
        return self(f"GET /nodes/{upid.split(':')[1]}/tasks/{upid}/{part}", **params)

    def outcome(self, line, **params):
        upid = self(line, **params)
        self.cluster.finish_tasks()
        return self.task(upid)["exitstatus"]

    def run(self, line, **params):
        assert self.outcome(line, **params) == "OK"

    def guest(self, vmid):
        rows = self("GET /cluster/resources", type="vm")
        return next((row for row in rows if row["vmid"] == vmid), None)

    def config(self, vmid, **params):
        row = self.guest(vmid)
        return self(f"GET /nodes/{row['node']}/{row['id']}/config", **params)

    def volumes(self, storage, node="pve1", **params):
        rows = self(f"GET /nodes/{node}/storage/{storage}/content", **params)
        return [row["volid"] for row in rows]


@pytest.fixture
def cluster():
    """The sample, with tasks that run until they are told to finish."""
    return DemoCluster(task_seconds=float("inf"))


@pytest.fixture
def connect():
    return Wire


@pytest.fixture
def api(cluster):
    return Wire(cluster)
