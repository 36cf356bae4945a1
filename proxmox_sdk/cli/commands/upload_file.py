"""`upload`, which sends a local file and so is no job."""

from pathlib import Path
from typing import Annotated

import typer

from proxmox_sdk import InvalidRequestError, Upload
from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.arguments.parsing import Definition
from proxmox_sdk.cli.changes import asking, task_wait
from proxmox_sdk.cli.command_session import session_of
from proxmox_sdk.cli.output.progress import meter
from proxmox_sdk.workflows.preflight.placement_blocking import how_to_enable, storages
from proxmox_sdk.workflows.volumes import FileContent, content_of, stored_name


def upload(
    ctx: typer.Context,
    file: Annotated[Path, opt.argument("FILE", "The local file.", exists=True, dir_okay=False)],
    storage: Annotated[str, opt.argument("STORAGE", "Where to put it.")],
    node: Annotated[
        str | None, opt.text("--node", "NODE", "Needed where each node has its own such storage.")
    ] = None,
    filename: Annotated[
        str | None, opt.text("--filename", "NAME", "Its name on the storage.")
    ] = None,
    content: Annotated[
        FileContent | None, typer.Option("--content", help="Its kind. By default, from its name.")
    ] = None,
    timeout: opt.Timeout = None,
) -> None:
    """The node verifies the file's SHA-256. Replacing a file asks first."""
    session, name = session_of(ctx), stored_name(filename or file.name)
    content = content or content_of(name)
    if content is None:
        raise typer.BadParameter(f"the name {name} does not say what it holds: add --content")
    if node is None:
        rows = session.pve.cluster.resources.get(type="storage")
        found = [row for row in rows if row.storage == storage and row.status == "available"]
        if not found:
            raise InvalidRequestError(f"no node has a storage {storage} available")
        if len(found) > 1 and not found[0].shared:
            nodes = ", ".join(sorted(str(row.node) for row in found))
            raise typer.BadParameter(f"{nodes} each have their own {storage}: add --node")
        node = found[0].node
    place = session.pve.nodes(node).storage(storage)
    if content == "import" and storage not in storages(session.pve, str(node), content):
        raise InvalidRequestError(
            f"{node} has no storage {storage} that takes disk images and OVAs",
            advice=how_to_enable(session.pve, str(node), content, storage),
        )
    volid = f"{storage}:{content}/{name}"
    if any(row.volid == volid for row in place.content.get(content=content)):
        asking.confirm(session, f"replace {volid} on {node}")
    session.stop_asking()
    with meter(f"upload {name}") as shown:
        source = Upload(file.absolute(), name=name, on_progress=shown.transfer, checksum="sha256")
        task = place.upload.post(content=content, filename=source)
    task_wait.finish(session, task, timeout, summary=f"uploaded {volid} to {node}")


COMMANDS = {"upload": Definition(upload)}
