"""What a declaration says about a job besides its code.

The generator reads these from the source without running it, so write them as literals.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Required, TypedDict

if TYPE_CHECKING:
    from proxmox_sdk.catalog.declared_jobs import Holds, Section
    from proxmox_sdk.catalog.risk import Risk


@dataclass(frozen=True)
class Help:
    """Goes into `Annotated` with the type of each parameter.

    Attributes:
        text: For docstrings, `--help`, tools and the reference alike, so it is short.
        holds: What the value is, where a surface has to know more than its type.
        flag: The command's flag, where that is not the name with dashes. A switch can name its
            opposite after a slash.
        in_tools: Its name in MCP, where a tool needs a clearer one. Its own is accepted too.
        is_for_scripts: Whether the command and MCP leave it out.
    """

    text: str
    _: KW_ONLY
    holds: Holds | None = None
    flag: str | None = None
    in_tools: str | None = None
    is_for_scripts: bool = False


class Facts(TypedDict, total=False):
    """The keywords of a job's decorator. `catalog.Job` says what each means.

    In an operation's id, `*_` stands for both `qemu_` and `lxc_`.
    """

    section: Required[Section]
    operations: Required[Sequence[str]]
    privileges: Required[str]
    risk: Risk
    interrupts: bool
    replaces: Sequence[str]
    only_with: Sequence[str]
    also_reads: Sequence[str]
    synonyms: str
    command: str | None
    example: str
    tool: str
    bulk: str
    bulk_arguments: Mapping[str, str]
    needs_one_of: Sequence[str]
