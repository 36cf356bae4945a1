"""A VM's notes say which image it came from, so that a repeat of its job can tell."""

import re
from dataclasses import dataclass
from typing import Self

from proxmox_sdk.workflows.jobs.images.image_source import ImageSource
from proxmox_sdk.workflows.volumes import Volume, named

_LINE = r"(?m)^(\S+) (\S+) was made from (\S+)(?:, source (\S+?))?(?:, verified as (\S+?))?\.$"


@dataclass(frozen=True)
class Provenance:
    """`noun` and `name` tell the guest that the job made from a clone, which has the same notes."""

    noun: str
    name: str
    volid: str
    origin: str | None
    checksum: str | None

    @classmethod
    def of(cls, noun: str, name: str, source: ImageSource, volume: Volume) -> Self:
        checksum = str(source.checksum) if source.checksum else None
        return cls(noun, name, volume.volid, source.origin, checksum)

    @classmethod
    def read(cls, notes: str | None) -> Self | None:
        lines = list(re.finditer(_LINE, (notes or "").replace("\r", "")))
        return cls(*lines[-1].groups()) if lines else None

    def below(self, notes: str | None) -> str:
        origin = f", source {self.origin}" if self.origin else ""
        verified = f", verified as {self.checksum}" if self.checksum else ""
        line = f"{self.noun} {self.name} was made from {self.volid}{origin}{verified}."
        return f"{notes.rstrip()}\n\n{line}" if notes else line

    def is_from(self, source: ImageSource) -> bool:
        if source.file and source.origin == self.origin:
            return True
        if source.checksum:
            return str(source.checksum) in (self.checksum, self.origin)
        if source.origin:
            return source.origin == self.origin
        return bool(source.name and named([Volume(self.volid, "")], source.name))
