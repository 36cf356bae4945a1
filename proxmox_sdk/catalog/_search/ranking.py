"""Orders operations by the words they share with a query, and by what the query is after."""

from collections import Counter
from itertools import pairwise

from proxmox_sdk.catalog._search.index import Index, Scores, index
from proxmox_sdk.catalog._search.vocabulary import RELATED, VERBS
from proxmox_sdk.catalog._search.words import FILLERS, corrected, split, unified
from proxmox_sdk.catalog.operation import Operation

_METHODS = {verb: methods.split() for methods, verbs in VERBS.items() for verb in verbs.split()}


def ranked(query: str) -> list[Operation]:
    wording = index()
    words = unified([_understood(word, wording) for word in split(query) if not word.isdigit()])
    terms = [word for word in words if word not in FILLERS]
    totals: Scores = Counter()
    for term in dict.fromkeys(terms):
        for operation, score in _term_scores(term, wording).items():
            totals[operation] += score
    for pair in dict.fromkeys(pairwise(terms)):
        for operation, score in wording.scores(" ".join(pair)).items():
            totals[operation] += 0.3 * score
    methods = next((_METHODS[word] for word in words if word in _METHODS), [])
    for operation in totals:
        if operation.method in methods:
            totals[operation] *= 1.3
    return sorted(totals, key=lambda each: (each.is_index, -totals[each], each.id))


def _understood(word: str, wording: Index) -> str:
    if word in wording.words or wording.scores(word):
        return word
    stem = word.rstrip("0123456789")
    return stem if stem != word else corrected(word, wording.words)


def _term_scores(term: str, wording: Index) -> Scores:
    scores = wording.scores(term)
    for other in RELATED.get(term, "").split():
        for operation, score in wording.scores(other).items():
            scores[operation] = max(scores.get(operation, 0), 0.6 * score)
    return scores
