"""The tools that only look."""

from typing import Any

from mcp_adapter.calls.invocation import Invocation
from mcp_adapter.results.fitting import Result, without_nulls
from mcp_adapter.results.paging import Listing
from mcp_adapter.tools.arguments import CURSOR, FIELDS, GUEST, Argument
from mcp_adapter.tools.output_schemas import GUEST_FIELDS, GUEST_RESULT, PAGED, listed, typed
from mcp_adapter.tools.reading import no_guests_note
from mcp_adapter.tools.tool import Tool

_RESOURCES = ("cluster_resources_get",)
_UNAVAILABLE = {"unavailable": typed("object", "The parts that could not be read, and why.")}
_STATES = ("running", "stopped", "paused", "unknown")
_BRIEF = ("vmid", "name", "kind", "node", "status", "template", "tags", "pool", "lock")


def _plain(value: Any) -> Any:
    return without_nulls(value.to_dict())


async def _overview(call: Invocation) -> Result:
    overview = await call.pve.overview()
    note = {} if overview.guests.total else await no_guests_note(call)
    return Result({"summary": str(overview), **_plain(overview), **note})


async def _needs_attention(call: Invocation) -> Result:
    ages = call.pick("backup_days", "snapshot_days")

    async def listing() -> Listing:
        findings = await call.pve.needs_attention(**ages)
        return Listing([_plain(each) for each in findings], is_ranked=True)

    return Result(await call.page("findings", ages, listing))


async def _find_guests(call: Invocation) -> Result:
    filters = call.pick("query", "status", "tag", "kind", "node")
    call.arguments.setdefault("fields", _BRIEF)

    async def listing() -> Listing:
        guests = await call.pve.find_guests(**filters)
        rows = [
            {name: value for name, value in vars(guest.info).items() if value is not None}
            for guest in guests
        ]
        return Listing(rows, {} if guests else await no_guests_note(call), known=GUEST_FIELDS)

    return Result(await call.page("guests", filters, listing))


async def _guest_details(call: Invocation) -> Result:
    guest = await call.pve.guest(call.arguments["guest"])
    return Result(_plain(await guest.details()))


async def _list_templates(call: Invocation) -> Result:
    async def listing() -> Listing:
        found = await call.pve.list_templates(**call.pick("node"))
        rows = [
            {"type": "template", "name": each.name, "vmid": each.vmid, "kind": each.kind}
            | {"node": each.node}
            for each in found.guests
        ]
        for kind, files in (("iso", found.isos), ("container_image", found.container_images)):
            rows += [{"type": kind, "name": each.volid, "node": each.node} for each in files]
        extras = {"unavailable": dict(found.unavailable)} if found.unavailable else {}
        note = {} if rows else await no_guests_note(call)
        return Listing(without_nulls(rows), extras | note, is_ranked=True)

    return Result(await call.page("templates", call.pick("node"), listing))


TOOLS = (
    Tool(
        "overview",
        "The cluster at a glance: quorum, nodes, guest counts and storage. Start here. Needs "
        "Sys.Audit, VM.Audit and Datastore.Audit.",
        _overview,
        (),
        {
            "summary": typed("string", "All of it in one line."),
            "cluster": typed("string", "The cluster's name. A lone node has none."),
            "quorate": typed("boolean", "Whether the cluster has quorum."),
            "nodes": listed("Each node's status and load. Sizes are bytes.", "object"),
            "guests": typed("object", "How many guests there are of each kind and state."),
            "storages": listed("Each storage's content and use. Sizes are bytes.", "object"),
            **_UNAVAILABLE,
        },
        needs=_RESOURCES,
    ),
    Tool(
        "needs_attention",
        "What is wrong, the worst first, each with a next step: nodes, disks, storage, Ceph, HA, "
        "locks, tasks, backups, certificates. Needs PVEAuditor; for backups, also VM.Backup and "
        "Datastore.AllocateSpace.",
        _needs_attention,
        (
            Argument("backup_days", "Report backups older than this. Default 7.", "integer"),
            Argument("snapshot_days", "Also report snapshots older than this.", "integer"),
            CURSOR,
        ),
        {
            "findings": listed(
                "What is wrong, or could not be checked.",
                {
                    "severity": typed("string", "critical, warning or not_checked."),
                    "check": typed("string", "The check that found it."),
                    "message": typed("string", "What is wrong."),
                    "next_step": typed("string", "What to do about it."),
                    "node": typed("string", "The node that it is about."),
                    "vmid": typed("integer", "The guest that it is about."),
                    "storage": typed("string", "The storage that it is about."),
                },
            ),
            **PAGED,
        },
        needs=_RESOURCES,
    ),
    Tool(
        "find_guests",
        "List or search VMs and containers on all nodes. For load, ask for the fields cpu, mem, "
        "maxmem or uptime. Needs VM.Audit.",
        _find_guests,
        (
            Argument("query", "Words in the name, id or tags."),
            Argument("status", "Only in this state.", choices=_STATES),
            Argument("tag", "Only with this tag."),
            Argument("kind", "vm or container."),
            Argument("node", "Only on this node."),
            FIELDS,
            CURSOR,
        ),
        {"guests": listed("The guests that match, by id.", GUEST_FIELDS), **PAGED},
        needs=_RESOURCES,
    ),
    Tool(
        "guest_details",
        "One guest's status, config, snapshots, addresses, last backup and recent tasks. Needs "
        "VM.Audit.",
        _guest_details,
        (GUEST,),
        {
            **GUEST_RESULT,
            "config": typed("object", "Its settings by API name, with secrets masked."),
            "pending": listed("What in config waits for a reboot, and what runs now.", "object"),
            "snapshots": listed("Its snapshots, the oldest first.", "object"),
            "addresses": listed("The IP addresses that it reports.", "string"),
            "last_backup": typed("object", "Its newest backup."),
            "recent_tasks": listed("Its latest tasks.", "object"),
            **_UNAVAILABLE,
        },
        needs=(*_RESOURCES, "qemu_config_get lxc_config_get"),
    ),
    Tool(
        "list_templates",
        "Templates for clone_guest, and ISOs and container images for create_guest. Needs "
        "VM.Audit and Datastore.Audit.",
        _list_templates,
        (Argument("node", "Only what this node has."), CURSOR),
        {
            "templates": listed(
                "What a guest can be made from.",
                {
                    "type": typed("string", "template, iso or container_image."),
                    "name": typed("string", "A template's name, or a file's volume id."),
                    **{name: GUEST_FIELDS[name] for name in ("vmid", "kind", "node")},
                },
            ),
            **_UNAVAILABLE,
            **PAGED,
        },
        risk="write",
        needs=_RESOURCES,
    ),
)
