"""What a job was given as its image: a URL, a file on this machine or a volume."""

import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.core.files.download import HASH_BY_LENGTH
from proxmox_sdk.core.spelling import giving
from proxmox_sdk.workflows.jobs.images.local_image import LocalImage, digest_of, examine
from proxmox_sdk.workflows.volumes import Volume, stored_name

_PACKED = r"(?i)\.(gz|tgz|xz|bz2|zst|lzo|zip|7z|tar)$"
_DISK_FORMATS = ("qcow2", "raw", "vmdk")


class Checksum(NamedTuple):
    algorithm: str
    digest: str

    def __str__(self) -> str:
        return f"{self.algorithm}:{self.digest}"


@dataclass(frozen=True, repr=False)
class ImageSource:
    """With neither `url` nor `file`, `name` is a volume's id or the start of its name.

    Attributes:
        name: Its name on the storage.
        origin: The same for the same URL or content, and never a secret.
        checksum: The one that was given.
    """

    name: str
    origin: str | None
    checksum: Checksum | None
    url: str | None = None
    file: LocalImage | None = None


def checksum_in(typed: str | None) -> Checksum | None:
    """It may have its algorithm before it, or be a line of a file such as SHA256SUMS."""
    if typed is None:
        return None
    found = re.fullmatch(
        r"(?:(md5|sha-?[0-9]+)(?:sum)?\s*(?:\(.*\)\s*)?[:=]\s*)?([0-9a-f]+)(?:[ \t]+\S.*)?",
        typed.strip().strip("'\"").lower(),
    )
    if not found or len(found[2]) not in HASH_BY_LENGTH:
        raise InvalidRequestError("a checksum is an MD5, SHA-1 or SHA-2 digest in hex")
    algorithm = HASH_BY_LENGTH[len(found[2])]
    if found[1] and found[1].replace("-", "") != algorithm:
        raise InvalidRequestError(f"the checksum has the length of {algorithm}, not of {found[1]}")
    return Checksum(algorithm, found[2])


def checked_url(typed: str) -> str:
    """The URL stays out of these messages, as it may hold a login."""
    url = re.sub(r"(?i)^https?://", lambda scheme: scheme[0].lower(), typed.strip())
    if not url.startswith(("http://", "https://")):
        raise InvalidRequestError("a URL starts with http:// or https://")
    if re.search(r"://[^/]*\s", url):
        raise InvalidRequestError("a URL has no space in its host or login: write it as %20")
    return url


def path_of(url: str) -> str:
    try:
        parts = urlsplit(url)
        _ = parts.port  # A password with a slash in it leaves its start here.
    except ValueError:
        raise InvalidRequestError("the URL's host or login cannot be read") from None
    return unquote(parts.path).rstrip("/")


def read_source(
    image: str | Path | Volume, checksum: str | None, *, is_ova: bool, format: str | None = None
) -> ImageSource:
    """Only a path object is opened. Text may come from a caller on another machine."""
    wanted = checksum_in(checksum)
    if format not in (None, *_DISK_FORMATS):
        raise InvalidRequestError(f"format is one of {', '.join(_DISK_FORMATS)}")
    if isinstance(image, os.PathLike):
        return _from_file(examine(image), wanted, is_ova, format)
    text = str(image).strip().strip("'\"")
    if "://" in text or "@" in text:
        return _from_url(checked_url(text), wanted, is_ova, format)
    if format:
        raise InvalidRequestError("a volume has its own format: leave format out")
    if re.match(r"[~.]|[A-Za-z]:[/\\]|[^:]*[/\\]", text):
        raise InvalidRequestError(
            "the image is neither a URL nor a volume such as local:import/NAME, and text is never "
            "opened as a file",
            advice="A script passes a local file as a Path. Otherwise, give a URL or upload it.",
        )
    if re.match(r"[^:]+:(iso|vztmpl|backup|snippets)/", text):
        raise InvalidRequestError(
            f"Proxmox VE imports only from a storage's import content or a VM's disk, not {text}",
            advice="Give the image's URL, and it is fetched to the right place.",
        )
    return ImageSource(text, None, wanted)


def check_kind(name: str, *, is_ova: bool) -> None:
    if name.endswith((".ova", ".ovf")) and not is_ova:
        raise InvalidRequestError(f"{name} is a whole VM: the job for it is import_vm")
    if is_ova and not name.endswith((".ova", ".ovf")):
        raise InvalidRequestError(f"{name} is no OVA: the job for a disk image is create_template")


def _from_url(url: str, checksum: Checksum | None, is_ova: bool, format: str | None) -> ImageSource:
    name = stored_name(path_of(url))
    if packed := re.search(_PACKED, name):
        raise InvalidRequestError(
            f"a node unpacks only ISOs, so it cannot import an image that is packed as {packed[0]}",
            advice="Give the URL of an unpacked image. Or download this one and give the local "
            "file, which is unpacked on the way if it is a .gz, .xz or .bz2 of the image alone.",
        )
    suffix = Path(name).suffix.lower()[1:]
    if suffix in ("ova", "img", *_DISK_FORMATS):
        check_kind(name.lower(), is_ova=is_ova)
    # The node refuses a file that is no qcow2. Taken as raw, any file would pass, and not boot.
    format = "ova" if is_ova else format or {"img": "qcow2"}.get(suffix, suffix)
    if format not in ("ova", *_DISK_FORMATS):
        raise InvalidRequestError(
            "the URL does not end in .qcow2, .img, .raw or .vmdk",
            advice=f"If it is such an image all the same, {giving('format', 'qcow2')}.",
        )
    place = re.sub(r"://[^/]*@", "://", url.partition("#")[0])
    key = hashlib.sha256(place.encode(errors="replace")).hexdigest()[:16]
    stored = _marked(name, checksum.digest if checksum else key, format)
    return ImageSource(stored, f"url:{key}", checksum, url=url)


def _from_file(
    file: LocalImage, checksum: Checksum | None, is_ova: bool, format: str | None
) -> ImageSource:
    label = file.path.name
    if checksum and (found := digest_of(file, checksum.algorithm)) != checksum.digest:
        raise InvalidRequestError(f"checksum mismatch: {label} has {checksum.algorithm}:{found}")
    name = re.sub(_PACKED, "", stored_name(label))
    named = format or Path(name).suffix.lower()[1:]
    is_archive = file.format == "tar"
    check_kind(name.lower() if is_archive and named == "ova" else label, is_ova=is_ova)
    if is_ova != is_archive or file.format not in ("tar", *_DISK_FORMATS):
        raise InvalidRequestError(
            f"{label} is a {file.format} file, not {'an OVA' if is_ova else 'qcow2, raw or vmdk'}",
            advice=None if is_ova else "Take the disk out of it, or convert it with qemu-img.",
        )
    if (
        not is_ova
        and named != file.format
        and (format or (file.format == "raw" and named != "img"))
    ):
        raise InvalidRequestError(
            f"{label} is not a disk image of the format that its name or format says",
            advice=f"If it is a {file.format} one, {giving('format', file.format)}.",
        )
    stored = _marked(name, file.sha256, "ova" if is_ova else file.format)
    return ImageSource(stored, f"sha256:{file.sha256}", checksum, file=file)


def _marked(name: str, key: str, format: str) -> str:
    """Each week's image has the same name at its publisher's, and must not on the storage."""
    stem = re.sub(r"(?i)\.(ova|img|qcow2|raw|vmdk)$", "", name).strip(".-")
    return f"{stem[:150] or 'image'}-{key[:12]}.{format}"
