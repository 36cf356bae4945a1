"""Orders operations by the words they share with a query, and by what the query is after.

The weights here, in `index` and in `intent` were chosen on tests/search/tuning_queries.txt.
"""

from collections import defaultdict

from proxmox_sdk.catalog._search.index import Index, index
from proxmox_sdk.catalog._search.intent import Intent
from proxmox_sdk.catalog._search.vocabulary import RELATED, WEAK
from proxmox_sdk.catalog._search.words import FILLERS, corrected, query_words, unified
from proxmox_sdk.catalog.operation import Operation

TextScores = dict[int, float]

_WEAK_TERMS = frozenset(WEAK.split())
_WEAK_SHARE = 0.4
_RELATED_SHARE = 0.7
_SECOND_MATCH_SHARE = 0.15
_PHRASE_SHARE = 0.6
# Below 1, so that one rare word cannot outweigh the rest of a sentence.
_RARITY_POWER = 0.7
_COVERAGE_POWER = 0.6


def ranked(query: str) -> list[Operation]:
    """Every operation that shares a term with the query, best first and directory indexes last."""
    wording = index()
    words = unified([_understood(word, wording) for word in query_words(query)])
    terms = dict.fromkeys(word for word in words if word not in FILLERS)
    scores = _relevance([_text_scores(term, wording) for term in terms], wording)
    intent = Intent(words)

    def place(operation: Operation) -> tuple[bool, float, str]:
        # An index that has synonyms lists real things, such as route maps.
        is_last = operation.is_index and "synonyms" not in operation._facts
        return is_last, -scores[operation] * intent.fit(operation), operation.id

    return sorted(scores, key=place)


def _understood(word: str, wording: Index) -> str:
    if word in wording.words or wording.scores(word):
        return word
    return word.rstrip("0123456789") if word[-1].isdigit() else corrected(word, wording.words)


def _text_scores(term: str, wording: Index) -> TextScores:
    scores = wording.scores(term)
    # However rare a related term is, it must not beat the one that was typed.
    ceiling = max(scores.values(), default=None)
    for other in RELATED.get(term, "").split():
        related = wording.scores(other)
        best = max(related.values(), default=1)
        share = _RELATED_SHARE * min(1, (ceiling or best) / best)
        for text, score in related.items():
            scores[text] = max(scores.get(text, 0), share * score)
    weight = _WEAK_SHARE if term in _WEAK_TERMS else 1
    return {text: weight * score**_RARITY_POWER for text, score in scores.items()}


def _relevance(by_term: list[TextScores], wording: Index) -> dict[Operation, float]:
    """The sum of each term's best matches, and more the more of the terms match well."""
    totals = _phrase_bonuses(by_term, wording)
    coverage: dict[Operation, float] = defaultdict(float)
    for scores in by_term:
        matches: dict[Operation, list[float]] = defaultdict(list)
        for text, score in scores.items():
            for operation, weight in wording.texts[text].weights.items():
                matches[operation].append(weight * score)
        top = max(scores.values(), default=0)
        for operation, found in matches.items():
            best, second, *_ = sorted([*found, 0], reverse=True)
            totals[operation] += best + _SECOND_MATCH_SHARE * second
            coverage[operation] += best / top
    return {each: total * coverage[each] ** _COVERAGE_POWER for each, total in totals.items()}


def _phrase_bonuses(by_term: list[TextScores], wording: Index) -> dict[Operation, float]:
    """For each operation's one text in which most terms meet and least else is said."""
    by_text: dict[int, list[float]] = defaultdict(list)
    for scores in by_term:
        for text, score in scores.items():
            by_text[text].append(score)
    bonuses: dict[Operation, float] = defaultdict(float)
    for text, found in by_text.items():
        length, weights = wording.texts[text]
        together = (sum(found) - max(found) / 2) * min(1, len(found) / length)
        for operation, weight in weights.items():
            bonuses[operation] = max(bonuses[operation], _PHRASE_SHARE * weight * together)
    return bonuses
