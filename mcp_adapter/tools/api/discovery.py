"""`proxmox-api-schema`: finds and describes jobs and operations, without asking any cluster."""

from dataclasses import replace
from typing import Any

from mcp_adapter.calls.early_ends import BadCall
from mcp_adapter.calls.invocation import Invocation
from mcp_adapter.results.fitting import Result, fitting, size
from mcp_adapter.results.result_pages import Listing
from mcp_adapter.startup.flags import did_you_mean
from mcp_adapter.startup.server_policy import ServerPolicy
from mcp_adapter.tools.arguments import CURSOR, Argument
from mcp_adapter.tools.jobs.limits import refusal_text, unmet_by
from mcp_adapter.tools.jobs.next_calls import SAFER_JOB, TOOL_CALL, as_needs, job_call, safer_job
from mcp_adapter.tools.jobs.run_job import no_such_job
from mcp_adapter.tools.jobs.signatures import arguments_of
from mcp_adapter.tools.output_schemas import PAGED, listed, typed
from mcp_adapter.tools.tool import Tool
from proxmox_sdk import RefusedError, catalog
from proxmox_sdk.catalog import Operation

_BEST = 5
_SEARCH_BYTES = 2400
_JOB = {
    "job": typed("string", "Its name."),
    "summary": typed("string", "What it does."),
    "tool": TOOL_CALL["tool"],
    "needs": TOOL_CALL["needs"],
}


async def _run(call: Invocation) -> Result:
    given, policy = call.arguments, call.cluster.policy
    if len(call.service.clusters) > 1:  # It names no cluster, so no cluster's own level applies.
        policy = ServerPolicy.of(policy.options)
        if grant := call.caller.grant:
            policy = policy.narrowed(grant.limits, grant.source)
    if "job" in given or catalog.jobs_named(given.get("path", "")):
        return Result(_job_named(call, policy, given.get("job") or given["path"]))
    if "path" in given:
        return Result(_at_path(call, policy, given))
    if "parameter" in given:
        raise BadCall("parameter goes with a path.")
    found = _tagged(given["tag"]) if "tag" in given else catalog.operations()
    method = given.get("method")
    shown = [each for each in found if _is_shown(policy, each) and method in (None, each.method)]
    if "query" in given:
        jobs = [] if call.pick("tag", "method") else _found_jobs(call, policy, given["query"])
        return Result(_search(policy, given["query"], shown, jobs))
    if "tag" not in given and not method:
        return Result({"tags": _tags(shown), "note": "Give a tag, a query or a path for more."})

    async def listing() -> Listing:
        ordered = sorted(shown, key=lambda each: each.path)
        return Listing([_brief(policy, each) for each in ordered], is_ranked=True)

    return Result(await call.page("operations", call.pick("tag", "method"), listing))


def _is_shown(policy: ServerPolicy, operation: Operation) -> bool:
    is_hidden = operation.no_tool_reason or policy.exclusions(operation)
    return not is_hidden and policy.options.offers(operation.releases)


def _brief(policy: ServerPolicy, operation: Operation) -> dict[str, Any]:
    brief = {"method": operation.method, "path": operation.path, "summary": operation.summary}
    return brief | as_needs(policy.access_needs(operation.risk))


def _tags(shown: list[Operation]) -> list[dict[str, Any]]:
    counts = {tag: sum(each.has_tag(tag) for each in shown) for tag in catalog.tags()}
    return [
        {"tag": tag, "about": about, "operations": counts[tag]}
        for tag, about in catalog.tags().items()
        if counts[tag]
    ]


def _tagged(typed_tag: str) -> list[Operation]:
    """A path's first segment counts as a tag too."""
    tag = typed_tag.strip().strip("/").lower()
    roots = {each: each.path.split("/")[1] for each in catalog.operations()}
    found = [each for each, root in roots.items() if root == tag or each.has_tag(tag)]
    if not found:
        near = did_you_mean(tag, sorted({*catalog.tags(), *roots.values()}))
        raise BadCall(f"There is no tag {tag[:100]!r}.{near} With no arguments, this lists them.")
    return found


def _search(
    policy: ServerPolicy, query: str, shown: list[Operation], jobs: list[dict[str, Any]]
) -> dict[str, Any]:
    wanted = set(shown)
    ranked = catalog.search(query, limit=len(catalog.operations()))
    best = [_brief(policy, each) for each in ranked if each in wanted][:_BEST]
    if not (best or jobs):
        return {"operations": [], "note": "Nothing matches. Try other words, or list a tag."}
    operations = best[: fitting(best, _SEARCH_BYTES - size(jobs))]
    return ({"jobs": jobs} if jobs else {}) | {"operations": operations}


