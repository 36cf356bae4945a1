"""Turns a guest's entry into config values, merged into those that the guest has."""

from collections.abc import Mapping
from typing import Any

from proxmox_sdk.catalog.parameter import converted
from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.core.suggest import did_you_mean
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.guests.config import wire_text
from proxmox_sdk.workflows.guests.config_keys import setting
from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.guests.meaning.slots import FIXED_SIZE, VOLUME_KEYS, is_slot, slot
from proxmox_sdk.workflows.guests.meaning.stored import CONFIG_OPERATIONS, family
from proxmox_sdk.workflows.guests.meaning.values import MAC_KEYS, properties, property_text
from proxmox_sdk.workflows.jobs.desired.file_faults import Fault, at
from proxmox_sdk.workflows.jobs.desired.file_model import Disk, GuestEntry, Nic
from proxmox_sdk.workflows.jobs.network.set_nic import blank_card
from proxmox_sdk.workflows.new_guests.hardware import is_windows
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings

_ELSEWHERE = {
    "cipassword": "is a secret: state it as password",
    "name": "is the table's key, or name",
    "hostname": "is the table's key, or name",
    "unused": "is a place that Proxmox VE gives out by chance: use the job delete_disk",
}


def check_keys(entry: GuestEntry, kind: GuestKind) -> None:
    """What can be checked without the guest's config, which may be out of reach."""
    for section in ("disks", "nics", "config", "unset"):
        for key in getattr(entry, section):
            with at(section, key):
                setting(CONFIG_OPERATIONS[kind], key.strip().lower())


