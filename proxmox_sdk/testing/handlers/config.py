"""Reading and changing a guest's config, and growing its disks."""

from collections.abc import Mapping
from typing import Any

from proxmox_sdk.testing.handlers.config_privileges import check_settings
from proxmox_sdk.testing.handlers.settings import requested_settings, stored_settings
from proxmox_sdk.testing.handlers.snapshots import snapshot_config
from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles, present
from proxmox_sdk.testing.state.changes import change, is_live
from proxmox_sdk.testing.state.disks import Drive, drives
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.tasks import Steps, Task
from proxmox_sdk.testing.state.text import family, properties, size_bytes, size_text, split_list
from proxmox_sdk.testing.state.world import BRIDGES

_NOT_SETTINGS = ("background_delay", "delete", "digest", "force", "revert", "skiplock")


def _masked(config: Mapping[str, Any]) -> Row:
    return {k: "*" * 10 if k == "cipassword" and v else v for k, v in config.items()}


@handles("guest_config_get", takes="current snapshot")
def read_config(call: Call) -> Row:
    guest = call.guest()
    if call.get("snapshot"):
        if call.get("current"):
            raise invalid({"snapshot": "cannot use 'snapshot' parameter with 'current'"})
        config = snapshot_config(guest, call["snapshot"])
    else:
        config = present(**(guest.config | ({} if call.get("current") else guest.pending)))
    return _masked(config) | {"digest": guest.digest}


@handles("guest_pending_get")
def read_pending(call: Call) -> list[Row]:
    guest = call.guest()
    now, later = _masked(guest.config) | {"digest": guest.digest}, _masked(guest.pending)
    deleted = {key: 1 for key, value in later.items() if value is None}
    return [
        present(key=key, value=now.get(key), pending=later.get(key), delete=deleted.get(key))
        for key in now | later
    ]


@handles("qemu_config_post", "guest_config_put", all_but="import-working-storage template")
def change_config(call: Call) -> str | None:
    call.root_only("skiplock")
    settings = requested_settings(call, *_NOT_SETTINGS)
    unwanted = ["ide2" if key == "cdrom" else key for key in split_list(call.get("delete"))]
    reverted = split_list(call.get("revert"))
    if not (settings or unwanted or reverted):
        raise Refusal("no options specified")
    for name, keys in (("delete", unwanted), ("revert", reverted)):
        for key in keys:
            if key in settings:
                raise invalid({name: f"you can't use '-{key}' and -{name} {key}' at the same time"})
            if call.operation.parameter(key) is None or key in ("node", "vmid", *_NOT_SETTINGS):
                raise invalid({name: f"unknown option '{key}'"})
    guest = call.guest()
    touched = {key: guest.config.get(key, "") for key in unwanted + reverted} | settings
    check_settings(call, touched, unprivileged=bool(guest.config.get("unprivileged")))
    guest.check_digest(call.get("digest"))
    if not call.get("skiplock"):
        guest.check_lock()
    _check_losses(guest, settings, unwanted)
    if guest.is_vm:
        told = present(delete=call.get("delete"), revert=call.get("revert")) | settings
        told |= {"cipassword": "<hidden>"} if "cipassword" in told else {}
        call.log(f"update {guest}: {' '.join(f'-{key} {told[key]}' for key in sorted(told))}")

    def apply() -> None:
        stored = stored_settings(call.world, guest, settings)
        emptied = [key for key, value in stored.items() if value == ""]
        for key in reverted:
            guest.pending.pop(key, None)
        detached = {Drive.parse(k, guest.config[k]).volid for k in _owned_drives(guest, unwanted)}
        wanted: dict[str, Any] = dict.fromkeys(unwanted) | stored | dict.fromkeys(emptied)
        unplugged = _cards_without_bridge(guest, wanted)
        if unplugged and not guest.is_vm:
            raise invalid(
                {key: f"unable to hotplug {key}: {why}" for key, why in unplugged.items()}
            )
        wanted = _boot_order(guest, wanted) | wanted
        change(guest, {key: value for key, value in wanted.items() if key not in unplugged})
        guest.pending |= {key: wanted[key] for key in unplugged}
        if unplugged:
            raise invalid({key: f"hotplug problem - {why}" for key, why in unplugged.items()})
        if call.get("force"):
            change(guest, {key: None for key, value in guest.config.items() if value in detached})

    def work(task: Task) -> Steps:
        task.log.append(f"update {guest}: {' '.join(f'-{key}' for key in touched)}")
        yield
        # Proxmox VE would have made a rival change wait for this one, and then refused it.
        call.guest().check_digest(call.get("digest"))
        apply()

    if call.operation.method == "PUT":
        apply()
        return None
    return call.start_unless_quick("qmconfig", work, call.get("background_delay"))


