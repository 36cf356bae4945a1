"""Backup jobs as entries of a file, and the plans that make, change and delete them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from proxmox_sdk import catalog
from proxmox_sdk.catalog.parameter import converted
from proxmox_sdk.core.call import Call
from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.core.suggest import did_you_mean
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.config import wire_text
from proxmox_sdk.workflows.guests.config_change import ConfigChange
from proxmox_sdk.workflows.guests.disks import options_of
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.jobs.desired.file_faults import Fault, at
from proxmox_sdk.workflows.jobs.desired.file_model import VERSION, BackupEntry
from proxmox_sdk.workflows.phrases import Deed

if TYPE_CHECKING:
    from proxmox_sdk.api._async import AsyncApi

Options = dict[str, Any]

_CREATE = "cluster_backup_post"
_OWN_KEYS = ("schedule", "storage", "pool", "all", "mode", "enabled", "comment")
_CHOOSERS = ("vmid", "pool", "all")
_PARTED = ("fleecing", "performance", "prune-backups")
_USUAL = {"enabled": True, "all": False, "mode": "snapshot"}


async def read_backup_jobs(api: AsyncApi) -> dict[str, Options]:
    """By id, with only the options that can be sent back."""
    # Not as models, since some options are sent as text and come back as objects.
    rows = (await api._session.send(Call("GET", "/cluster/backup"))).data or []
    known = catalog.get(_CREATE).parameters.keys() - {"id", "dow", "starttime"}
    return {row["id"]: {k: _spelt(k, row[k]) for k in sorted(row.keys() & known)} for row in rows}


def backup_entry(job: Options) -> dict[str, Any]:
    kept = {key: value for key, value in job.items() if _USUAL.get(key) != value}
    entry = {key: kept.pop(key) for key in _OWN_KEYS if key in kept}
    if ids := words(kept.pop("vmid", None)):
        entry["guests"] = [int(each) for each in ids]
    return entry | ({"options": kept} if kept else {})


async def draft_backup_job(
    api: AsyncApi, name: str, entry: BackupEntry, old: Options | None, id_of: Callable[[str], int]
) -> AsyncDraft | None:
    """None if the job is as stated."""
    if not re.fullmatch(r"(?a)\w[\w:-]+", name):
        raise InvalidRequestError("a backup job's name is letters, digits, - and _")
    stated, has = _stated(entry, id_of), old or {}
    new = {key: each for key, each in stated.items() if each != has.get(key, _USUAL.get(key))}
    # Another way of choosing the guests replaces the old one.
    chosen = [key for key in _CHOOSERS if stated.get(key)]
    others = [key for key in _CHOOSERS if chosen and key not in chosen and has.get(key)]
    others += ["exclude"] if chosen and chosen != ["all"] else []
    unset = [key for key in dict.fromkeys([*entry.unset, *others]) if key in has and key not in new]
    back = backup_entry(has)
    if entry.state == "absent":
        if old is None:
            return None
        draft = AsyncDraft(api, Deed("delete", "deleted") + f" the backup job {name}")
        await draft.add(str(draft.summary), lambda api: api.cluster.backup(name).delete())
        new, unset = {}, []
    elif old is None:
        if not (chosen and entry.schedule):
            raise InvalidRequestError("a new backup job needs a schedule, and guests, pool or all")
        draft = AsyncDraft(api, Deed("create", "created") + f" the backup job {name}")
        await draft.add(
            str(draft.summary), lambda api: api.cluster.backup.post(id=name, **_keywords(new))
        )
        back = {"state": "absent"}
    elif new or unset:
        draft = AsyncDraft(api, Deed("change", "changed") + f" the backup job {name}")
        await draft.add(
            str(draft.summary),
            lambda api: api.cluster.backup(name).put(delete=unset or None, **_keywords(new)),
        )
        back |= {key: has.get(key, _USUAL[key]) for key in new.keys() & {"enabled", "mode"}}
        back["unset"] = sorted(new.keys() - has.keys() - _USUAL.keys())
    else:
        return None
    was, now = wire_text(has), wire_text(new)
    draft.changes = [ConfigChange(key, was.get(key), now.get(key)) for key in (*new, *unset)]
    file = {"version": VERSION, "backup_jobs": {name: back}}
    watched = [] if entry.state == "absent" else [f"/cluster/backup/{name}"]
    draft.undo_by("apply", {"file": file}, unless_changed=watched)
    return draft


def _stated(entry: BackupEntry, id_of: Callable[[str], int]) -> Options:
    if sum(map(bool, (entry.guests, entry.pool, entry.all))) > 1:
        raise InvalidRequestError("takes only one of guests, pool and all")
    stated = {key: _spelt(key, it) for key, it in entry if key in _OWN_KEYS and it is not None}
    with at("guests"):
        ids = [each if isinstance(each, int) else id_of(each) for each in entry.guests or ()]
    stated |= {"vmid": _spelt("vmid", ids)} if ids else {}
    known = catalog.get(_CREATE).parameters.keys() - {"id", "dow", "starttime"}
    for section, keys in (("options", entry.options), ("unset", entry.unset)):
        for key in keys:
            if key not in known:
                raise Fault(f"is not an option. {did_you_mean(key, known) or ''}", section, key)
            if key in stated:
                raise Fault("is stated a second time", section, key)
            if section == "options":
                stated[key] = _spelt(key, entry.options[key])
    for key, value in stated.items():
        try:
            converted(catalog.get(_CREATE).parameters[key], value)
        except ValueError as error:
            raise Fault(str(error), *([key] if key in _OWN_KEYS else ["options", key])) from None
    return stated


def _spelt(key: str, value: Any) -> Any:
    """One spelling for what a file states and what the server answers."""
    kind = catalog.get(_CREATE).parameters[key].type
    if key in _PARTED:
        parts = value if isinstance(value, Mapping) else options_of(str(value), "enabled")
        return ",".join(f"{k.strip()}={v}" for k, v in sorted(wire_text(parts).items()))
    if key in ("vmid", "exclude"):
        return ",".join(
            sorted(set(words(wire_text({key: value})[key])), key=lambda it: it.zfill(9))
        )
    if kind == "boolean" and str(value) in ("0", "1"):
        return str(value) == "1"
    if kind == "integer" and str(value).isdecimal():
        return int(value)
    if kind == "array" and isinstance(value, str):
        return [value]
    return value.strip() if isinstance(value, str) else value


def _keywords(options: Options) -> dict[str, Any]:
    parameters = catalog.get(_CREATE).parameters
    return {str(parameters[key].keyword): value for key, value in options.items()}