def _found_jobs(call: Invocation, policy: ServerPolicy, query: str) -> list[dict[str, Any]]:
    found = catalog.search_jobs(query)
    return [_job_brief(call, policy, job) for job in found if not _forbidden(policy, job)]


def _forbidden(policy: ServerPolicy, job: catalog.Job) -> str | None:
    """As with an operation, what only needs more access is still shown."""
    return refusal_text(job.name, unmet_by(replace(policy, access="full", ceiling="full"), job))


def _job_brief(call: Invocation, policy: ServerPolicy, job: catalog.Job) -> dict[str, Any]:
    way = job_call(call, policy, job, {})
    del way["arguments"]
    # A name that two jobs share does not say which of them to describe.
    name = job.name if len(catalog.jobs_named(job.name)) == 1 else job.id
    return {"job": name, "summary": job.summary, **way}


def _job_named(call: Invocation, policy: ServerPolicy, name: str) -> dict[str, Any]:
    if not (named := catalog.jobs_named(name)):
        raise no_such_job(policy, name)
    job, *others = sorted(named, key=lambda each: each.is_on_guest)
    if refusal := _forbidden(policy, job):
        raise RefusedError(refusal)
    arguments = arguments_of(job).values()
    parameters = {
        "properties": {each.name: each.schema() for each in arguments},
        "required": [each.name for each in arguments if each.required],
    }
    facts = {"details": job.details, "privileges": job.privileges, "for_many": job.bulk}
    described = _job_brief(call, policy, job) | {key: it for key, it in facts.items() if it}
    alike = {"jobs": [_job_brief(call, policy, each) for each in others]} if others else {}
    return {"job": described | {"parameters": parameters}, **alike}


def _at_path(call: Invocation, policy: ServerPolicy, given: dict[str, Any]) -> dict[str, Any]:
    path, method = given["path"], given.get("method")
    by_id = [each for each in catalog.operations() if each.id == path.strip()]
    here = by_id or catalog.operations_at(path)
    found = [each for each in here if method in (None, each.method)]
    if not found:
        raise BadCall(f"The methods of this path are {', '.join(each.method for each in here)}.")
    found = [each for each in found if not policy.exclusions(each)] or found[:1]
    if len(found) > 1:
        briefs = [_brief(policy, each) for each in found]
        return {"operations": briefs, "note": "Name a method to see its parameters."}
    [operation] = found
    if policy.exclusions(operation):
        raise RefusedError(str(policy.refusal(operation)))
    details = catalog.describe(operation, parameter=given.get("parameter"))
    notes = [policy.refusal(operation)]
    if shortened := details.get("note"):
        notes.append(f"{shortened} Pass parameter to see one in full.")
    details = {name: details[name] for name in details if name not in ("note", "python")}
    note = " ".join(filter(None, notes))
    safer = safer_job(call, policy, operation)
    return safer | {"operation": details} | ({"note": note} if note else {})


TOOL = Tool(
    "proxmox-api-schema",
    "Find jobs and API operations. Search with query, list a tag, or give a job "
    "or path for its parameters and privileges. With no arguments it lists the tags.",
    _run,
    (
        Argument("query", "As in: grow a disk"),
        Argument("job", "A job's name."),
        Argument("tag", "A tag, or a path's first segment."),
        Argument("path", "An API path, or an operation's id."),
        Argument("method", "Only this method.", choices=("GET", "POST", "PUT", "DELETE")),
        Argument("parameter", "With path: show only this one, in full."),
        CURSOR,
    ),
    {
        "jobs": listed("The jobs found, the best first. Prefer them to operations.", _JOB),
        "job": typed(
            "object",
            "One job, and how to call it.",
            properties=_JOB
            | {
                "details": typed("string", "What else to know."),
                "privileges": typed("string", "What the token needs."),
                "parameters": typed("object", "Their JSON Schema. run_job has them in arguments."),
                "for_many": typed("string", "The job that does it to many guests."),
            },
        ),
        **SAFER_JOB,
        "operations": listed(
            "The operations found; for a query, the best first.",
            {
                "method": typed("string", "The HTTP method."),
                "path": typed("string", "The path, with placeholders."),
                "summary": typed("string", "What it does."),
                "needs": TOOL_CALL["needs"],
            },
        ),
        "operation": typed("object", "One operation's privileges, parameters and result."),
        "tags": listed("Each tag, what it is about, and how many operations it has.", "object"),
        **PAGED,
    },
    uses_cluster=False,
)
