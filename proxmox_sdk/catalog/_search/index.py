"""The wording of every operation, in SQLite's full-text index."""

import re
import sqlite3
from collections import Counter
from functools import cache
from threading import Lock

from proxmox_sdk.catalog._search.vocabulary import RELATED
from proxmox_sdk.catalog._search.words import FILLERS, SPELLINGS, terms
from proxmox_sdk.catalog.data import document
from proxmox_sdk.catalog.lookup import operations
from proxmox_sdk.catalog.operation import PLACEHOLDER, Operation

Scores = dict[Operation, float]

# BM25 marks a long row down, so the long texts have tables of their own.
# Each has its share of a score, and the weights of its columns.
_TABLES = {
    "wording": (1.0, {"summary": 1.5, "synonyms": 1.0, "path": 1.0}),
    "notes": (0.35, {"details": 1.0, "tags": 1.0}),
    "parameters": (0.45, {"names": 2.0, "descriptions": 1.0}),
}
_lock = Lock()


class Index:
    def __init__(self) -> None:
        self._operations = operations()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self.words = Counter([*FILLERS, *SPELLINGS, *RELATED])
        indexed = cache(self._indexed)
        for table, (_, columns) in _TABLES.items():
            self._database.execute(
                f"CREATE VIRTUAL TABLE {table} USING fts5({', '.join(columns)}, tokenize=porter)"
            )
        for operation in self._operations:
            texts = _texts(operation)
            for table, (_, columns) in _TABLES.items():
                self._database.execute(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})",
                    # The filler between two texts keeps a phrase from spanning them.
                    [" the ".join(map(indexed, texts[column])) for column in columns],
                )
        self._database.commit()

    def _indexed(self, text: str) -> str:
        found = terms(text)
        self.words.update(found)
        return " ".join(found)

    def scores(self, phrase: str) -> Scores:
        """BM25 for a term, or for several in a row. Terms hold only letters and digits."""
        scores: Scores = {}
        for table, (share, columns) in _TABLES.items():
            weights = ", ".join(map(str, columns.values()))
            select = f"SELECT rowid, -bm25({table}, {weights}) FROM {table}(?)"
            for row, score in self._rows(select, f'"{phrase}"'):
                operation = self._operations[row - 1]
                scores[operation] = max(scores.get(operation, 0), share * score)
        return scores

    def on_path(self, term: str) -> list[Operation]:
        rows = self._rows("SELECT rowid, 0 FROM wording(?)", f'path: "{term}"')
        return [self._operations[row - 1] for row, _ in rows]

    def _rows(self, select: str, match: str) -> list[tuple[int, float]]:
        with _lock:
            return self._database.execute(select, [match]).fetchall()


def index() -> Index:
    with _lock:
        return _built()


_built = cache(Index)


def _texts(operation: Operation) -> dict[str, list[str]]:
    parameters = document("parameters")["parameters"][operation.id]
    own = {name: facts for name, facts in parameters.items() if "keyword" in facts}
    return {
        "summary": [operation.summary],
        "synonyms": operation._facts.get("synonyms", "").split(", "),
        "path": [PLACEHOLDER.sub("", operation.path.removeprefix("/nodes/{node}/"))],
        "details": [_without_ids(operation.details)],
        "tags": list(operation.tags),
        "names": [name.removesuffix("[n]") for name in own],
        "descriptions": [_without_ids(facts.get("description", "")) for facts in own.values()],
    }


def _without_ids(text: str) -> str:
    """A pointer to another operation says nothing about this one."""
    return re.sub(r"`\w+`", "", text) if "`" in text else text
