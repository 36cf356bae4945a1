"""Gets an image onto a storage from which a node can import it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.errors import ProxmoxError, TaskFailedError
from proxmox_sdk.core.files.upload import Upload
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.engine.draft import AsyncAction, AsyncDraft
from proxmox_sdk.workflows.engine.runner import AsyncRunner
from proxmox_sdk.workflows.guests.matching import spelt_as
from proxmox_sdk.workflows.jobs.images.image_source import Checksum, ImageSource, check_kind
from proxmox_sdk.workflows.jobs.images.local_image import ImageStream, LocalImage
from proxmox_sdk.workflows.new_guests.fit import AsyncFit
from proxmox_sdk.workflows.preflight import foresight
from proxmox_sdk.workflows.preflight.placement import candidate_nodes, list_volumes, place, storages
from proxmox_sdk.workflows.volumes import Volume, stored_name

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi

# The API has no call for a file's checksum. But asked to download a file that it has, a node
# only verifies that one (pve-common Tools.pm download_file_from_url). This URL leads nowhere.
_NO_URL = "http://"


@dataclass(frozen=True)
class Staged:
    """Where an image is, or will be."""

    volume: Volume
    is_there: bool


async def holder(
    api: AsyncApi, nodes: list[str], storage: str | None, content: str, name: str
) -> Volume | None:
    """The file of this name, on any of the nodes. The roomiest may be another one on each run."""
    shared: set[str] = set()
    for node in nodes:
        # The node itself refuses to download over a file that this misses.
        with suppress(ProxmoxError):
            known = await storages(api, node, content)
            wanted = storage and spelt_as(known, storage)
            for store, row in known.items():
                if wanted not in (None, store) or row.active is False or store in shared:
                    continue
                for file in await list_volumes(api, node, store, content):
                    if file.filename == name:
                        return file
                shared.update([store] if row.shared else [])
    return None


async def nodes_for(
    draft: AsyncDraft, node: str | None, source: ImageSource, storage: str | None
) -> list[str]:
    """One that has the image already comes first."""
    nodes = await candidate_nodes(draft, node)
    is_fetched = source.origin and len(nodes) > 1
    file = await holder(draft.api, nodes, storage, "import", source.name) if is_fetched else None
    return sorted(nodes, key=lambda each: not (file and file.node == each))


async def stage(fit: AsyncFit, source: ImageSource, storage: str | None, *, is_ova: bool) -> Staged:
    draft, node = fit.draft, fit.node
    if not source.origin:
        is_disk = ":" in source.name and ":import/" not in source.name
        volume = Volume(source.name, node) if is_disk else await fit.file("import", source.name)
        check_kind(volume.volid, is_ova=is_ova)
        if storage:
            draft.warnings.append(f"image_storage is not used, as {volume} is on a storage already")
        return Staged(volume, is_there=True)
    found = await holder(draft.api, [node], storage, "import", source.name)
    store = found.storage if found else (await place(draft, [node], "import", storage))[1]
    # An upload would overwrite, so a listing that fails has to fail the job.
    files = [found] if found else await list_volumes(draft.api, node, store, "import")
    if found := next((each for each in files if each.filename == source.name), None):
        return Staged(found, is_there=True)
    volume = Volume(f"{store}:import/{source.name}", node)
    fit.coming.add(volume.volid)
    return Staged(volume, is_there=False)


async def add_staging(draft: AsyncDraft, source: ImageSource, staged: Staged) -> None:
    """Add the step, if any, after which the image is there and verified."""
    volume, file = staged.volume, source.file
    checksum = Checksum("sha256", file.sha256) if file else source.checksum
    if file and not staged.is_there:
        await _add_upload(draft, file, volume)
    elif source.url and not staged.is_there:
        await _add_download(
            draft, f"download {volume} on {volume.node}", source.url, volume, checksum
        )
    elif checksum:
        await _add_verification(draft, volume, checksum)
    elif source.url:
        draft.warnings.append(
            f"{volume} is an earlier download from this URL, and is used unverified: to be sure "
            f"of the present image, {giving('checksum', 'sha256:...')}"
        )


async def _add_upload(draft: AsyncDraft, file: LocalImage, volume: Volume) -> None:
    """The step holds the file's digest, so the node refuses a file that has changed since."""

    async def send(api: AsyncApi, runner: AsyncRunner | None = None) -> object:
        with ImageStream(file) as stream:
            source: Any = stream
            tell = runner.tell_sent if runner else None
            upload = Upload(source, name=volume.filename, on_progress=tell)
            return (
                await api.nodes(volume.node)
                .storage(volume.storage)
                .upload.post(
                    content="import",
                    filename=upload,
                    checksum=file.sha256,
                    checksum_algorithm="sha256",
                )
            )

    async def perform(runner: AsyncRunner, action: AsyncAction) -> None:
        await runner.perform(replace(action, send=lambda api: send(api, runner)))

    # The node says no only once it has received all of the file.
    await foresight.require(
        draft, "an upload", f"/storage/{volume.storage}", "Datastore.AllocateTemplate"
    )
    summary = f"upload {file.path.name} as {volume} on {volume.node}"
    await draft.add(summary, send, perform=perform, loses_nothing=True)


async def _add_verification(draft: AsyncDraft, volume: Volume, checksum: Checksum) -> None:
    if volume.volid != f"{volume.storage}:import/{stored_name(volume.filename)}" or (
        volume.filename.endswith(".ovf")
    ):
        draft.give_up("unsupported", f"a node cannot verify {volume}: leave the checksum out")
    api, path = draft.api, f"/nodes/{volume.node}"
    if await foresight.lacks(api, path, "Sys.AccessNetwork") and await foresight.lacks(
        api, "/", "Sys.Modify"
    ):
        draft.block(
            "privilege",
            f"verifying {volume}, which is there already, needs Sys.AccessNetwork on {path}. To "
            "use it unverified, give that volume as the image, without a checksum",
        )
    await _add_download(draft, f"verify {volume} on {volume.node}", _NO_URL, volume, checksum)


async def _add_download(
    draft: AsyncDraft, summary: str, url: str, volume: Volume, checksum: Checksum | None
) -> None:
    keywords = {"content": "import", "filename": volume.filename, **verification(checksum)}

    async def perform(runner: AsyncRunner, action: AsyncAction) -> None:
        try:
            await runner.perform(action)
        except TaskFailedError as error:
            if url == _NO_URL and "checksum mismatch" in error.message:
                error.advice = f"{volume} is another file than was asked for, and is left as it is."
            elif "failed to verify file" in error.message and volume.volid.endswith(".qcow2"):
                error.advice = f"If the image is a raw one, {giving('format', 'raw')}."
            raise

    await draft.add(
        summary,
        lambda api: (
            api.nodes(volume.node).storage(volume.storage).download_url.post(url=url, **keywords)
        ),
        perform=perform,
    )


def verification(checksum: Checksum | None) -> dict[str, Any]:
    return (
        {"checksum": checksum.digest, "checksum_algorithm": checksum.algorithm} if checksum else {}
    )
