"""Finds the job for an admin's words, and the one that is safer than a raw call."""

from collections.abc import Mapping

from proxmox_sdk.catalog.declared_jobs import Job, jobs
from proxmox_sdk.catalog.declared_jobs import job as job_of
from proxmox_sdk.catalog.operation import Operation
from proxmox_sdk.catalog.searching import search

_MANY = {"all", "every", "everything", "each", "many", "several", "bulk", "pool", "tagged"}


def safer_jobs(operation: Operation, arguments: Mapping[str, object] | None = None) -> list[Job]:
    """The jobs that make this change with checks before and after it, the closest first."""
    given = {name for name, value in (arguments or {}).items() if value not in (None, "0", False)}
    found = [job for job in jobs() if job.changes and operation.id in job.replaces]
    if arguments is None:
        return sorted(found, key=lambda job: (bool(job.only_with), len(job.replaces)))
    special = [job for job in found if given.intersection(job.only_with)]
    usual = [job for job in found if not job.only_with]
    return sorted(special or usual, key=lambda job: (not job.is_on_guest, len(job.replaces)))


def search_jobs(query: str, limit: int = 3) -> list[Job]:
    """The jobs that fit a query, best first. Most of the API has no job, so there may be none.

    One word in common is not enough, or "delete a firewall rule" would offer to delete a guest.
    """
    best = [each.id for each in search(query, 2)]
    typed, scores = _stems(query), dict[Job, float]()
    for job in jobs():
        names = (_stems(job.name), _stems(job.command or job.name))
        phrases = map(_stems, job.synonyms.split(", "))
        said = max((len(each) for each in phrases if each <= typed), default=0)
        said = said or any(each <= typed for each in names)
        replaces_best = job.changes and not job.only_with and set(best[:1]) & set(job.replaces)
        is_near = set(best) & set(job.replaces)
        if typed in names or said > 1 or (said and is_near) or replaces_best:
            closeness = 1 / len(job.replaces) if replaces_best else 0
            scores[job] = said + 2 * (typed in names) + closeness
    if max(scores.values(), default=0) >= 2:
        scores = {job: score for job, score in scores.items() if score > 1}
    if typed & _MANY:
        scores |= {job_of(job.bulk): score + 1 for job, score in scores.items() if job.bulk}
    return sorted(scores, key=lambda job: -scores[job])[:limit]


def _stems(text: str) -> frozenset[str]:
    from proxmox_sdk.catalog._search.words import FILLERS, query_words, unified

    words = (word for word in unified(query_words(text)) if word in _MANY or word not in FILLERS)
    return frozenset(word.removesuffix("s") for word in words)