class StatedSettings:
    """`values` is wire text by key, where None unsets. `objections` cannot be met by any value."""

    def __init__(
        self, entry: GuestEntry, kind: GuestKind, has: Mapping[str, str], home: str | None
    ):
        """`home` is the storage for a new disk that names none."""
        self.values: dict[str, str | None] = {}
        self.objections: list[str] = []
        self._kind, self._has, self._home = kind, has, entry.storage or home
        self._operation = CONFIG_OPERATIONS[kind]
        self._add_general(entry)
        for key, disk in entry.disks.items():
            with at("disks", key):
                self._add_disk(key.strip().lower(), disk)
        for key, nic in entry.nics.items():
            with at("nics", key):
                self._add_nic(key.strip().lower(), nic)
        for section, values in (
            ("config", entry.config),
            ("unset", dict.fromkeys(entry.unset, "")),
        ):
            for key, value in values.items():
                with at(section, key):
                    self._add_other(key.strip().lower(), value)

    def _add_general(self, entry: GuestEntry) -> None:
        plain: list[tuple[str, str, Any]] = [
            ("cores", "cores", entry.cores),
            ("memory", "memory", entry.memory),
            ("tags", "tags", entry.tags),
            ("description", "description", entry.description),
        ]
        if self._kind == "vm":
            plain += [("user", "ciuser", entry.user), ("ssh_keys", "sshkeys", entry.ssh_keys)]
        for place, key, value in plain:
            if value is not None:
                with at(place):
                    self._state(key, value)

    def _add_other(self, key: str, value: Any) -> None:
        if (why := _ELSEWHERE.get(family(key))) and (key, value) != ("cipassword", ""):
            raise InvalidRequestError(why)
        if value is None:
            raise InvalidRequestError("has no value: to remove a key, list it in unset")
        self._state(key, value)

    def _state(self, key: str, value: Any) -> None:
        given = NewSettings(self._kind, self._operation, "", {key: value})
        for name, text in given.values.items():
            if text != self._has.get(name):
                self._check(name, given.parts(name))
            self._put(name, self._as_made(name, text) or None)

    def _as_made(self, key: str, text: str) -> str:
        """Some values ask the server to make something, and are met by what it has made."""
        has = self._has.get(key)
        if not (text and has):
            return text
        new, old = slot(self._kind, key, text), slot(self._kind, key, has)
        if new and old and "import-from" in new.options and old.is_disk and old.holds_volume:
            options = {k: v for k, v in new.options.items() if k not in ("import-from", "format")}
            return property_text(self._kind, key, {"file": old.volume, **old.options, **options})
        if key == "machine" and is_windows(self._has):  # The server pins its version.
            parts, pinned = (properties("vm", key, each) for each in (text, has))
            start = {"q35": "pc-q35-", "pc": "pc-i440fx-"}.get(parts.get("type", ""))
            if start and pinned.get("type", "").startswith(start):
                return property_text("vm", key, parts | {"type": pinned["type"]})
        return has if (key, text) == ("vmgenid", "1") and has != "0" else text

    def _put(self, key: str, text: str | None) -> None:
        if key in self.values:
            raise InvalidRequestError(f"states {key} a second time")
        self.values[key] = text

    def _check(self, key: str, parts: Mapping[str, str]) -> None:
        """Only what is new, since the server has taken the rest."""
        known = setting(self._operation, key).keys
        old = properties(self._kind, key, self._has.get(key))
        for name, text in parts.items() - old.items():
            if name not in known:
                near = did_you_mean(name, known) or ""
                raise InvalidRequestError(f"{key} has no option {name[:80]!r}. {near}".strip())
            try:
                converted(known[name], text.split(";") if known[name].separator else text)
            except ValueError as error:
                raise InvalidRequestError(f"{name} {error}") from None

    def _merge(self, key: str, under: Mapping[str, str], stated: Mapping[str, Any]) -> None:
        """An empty value takes an option out."""
        texts = wire_text(stated)
        self._check(key, {name: text for name, text in texts.items() if text})
        parts = {name: text for name, text in {**under, **texts}.items() if text}
        self._put(key, property_text(self._kind, key, parts) if parts else None)

    def _add_disk(self, key: str, disk: Disk) -> None:
        setting(self._operation, key)
        if not is_slot(key) or family(key) == "unused":
            raise InvalidRequestError("is not a disk's slot, such as scsi0, rootfs or mp0")
        if disk.state == "detached":
            self._put(key, None)
            return
        if own := sorted(disk.options.keys() & {"file", "volume", "size", "import-from"}):
            raise Fault("is not an option that a file can state", "options", own[0])
        with at("size"):
            size = None if disk.size is None else inputs.size_in_bytes(disk.size)
        with at("storage"):
            storage = None if disk.storage is None else inputs.storage_name(disk.storage)
        volume_key, old = VOLUME_KEYS[self._kind], slot(self._kind, key, self._has.get(key))
        stated = {"mp": disk.mount, **disk.options}
        if old and not (old.is_disk and old.holds_volume):
            self.objections.append(f"{key} holds {old.volume}, which is no disk of the guest's own")
        elif old:
            if storage and storage.lower() != (old.storage or "").lower():
                self.objections.append(
                    f"{key} is on {old.storage}, not on {storage}: move it with the job move_disk"
                )
            # The label is not sent. It tells whether the volume has to grow.
            label = {"size": inputs.resize_text(size)} if size else {}
            self._merge(key, {volume_key: old.volume, **old.options, **label}, stated)
        elif disk.size is None and key not in FIXED_SIZE:
            self.objections.append(f"there is no {key}, and a new disk needs a size")
        elif family(key) == "mp" and not stated["mp"]:
            self.objections.append(f"there is no {key}, and a new mount point needs a mount")
        else:
            home, amount = storage or self._home, inputs.gibibytes(disk.size or 1)
            # A container's mount is left out of backups unless it says otherwise.
            usual = {"backup": "1"} if family(key) == "mp" else {}
            self._merge(key, {volume_key: f"{home}:{amount}" if home else amount} | usual, stated)

    def _add_nic(self, key: str, nic: Nic) -> None:
        setting(self._operation, key)
        if family(key) != "net":
            raise InvalidRequestError("is not a card's key, such as net0")
        if nic.state == "absent":
            self._put(key, None)
            return
        with at("bridge"):
            bridge = None if nic.bridge is None else inputs.bridge_name(nic.bridge)
        stated = {
            "bridge": bridge,
            "tag": "" if nic.vlan == 0 else nic.vlan,
            "model": nic.model and nic.model.strip().lower(),
            MAC_KEYS[self._kind]: nic.mac and nic.mac.strip(),
            "firewall": nic.firewall,
            **nic.options,
        }
        with at("ip"):
            address = inputs.address_settings(nic.ip, nic.gateway)
        # The server refuses a gateway beside DHCP.
        address |= {"gw": ""} if address.get("ip") == "dhcp" else {}
        cards = {k: v for k, v in {**self._has, **self.values}.items() if v and family(k) == "net"}
        under = properties(self._kind, key, self._has.get(key)) or blank_card(
            NewSettings(self._kind, self._operation, "", None).holding(cards), key
        )
        self._merge(key, under, stated | (address if self._kind == "container" else {}))
        if address and self._kind == "vm":
            other = key.replace("net", "ipconfig")
            self._merge(other, properties("vm", other, self._has.get(other)), address)
