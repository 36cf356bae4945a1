"""Finds the entries of a file that contradict themselves or each other. Nothing here reads."""

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.jobs.desired.file_faults import Fault, Faults
from proxmox_sdk.workflows.jobs.desired.file_model import ClusterFile, GuestEntry


def name_in(key: str, entry: GuestEntry) -> str:
    """A key such as `web_101` tells apart the guests that share a name."""
    return (entry.name or key.removesuffix(f"_{entry.vmid}")).strip()


def check_conflicts(file: ClusterFile, faults: Faults) -> None:
    gone_pools = set()
    for key, pool in file.pools.items():
        with faults.at("pools", key):
            if (name := inputs.pool_name(key)) != key:
                raise InvalidRequestError(f"should be written {name}")
        gone_pools |= {key} if pool.state == "absent" else set()
    first_of_name: dict[str, str] = {}
    for key, entry in file.guests.items():
        with faults.at("guests", key):
            other = first_of_name.setdefault(name_in(key, entry).lower(), key)
            if other != key and None in (entry.vmid, file.guests[other].vmid):
                raise InvalidRequestError(f"has the name of {other}: state a vmid for both")
            if entry.state != "absent":
                _check_guest(entry, gone_pools)
    for key, job in file.backup_jobs.items():
        if job.state == "present" and job.pool in gone_pools:
            faults.add("is marked absent", "backup_jobs", key, "pool")


def absent_guests(file: ClusterFile) -> set[str]:
    """Each by its key and name, in lower case, and by its id if that is stated."""
    return {
        str(word).lower()
        for key, entry in file.guests.items()
        if entry.state == "absent"
        for word in ((key, entry.vmid) if entry.vmid else (key, name_in(key, entry)))
    }


def _check_guest(entry: GuestEntry, gone_pools: set[str]) -> None:
    origins = [key for key in ("clone", "image", "iso") if getattr(entry, key) is not None]
    if len(origins) > 1:
        raise Fault(f"cannot go with {origins[0]}", origins[1])
    if (entry.kind == "vm" and entry.image) or (entry.kind == "container" and entry.iso):
        raise Fault("a container is made from an image, and a VM from an iso or a clone", "kind")
    if entry.pool in gone_pools:
        raise Fault("is marked absent", "pool")
