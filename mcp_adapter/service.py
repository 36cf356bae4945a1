"""Lists and calls tools, for the MCP server and the `call` command alike."""

import asyncio
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from mcp_adapter.audit import Trail
from mcp_adapter.clusters import Cluster
from mcp_adapter.confirmations import MINUTES, Confirmations
from mcp_adapter.error_results import failure
from mcp_adapter.errors import BadCall, Declined, Refusal, Unconfirmed
from mcp_adapter.gate import ForbiddenRead
from mcp_adapter.invocation import Caller, Invocation
from mcp_adapter.jobs import Jobs
from mcp_adapter.options import Options
from mcp_adapter.paging import Pager
from mcp_adapter.results import LIMIT, Result, fitted, size
from mcp_adapter.toolbox import offered_tools, why_absent

_ASK = "Nothing was done. Show the user the summary; if they agree, repeat with the confirmation."


class Service:
    """`is_serving` is false where the process ends after one call."""

    def __init__(
        self, options: Options, clusters: Sequence[Cluster], *, is_serving: bool = True
    ) -> None:
        state = user_state_path("proxmox-typed-sdk", appauthor=False)
        self.options = options
        self.clusters = {cluster.name: cluster for cluster in clusters}
        self.tools = offered_tools(options, list(self.clusters.values()))
        self.is_serving = is_serving
        self.wait_limit = options.wait_limit(is_serving=is_serving)
        self.audit_log = Path(os.path.expanduser(options.audit_log or state / "audit.jsonl"))
        self.confirmations = Confirmations(state / "confirmations")
        self.pager = Pager()
        self.jobs = Jobs()

    async def call(self, name: str, given: Mapping[str, Any], caller: Caller) -> Result:
        """The result, within the size limit. Raises `Unconfirmed` for a caller that can ask."""
        trail = Trail(self.audit_log, caller.identity, name)
        try:
            call = self._invocation(name, given, caller, trail)
        except (BadCall, Refusal) as error:
            result = failure(error, None, {})
            decision = "refused" if isinstance(error, Refusal) else "invalid"
            trail.note(decision=decision, problem=str(error))
        else:
            result = await self._run(call)
        return Result(fitted(result.body), result.is_error)

    async def aclose(self) -> None:
        await self.jobs.aclose()
        for cluster in self.clusters.values():
            await cluster.aclose()

    def _invocation(
        self, name: str, given: Mapping[str, Any], caller: Caller, trail: Trail
    ) -> Invocation:
        first = next(iter(self.clusters.values()))
        tool = self.tools.get(name)
        if tool is None:
            raise why_absent(name, first.policy, self.tools)
        arguments, parameters = tool.split(given)
        cluster = self.clusters.get(arguments.get("cluster", ""), first)
        if tool.uses_cluster:
            trail.cluster = cluster.name
        return Invocation(self, tool, cluster, caller, trail, arguments, parameters)

    async def _run(self, call: Invocation) -> Result:
        decision = None
        result = Result({}, outcome="unknown")
        try:
            call.facts = call.tool.facts(call.arguments)
            if not call.tool.operation and (refusal := call.tool.refusal(call.cluster.policy)):
                raise Refusal(refusal)
            result = await call.tool.run(call)
        except Unconfirmed as question:
            decision = "asked"
            if call.caller.can_ask:
                raise
            waiting = {"confirmation": question.code, "expires_in_minutes": MINUTES, "note": _ASK}
            waiting["summary"] = question.summary
            # The summary has to arrive whole, and says all that the rest does.
            known = call.known if size(call.known | waiting) < LIMIT - 100 else {}
            result = Result({"done": False, **known, **waiting})
        except Declined as declined:
            decision = "declined"
            told = {"summary": declined.summary, "problem": "The user declined. Nothing was sent."}
            result = Result({"done": False, **call.known, **told})
        except Exception as error:
            if not call.gate.has_sent:
                decision = _decision(error)
            result = failure(error, call.gate, call.known)
        except asyncio.CancelledError:
            result = Result({"problem": "The caller cancelled the call."}, outcome="unknown")
            raise
        finally:
            call.record(result, decision)
        return result


def _decision(error: Exception) -> str | None:
    if isinstance(error, Refusal | ForbiddenRead):
        return "refused"
    return "invalid" if isinstance(error, BadCall) else None
