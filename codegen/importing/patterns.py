"""Rewrites Perl's regular expressions for Python's `re`."""

import re
import warnings

from codegen.generator_error import CodegenError

_POSIX_CLASSES = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "lower": "a-z",
    "space": r"\s",
    "upper": "A-Z",
    "xdigit": "0-9a-fA-F",
}
_PERL_ONLY = re.compile(
    r"\\.|\(\?\^(?P<flags>[a-z]*):|\(\?<(?P<group>\w+)>|\[:(?P<posix>\w+):\]", re.DOTALL
)


def python_pattern(perl: str) -> str:
    pattern = _PERL_ONLY.sub(_rewrite, perl)
    try:
        with warnings.catch_warnings(action="ignore", category=FutureWarning):
            re.compile(pattern)
    except re.error as error:
        raise CodegenError(f"cannot translate the pattern {perl!r}: {error}") from error
    return pattern


def _rewrite(found: re.Match[str]) -> str:
    if found["flags"] is not None:
        return "(?" + "".join(flag for flag in found["flags"] if flag in "imsx") + ":"
    if found["group"]:
        return "(?:"
    if found["posix"]:
        if found["posix"] not in _POSIX_CLASSES:
            raise CodegenError(f"cannot translate the character class {found[0]}")
        return _POSIX_CLASSES[found["posix"]]
    return r"\Z" if found[0] == r"\z" else found[0]
