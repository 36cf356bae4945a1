"""Merges a file's defaults into the entry of each guest."""

from collections.abc import Mapping
from typing import Any

from proxmox_sdk.workflows.jobs.desired.file_faults import Faults
from proxmox_sdk.workflows.jobs.desired.file_model import ClusterFile, GuestEntry

_ORIGINS = {"clone", "image", "iso"}
_NOT_FOR_KIND = {"vm": {"image"}, "container": {"iso", "user"}}


def with_defaults(file: ClusterFile, faults: Faults) -> dict[str, GuestEntry]:
    defaults = file.defaults
    if defaults is None:
        return file.guests
    for key in sorted({"vmid", "name"} & defaults.model_fields_set):
        faults.add("belongs to one guest", "defaults", key)
    if defaults.state == "absent":
        faults.add("each guest has to be marked absent by itself", "defaults", "state")
    shared = defaults.model_dump(exclude_unset=True)
    return {
        key: entry if entry.state == "absent" else _over(shared, entry)
        for key, entry in file.guests.items()
    }


def _over(defaults: Mapping[str, Any], entry: GuestEntry) -> GuestEntry:
    """A default gives way wherever it would contradict the entry."""
    own = entry.model_dump(exclude_unset=True)
    left_out = own.keys() & {"password"} | _NOT_FOR_KIND.get(entry.kind or "", set())
    left_out |= _ORIGINS if own.keys() & _ORIGINS else set()
    left_out |= {"kind"} if own.keys() & {"image", "iso"} else set()
    kept = {key: value for key, value in defaults.items() if key not in left_out}
    kept["config"] = {k: v for k, v in kept.get("config", {}).items() if k not in entry.unset}
    stated = {*own, *entry.config, *entry.disks, *entry.nics}
    unset = [key for key in kept.get("unset", ()) if key not in stated]
    merged = _merged(kept, own)
    merged["unset"] = list(dict.fromkeys([*unset, *entry.unset]))
    for key, nic in entry.nics.items():
        if (nic.ip or "").strip().lower() == "dhcp":
            merged["nics"][key]["gateway"] = nic.gateway
    return GuestEntry.model_validate(merged)


def _merged(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    both = {
        key: _merged(under[key], each)
        for key, each in over.items()
        if isinstance(each, Mapping) and isinstance(under.get(key), Mapping)
    }
    return {**under, **over, **both}
