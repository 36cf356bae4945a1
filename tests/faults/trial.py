"""Runs one job under one fault, and holds what it says against what the cluster did."""

import asyncio
import re
from collections import Counter

from proxmox_sdk import AsyncProxmox, Proxmox, ProxmoxError
from proxmox_sdk.core.errors import may_yet_happen
from proxmox_sdk.workflows import account_of
from tests.faults.network import TIMEOUT, Network

_SAYS_UNTOUCHED = r"Nothing was (changed|sent)|: \d+ failed|not reached"
_SAYS_OPEN = r"unknown|not stopped|may (still|yet)|Under way|Stopped at|still running"


class Trial:
    def __init__(self, sample, clock, runner=None, target=None, fault=None):
        """With an asyncio `runner` the client is the asyncio one."""
        self.cluster, arguments = sample.set_up()
        self.fault, self.result, self.error = fault, None, None
        self._chooses_nodes = sample.guest is None
        self.network = Network(self.cluster, clock)
        self._world = self.cluster._server.world
        self._guests_before = set(self._world.guests)
        self._tasks_before = set(self._world.tasks.by_upid)
        # Each task is seen running once.
        self.cluster.task_seconds = 0.04
        if fault and fault.kind in ("deadline", "answered late"):
            arguments["timeout"] = TIMEOUT
        if runner:
            runner.run(self._run_async(sample, arguments, target))
        else:
            self._run(sample, arguments, target)
        self.unfinished = [task.upid for task in self._tasks() if task.outcome is None]
        self.cluster.finish_tasks()
        self.writes = [each for each in self.cluster.requests if each.method != "GET"]

    def _run(self, sample, arguments, target):
        pve = Proxmox.demo(self.cluster, transport=self.network)
        owner = pve.guest(sample.guest) if sample.guest else pve
        self._arm(target)
        try:
            self.result = getattr(owner, sample.job)(**arguments)
        except (ProxmoxError, KeyboardInterrupt) as error:
            self.error = error

    async def _run_async(self, sample, arguments, target):
        pve = AsyncProxmox.demo(self.cluster, transport=self.network)
        owner = await pve.guest(sample.guest) if sample.guest else pve
        job = asyncio.create_task(getattr(owner, sample.job)(**arguments))
        self._arm(target, job.cancel)
        try:
            self.result = await job
        except (ProxmoxError, asyncio.CancelledError) as error:
            self.error = error

    def _arm(self, target, cancel=None):
        self.cluster.requests.clear()
        self.network.arm(target, self.fault, cancel)

    def _tasks(self):
        tasks = self._world.tasks.by_upid
        # A console's task only holds its port open.
        new = (upid for upid in tasks if upid not in self._tasks_before and "proxy:" not in upid)
        return [tasks[upid] for upid in new]

    @property
    def carried_out(self):
        """How often each operation was accepted for each guest."""
        accepted = [each for each in self.writes if each.status == 200]
        # A console's ticket does nothing in the guest, until something is typed.
        idle = [str(vmid) for vmid, guest in self._world.guests.items() if not guest.typed]
        accepted = [it for it in accepted if not ("proxy" in it.path and _guest_of(it) in idle)]
        found = Counter((each.operation, _guest_of(each)) for each in accepted)
        return found + Counter(("pct_exec", str(vmid)) for vmid in self.network.commands)

    @property
    def sent(self):
        """The writes, without what differs from run to run: digests, MAC addresses and dates."""
        varying = r"[0-9a-f]{40}|(\w\w:){5}\w\w|\d{4}_\d\d_\d\d-[\d_]{8}"
        # A node that does not answer is rightly passed over.
        varying += r"|pve\d" if self._chooses_nodes else ""
        return sorted(re.sub(varying, "*", f"{each.path} {each.params}") for each in self.writes)

    def check(self, plain):
        """`plain` is the same job without a fault."""
        assert self.network.has_struck, "the request was never made"
        for write, times in self.carried_out.items():
            assert times <= max(plain.carried_out[write], 1), f"{write} ran {times} times"
        if self.error is None:
            self._check_success(plain)
        else:
            self._check_account()
            self._check_words()

    def _check_success(self, plain):
        assert self.fault.kind != "cancelled", "the cancellation was swallowed"
        assert self.carried_out == plain.carried_out, "it passed without making every change"
        assert not [task.upid for task in self._tasks() if task.failed], "a failed task passed"
        assert len(self.unfinished) <= len(plain.unfinished), "it passed before its task had ended"
        # A job may do without a read that the server refuses, if it says so.
        is_excused = self.fault.kind == "500" and "no quorum" in str(self.warnings)
        assert is_excused or self.sent == plain.sent, "it passed, but changed something else"

    def _check_account(self):
        account = account_of(self.error)
        parts = (account, *account.parts) if account else ()
        done = _steps(step for part in parts for step in part.done)
        under_way = _steps(part.under_way for part in parts if part.under_way)
        failed = _steps(part.failed for part in parts if part.failed)
        assert not done - self.carried_out, "a step that never ran is called done"
        unsaid = self.carried_out - done - under_way
        if self.fault.kind == "task fails":
            unsaid -= failed
        assert not unsaid, f"{list(unsaid)} ran, and is called neither done nor under way"
        # A node that has restarted starts its guests by itself, as root.
        has_rebooted = any(write[0] == "node_status_post" for write in self.carried_out)
        own = [upid for upid in self.unfinished if not (has_rebooted and ":root@pam:" in upid)]
        assert under_way or not own, "a task still runs, and no step is under way"
        if under_way and isinstance(self.error, ProxmoxError):
            assert may_yet_happen(self.error), "an open outcome is raised as a plain failure"
        for vmid in self._new_guests():
            assert (account.creates, account.guest.vmid) == (True, vmid), "the new id is missing"

    def _check_words(self):
        account, text = account_of(self.error), self.text
        parts = (account, *account.parts) if account else ()
        for vmid in self._new_guests():
            assert str(vmid) in text, "it does not name the new guest"
        if any(part.under_way for part in parts):
            assert re.search(_SAYS_OPEN, text), "it does not say that the outcome is open"
        if self.carried_out:
            assert account.parts or "Nothing was changed" not in text, "it denies a change"
        if account and account.done:
            assert all(step.summary in text for step in account.done), "it omits what is done"
        is_untouched = account is None or account.is_untouched
        if is_untouched and isinstance(self.error, ProxmoxError):
            assert re.search(_SAYS_UNTOUCHED, text), "it does not say that nothing was changed"

    @property
    def warnings(self):
        return getattr(getattr(self.result, "creation", self.result), "warnings", ())

    @property
    def text(self):
        return "\n".join([str(self.error), *getattr(self.error, "__notes__", ())])

    def _new_guests(self):
        return set(self._world.guests) - self._guests_before


def _guest_of(request):
    in_path = re.search(r"/(?:qemu|lxc)/(\d+)", request.path)
    return in_path[1] if in_path else request.params.get("vmid")


def _steps(steps):
    return Counter((step.operation, step.arguments.get("vmid")) for step in steps)
