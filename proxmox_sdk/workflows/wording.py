"""Turns what a plan says into what its result says."""

import re

_PAST = {
    "back": "backed",
    "make": "made",
    "overwrite": "overwrote",
    "reset": "reset",
    "shut": "shut",
    "stop": "stopped",
    "take": "took",
}


def in_the_past(summary: str) -> str:
    """A summary has a verb at its start, and can have another after "and"."""
    return re.sub(
        r"(^| and (?=delete |overwrite |prune |start it))([a-z]+) ",
        lambda match: f"{match[1]}{_PAST.get(match[2], match[2].removesuffix('e') + 'ed')} ",
        summary,
    )


def counted(guests: int) -> str:
    return f"{guests} guest{'' if guests == 1 else 's'}"
