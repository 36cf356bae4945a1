"""The one change that the benchmark's server makes: a snapshot, as a task of a given length."""

import re
from collections import defaultdict
from dataclasses import dataclass
from time import monotonic
from urllib.parse import parse_qsl, unquote

_SNAPSHOTS = re.compile(r"/nodes/(\w+)/(qemu|lxc)/(\d+)/snapshot")
_STATUS = re.compile(r"/nodes/\w+/tasks/(.+)/status")


@dataclass
class Task:
    """`late` is how long after its end the poll came that learnt of it."""

    snapshot: str
    seconds: float
    began: float
    polls: int = 0
    late: float | None = None


class SnapshotTasks:
    def __init__(self):
        self._tasks = {}
        self._snapshots = defaultdict(list)

    def named(self, snapshot):
        return [task for task in self._tasks.values() if task.snapshot == snapshot]

    def answer(self, target, form):
        """None for a request about something else. A snapshot's description is its seconds."""
        if found := _SNAPSHOTS.fullmatch(target):
            if form:
                return self._start(*found.groups(), **dict(parse_qsl(form)))
            return [*self._snapshots[found[3]], {"name": "current", "description": ""}]
        if found := _STATUS.fullmatch(target):
            return self._status(self._tasks[unquote(found[1])])
        return None

    def _start(self, node, kind, vmid, snapname, description):
        worker = "qmsnapshot" if kind == "qemu" else "vzsnapshot"
        upid = f"UPID:{node}:{len(self._tasks):08X}:00000001:68000000:{worker}:{vmid}:bench@pve:"
        self._tasks[upid] = Task(snapname, float(description), monotonic())
        self._snapshots[vmid].append(
            {"name": snapname, "description": description, "snaptime": 0x68000000}
        )
        return upid

    def _status(self, task):
        task.polls += 1
        if (late := monotonic() - task.began - task.seconds) < 0:
            return {"status": "running"}
        if task.late is None:
            task.late = late
        return {"status": "stopped", "exitstatus": "OK"}
