"""Lists what guests can be made from."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from proxmox_sdk.core.errors import (
    NotFoundError,
    ProxmoxError,
)
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.reading_declaration import cluster_reading
from proxmox_sdk.workflows.guests.lookup import list_named_guests, list_nodes
from proxmox_sdk.workflows.guests.matching import filtered, suggestion
from proxmox_sdk.workflows.preflight.placement import how_to_enable, list_volumes, storages
from proxmox_sdk.workflows.volumes import Templates, Volume

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi


@cluster_reading(
    section="Look",
    operations=["cluster_resources_get"],
    privileges="VM.Audit and Datastore.Audit",
    synonyms="isos, images, appliances, what can I install",
    command="templates",
    tool="list_templates",
)
async def list_templates(
    api: AsyncApi,
    *,
    node: Annotated[str | None, Help("Only what this node has.", holds="node")] = None,
) -> Templates:
    """List templates to clone, and ISOs, images and OVAs to create guests from."""
    nodes = await list_nodes(api)
    chosen = [
        name for name in sorted(nodes) if node is None or name.lower() == node.strip().lower()
    ]
    if node is not None and not chosen:
        raise NotFoundError(f"the cluster has no node {node!r}.{suggestion(node, nodes)}")
    files: dict[str, list[Volume]] = {"iso": [], "vztmpl": [], "import": []}
    unavailable: dict[str, str] = {}
    shared_seen: set[tuple[str, str]] = set()
    with_storage: dict[str, set[str]] = {}

    async def read(name: str, content: str) -> None:
        seen = await storages(api, name, content)
        if seen:
            with_storage.setdefault(name, set()).add(content)
        for storage, row in sorted(seen.items()):
            if (storage, content) in shared_seen:
                continue
            if row.active is False:
                unavailable[f"{name}/{storage}"] = "the storage is not available"
                continue
            try:
                files[content] += await list_volumes(api, name, storage, content)
            except ProxmoxError as error:
                unavailable[f"{name}/{storage}"] = str(error)
            else:
                shared_seen.update([(storage, content)] if row.shared else [])

    for name in chosen:
        if nodes[name].status == "offline":
            unavailable[name] = "the node is offline"
            continue
        try:
            for content in files:
                await read(name, content)
        except ProxmoxError as error:
            unavailable[name] = str(error)
        if name not in with_storage:
            # Proxmox VE leaves out, without a word, a storage that the user may not see.
            unavailable.setdefault(name, "it has no storage for ISOs or images that this user sees")
    guests = filtered(await list_named_guests(api), node=node, template=True)
    advice = None
    if with_storage and not any("import" in each for each in with_storage.values()):
        with suppress(ProxmoxError):
            how = await how_to_enable(api, min(with_storage), "import")
            advice = f"No storage takes disk images and OVAs. {how}"
    isos, images, imports = map(tuple, files.values())
    return Templates(tuple(guests), isos, images, unavailable, imports, advice)
