"""Putting ISOs, images and OVAs on a storage. Nothing is really fetched, or kept."""

import re
import time

from proxmox_sdk.testing.refusals import NotModelled, Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.storage import FILE_BASED, File, Storage, digests_of, file_format
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import MIB

_DOWNLOAD_SIZE = 128 * MIB
_IMAGES = (
    "alpine-3.22-default_20250617_amd64.tar.xz",
    "debian-12-standard_12.12-1_amd64.tar.zst",
    "debian-13-standard_13.1-2_amd64.tar.zst",
    "rockylinux-9-default_20240912_amd64.tar.xz",
    "ubuntu-24.04-standard_24.04-2_amd64.tar.zst",
)


def _new_file(call: Call, content: str, name: str, size: int) -> tuple[Storage, File]:
    storage = call.world.storage(call["storage"], call.node)
    if storage.type not in FILE_BASED:
        raise Refusal(f"can't upload to storage type '{storage.type}'")
    name = re.sub(rb"[^\w.-]", b"_", re.split(r"[/\\]", name)[-1].encode()).decode()
    format = file_format(content, name)
    if format is None:
        raise invalid({"filename": "wrong file extension"})
    if content not in storage.content:
        raise Refusal(f"storage '{storage.name}' does not support '{content}' content")
    storage.activate(call.node)
    return storage, File(
        f"{storage.name}:{content}/{name}", content, format, size, int(time.time())
    )


def _verify(call: Call, task: Task, got: str | None) -> None:
    if expected := call.get("checksum"):
        if got != expected.lower():
            raise Refusal(f"checksum mismatch: got '{got}' != expect '{expected}'")
        task.log.append("calculating checksum...OK, checksum verified")


@handles("node_storage_upload_post", takes="checksum checksum-algorithm content filename")
def upload(call: Call) -> str:
    received = call.upload
    if received is None:
        raise Refusal("missing temporary file name")
    storage, file = _new_file(call, call["content"], call["filename"], received.size)
    if received.checksum:
        file.digests[call["checksum-algorithm"]] = received.checksum

    def work(task: Task) -> Steps:
        yield
        _verify(call, task, received.checksum)
        storage.activate(call.node).put(file)
        task.log += [f"target file: {storage.path_of(file)}", f"file size is: {file.size}"]
        task.log.append("finished file import successfully")

    return call.start("imgcopy", work)


@handles(
    "node_storage_download_url_post",
    takes="checksum checksum-algorithm compression content filename url verify-certificates",
)
def download(call: Call) -> str:
    data = call.world.downloads.get(call["url"])
    size = _DOWNLOAD_SIZE if data is None else len(data)
    storage, file = _new_file(call, call["content"], call["filename"], size)
    file.digests = {} if data is None else digests_of(data)
    algorithm = call.get("checksum-algorithm")
    if algorithm and algorithm not in storage.shelf(call.node).files.get(file.volid, file).digests:
        raise NotModelled("the checksum of a file whose data add_download() or add_file() lacks")
    return _fetch(call, storage, file, may_exist=bool(algorithm))


@handles("node_aplinfo_get")
def image_index(call: Call) -> list[Row]:
    return [
        {
            "template": name,
            "package": (parts := name.split("_"))[0],
            "version": parts[1],
            "os": parts[0].rpartition("-")[0],
            "headline": f"Container image of {parts[0].rpartition('-')[0]}",
            "architecture": "amd64",
            "section": "system",
            "type": "lxc",
        }
        for name in _IMAGES
    ]


@handles("node_aplinfo_post", takes="storage template")
def download_image(call: Call) -> str:
    if call["template"] not in _IMAGES:
        raise invalid({"template": "no such template"})
    storage, file = _new_file(call, "vztmpl", call["template"], _DOWNLOAD_SIZE)
    return _fetch(call, storage, file, may_exist=True)


def _fetch(call: Call, storage: Storage, file: File, may_exist: bool) -> str:
    def work(task: Task) -> Steps:
        path, old = storage.path_of(file), storage.shelf(call.node).files.get(file.volid)
        if old and not may_exist:
            raise Refusal(f"refusing to override existing file '{path}'")
        task.log.append(f"downloading to {path}")
        yield
        if call.get("compression") and file.content != "iso":
            raise Refusal(f"decompression not supported for {file.content}")
        # A file that is there is verified, and never fetched again.
        _verify(call, task, (old or file).digests.get(call.get("checksum-algorithm")))
        storage.activate(call.node).put(old or file)
        task.log.append(f"download of '{path}' finished")

    return call.start("download", work, file.volid.partition("/")[2])
