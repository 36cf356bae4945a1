"""An image on this machine: what it really holds, and its bytes without their compression."""

import bz2
import gzip
import hashlib
import io
import lzma
import os
import sys
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from proxmox_sdk.core.deadlines import seconds_left
from proxmox_sdk.core.errors import DeadlineError, InvalidRequestError

_CHUNK_BYTES = 2**20
_PACKED = {
    b"\x1f\x8b\x08": "gz",
    b"\xfd7zXZ\0": "xz",
    b"BZh": "bz2",
    b"\x28\xb5\x2f\xfd": "zst",
    b"\x89LZO": "lzo",
    b"PK\x03\x04": "zip",
    b"7z\xbc\xaf": "7z",
}
_OPENERS: dict[str, Callable[[Path], Any]] = {"gz": gzip.open, "xz": lzma.open, "bz2": bz2.open}
_DAMAGE: tuple[type[Exception], ...] = (OSError, EOFError, lzma.LZMAError, zlib.error)
if sys.version_info >= (3, 14):
    from compression import zstd

    _OPENERS["zst"] = zstd.open
    _DAMAGE += (zstd.ZstdError,)
# Where each format has its signature. A raw disk has none.
_SIGNATURES = (
    ("qcow2", 0, b"QFI\xfb"),
    ("vmdk", 0, b"KDMV"),
    ("tar", 257, b"ustar"),
    ("vhd", 0, b"conectix"),
    ("vhdx", 0, b"vhdxfile"),
    ("vdi", 64, b"\x7f\x10\xda\xbe"),
)


@dataclass(frozen=True)
class LocalImage:
    """`format`, `size` and `sha256` are those of what is sent, which is without `packing`."""

    path: Path
    packing: str | None
    format: str
    size: int
    sha256: str


def examine(typed: Path) -> LocalImage:
    path = Path(os.path.expanduser(typed)).absolute()
    start = _read(path, None, None)[0]
    packing = next((name for sign, name in _PACKED.items() if start.startswith(sign)), None)
    if packing and packing not in _OPENERS:
        raise InvalidRequestError(
            f"{path.name} is packed as .{packing}, and only .{', .'.join(_OPENERS)} are unpacked",
            advice="Unpack it yourself, and give that file.",
        )
    head, size, sha256 = _read(path, packing, "sha256")
    if not size:
        raise InvalidRequestError(f"{path.name} is empty")
    format = next((name for name, at, sign in _SIGNATURES if head.startswith(sign, at)), "raw")
    return LocalImage(path, packing, format, size, sha256)


def digest_of(image: LocalImage, algorithm: str) -> str:
    """That of the file as it is, which is what its publisher lists."""
    if algorithm == "sha256" and not image.packing:
        return image.sha256
    return _read(image.path, None, algorithm)[2]


def _read(path: Path, packing: str | None, algorithm: str | None) -> tuple[bytes, int, str]:
    """The first bytes and, with an algorithm, the size and the digest."""
    try:
        if not path.is_file():
            raise InvalidRequestError(f"there is no file at {path}")
        with _open(path, packing) as file:
            head = chunk = file.read(_CHUNK_BYTES)
            if algorithm is None:
                return head, 0, ""
            digest, size = hashlib.new(algorithm, usedforsecurity=False), 0
            while chunk:
                if seconds_left() == 0:
                    raise DeadlineError(f"the time ran out while reading {path.name}")
                digest.update(chunk)
                size += len(chunk)
                chunk = file.read(_CHUNK_BYTES)
    except _DAMAGE as error:
        raise InvalidRequestError(f"cannot read {path}: {error}") from None
    return head, size, digest.hexdigest()


def _open(path: Path, packing: str | None) -> Any:
    return _OPENERS[packing](path) if packing else path.open("rb")


class ImageStream(io.BufferedIOBase):
    """The bytes to send. It knows their number, which a decompressor finds only by reading all."""

    def __init__(self, image: LocalImage) -> None:
        self._image = image
        self._file: Any = None

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        """Only to the start, or to the end to learn the size."""
        if self._file:
            self._file.close()
        self._file = None
        return self._image.size if whence == os.SEEK_END else 0

    def read(self, size: int | None = -1, /) -> bytes:
        try:
            self._file = self._file or _open(self._image.path, self._image.packing)
            return bytes(self._file.read(size))
        except _DAMAGE as error:
            raise OSError(str(error)) from None

    def close(self) -> None:
        self.seek(0)
        super().close()
