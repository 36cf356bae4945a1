"""`undo`, which takes back a change that the audit log has."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from mcp_adapter.calls.early_ends import BadCall
from mcp_adapter.tools.arguments import CONFIRMATION, Argument
from mcp_adapter.tools.jobs.carry_out import carry_out
from mcp_adapter.tools.output_schemas import JOB_RESULT
from mcp_adapter.tools.tool import Tool
from proxmox_sdk import InvalidRequestError, NotFoundError, RefusedError, safety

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
    pve = call.pve  # The gate reads the guests through the client that it binds.
    if not await call.gate.shows_all(found.guests):
        raise RefusedError(
            "Nothing was changed: that change reached a guest that does not exist or is not known "
            f"to be within {call.gate.hiding_setting}."
        )
    return await carry_out(call, await pve.plan_undo(found.made))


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
