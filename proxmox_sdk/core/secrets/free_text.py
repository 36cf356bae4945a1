"""Finds secrets inside free text, such as notes, options, logs and errors, in linear time."""

import re
from collections.abc import Iterator

MASK = "***"
SERVER_MASK = "*" * 10

Span = tuple[int, int]

# Most text has none of these, and is not looked at further.
_HINT = r"(?i)://|pass|pw|psk|kennwort|secret|token|key|credential|bearer|authoriz|\$|PVE"

# The first group of each is the secret.
_URL_SECRETS = (
    r"(?<!ssh)://([^/\s]+)@",
    r"://([^/\s:@]{1,100}:(?!\d+/)[^\s@]{1,200}|[^/\s:@]{1,100}:[^/\s]+)@",
    r"(?i)[?&][\w-]{0,40}(?:token|key|secret|password|sig|signature|credential)=([^&\s]+)",
)
_KNOWN_FORMS = (
    r"(?:PVEAPIToken[= ][^\s=]{1,200}=|PVEAuthCookie=)([^\s'\",;<>]+)",
    r"\bPVE[A-Z]{0,20}:\S{0,200}?[0-9A-F]{8}::([^\s'\",;<>]+)",
    r"@[\w.-]{1,64}![\w.-]{1,64}=([0-9a-f]{8}-[0-9a-f-]{27})",
    r"(?i)\bauthorization[\"']?: ?[\"']?(?:basic|bearer|token) ([^\s'\",;<>]+)",
    r"\bBearer ([\w.~+/=-]{16,})",
    r"\$(?:[1567y]|2[abxy])\$([\w./=]{1,64}\$[\w./$]{20,}|\*{3})",
    r"\bsecret,(?:[^\s,]{1,100},){0,5}data=((?:[^\s,]|,,)+)",
)
_PRIVATE_KEY = r"(?s)-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----(.*?)(?:-----END|\Z)"

# A name and what joins it to a value: `a=`, `"a": `, `**a:** `, `--a ` and the like.
_LABEL = r"""(?x)
    (?<![\w.!-]) (?P<name>[\w.-]{2,80}+)
    (?: (?:\\?["'`]|\*\*)? [ \t]{0,9} (?P<sign>=>?|:) (?:\*\*(?=[ \t]))? (?P<gap>[ \t]*) | [ \t]+ )
"""
_PHRASE = r"pass(?:word|wd|wort|phrase)|kennwort|(?<![a-z])(?:pass|pwd?|psk)"
_SECRET_NAME = rf"""(?ix)
    (?: {_PHRASE} | secret | token | credentials?
      | (?:access|api|auth|client|encryption|hmac|preshared|private|secret|wep|wireless)[_-]?key
    )\d*\Z
"""
_SECRET_VARIABLE = r"(?i)(?:password|passwd|secret)[_.](?!file|path|id\Z|name|len)"
# What follows such a word in a sentence, or in the server's complaint about a parameter.
_PROSE = r"""(?x)
    (?: and|are|can|cannot|does|expired|failed|for|from|has|invalid|is|may|missing|must|needs|no|not
      | or|permission|property|takes|the|to|too|type|unable|value|was|with
      | Is[ ]a | No[ ]such | Permission )[ ]
"""
_NEXT_KEY = r"[,;&][\w.-]{1,40}="
_QUOTED = r"""\\"((?:(?!\\").)*)|"((?:[^"\\\n]|\\.)*)|'([^'\n]*)|`([^`\n]*)"""
_WORD = rf"((?:(?!{_NEXT_KEY})[^\s\0])+)"
_REST_OF_LINE = rf"((?:(?!{_NEXT_KEY})[^\r\n\0])+)"
_FEW_WORDS = r"[\s#>*`|+-]*(?:[^\W_]+ ){0,3}[*`]*"

_A_MASK = r"(?:\*{10}|\*{3})(?![*\w])"
_MASK_AS_ITEM = rf"=[\"']?{_A_MASK}|[:/]{_A_MASK}@|(?:\A|[,;\0]){_A_MASK}(?:[,;\0]|\Z)"


