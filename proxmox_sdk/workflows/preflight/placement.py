"""Finds the node, storage and files that a job needs, or says why there are none."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.guests.lookup import list_nodes
from proxmox_sdk.workflows.guests.matching import spelt_as, suggestion
from proxmox_sdk.workflows.job_errors import UNREADABLE
from proxmox_sdk.workflows.volumes import Volume, backup_origin, named

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi
    from proxmox_sdk.models import NodeStorage

DISK_CONTENT: dict[GuestKind, str] = {"vm": "images", "container": "rootdir"}
_OF_FILES = ("dir", "nfs", "cifs", "btrfs")
_HOLDS = {
    "images": "VM disks",
    "rootdir": "container disks",
    "iso": "ISOs",
    "vztmpl": "container images",
    "import": "disk images and OVAs",
    "backup": "backups",
}


async def free_memory(api: AsyncApi) -> dict[str, int]:
    """The nodes that can take a guest and their free bytes, the roomiest first."""
    free = {
        name: (node.maxmem or 0) - (node.mem or 0)
        for name, node in (await list_nodes(api)).items()
        if node.status == "online" and node.hastate != "maintenance"
    }
    return dict(sorted(free.items(), key=lambda item: (-item[1], item[0])))


async def online_node(draft: AsyncDraft, typed: str) -> str:
    """The node of this name, as the cluster spells it."""
    nodes = await list_nodes(draft.api)
    name = spelt_as(nodes, typed)
    if name not in nodes:
        draft.give_up("missing", f"the cluster has no node {typed!r}.{suggestion(typed, nodes)}")
    if nodes[name].status == "offline":
        draft.give_up("node", f"node {name} is offline")
    return name


async def candidate_nodes(draft: AsyncDraft, node: str | None) -> list[str]:
    if node is not None:
        return [await online_node(draft, node)]
    return list(await free_memory(draft.api)) or draft.give_up("node", "no node is online")


async def storages(
    api: AsyncApi, node: str, content: str, *, formats: bool = False
) -> dict[str, NodeStorage]:
    """The node's enabled storages for this content, the roomiest first."""
    rows = await api.nodes(node).storage.get(content=content, enabled=True, format=formats or None)
    # Rounded, and then by name: a plan that is made again after its question has to choose alike,
    # although storages on one file system differ by chance and come in any order.
    rows.sort(key=lambda row: (-float(f"{row.avail or 0:.2g}"), row.storage or ""))
    return {row.storage: row for row in rows if row.storage}


async def place(
    draft: AsyncDraft,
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
        chosen, problem = await _storage_on(draft.api, node, content, storage)
        volume = None
        if chosen and file:
            volume, problem = await file_on(draft.api, node, *file)
        if chosen and not problem:
            return node, chosen, volume
        problems.append(problem)
    return draft.give_up("missing", " ".join(problems[:3]))


async def _storage_on(
    api: AsyncApi, node: str, content: str, typed: str | None
) -> tuple[str | None, str]:
    try:
        known = await storages(api, node, content)
    except UNREADABLE:
        if typed is None:
            raise
        return inputs.storage_name(typed), ""
    chosen, problem = storage_among(known, node, content, typed)
    if content == "import" and not chosen and not (typed and spelt_as(known, typed) in known):
        problem += f" {await how_to_enable(api, node, content, typed)}"
    return chosen, problem


async def how_to_enable(api: AsyncApi, node: str, content: str, typed: str | None = None) -> str:
    """The command replaces a storage's content types, so it has to list the present ones."""
    advice = f"An admin can add the content type {content} to a storage of files, such as NFS"
    with suppress(*UNREADABLE):
        rows = await api.nodes(node).storage.get(enabled=True)
        rows.sort(key=lambda row: (row.storage not in (typed or "local",), row.storage))
        for row in rows:
            has = sorted(filter(None, (row.content or "").split(",")))
            if row.type in _OF_FILES and content not in has:
                listed = ",".join([*has, content])
                return f"{advice}: `pvesm set {row.storage} --content {listed}` on a node."
    return f"{advice}, under Datacenter > Storage."


def storage_among(
    known: Mapping[str, NodeStorage], node: str, content: str, typed: str | None
) -> tuple[str | None, str]:
    """The storage to use, or why there is none."""
    active = [name for name, row in known.items() if row.active is not False]
    wanted = None if typed is None else spelt_as(known, typed)
    # iSCSI offers the LUNs that it has, and can make none.
    usable = [name for name in active if wanted or not (known[name].type or "").startswith("iscsi")]
    if chosen := next((name for name in usable if wanted in (None, name)), None):
        return chosen, ""
    if wanted in known:
        return None, f"storage {wanted} is not available on {node} now."
    which = "" if wanted is None else f" {wanted!r}"
    others = f" It has {', '.join(active)}." if active else ""
    return None, f"{node} has no storage{which} for {_HOLDS[content]} that this user sees.{others}"


async def file_on(api: AsyncApi, node: str, content: str, name: str) -> tuple[Volume | None, str]:
    if not name.strip():
        raise InvalidRequestError(f"the name of one of the {_HOLDS[content]} is needed")
    holder, colon, _ = name.strip().partition(":")
    # Listing all of a backup server's backups can take longer than a request may.
    owner = backup_origin(name)[1] if content == "backup" else None
    try:
        known = await storages(api, node, content)
        volumes = [
            volume
            for storage, row in known.items()
            if row.active is not False and (not colon or storage == spelt_as(known, holder))
            for volume in await list_volumes(api, node, storage, content, owner)
        ]
    except UNREADABLE:
        if not colon:
            raise
        return Volume(name.strip(), node), ""
    found = named(volumes, name)
    if len({each.filename for each in found}) > 1:
        choices = ", ".join(each.volid for each in found[:10])
        raise InvalidRequestError(f"{name!r} could be any of {choices}: name one in full")
    if found:
        return found[0], ""
    near = suggestion(name.rpartition("/")[2], (each.filename for each in volumes))
    if content == "import" and not known:
        near = f" {await how_to_enable(api, node, content, holder)}"
    return None, f"{node} has no {name!r} among its {_HOLDS[content]}.{near}"


async def list_volumes(
    api: AsyncApi, node: str, storage: str, content: str, vmid: int | None = None
) -> list[Volume]:
    rows = await api.nodes(node).storage(storage).content.get(content=content, vmid=vmid)
    return [Volume(row.volid, node, row.size, row.ctime, row.notes) for row in rows if row.volid]
