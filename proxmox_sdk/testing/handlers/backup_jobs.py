"""Scheduled backups, which are kept and never run."""

from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.backups import is_included
from proxmox_sdk.testing.state.disks import drives
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.text import properties, split_list

_UNMODELLED = "dow dumpdir script starttime stop tmpdir"
# Sent as property strings and read back as objects. Each has the key of a value without one.
_OBJECTS = {"fleecing": "enabled", "performance": "", "prune-backups": ""}
_NEVER_DELETED = ("delete", "enabled", "id", "schedule")


@handles("cluster_backup_get")
def list_jobs(call: Call) -> list[Row]:
    return [_row(id, job) for id, job in call.world.backup_jobs.items()]


@handles("cluster_backup_item_get")
def read_job(call: Call) -> Row:
    return _row(call["id"], _named(call))


@handles("cluster_backup_post", all_but=_UNMODELLED)
def create_job(call: Call) -> None:
    _require_storage(call, call.params)
    job = {"enabled": 1} | _requested(call)
    if "schedule" not in job:
        raise invalid({"schedule": "neither 'starttime' nor 'schedule' were set"})
    id = call.get("id") or call.world.new_uuid()
    if id in call.world.backup_jobs:
        raise Refusal(f"Job '{id}' already exists")
    _require_guests(job)
    call.world.backup_jobs[id] = job


@handles("cluster_backup_item_put", all_but=_UNMODELLED)
def change_job(call: Call) -> None:
    wanted, unwanted = _requested(call), split_list(call.get("delete"))
    if not wanted and not unwanted:
        raise Refusal("no options specified")
    old = call.world.backup_jobs.get(call["id"])
    if old is None:
        raise Refusal("no such vzdump job")
    for key in unwanted:
        if key in _NEVER_DELETED or key not in call.operation.parameters:
            raise invalid({"delete": f"unknown option '{key}'"})
    job = {key: value for key, value in old.items() if key not in unwanted} | wanted
    _require_storage(call, old)
    _require_storage(call, job)
    if "exclude" in job and "pool" not in job:
        job["all"] = 1
    # A new way of choosing the guests replaces the old one.
    replaced: tuple[str, ...] = ()
    if "vmid" in wanted:
        replaced = ("all", "exclude", "pool")
    elif wanted.get("all"):
        replaced = ("pool", "vmid")
    elif job.get("pool"):
        replaced = ("all", "exclude", "vmid")
    job = {key: value for key, value in job.items() if key not in replaced}
    _require_guests(job)
    call.world.backup_jobs[call["id"]] = job


@handles("cluster_backup_item_delete")
def delete_job(call: Call) -> None:
    _named(call)
    del call.world.backup_jobs[call["id"]]


@handles("cluster_backup_included_volumes_get")
def job_contents(call: Call) -> Row:
    job, rows = _named(call), []
    for guest in call.visible_guests():
        if _covers(job, guest):
            volumes = [
                {"id": f"{guest.vmid}:{each.key}", "name": each.volid, "leaf": 1}
                | {"included": int(included := is_included(guest, each))}
                | {"reason": "backup=yes" if included else "backup=no"}
                for each in drives(guest.config)
                if not (each.is_cdrom or each.is_unused)
            ]
            row = {"id": guest.vmid, "type": guest.kind, "name": guest.name}
            rows.append(row | {"children": volumes, "leaf": int(not volumes)})
    return {"children": rows}


@handles("cluster_backup_info_not_backed_up_get")
def guests_in_no_job(call: Call) -> list[Row]:
    """A job that is disabled counts too."""
    jobs = call.world.backup_jobs.values()
    left_out = (it for it in call.visible_guests() if not any(_covers(job, it) for job in jobs))
    return [{"vmid": guest.vmid, "type": guest.kind, "name": guest.name} for guest in left_out]


def _covers(job: Row, guest: Guest) -> bool:
    if job.get("pool"):
        return bool(guest.pool == job["pool"])
    if job.get("vmid"):
        return str(guest.vmid) in split_list(job["vmid"])
    return bool(job.get("all")) and str(guest.vmid) not in split_list(job.get("exclude"))


def _named(call: Call) -> Row:
    if call["id"] not in call.world.backup_jobs:
        raise invalid({"id": f"No such job '{call['id']}'"})
    return call.world.backup_jobs[call["id"]]


def _row(id: str, job: Row) -> Row:
    objects = {key: properties(job[key], bare) for key, bare in _OBJECTS.items() if key in job}
    return {"id": id, "type": "vzdump"} | job | objects


def _requested(call: Call) -> Row:
    if pool := call.get("pool"):
        call.world.pool(pool)
        call.require(f"/pool/{pool}", "VM.Backup")
    for key in ("all", "exclude", "pool"):
        if call.get(key) and call.get("vmid"):
            raise invalid({key: "option conflicts with option 'vmid'"})
    wanted = {key: value for key, value in call.params.items() if key not in ("delete", "id")}
    return wanted | ({"all": 1} if "exclude" in wanted and not pool else {})


def _require_storage(call: Call, job: Row) -> None:
    call.require(f"/storage/{job.get('storage', 'local')}", "Datastore.Allocate")


def _require_guests(job: Row) -> None:
    if not any(map(job.get, ("all", "pool", "vmid"))):
        raise invalid({"vmid": "property is missing"})
