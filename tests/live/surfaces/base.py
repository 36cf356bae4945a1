"""What the surfaces share: the jobs' signatures, and the check that a job stays with our guests."""

import inspect
import json
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, partial

from proxmox_sdk import Proxmox
from proxmox_sdk.workflows import Guest

_BULK = ("power_guests", "snapshot_guests", "backup_guests", "rebalance", "drain")
_BULK += ("rotate_snapshots", "prune_backups")
_MAKING = ("create_vm", "create_container", "restore", "guest.clone")
_MAKING += ("create_template", "import_vm")


class Failed(Exception):
    """The surface has reported a failure. The text is all that its user was told."""


@dataclass
class Answer:
    """`data` is the result as JSON, in the surface's own shape. `question` was asked before."""

    data: object
    remarks: str = ""
    question: str = ""
    result: object = None

    @property
    def text(self):
        return f"{json.dumps(self.data, ensure_ascii=False, default=repr)}\n{self.remarks}"

    def __getitem__(self, key):
        return self.data[key]


@cache
def all_jobs():
    """Every public method of the client and of a guest that comes from the workflows."""
    return {
        prefix + name: method
        for prefix, owner in (("", Proxmox), ("guest.", Guest))
        for name, method in inspect.getmembers(owner, inspect.isfunction)
        if method.__module__.startswith("proxmox_sdk.workflows.")
        and not name.startswith(("_", "to_dict", "plan_job", "plan_undo", "read_job"))
    }


class _OnGuest:
    def __init__(self, surface, guest):
        self._surface, self._guest = surface, guest

    def __getattr__(self, name):
        return partial(self._surface.do, f"guest.{name}", self._guest)


class Surface(ExitStack):
    """`via.create_vm(...)` and `via.on(guest).start()` give an `Answer`, or raise `Failed`."""

    name = None

    def __init__(self, host, request):
        super().__init__()
        self.host, self.request = host, request
        self.used = set()

    def __getattr__(self, name):
        if name not in all_jobs():
            raise AttributeError(name)
        return partial(self.do, name, None)

    def on(self, guest):
        return _OnGuest(self, guest)

    def do(self, job, guest, /, *args, **keywords):
        bound = inspect.signature(all_jobs()[job]).bind(None, *args, **keywords).arguments
        arguments = {name: value for name, value in bound.items() if name != "self"}
        self._check_reach(job, guest, arguments)
        self.used.add(job)
        return self._job(job, guest, arguments)

    def api(self, method, path, params=None):
        """A raw call as this surface's user makes it: previewed, sent, awaited and reported."""
        self.used |= {"preview", "aftermath"}
        return self._api(method, path, params or {})

    def undo(self, answer):
        """Take back the change that gave this answer, which has reached only our guests."""
        return self._undo(answer)

    def _check_reach(self, job, guest, arguments):
        reached = [guest.vmid] if guest else []
        if job in _MAKING:
            reached.append(arguments.get("vmid"))
        if job in _BULK:
            with self.host.client() as client:
                asked = {name: value for name, value in arguments.items() if name != "timeout"}
                parts = getattr(client.plan, job)(**asked).parts
            reached += [part.guest.vmid for part in parts]
        if job in ("drain", "reboot_node", "maintenance"):
            listing = self.host.raw.listing()
            reached += [id for id, row in listing.items() if row["node"] == arguments["node"]]
        foreign = [vmid for vmid in reached if not self.host.owns(vmid)]
        assert not foreign, (
            f"{job} was not run: it would reach {foreign}, which the suite did not make"
        )

    def _point_at_host(self):
        """Have a command find the host as it would for a user. Gives the flags that this takes."""
        monkeypatch, folder = map(self.request.getfixturevalue, ("monkeypatch", "tmp_path"))
        monkeypatch.setenv("XDG_CACHE_HOME", str(folder / "xdg-cache"))
        for name, value in self.host.variables.environ.items():
            monkeypatch.setenv(name, value)
        if token := self.host.variables.command_token:
            monkeypatch.setenv("PROXMOX_API_TOKEN", token)
        if self.host.demo:
            monkeypatch.setattr("proxmox_sdk.testing.DemoCluster", lambda: self.host.demo)
        return ["--demo"] if self.host.demo else []
