"""`proxmox-api-schema`: finds and describes operations, without asking any cluster."""

from typing import Any

from mcp_adapter.calls.errors import BadCall
from mcp_adapter.calls.invocation import Invocation
from mcp_adapter.results.fitting import Result, fitting
from mcp_adapter.results.paging import Listing
from mcp_adapter.startup.flags import did_you_mean
from mcp_adapter.startup.server_policy import ServerPolicy
from mcp_adapter.tools.arguments import CURSOR, Argument
from mcp_adapter.tools.output_schemas import PAGED, listed, typed
from mcp_adapter.tools.tool import Tool
from proxmox_sdk import RefusedError, catalog
from proxmox_sdk.catalog import Operation

_BEST = 5
_SEARCH_BYTES = 2400


async def _run(call: Invocation) -> Result:
    given, policy = call.arguments, call.cluster.policy
    if len(call.service.clusters) > 1:  # It names no cluster, so no cluster's own level applies.
        policy = ServerPolicy.of(policy.options)
    if "path" in given:
        return Result(_at_path(policy, given))
    if "parameter" in given:
        raise BadCall("parameter goes with a path.")
    found = _tagged(given["tag"]) if "tag" in given else catalog.operations()
    method = given.get("method")
    shown = [each for each in found if _is_shown(policy, each) and method in (None, each.method)]
    if "query" in given:
        return Result(_search(policy, given["query"], shown))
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
    if needs := policy.access_needs(operation.risk):
        brief["needs"] = " and ".join(each.removeprefix("it needs ") for each in needs)
    return brief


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


def _search(policy: ServerPolicy, query: str, shown: list[Operation]) -> dict[str, Any]:
    wanted = set(shown)
    ranked = catalog.search(query, limit=len(catalog.operations()))
    best = [_brief(policy, each) for each in ranked if each in wanted][:_BEST]
    if not best:
        return {"operations": [], "note": "Nothing matches. Try other words, or list a tag."}
    return {"operations": best[: fitting(best, _SEARCH_BYTES)]}


def _at_path(policy: ServerPolicy, given: dict[str, Any]) -> dict[str, Any]:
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
    return {"operation": details} | ({"note": note} if note else {})


TOOL = Tool(
    "proxmox-api-schema",
    "Find and describe API operations for proxmox-api. Search with query, list a tag, or give a "
    "path for its parameters and privileges. With no arguments it lists the tags. Needs no "
    "privilege.",
    _run,
    (
        Argument("query", "The job in plain words, as in: grow a disk"),
        Argument("tag", "A tag, or a path's first segment."),
        Argument("path", "An API path, or an operation's id."),
        Argument("method", "Only this method.", choices=("GET", "POST", "PUT", "DELETE")),
        Argument("parameter", "With path: show only this one, in full."),
        CURSOR,
    ),
    {
        "operations": listed(
            "The operations found; for a query, the best first.",
            {
                "method": typed("string", "The HTTP method."),
                "path": typed("string", "The path, with placeholders."),
                "summary": typed("string", "What it does."),
                "needs": typed("string", "The setting without which this server refuses it."),
            },
        ),
        "operation": typed("object", "One operation's privileges, parameters and result."),
        "tags": listed("Each tag, what it is about, and how many operations it has.", "object"),
        **PAGED,
    },
    uses_cluster=False,
)