def masked_text(text: str) -> str:
    """The text with `***` for each login in a URL, labelled password, token or private key."""
    return _replaced(text, _secrets(text)) if re.search(_HINT, text) else text


def masked_urls(text: str) -> str:
    """The text with only the logins and signatures in its URLs masked."""
    return _replaced(text, _matches(_URL_SECRETS, text)) if "://" in text else text


def is_mask(text: str) -> bool:
    return text.strip() in (MASK, SERVER_MASK)


def holds_mask(text: str) -> bool:
    """Whether the text is our mask or Proxmox VE's, or has one where a value or a secret goes.

    Markdown's `***bold***`, a rule of stars and a `*** banner ***` are not masks.
    """
    if MASK not in text:
        return False
    if is_mask(text) or re.search(_MASK_AS_ITEM, text):
        return True
    return any(is_mask(text[start:end]) for start, end in _secrets(text))


def names_a_secret(name: str) -> bool:
    return re.search(_SECRET_NAME, name[-80:]) is not None


def _replaced(text: str, spans: Iterator[Span]) -> str:
    parts, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            parts += [text[done:start], SERVER_MASK if text[start:end] == SERVER_MASK else MASK]
        done = max(done, end)
    return "".join([*parts, text[done:]])


def _secrets(text: str) -> Iterator[Span]:
    if "://" in text:
        yield from _matches(_URL_SECRETS, text)
    yield from _matches(_KNOWN_FORMS, text)
    # Line by line, as a log's lines are counted.
    for key in re.finditer(_PRIVATE_KEY, text):
        yield from (line.span() for line in re.compile(r"\S+").finditer(text, *key.span(1)))
    yield from _labelled(text)


def _matches(patterns: tuple[str, ...], text: str) -> Iterator[Span]:
    return (found.span(1) for pattern in patterns for found in re.finditer(pattern, text))


def _labelled(text: str) -> Iterator[Span]:
    labels, position = re.compile(_LABEL), 0
    while label := labels.search(text, position):
        position = label.end()
        if not _is_secret_label(label):
            continue
        # What is masked already ends there, so that masking twice hides no more.
        unquoted = _REST_OF_LINE if _takes_the_line(label) else _WORD
        value = re.compile(rf"({_A_MASK})|{_QUOTED}|{unquoted}").match(text, position)
        if value and value.lastindex and value[value.lastindex]:
            position = value.end()
            yield value.span(value.lastindex)


def _is_secret_label(label: re.Match[str]) -> bool:
    name, sign = label["name"], label["sign"]
    following = label.string[label.end() : label.end() + 20]
    if sign and sign != ":":
        is_other = name == "PVEAPIToken" or (name == "PWD" and following.startswith("/"))
        is_empty = label["gap"] and label.string[label.start("sign") - 1] not in " \t"
        is_secret = names_a_secret(name) or re.search(_SECRET_VARIABLE, name)
        return bool(is_secret) and not is_other and not is_empty
    if not names_a_secret(name) or re.match(_PROSE, following):
        return False
    if sign:
        if label.string[label.start() - 1 : label.start()] == "/":
            return False  # A file that an error names, such as /etc/passwd.
        # A volume's id looks the same, and a storage may well be named `secret`.
        return bool(label["gap"] or following.startswith(('"', "\\")) or _is_phrase(name))
    if following.startswith("-"):
        return False
    return name.startswith(("-", "wpa-", "wireless-")) or name.lower() == "psk"


def _takes_the_line(label: re.Match[str]) -> bool:
    """A password may hold spaces, where it has a line to itself."""
    name, start = label["name"], label.start()
    if label["sign"] not in (":", None) or name.startswith("-") or not _is_phrase(name):
        return False
    before = label.string[max(start - 80, 0) : start].rpartition("\n")[2]
    return len(before) < 80 and re.fullmatch(_FEW_WORDS, before) is not None


def _is_phrase(name: str) -> bool:
    return re.search(rf"(?i)(?:{_PHRASE})\d*\Z", name) is not None
