"""The lines of recent jobs, a file for each.

They repeat the audit log's, so that a lookup neither slows down as the log grows nor depends on
where it is and how it is rotated. A job's process holds a lock for as long as it carries the job
out. The system lets go of that when the process dies, which tells a live job from a killed one.
"""

from __future__ import annotations

import json
import os
import re
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.tasks.upid import Upid
from proxmox_sdk.safety.records import json_lines
from proxmox_sdk.safety.records.job_account import Account
from proxmox_sdk.safety.records.state_folder import state_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock

# A file's suffix: the job ended as its caller was told, or it may not have, or lines are missing.
_ENDED, _OPEN, _PARTIAL = ".ended", ".open", ".partial"
KEPT = {_ENDED: 100, _OPEN: 1000, _PARTIAL: 100}
# For each suffix as well, since a job on thousands of guests takes megabytes.
_MOST_BYTES = 32 * 2**20
_ID = re.compile("[0-9a-f]{16}")
_LOCK_SECONDS = 5
# An empty file, which a full disk still takes. Up to its time, jobs of several steps are missing.
_GAP = "incomplete-until"
# How far a node's clock may be from ours, and how long a request may take to start its task.
LEEWAY = 120


class JobFiles:
    """The records in `folder`, by default in the state folder, which processes may share."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or state_folder() / "jobs"
        # This process's own, which it knows even where nothing can be written.
        self._live: dict[str, Account] = {}
        self._locks: dict[str, BaseFileLock] = {}

    def find(self, name: str) -> Account | None:
        """The job that has this id, or that started the task with this UPID."""
        if _ID.fullmatch(name):
            paths = [self._path(name, suffix) for suffix in KEPT]
            return self._live.get(name) or next(iter(self._accounts(lambda: paths)), None)
        found = [*self._live.values(), *self._accounts(self._paths, name)]
        return next((job for job in found if any(step.upid == name for step in job.steps)), None)

    def warning_about(self, upid: str) -> str | None:
        """For a task that `find` has no job for, if it may belong to one that stopped halfway."""
        with suppress(OSError):
            if Upid.parse(upid).started.timestamp() < (self.folder / _GAP).stat().st_mtime + LEEWAY:
                return (
                    "this tells only of the task. Some job records of its time are gone: if it was "
                    "one step of a job, look in the audit log for whether the others ran"
                )
        return None

    def unfinished(self, addresses: Collection[str]) -> list[Account]:
        """The cluster's jobs that are under way or were cut short, oldest first."""
        found = {job.id: job for job in self._accounts(lambda: self._paths(_OPEN, _PARTIAL))}
        jobs = (job for job in (found | self._live).values() if job.is_on(addresses))
        wanted = (job for job in jobs if job.is_live or job.was_cut_short)
        return sorted(wanted, key=lambda job: job.began)

    def admit(
        self, job: Account, line: Mapping[str, Any], is_rival: Callable[[Account], bool]
    ) -> Account | None:
        """Give the job a file that begins with `line`, unless it has a rival, which is returned.

        After an `OSError` the job has no file, and this process alone knows of it.
        """
        if rival := next(filter(is_rival, self._live.values()), None):
            return rival
        self._live[job.id] = job
        self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder.mkdir(mode=0o700, exist_ok=True)
        keys = {*job.keys, *(step.key for step in job.steps if step.key)}
        with self._alone():
            if rival := next(filter(is_rival, self._read(self._with_keys(keys))), None):
                del self._live[job.id]
                return rival
            self._prune()
            self._locks[job.id] = lock = _lock(self._path(job.id, ".lock"))
            lock.acquire(blocking=False)
            json_lines.append(self._path(job.id, _OPEN), line)
        return None

    def append(self, job: Account, line: Mapping[str, Any], *, is_durable: bool = False) -> None:
        """After an `OSError`, the file no longer claims that a step was never sent."""
        path = self._path(job.id, _OPEN)
        try:
            if path.exists():
                with self._alone():
                    if path.exists():
                        json_lines.append(path, line, is_durable=is_durable)
            elif job.id in self._live:
                self._note_gap(job, time.time())
        except OSError:
            if job.id in self._live:
                self._note_gap(job, time.time())
                path.rename(path.with_suffix(_PARTIAL))
            raise

    def release(self, job: Account) -> None:
        """The job is over, as far as this process goes."""
        self._live.pop(job.id, None)
        if (lock := self._locks.pop(job.id, None)) is None:
            return
        path = self._path(job.id, _OPEN)
        try:
            with suppress(OSError), self._alone():
                lock.release()
                self._path(job.id, ".lock").unlink(missing_ok=True)
                if not any(step.sent for step in job.steps):
                    path.unlink()
                elif job.outcome == "done" or (job.outcome == "incomplete" and len(job.steps) == 1):
                    path.rename(path.with_suffix(_ENDED))
        finally:
            lock.release()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with _lock(self.folder / "lock").acquire(_LOCK_SECONDS, poll_interval=0.002):
            yield

    def _accounts(self, paths: Callable[[], list[Path]], naming: str = "") -> list[Account]:
        with suppress(OSError):
            if not self.folder.is_dir():
                return []
            with self._alone():
                return list(self._read(paths(), naming))
        with suppress(OSError):  # A folder that has become read-only still tells what it holds.
            return list(self._read(paths(), naming))
        return []

    def _read(self, paths: list[Path], naming: str = "") -> Iterator[Account]:
        """The jobs in those of these files in which a text occurs."""
        for path in paths:
            # A file that something else has damaged must not keep every change from being made.
            with suppress(OSError, LookupError, TypeError, ValueError):
                data = path.read_bytes()
                if json.dumps(naming)[1:-1].encode() not in data:
                    continue
                job = Account.of(json_lines.parsed(data.splitlines()))
                job.is_live = job.ending is None and self._is_held(path)
                for step in job.steps if path.suffix == _PARTIAL else ():
                    if step.state == "not_run":
                        step.state, step.problem = "unknown", "the record breaks off before it"
                if job.steps:
                    yield job

    def _with_keys(self, keys: set[str]) -> list[Path]:
        """A file's first line holds its plan, so the rest need not be read to rule it out."""
        found = []
        for path in self._paths():
            with suppress(OSError), path.open(encoding="latin-1") as file:
                found += [] if keys.isdisjoint(file.readline().split('"')) else [path]
        return found

    def _is_held(self, path: Path) -> bool:
        from filelock import Timeout

        name = path.with_suffix(".lock")
        if path.stem in self._live or not name.exists():
            return path.stem in self._live
        try:
            with _lock(name).acquire(blocking=False):
                pass
            name.unlink(missing_ok=True)
        except OSError as error:
            return isinstance(error, Timeout)
        return False

    def _prune(self) -> None:
        for lock in self._paths(".lock"):
            self._is_held(lock)  # Removes the one that a killed process has left.
        for suffix, kept in KEPT.items():
            files = {path: path.stat() for path in self._paths(suffix)}
            newest_first = sorted(files, key=lambda path: -files[path].st_mtime)
            newer_bytes = 0
            for count, path in enumerate(newest_first, 1):
                if (count >= kept or newer_bytes > _MOST_BYTES) and not self._is_held(path):
                    for job in self._read([] if suffix == _ENDED else [path]):
                        self._note_gap(job, job.updated)
                    path.unlink()
                newer_bytes += files[path].st_size

    def _note_gap(self, job: Account, until: float) -> None:
        if len(job.steps) > 1 and job.outcome != "done":
            with suppress(OSError):
                gap = self.folder / _GAP
                until = max(until, gap.stat().st_mtime) if gap.exists() else until
                gap.touch(0o600)
                os.utime(gap, (until, until))

    def _paths(self, *suffixes: str) -> list[Path]:
        return [path for path in self.folder.iterdir() if path.suffix in (suffixes or KEPT)]

    def _path(self, job_id: str, suffix: str) -> Path:
        return self.folder / f"{job_id}{suffix}"


def _lock(path: Path) -> BaseFileLock:
    from filelock import FileLock

    return FileLock(path, mode=0o600, thread_local=False)
