"""How a line of the audit log is tied to the lines before it.

A linked line ends in the field `chain`, and that in `hash`: the SHA-256 of the line's bytes up to
there. A loose line has none. It is from the first release, or is what a killed writer left, and the
next linked line of its file covers it.
"""

import codecs
import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

_CHAIN = b',"chain":{"n":'
_LINK = re.compile(
    rb',"chain":\{"n":(\d{1,18}),"prev":"([0-9a-f]{64}|)"(,"first":true)?'
    rb'(?:,"loose":"([0-9a-f]{64})")?(?:,"amends":"([0-9a-f]{64})")?,"hash":"([0-9a-f]{64})"\}\}'
)
_HASH_BYTES = len(',"hash":""}}') + 64


class Place(NamedTuple):
    """What comes before a line in its file: a linked line's hash, and then some loose lines."""

    after: str = ""
    loose: str = ""

    def amendment(self, misplaced: str) -> str:
        """What a later line holds to say that the line with this hash has landed here."""
        return hashlib.sha256(f"{misplaced}:{self.after}:{self.loose}".encode()).hexdigest()


class Link(NamedTuple):
    """`is_first` marks the first linked line of a file, whose `prev` is in an older one."""

    number: int
    prev: str
    is_first: bool
    loose: str
    amends: str
    hash: str

    @property
    def place(self) -> Place:
        """Where its writer meant it to land."""
        return Place("" if self.is_first else self.prev, self.loose)


class LooseLines:
    def __init__(self) -> None:
        self.count = 0
        self._hash = hashlib.sha256()

    def add(self, text: bytes) -> None:
        self.count += 1
        self._hash.update(text + b"\n")

    @property
    def digest(self) -> str:
        return self._hash.hexdigest() if self.count else ""


def bare(text: bytes) -> bytes:
    """A line without what an editor may change around it, which no hash covers."""
    return text.removeprefix(codecs.BOM_UTF8).strip()


def link_of(text: bytes) -> Link | None:
    found = _LINK.fullmatch(text, max(text.rfind(_CHAIN), 0))
    if found is None:
        return None
    number, prev, first, loose, amends, own = found.groups(b"")
    return Link(
        int(number), prev.decode(), bool(first), loose.decode(), amends.decode(), own.decode()
    )


def hash_of(text: bytes) -> str:
    """The hash that a linked line should have."""
    return hashlib.sha256(text[:-_HASH_BYTES]).hexdigest()


def linked(line: Mapping[str, Any], number: int, prev: str, place: Place, amends: str) -> bytes:
    extras = {"first": not place.after, "loose": place.loose, "amends": amends}
    chain = {"n": number, "prev": prev} | {name: it for name, it in extras.items() if it}
    fields = {name: value for name, value in line.items() if name != "chain"} or {"id": None}
    start = json.dumps(fields | {"chain": chain}, separators=(",", ":")).encode()[:-2]
    return b'%s,"hash":"%s"}}' % (start, hashlib.sha256(start).hexdigest().encode())


def is_amendment(line: Mapping[str, Any]) -> bool:
    """Such a line serves the chain, and tells of no call."""
    return isinstance(chain := line.get("chain"), dict) and "amends" in chain
