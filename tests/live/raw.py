"""Plain API calls. The scenarios set up and check with these, so that no job vouches for itself."""

import time
from contextlib import suppress
from urllib.parse import quote

from proxmox_sdk import ProxmoxError

PATIENCE = 300


class TaskFailed(Exception):
    pass


class Raw:
    def __init__(self, client, pause):
        self._client, self._pause = client, pause

    def get(self, path, /, **params):
        return self._client.request("GET", path, params)

    def send(self, method, path, params=None):
        return self._client.request(method, path, params)

    def change(self, method, path, params=None):
        """Send a request and wait for its task, if it has one."""
        answer = self.send(method, path, params)
        if isinstance(answer, str) and answer.startswith("UPID:"):
            ending = self.ending(answer)
            if ending != "OK" and not ending.startswith("WARNINGS"):
                raise TaskFailed(f"{method} {path}: {ending}")
        return answer

    def ending(self, upid):
        path = f"/nodes/{upid.split(':')[1]}/tasks/{quote(upid, safe='')}/status"
        return self.until(lambda: self.get(path).get("exitstatus"), f"the end of {upid}")

    def until(self, look, what, seconds=PATIENCE):
        deadline, pause = time.monotonic() + seconds, self._pause
        while not (seen := look()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"waited {seconds} s in vain for {what}")
            time.sleep(pause)
            pause = min(pause * 1.3, self._pause * 10)
        return seen

    def listing(self):
        """Every guest by id. Its node, pool and tags are current, unlike its name and status."""
        return {int(row["vmid"]): row for row in self.get("/cluster/resources", type="vm")}

    def content(self, node, storage, **filters):
        path = f"/nodes/{node}/storage/{storage}/content"
        # On 8.4 the listing fails if anybody deletes a disk while it is being read.
        for _ in range(3):
            with suppress(ProxmoxError):
                return self.get(path, **filters)
        return self.get(path, **filters)


def options(text):
    """A property string's keys. A leading value without a key is under `""`."""
    pairs = (part.partition("=") for part in text.split(","))
    return {key if sign else "": value if sign else key for key, sign, value in pairs}


def volume(text):
    return options(text)[""]


def storage_of(text):
    return text.partition(":")[0]
