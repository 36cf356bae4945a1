"""A storage and the files on it. Disks belong to their guests, and being thin take no room."""

import hashlib
from dataclasses import dataclass, field

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.state.guest import Contents

FILE_BASED = frozenset({"dir", "nfs", "cifs", "cephfs"})
ALWAYS_SHARED = frozenset({"nfs", "cifs", "cephfs", "rbd", "pbs"})
USUAL_CONTENT = {
    **dict.fromkeys(sorted(FILE_BASED), ("backup", "iso", "vztmpl")),
    **dict.fromkeys(("lvm", "lvmthin", "zfspool", "rbd"), ("images", "rootdir")),
    "pbs": ("backup",),
}
_FOLDERS = {"backup": "dump", "iso": "template/iso", "vztmpl": "template/cache"}
_FORMATS = {
    "iso": {".iso": "iso", ".img": "iso"},
    "vztmpl": {
        ".tar.gz": "tgz",
        ".tar.xz": "txz",
        ".tar.zst": "tzst",
        ".tar.bz2": "tbz2",
        ".tar": "tar",
    },
    "import": {".ova": "ova", ".qcow2": "qcow2", ".raw": "raw", ".vmdk": "vmdk"},
}


def file_format(content: str, name: str) -> str | None:
    """`None` if a file of this content cannot have this name."""
    endings = _FORMATS.get(content, {})
    return next((endings[each] for each in endings if name.lower().endswith(each)), None)


def digests_of(data: bytes) -> dict[str, str]:
    names = ("md5", "sha1", "sha224", "sha256", "sha384", "sha512")
    return {name: hashlib.new(name, data, usedforsecurity=False).hexdigest() for name in names}


@dataclass(slots=True)
class File:
    volid: str
    content: str
    format: str
    size: int
    ctime: int
    vmid: int | None = None
    notes: str | None = None
    protected: bool = False
    saved: Contents | None = None
    digests: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Shelf:
    """What one node sees of a storage. Every node sees the same shelf of a shared one."""

    total: int
    used: int
    files: dict[str, File] = field(default_factory=dict)

    def put(self, file: File) -> None:
        if self.used + file.size > self.total:
            raise Refusal(f"unable to write '{file.volid}' - No space left on device")
        self.remove(file.volid)
        self.files[file.volid] = file
        self.used += file.size

    def remove(self, volid: str) -> None:
        if file := self.files.pop(volid, None):
            self.used = max(0, self.used - file.size)


@dataclass(slots=True)
class Storage:
    name: str
    type: str
    content: tuple[str, ...]
    shared: bool
    nodes: tuple[str, ...] | None
    total: int
    first_used: int
    retention: str | None = None
    available: bool = True
    growth: float = 0  # Bytes a day, in its history.
    shelves: dict[str, Shelf] = field(default_factory=dict)

    @property
    def path(self) -> str:
        return "/var/lib/vz" if self.name == "local" else f"/mnt/pve/{self.name}"

    def path_of(self, file: File) -> str:
        folder = _FOLDERS.get(file.content, file.content)
        return f"{self.path}/{folder}/{file.volid.partition('/')[2]}"

    def is_on(self, node: str) -> bool:
        return self.nodes is None or node in self.nodes

    def shelf(self, node: str) -> Shelf:
        place = "" if self.shared else node
        if place not in self.shelves:
            self.shelves[place] = Shelf(self.total, self.first_used)
        return self.shelves[place]

    def activate(self, node: str) -> Shelf:
        if not self.available:
            raise Refusal(f"storage '{self.name}' is not online")
        return self.shelf(node)

    def can_snapshot(self, volid: str) -> bool:
        return volid.endswith(".qcow2") if self.type in FILE_BASED else self.type != "lvm"
