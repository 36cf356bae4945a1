# Generated from proxmox_sdk/workflows/_async/placement.py by `python -m codegen generate`. Do not edit.
"""Finds the node, storage and files that a job needs, or says why there are none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows._sync.draft import Draft
from proxmox_sdk.workflows._sync.lookup import list_nodes
from proxmox_sdk.workflows.guest_info import GuestKind
from proxmox_sdk.workflows.matching import suggestion
from proxmox_sdk.workflows.volumes import Volume, named

if TYPE_CHECKING:
    from proxmox_sdk.api._sync import Api
    from proxmox_sdk.models import NodeStorage

DISK_CONTENT: dict[GuestKind, str] = {"vm": "images", "container": "rootdir"}
_HOLDS = {
    "images": "VM disks",
    "rootdir": "container disks",
    "iso": "ISOs",
    "vztmpl": "container images",
    "backup": "backups",
}


def free_memory(api: Api) -> dict[str, int]:
    """The nodes that can take a guest and their free bytes, the roomiest first."""
    free = {
        name: (node.maxmem or 0) - (node.mem or 0)
        for name, node in (list_nodes(api)).items()
        if node.status == "online" and node.hastate != "maintenance"
    }
    return dict(sorted(free.items(), key=lambda item: (-item[1], item[0])))


def online_node(draft: Draft, typed: str) -> str:
    """The node of this name, as the cluster spells it."""
    nodes = list_nodes(draft.api)
    name = next((each for each in nodes if each.casefold() == typed.strip().casefold()), None)
    if name is None:
        draft.give_up("missing", f"the cluster has no node {typed!r}.{suggestion(typed, nodes)}")
    if nodes[name].status == "offline":
        draft.give_up("node", f"node {name} is offline")
    return name


def candidate_nodes(draft: Draft, node: str | None) -> list[str]:
    if node is not None:
        return [online_node(draft, node)]
    return list(free_memory(draft.api)) or draft.give_up("node", "no node is online")


def storages(api: Api, node: str, content: str) -> dict[str, NodeStorage]:
    """The node's enabled storages for this content, the roomiest first."""
    rows = api.nodes(node).storage.get(content=content, enabled=True)
    rows.sort(key=lambda row: -(row.avail or 0))
    return {row.storage: row for row in rows if row.storage}


def place(
    draft: Draft,
    nodes: list[str],
    content: str,
    storage: str | None,
    file: tuple[str, str] | None = None,
) -> tuple[str, str, Volume | None]:
    """The first node that has the storage and the file, given as (content, name).

    Without a storage, the one with the most room is taken.
    """
    problems = []
    for node in nodes:
        chosen, problem = _storage_on(draft.api, node, content, storage)
        volume = None
        if chosen and file:
            volume, problem = _file_on(draft.api, node, *file)
        if chosen and not problem:
            return node, chosen, volume
        problems.append(problem)
    return draft.give_up("missing", " ".join(problems[:3]))


def _storage_on(api: Api, node: str, content: str, typed: str | None) -> tuple[str | None, str]:
    known = storages(api, node, content)
    active = [name for name, row in known.items() if row.active is not False]
    wanted = None if typed is None else typed.strip()
    if chosen := next((name for name in active if wanted in (None, name)), None):
        return chosen, ""
    if wanted in known:
        return None, f"storage {wanted} is not available on {node} now."
    which = "" if wanted is None else f" {wanted!r}"
    others = f" It has {', '.join(active)}." if active else ""
    return None, f"{node} has no storage{which} for {_HOLDS[content]} that this user sees.{others}"


def _file_on(api: Api, node: str, content: str, name: str) -> tuple[Volume | None, str]:
    if not name.strip():
        raise InvalidRequestError(f"the name of one of the {_HOLDS[content]} is needed")
    holder, colon, _ = name.strip().partition(":")
    volumes = [
        volume
        for storage, row in (storages(api, node, content)).items()
        if row.active is not False and (not colon or storage == holder)
        for volume in list_volumes(api, node, storage, content)
    ]
    found = named(volumes, name)
    if len({each.filename for each in found}) > 1:
        choices = ", ".join(each.volid for each in found[:10])
        raise InvalidRequestError(f"{name!r} could be any of {choices}: name one in full")
    if found:
        return found[0], ""
    near = suggestion(name.rpartition("/")[2], (each.filename for each in volumes))
    return None, f"{node} has no {name!r} among its {_HOLDS[content]}.{near}"


def list_volumes(
    api: Api, node: str, storage: str, content: str, vmid: int | None = None
) -> list[Volume]:
    rows = api.nodes(node).storage(storage).content.get(content=content, vmid=vmid)
    return [Volume(row.volid, node, row.size, row.ctime, row.notes) for row in rows if row.volid]
