"""Turns text into terms, the same way for queries and for the wording."""

import re
from collections.abc import Mapping
from string import ascii_lowercase

from proxmox_sdk.catalog._search.vocabulary import FILLER, SAME
from proxmox_sdk.core.suggest import nearest

FILLERS = frozenset(FILLER.split())
_TERMS = {tuple(form.split()): term for term, forms in SAME.items() for form in forms.split(", ")}
_PHRASE_STARTS = {form[0] for form in _TERMS if len(form) > 1}
_LONGEST_PHRASE = max(map(len, _TERMS))
SPELLINGS = frozenset(word for form in _TERMS for word in form)
_LONGEST_WORD = 30
_AMOUNT = re.compile(r"\d+([kmgt]i?b?|[ap]m)?")
_PARTED = re.compile(
    r"\b(turn|switch|power|shut|back|roll|spin|bring)((?: (?!(?:on|off|up|down|back)\b)\w+){1,4})"
    r" (off|up|down|back|on(?=$| again| for))\b"
)


def split(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def unified(words: list[str]) -> list[str]:
    """The words, with each synonym or phrase of the vocabulary replaced by its term."""
    result = []
    position = 0
    while position < len(words):
        length = _LONGEST_PHRASE if words[position] in _PHRASE_STARTS else 1
        while length > 1 and tuple(words[position : position + length]) not in _TERMS:
            length -= 1
        result.append(_TERMS.get(tuple(words[position : position + length]), words[position]))
        position += length
    return result


def terms(text: str) -> list[str]:
    return [term for term in unified(split(text)) if term not in FILLERS]


def query_words(query: str) -> list[str]:
    """Without ids and sizes, and with a verb's particle beside it: "shut down the VM"."""
    text = " ".join(split(re.sub("n['\N{RIGHT SINGLE QUOTATION MARK}]t\\b", " not", query)))
    return [word for word in _PARTED.sub(r"\1 \3\2", text).split() if not _AMOUNT.fullmatch(word)]


def corrected(word: str, known: Mapping[str, int]) -> str:
    """The commonest known word that is one slip away, or nearly that for a long word."""
    if not 3 <= len(word) <= _LONGEST_WORD:
        return word
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1]
    if len(word) > 3:
        slips += [head + tail[1:] for head, tail in cuts[1:]]
        slips += [head + letter + tail for head, tail in cuts[1:] for letter in ascii_lowercase]
    # A short word is one letter from too many others.
    if len(word) > 5:
        slips += [head + letter + tail[1:] for head, tail in cuts for letter in ascii_lowercase]
    found = [slip for slip in slips if slip in known]
    if not found and len(word) > 7:
        found = nearest(word, (each for each in known if each[:2] == word[:2]), cutoff=0.82)[:1]
    return max(found, key=known.__getitem__, default=word)
