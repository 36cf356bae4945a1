"""Which tools the options offer."""

import logging
from collections.abc import Iterable, Mapping, Sequence

from mcp_adapter.calls.early_ends import BadCall, UsageError
from mcp_adapter.startup.clusters import Cluster
from mcp_adapter.startup.flags import TOOLSETS, Options, did_you_mean
from mcp_adapter.startup.server_policy import ServerPolicy
from mcp_adapter.tools.api import discovery, operation_tools
from mcp_adapter.tools.jobs import combined_tools, console_tools, exec_tools
from mcp_adapter.tools.jobs.derived_tools import job_tool
from mcp_adapter.tools.jobs.run_job import run_job
from mcp_adapter.tools.jobs.undo_tool import UNDO
from mcp_adapter.tools.tool import Tool
from mcp_adapter.tools.wait_task import WAIT_TASK
from proxmox_sdk import RefusedError, catalog
from proxmox_sdk.safety import ACCESS_LEVELS


def offered_tools(options: Options, clusters: Sequence[Cluster]) -> dict[str, Tool]:
    """What the cluster with the most access allows. A mistyped name raises `UsageError`."""
    policy = max((each.policy for each in clusters), key=lambda it: ACCESS_LEVELS.index(it.level))
    toolsets = _toolsets(policy)
    _check_names(options, [tool.name for tools in toolsets.values() for tool in tools])
    tools = [
        tool for name in TOOLSETS if name in options.chosen_toolsets for tool in toolsets[name]
    ]
    tools += [operation_tools.generated_tool(each) for each in _selected(options)]
    names = [cluster.name for cluster in clusters]
    offered = {tool.name: tool.for_clusters(names) for tool in tools if not tool.refusal(policy)}
    log = logging.getLogger("mcp_adapter")
    for name in options.operations:
        if name not in offered:
            log.warning("Not listed: %s", why_absent(name, policy, offered))
    if not offered:
        log.warning("These options leave no tool to offer.")
    return offered


def why_absent(name: str, policy: ServerPolicy, offered: Mapping[str, Tool]) -> Exception:
    for toolset, tools in _toolsets(policy).items():
        for tool in tools:
            if tool.name == name:
                return RefusedError(tool.refusal(policy) or f"{name} needs --toolsets {toolset}.")
    for operation in catalog.operations():
        if operation.id == name:
            way = f"{name} is a tool only with --operations {name} or --tags {operation.tags[0]}."
            if not policy.options.offers(operation.releases):
                way = f"--release {policy.options.release} hides {name}, which it lacks."
            elif "proxmox-api" in offered:
                way += f" Use proxmox-api with {operation.method} {operation.path}."
            return RefusedError(policy.refusal(operation) or way)
    return BadCall(f"There is no tool {name[:100]!r}.{did_you_mean(name, offered)}")


def _toolsets(policy: ServerPolicy) -> dict[str, list[Tool]]:
    by_hand = [combined_tools.create_guest(), combined_tools.restore_guest()]
    by_hand += [console_tools.guest_screen(), console_tools.guest_console()]
    taken = {None, *(tool.name for tool in by_hand)}
    of_jobs = [job_tool(job) for job in catalog.jobs() if job.tool not in taken] + by_hand
    of_jobs.sort(key=lambda tool: (catalog.RISKS.index(tool.risk), not tool.is_read_only))
    of_jobs.sort(key=lambda tool: tool.name != "overview")  # It is where a model should begin.
    inside = [tool for tool in of_jobs if tool.jobs[0].works_inside]
    outside = [tool for tool in of_jobs if tool not in inside]
    return {
        "guests": [*outside, run_job(policy), UNDO, WAIT_TASK],
        "api": [operation_tools.api_tool(policy), discovery.TOOL],
        "exec": [*exec_tools.tools(policy), *inside],
    }


def _selected(options: Options) -> list[catalog.Operation]:
    return [
        operation
        for operation in (catalog.operations() if options.tags or options.operations else ())
        if operation.id in options.operations or any(map(operation.has_tag, options.tags))
        if options.offers(operation.releases)
    ]


def _check_names(options: Options, tools: Sequence[str]) -> None:
    ids = [operation.id for operation in catalog.operations()]
    _check("--tags", "tag", options.tags, catalog.tags())
    _check("--operations", "operation", options.operations, ids)
    _check("--exclude", "tag, operation or tool", options.exclude, [*catalog.tags(), *ids, *tools])
    if options.release not in (None, *catalog.releases()):
        raise UsageError(f"--release is one of {', '.join(catalog.releases())}")
    for operation in map(catalog.get, options.operations):
        if operation.no_tool_reason:
            raise UsageError(f"{operation.id} cannot be a tool: {operation.no_tool_reason}")


def _check(flag: str, kind: str, names: Iterable[str], known: Iterable[str]) -> None:
    for name in names:
        if name not in known:
            raise UsageError(f"{flag}: there is no {kind} {name!r}.{did_you_mean(name, known)}")
