"""Lists and calls tools, for the MCP server and the `call` command alike."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import Any

from mcp_adapter.calls.background import RunningChanges
from mcp_adapter.calls.early_ends import BadCall, Declined, Unconfirmed
from mcp_adapter.calls.grants import Grant
from mcp_adapter.calls.invocation import Caller, Invocation
from mcp_adapter.results.fitting import LIMIT, Result, fitted, size
from mcp_adapter.results.problems import failure
from mcp_adapter.results.result_pages import Pager
from mcp_adapter.results.unfinished import cut_short
from mcp_adapter.startup.clusters import Cluster
from mcp_adapter.startup.flags import Options
from mcp_adapter.tools.jobs.signatures import in_a_tools_words
from mcp_adapter.tools.toolbox import offered_tools, why_absent
from proxmox_sdk import DeadlineError, RefusedError, catalog, deadline
from proxmox_sdk.safety import AuditLog, ConfirmationCodes, JobFiles, Record

_ASK = "Nothing was done. Show the user the summary; if they agree, repeat with the confirmation."
_KEPT_VIEWS = 64


class Service:
    """`is_serving` is false where the process ends after one call."""

    def __init__(
        self, options: Options, clusters: Sequence[Cluster], *, is_serving: bool = True
    ) -> None:
        self.options = options
        self.clusters = {cluster.name: cluster for cluster in clusters}
        self.tools = offered_tools(options, list(self.clusters.values()))
        self.is_serving = is_serving
        self.wait_limit = options.wait_limit(is_serving=is_serving)
        self._log = AuditLog(options.audit_log)
        self.audit_log = self._log.path
        self.confirmations = ConfirmationCodes()
        self.pager = Pager()
        self.running = RunningChanges()
        self._job_files = JobFiles()
        self._calls: dict[asyncio.Task[Any], Invocation] = {}
        self._view = lru_cache(_KEPT_VIEWS)(self._narrowed)

    def seen_by(self, grant: Grant | None) -> "Service":
        """With the tools and policies of this caller. Connections, jobs and records are shared."""
        return self if grant is None else self._view(grant)

    def _narrowed(self, grant: Grant) -> "Service":
        view, clusters = copy(self), self.clusters.values()
        view.clusters = {each.name: each.narrowed(grant.limits, grant.source) for each in clusters}
        view.tools = offered_tools(self.options, list(view.clusters.values()))
        view.pager = Pager()
        return view

    async def call(self, name: str, given: Mapping[str, Any], caller: Caller) -> Result:
        """The result, within the size limit. Raises `Unconfirmed` for a caller that can ask."""
        warn = logging.getLogger("mcp_adapter").warning
        record = Record(self._log, self._job_files, caller=caller.identity, tool=name, warn=warn)
        try:
            call = self.seen_by(caller.grant)._invocation(name, given, caller, record)
        except (BadCall, RefusedError) as error:
            result = failure(error, None, {})
            decision = "refused" if isinstance(error, RefusedError) else "invalid"
            record.note(decision=decision, problem=str(error))
        else:
            result = await self._run(call)
        return Result(fitted(result.body), result.is_error, image=result.image)

    def knows(self, name: str) -> bool:
        """Whether there is such a tool, even if the settings hide it."""
        policy = next(iter(self.clusters.values())).policy
        return name in self.tools or isinstance(why_absent(name, policy, self.tools), RefusedError)

    async def aclose(self) -> None:
        """Stop every call and job. Each writes down how far it got, and its caller is told."""
        for task, call in self._calls.items():
            call.gate.is_cancelled = True
            if not self.running.is_awaited_by(call):
                task.cancel()
        await self.running.aclose()
        if self._calls:
            await asyncio.wait(self._calls, timeout=1)
        for cluster in self.clusters.values():
            await cluster.aclose()

    def _invocation(
        self, name: str, given: Mapping[str, Any], caller: Caller, record: Record
    ) -> Invocation:
        first = next(iter(self.clusters.values()))
        tool = self.tools.get(name)
        if tool is None:
            raise why_absent(name, first.policy, self.tools)
        arguments, parameters = tool.split(given)
        cluster = self.clusters.get(arguments.get("cluster", ""), first)
        if tool.uses_cluster:
            record.cluster, record.addresses = cluster.name, cluster.addresses
        return Invocation(self, tool, cluster, caller, record, arguments, parameters)

    async def _run(self, call: Invocation) -> Result:
        decision = None
        result = Result({}, outcome="unknown")
        task = asyncio.current_task()
        assert task is not None
        self._calls[task] = call
        try:
            call.facts = call.tool.facts(call.arguments)
            if not call.tool.operation and (refusal := call.tool.refusal(call.cluster.policy)):
                raise RefusedError(refusal)
            with deadline(call.seconds_to_answer()), catalog.spelling(in_a_tools_words):
                result = await call.tool.run(call)
        except Unconfirmed as question:
            decision = "asked"
            if call.caller.can_ask:
                raise
            waiting = {
                "confirmation": question.code,
                "expires_in_minutes": ConfirmationCodes.MINUTES,
            }
            waiting |= {"note": _ASK, "summary": question.summary}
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
            if isinstance(error, DeadlineError):
                error.advice = "Nothing was changed. Call again, or raise --wait."
            result = failure(error, call.gate, call.known)
        except asyncio.CancelledError:
            result = cut_short(call.record, "The call was cancelled.")
            raise
        finally:
            del self._calls[task]
            call.write_down(result, decision)
        return result


def _decision(error: Exception) -> str | None:
    if isinstance(error, RefusedError):
        return "refused"
    return "invalid" if isinstance(error, BadCall) else None
