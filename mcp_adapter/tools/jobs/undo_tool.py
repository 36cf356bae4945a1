"""`undo`, which takes back a change that the audit log has."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from mcp_adapter.calls.early_ends import BadCall
from mcp_adapter.tools.arguments import CONFIRMATION, Argument
from mcp_adapter.tools.jobs.carry_out import carry_out
from mcp_adapter.tools.output_schemas import JOB_RESULT
from mcp_adapter.tools.tool import Tool
from proxmox_sdk import InvalidRequestError, NotFoundError, safety

if TYPE_CHECKING:
    from mcp_adapter.calls.invocation import Invocation
    from mcp_adapter.results.fitting import Result


async def _undo(call: Invocation) -> Result:
    log, name = safety.AuditLog(call.service.audit_log), call.arguments["change"]
    try:  # A long log must not hold up the other callers.
        found = await asyncio.to_thread(safety.find_change, log, name, call.cluster.addresses)
    except (NotFoundError, InvalidRequestError) as error:
        raise BadCall(f"Nothing was changed: {error}.") from None
    found.check_caller(call.caller.identity.get("name"))
    return await carry_out(call, await call.pve.plan_undo(found.made))


UNDO = Tool(
    "undo",
    "Take a change back, unless what it set has changed since. Needs the privileges for that.",
    _undo,
    (Argument("change", "Its id, from its result.", required=True), CONFIRMATION),
    JOB_RESULT,
    risk="write",
    is_read_only=False,
    is_destructive=True,
)
