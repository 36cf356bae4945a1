"""What the client has besides the API and the declared jobs. Each loads its code on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from proxmox_sdk.core.errors import InvalidRequestError, ProxmoxError
from proxmox_sdk.workflows.methods.on_client import AsyncClientJobs

if TYPE_CHECKING:
    from collections.abc import Mapping
    from contextlib import AbstractAsyncContextManager

    from proxmox_sdk.catalog import Job, Request
    from proxmox_sdk.workflows.engine.inverses import MadeChange
    from proxmox_sdk.workflows.engine.plan import AsyncPlan
    from proxmox_sdk.workflows.engine.results import BulkResult, OnProgress
    from proxmox_sdk.workflows.guests.handle import AsyncGuest
    from proxmox_sdk.workflows.raw_calls.aftermath import Aftermath
    from proxmox_sdk.workflows.raw_calls.preview import Preview


class AsyncWorkflows(AsyncClientJobs):
    """The API, and the jobs that take several of its calls."""

    async def guest(self, name_or_id: str | int | AsyncGuest) -> AsyncGuest:
        """The VM or container with this name or id, on whichever node it is.

        Raises `AmbiguousNameError` if several have the name, and `NotFoundError` if none has.
        """
        from proxmox_sdk.workflows.guests.handle import find_guest

        if type(name_or_id) in (str, int):
            return await find_guest(self, cast("str | int", name_or_id))
        from proxmox_sdk.workflows.engine.job_arguments import fitted

        return await find_guest(self, fitted("guest", name_or_id, "str int Guest", self))

    def maintenance(
        self,
        node: str,
        *,
        restarts: bool = False,
        target: str | None = None,
        overcommit: bool = False,
        concurrency: int = 2,
        timeout: float | None = None,
        on_progress: OnProgress = None,
    ) -> AbstractAsyncContextManager[BulkResult]:
        """Keep a node free of running guests for a `with` block, and then bring them back.

        It refuses where `reboot_node(drain=True)` does. If the block raises, the guests stay
        where they are, and a note on the exception says where that is.

        Args:
            restarts: The block restarts the node other than through this client, so the guests
                wait for a new boot.
            target: Where the guests go meanwhile. Default: the roomiest nodes.
            overcommit: Even if the memory does not fit.
            concurrency: How many guests at a time.
            timeout: Seconds for emptying the node, and again for what follows the block.
        """
        from proxmox_sdk.workflows.jobs.nodes.maintenance import maintenance

        return maintenance(
            self,
            node,
            {"timeout": timeout, "on_progress": on_progress},
            restarts=restarts,
            target=target,
            overcommit=overcommit,
            concurrency=concurrency,
        )

    async def no_guests_hint(self) -> str | None:
        """Why this user may see no guests at all, or `None` if it sees some or there are none."""
        from proxmox_sdk.workflows.guests.matching import NO_GUESTS_HINT
        from proxmox_sdk.workflows.job_errors import UNREADABLE
        from proxmox_sdk.workflows.preflight.privileges import Privileges

        if await self.cluster.resources.get(type="vm"):
            return None
        try:
            held = Privileges(await self.access.permissions.get())
        except UNREADABLE:
            return NO_GUESTS_HINT
        return None if held.holds_throughout("VM.Audit", "/vms") else NO_GUESTS_HINT

    async def preview(self, request: Request) -> Preview:
        """What sending this request would do: its guests, old and new values, and its risk."""
        from proxmox_sdk.workflows.raw_calls.present_state import preview

        return await preview(self, request)

    async def aftermath(
        self, request: Request, before: Preview | None = None, error: ProxmoxError | None = None
    ) -> Aftermath:
        """What a request has left, once it and its task have ended, such as pending changes.

        After an `error`, the preview from `before` tells what was stored in spite of it.
        """
        from proxmox_sdk.workflows.raw_calls.present_state import aftermath

        return await aftermath(self, request, before, error)

    async def plan_job(self, job: Job, arguments: Mapping[str, Any]) -> AsyncPlan[Any]:
        """The plan of a job that is chosen at run time, from `catalog.jobs()`."""
        owner, keywords = await self._owner_of(job, arguments, changes=True)
        plan: AsyncPlan[Any] = await owner.plan._by_name()[job.name](**keywords)
        return plan

    async def plan_undo(self, made: MadeChange) -> AsyncPlan[Any]:
        """The plan that takes back a change, such as one from `safety.find_change`."""
        return await self.plan._undo(made)

    async def read_job(
        self, job: Job, arguments: Mapping[str, Any], *, on_progress: OnProgress = None
    ) -> Any:
        """The result of a job that only reads, and is chosen at run time."""
        owner, keywords = await self._owner_of(job, arguments, changes=False)
        keywords |= {"on_progress": on_progress} if job.reports_progress else {}
        return await owner._by_name()[job.name](**keywords)

    async def _owner_of(
        self, job: Job, arguments: Mapping[str, Any], *, changes: bool
    ) -> tuple[AsyncClientJobs | AsyncGuest, dict[str, Any]]:
        if job.changes != changes:
            right = "plan_job" if job.changes else "read_job"
            raise InvalidRequestError(f"the job {job.id} goes to {right}")
        job.check(arguments)
        keywords = dict(arguments)
        if not job.is_on_guest:
            return self, keywords
        from proxmox_sdk.workflows.guests.handle import find_guest

        return await find_guest(self, keywords.pop("guest"), to_read=not changes), keywords