def _cards_without_bridge(guest: Guest, wanted: Mapping[str, Any]) -> dict[str, str]:
    bridges = {
        key: properties(value).get("bridge")
        for key, value in wanted.items()
        if guest.is_up and value and family(key) == "net" and is_live(guest, key, value)
    }
    return {
        key: f"bridge '{bridge}' does not exist"
        for key, bridge in bridges.items()
        if bridge and bridge not in BRIDGES
    }


def _boot_order(guest: Guest, wanted: Mapping[str, Any]) -> dict[str, str]:
    """A deleted device leaves the order, and a CD drive that is set joins it."""
    order = split_list(properties(guest.config.get("boot", "")).get("order"))
    drives_set = drives({key: value for key, value in wanted.items() if value})
    cds = [each.key for each in drives_set if each.is_cdrom and not each.is_cloud_init]
    now = [key for key in dict.fromkeys([*order, *cds]) if wanted.get(key, "") is not None]
    if not order or now == order:
        return {}
    return {"boot": f"order={';'.join(now)}" if now else " "}


def _owned_drives(guest: Guest, keys: list[str]) -> list[str]:
    return [d.key for d in drives(guest.config) if d.key in keys and d.volid in guest.disks]


def _check_losses(guest: Guest, settings: Mapping[str, Any], unwanted: list[str]) -> None:
    if not guest.is_vm:
        if "unprivileged" in (*settings, *unwanted):
            raise Refusal("unable to modify read-only option: 'unprivileged'")
        if required := {"memory", "ostype", "rootfs"}.intersection(unwanted):
            raise Refusal(f"unable to delete required option '{min(required)}'")
    for key in _owned_drives(guest, unwanted):
        guest.check_protection(f"can't remove drive '{key}'")
        volid = Drive.parse(key, guest.config[key]).volid
        in_snapshot = any(volid in each.contents.disks for each in guest.snapshots.values())
        if key.startswith("unused") and in_snapshot:
            raise Refusal(f"unable to delete '{volid}' - volume is still in use (snapshot?)")


@handles("guest_resize_put", takes="disk size digest skiplock")
def resize(call: Call) -> str:
    call.root_only("skiplock")
    key, wanted = call["disk"], call["size"]

    def work(task: Task) -> Steps:
        guest = call.guest()
        guest.check_digest(call.get("digest"))
        if not call.get("skiplock"):
            guest.check_lock()
        if key not in guest.config:
            raise Refusal(f"disk '{key}' does not exist")
        drive = Drive.parse(key, guest.config[key])
        if drive.is_cdrom:
            raise Refusal("you can't resize a cdrom")
        if drive.volid not in guest.disks:
            raise Refusal(f"Could not determine current size of volume '{drive.volid}'")
        storage = call.world.storage(drive.volid)
        call.require(f"/storage/{storage.name}", "Datastore.AllocateSpace")
        storage.activate(guest.node)
        yield
        if drive.volid not in guest.disks or key not in guest.config:
            raise Refusal(f"disk '{key}' does not exist")
        old = guest.disks[drive.volid]
        size = size_bytes(wanted.lstrip("+")) + (old if wanted[0] == "+" else 0)
        if size < old:
            raise Refusal(
                "shrinking disks is not supported" if guest.is_vm else "unable to shrink disk size"
            )
        if size == old and not guest.is_vm:
            raise Refusal("disk is already at specified size")
        guest.disks[drive.volid] = size
        drive.options["size"] = size_text(size)
        guest.config[key] = str(drive)

    return call.start("resize", work)
