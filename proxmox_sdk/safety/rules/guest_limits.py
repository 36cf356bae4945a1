"""The selectors of `protect` and `only`, such as `pool:production`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from proxmox_sdk.core.errors import SettingsError
from proxmox_sdk.core.suggest import did_you_mean

_VALUES = {
    "pool": r"[\w.-]+(/[\w.-]+)*",
    "tag": r"\w[\w+.-]*",
    "node": r"[a-z0-9]([a-z0-9-]*[a-z0-9])?",
    "name": r"[\w.*?-]+",
    "vmid": r"[1-9][0-9]{2,8}(-[1-9][0-9]{2,8})?",
}
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"
_EXAMPLES = "Write pool:production, tag:prod, node:pve1, name:web*, vmid:100 or vmid:100-199."


@dataclass(frozen=True)
class Selector:
    """One way to choose guests. Letter case does not count, and a pool includes its sub-pools."""

    kind: str
    value: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.value}"

    @property
    def ids(self) -> range:
        """Those that a `vmid` selector chooses."""
        first, _, last = self.value.partition("-")
        return range(int(first), int(last or first) + 1)

    def matches(self, value: str) -> bool:
        """Whether it chooses a guest with this pool, tag, node, name or id."""
        value = value.lower()
        if self.kind == "vmid":
            return int(value) in self.ids
        if self.kind == "name":
            return fnmatchcase(value, self.value)
        return value == self.value or (self.kind == "pool" and value.startswith(f"{self.value}/"))


@dataclass(frozen=True)
class Selection:
    """The guests that any of the selectors chooses.

    Attributes:
        source: Where it is set, as in `cluster lab in settings.toml`, if not with the policy.
    """

    selectors: tuple[Selector, ...]
    source: str | None = None

    @classmethod
    def parse(cls, given: object, setting: str, source: str | None = None) -> Selection:
        """From selectors between commas, or a list. `setting` is for the `SettingsError`."""
        texts = list(given) if isinstance(given, list | tuple | set | frozenset) else [given]
        if not all(isinstance(text, str) for text in texts):
            raise SettingsError(f"{setting} takes selectors, not {given!r}", advice=_EXAMPLES)
        items = [_bare(item) for text in texts for item in re.split(r"[,\n]", str(text))]
        # Empty text is what an unset variable leaves, and must not mean that there is no limit.
        if not any(items) or not all(_bare(str(text)) for text in texts):
            raise SettingsError(f"{setting} has an empty selector", advice=_EXAMPLES)
        return cls(tuple(dict.fromkeys(_selector(it, setting) for it in items if it)), source)

    def __str__(self) -> str:
        return ",".join(map(str, self.selectors))


Selectors = str | Sequence[str] | Selection | Sequence[Selection]


def selections(given: object, setting: str) -> tuple[Selection, ...]:
    """Whatever a policy was given, as one selection for each source. Only `()` means none."""
    if isinstance(given, Selection):
        return (given,)
    if given == ():
        return ()
    if given and isinstance(given, tuple | list) and all(isinstance(x, Selection) for x in given):
        return tuple(dict.fromkeys(given))
    return (Selection.parse(given, setting),)


def _bare(text: str) -> str:
    return text.strip().strip(_QUOTES).strip()


def _selector(text: str, setting: str) -> Selector:
    kind, colon, value = (_bare(part).lower() for part in text.partition(":"))
    if not colon or kind not in _VALUES:
        advice = " ".join(filter(None, (colon and did_you_mean(kind, _VALUES), _EXAMPLES)))
        raise SettingsError(f"{setting}: {text[:100]!r} is no selector", advice=advice)
    value = re.sub(r"\s*[-\u2013]\s*", "-", value) if kind == "vmid" else value
    value = value.strip("/") if kind == "pool" else value
    if not re.fullmatch(_VALUES[kind], value, re.ASCII):
        hint = "Only name: takes * and ?. " if {*"*?"} & {*value} else ""
        raise SettingsError(
            f"{setting}: {text[:100]!r} does not name a {kind}",
            advice=f"{hint}Commas go between selectors. {_EXAMPLES}",
        )
    first, _, last = value.partition("-")
    if kind == "vmid" and int(first) > int(last or first):
        raise SettingsError(f"{setting}: the range in {text!r} runs backwards")
    return Selector(kind, value)
