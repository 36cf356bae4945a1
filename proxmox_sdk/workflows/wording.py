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
        r"^[a-z]+|(?<=^stop and )[a-z]+|(?<= and )(start(?= it$)|prune(?= its ))",
        lambda verb: _PAST.get(verb[0], f"{verb[0].removesuffix('e')}ed"),
        summary,
    )


def counted(guests: int) -> str:
    return f"{guests} guest{'' if guests == 1 else 's'}"
