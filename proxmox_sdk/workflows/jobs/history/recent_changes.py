"""Lists who did what and when."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.core.errors import AuthenticationError, NotFoundError, ProxmoxError
from proxmox_sdk.core.process.async_primitives import offload
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.reading_declaration import cluster_reading
from proxmox_sdk.workflows.engine.sweep import by_reason, sweep
from proxmox_sdk.workflows.found import Found
from proxmox_sdk.workflows.guests.cluster_listing import Listing, list_cluster
from proxmox_sdk.workflows.guests.matching import one_guest
from proxmox_sdk.workflows.inputs import as_id
from proxmox_sdk.workflows.jobs.history.change_types import RecentChange, SentChange
from proxmox_sdk.workflows.jobs.history.merging import merged
from proxmox_sdk.workflows.jobs.history.traces import task_in, trace_of_message, trace_of_task
from proxmox_sdk.workflows.periods import Period, iso, start_of
from proxmox_sdk.workflows.phrases import quoted
from proxmox_sdk.workflows.preflight.privileges import Privileges

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import ClusterLogEntry, NodeTask

# More than a node or the cluster keeps, so the oldest row shows how far back they reach.
_MOST_ROWS = 5000
_NEVER_RECORDED = (
    "Proxmox VE does not record changes to a container's config, or to pools, permissions, "
    "storages or the firewall. Those show only if the audit log has them."
)


@cluster_reading(
    section="Look",
    operations=["node_tasks_get", "cluster_log_get"],
    replaces=["cluster_log_get"],
    privileges="Sys.Audit, Sys.Syslog",
    synonyms="what changed, what happened, who stopped it, activity, timeline",
    example="web --since 3d",
    tool="recent_changes",
)
async def recent_changes(
    api: AsyncApi,
    since: Annotated[Period, Help("Like 2h, or a date.")] = "1d",
    *,
    guest: Annotated[str | int | None, Help("Name or id.", holds="guest")] = None,
) -> Found[RecentChange]:
    """List who did what and when.

    It merges the nodes' tasks, the cluster's log and the audit log, newest first. A guest that has
    been deleted is found by its id.
    """
    start = start_of(since, time.time(), "since")
    listing, sources = await list_cluster(api), _AsyncSources(api, start)
    await sources.read_privileges()
    logged = await sources.audit_log(listing)
    vmid = None if guest is None else _vmid(guest, listing, logged)
    entries = await sources.cluster_log()
    tasks = await sources.tasks(listing)
    first_lines = {}
    for entry in entries:  # A task's end comes before its start.
        if task := task_in(entry):
            tasks.setdefault(task.upid, task)
            first_lines[task.upid] = entry.uid
    changes = merged(
        [*filter(None, (trace_of_task(it, first_lines.get(it.upid)) for it in tasks.values()))],
        [*filter(None, map(trace_of_message, entries))],
        logged,
    )
    names = {each.vmid: each.name for each in listing.guests}
    ours = {(each.change.change, each.change.vmid) for each in logged if vmid in each.vmids}
    return Found(
        (
            replace(each, name=each.name or names.get(each.vmid or 0))
            for each in changes
            if each.time >= start
            if vmid in (None, each.vmid) or (each.change, each.vmid) in ours
        ),
        sources.gaps,
        _NEVER_RECORDED,
    )


def _vmid(guest: str | int, listing: Listing, logged: Sequence[SentChange]) -> int:
    if (vmid := as_id(guest)) is not None:
        return vmid
    try:
        return one_guest(listing.guests, guest).vmid
    except NotFoundError as error:
        for each in (it.change for it in logged):
            if each.vmid and (each.name or "").casefold() == str(guest).strip().casefold():
                return each.vmid
        error.advice = "If it has been deleted, give its id, or leave the guest out."
        raise


@dataclass(frozen=True)
class _Node:
    node: str

    def __str__(self) -> str:
        return f"the tasks of {self.node}"


class _AsyncSources:
    """Reads each source, and notes in `gaps` what it does not show."""

    def __init__(self, api: AsyncApi, start: int) -> None:
        self._api, self._start = api, start
        self._privileges = Privileges({})
        self._on_root: dict[str, object] | None = None
        self.gaps: dict[str, str] = {}

    async def read_privileges(self) -> None:
        try:
            held = await self._api.access.permissions.get()
            self._privileges, self._on_root = Privileges(held), dict(held.get("/", {}))
        except ProxmoxError as error:
            self._failed("this user's privileges, so others' changes may be missing", error)

    async def audit_log(self, listing: Listing) -> list[SentChange]:
        guard = self._api._session.guard
        try:
            told = await offload(guard.logged_changes, self._start) if guard else None
        except OSError as error:
            told = str(error)
        if told is None or isinstance(told, str):
            self.gaps["the audit log"] = told or "this client has no audit_log"
            return []
        if self._privileges.holds_throughout("VM.Audit", "/vms"):
            return list(told)
        # Others write to the same log, with tokens that see more.
        seen = {each.vmid for each in listing.guests}
        shown = [each for each in told if each.vmids and each.vmids <= seen]
        if len(shown) < len(told):
            self.gaps["a part of the audit log"] = "it is not about guests that this user sees"
        return shown

    async def cluster_log(self) -> list[ClusterLogEntry]:
        try:
            entries = await self._api.cluster.log.get(max=_MOST_ROWS)
        except ProxmoxError as error:
            self._failed("the cluster's log", error)
            return []
        if self._on_root is not None and "Sys.Syslog" not in self._on_root:
            self.gaps["other users' lines in the cluster's log"] = "that needs Sys.Syslog on /"
        else:
            self._note_reach("the cluster's log", [each.time for each in entries])
        return sorted(entries, key=lambda each: (-(each.time or 0), -(each.uid or 0)))

    async def tasks(self, listing: Listing) -> dict[str | None, NodeTask]:
        found: dict[str | None, NodeTask] = {}
        nodes = [_Node(name) for name in listing.nodes]
        limited: list[tuple[str, str]] = []

        async def visit(each: _Node) -> None:
            rows = await self._api.nodes(each.node).tasks.get(source="all", limit=_MOST_ROWS)
            found.update({row.upid: row for row in rows})
            if self._on_root is None or self._privileges.holds("Sys.Audit", "/nodes", each.node):
                self._note_reach(str(each), [row.starttime for row in rows])
            else:
                limited.append((each.node, "that needs Sys.Audit on the node"))

        self.gaps |= by_reason(await sweep(nodes, visit, "read the tasks", None, listing.offline))
        for names, why in by_reason(sorted(limited)).items():
            self.gaps[f"other users' tasks on {names}"] = why
        return found

    def _note_reach(self, source: str, times: Sequence[int | None]) -> None:
        if (oldest := min(filter(None, times), default=0)) > self._start:
            self.gaps[f"{source} before {iso(oldest)}"] = "nothing older is kept"

    def _failed(self, source: str, error: ProxmoxError) -> None:
        if isinstance(error, AuthenticationError):
            raise error
        self.gaps[source] = quoted(error.message)
