"""Has a node download an ISO, a container image, a disk image or an OVA."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Annotated, Any

from proxmox_sdk.core.errors import (
    InvalidRequestError,
)
from proxmox_sdk.workflows.engine.declaration import cluster_job
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.matching import suggestion
from proxmox_sdk.workflows.jobs.images.image_source import checked_url, checksum_in, path_of
from proxmox_sdk.workflows.jobs.images.staging import holder, verification
from proxmox_sdk.workflows.jobs.parameters import (
    NewNode,
)
from proxmox_sdk.workflows.phrases import Deed
from proxmox_sdk.workflows.preflight.placement import candidate_nodes, place
from proxmox_sdk.workflows.volumes import content_of, stored_name


@cluster_job(
    section="Make and change",
    operations=["node_storage_download_url_post", "node_aplinfo_post"],
    also_reads=["node_storage_get"],
    privileges="Datastore.AllocateTemplate, and Sys.AccessNetwork for a URL",
    synonyms="fetch an iso, get an image, pveam",
)
async def download_template(
    draft: AsyncDraft,
    source: Annotated[
        str, Help("A URL, or a name in Proxmox's index: debian-12-standard.", holds="url")
    ],
    *,
    node: NewNode = None,
    storage: Annotated[str | None, Help("Where to put it.", holds="storage")] = None,
    filename: Annotated[str | None, Help("Its name on the storage.")] = None,
    checksum: Annotated[str | None, Help("The hex digest of a URL's file.")] = None,
) -> None:
    """Have a node download an ISO, a container image, a disk image or an OVA.

    An existing file is never overwritten. The result's `volume` is the new volume id.
    """
    source = source.strip()
    from_url = bool(re.search("[/@]", source))
    source = checked_url(source) if from_url else source
    if not from_url and (filename or checksum):
        raise InvalidRequestError("a file name and a checksum go with a URL only")

    label, compression = _stored_as(source, filename) if from_url else (source, None)
    options: dict[str, Any] = {"compression": compression, **verification(checksum_in(checksum))}
    deed = Deed("download", "downloaded")
    draft.summary = deed + f" {label}"
    draft.cannot_undo("an undo never deletes an image, which a guest may use by then")
    nodes = await candidate_nodes(draft, node)
    name = label if from_url else await _indexed(draft, nodes, source)
    content = _content(name)
    there = await holder(draft.api, nodes, storage, content, name)
    host, store = (
        (there.node, there.storage) if there else (await place(draft, nodes, content, storage))[:2]
    )
    volid = f"{store}:{content}/{name}"
    draft.summary = deed + f" {name} to {store} on {host}"

    async def report(runner: AsyncRunner) -> None:
        runner.result = replace(runner.result, volume=volid)

    draft.report = report
    if there:
        # The index's names carry a version, but a URL's file could be anything.
        if from_url:
            draft.give_up("exists", f"{volid} already exists on {host}")
        draft.nothing_to_do(f"{volid} is already on {host}")
    elif from_url:
        keywords = {"content": content, "filename": name, **options}
        await draft.add(
            str(draft.summary),
            lambda api: api.nodes(host).storage(store).download_url.post(url=source, **keywords),
        )
    else:
        await draft.add(
            str(draft.summary),
            lambda api: api.nodes(host).aplinfo.post(storage=store, template=name),
        )


async def _indexed(draft: AsyncDraft, nodes: list[str], wanted: str) -> str:
    index = {
        row.template: row for row in await draft.api.nodes(nodes[0]).aplinfo.get() if row.template
    }
    if not index:
        draft.give_up(
            "missing", f"the image index of {nodes[0]} is empty: run `pveam update` there"
        )
    text = wanted.lower()
    found = [name for name, row in index.items() if text in (name.lower(), row.package)]
    found = found or [name for name in index if text and name.lower().startswith(text)]
    if len(found) > 1:
        choices = ", ".join(sorted(found)[:10])
        raise InvalidRequestError(f"{wanted!r} could be any of {choices}: name one in full")
    if not found:
        near = suggestion(wanted, (row.package or name for name, row in index.items()))
        draft.give_up("missing", f"the image index of {nodes[0]} has no {wanted!r}.{near}")
    return found[0]


def _stored_as(url: str, chosen: str | None) -> tuple[str, str | None]:
    """The file's name on the storage, and the compression that the node has to undo."""
    path = path_of(url)
    name = stored_name(chosen or re.sub(r"(?i)(\.iso|\.img)\.(gz|zst|bz2|lzo|xz)$", r"\1", path))
    packed = re.search(r"\.(gz|zst|bz2|lzo|xz|zip|7z)$", path.lower())
    if packed and content_of(name.removesuffix(packed[0])) == "import":
        raise InvalidRequestError(
            f"a node unpacks only ISOs, so it cannot import an image packed as {packed[0]}",
            advice="Unpack it yourself, and upload it.",
        )
    if not packed or content_of(name) != "iso":
        return name, None
    if packed[1] in ("xz", "zip", "7z"):
        raise InvalidRequestError(
            f"Proxmox VE cannot unpack an ISO from {packed[0]}, and a VM could not boot it packed",
            advice="Unpack it yourself, and upload it.",
        )
    return name, packed[1]


def _content(name: str) -> str:
    if content := content_of(name):
        return content
    raise InvalidRequestError(
        f"{name!r} is not named like an ISO (.iso, .img), a container image (.tar.zst, .tar.gz, "
        ".tar.xz) or a file to import (.qcow2, .raw, .vmdk, .ova): give a file name"
    )
