"""A guest's network cards and addresses, and the identifiers that no two guests may share."""

from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.text import family, properties, property_text
from proxmox_sdk.testing.state.world import World

_MODELS = ("virtio", "e1000", "vmxnet3", "rtl8139", "i825", "ne2k_", "pcnet")


def _card(guest: Guest, text: object) -> tuple[str, str | None, dict[str, str]]:
    """The model or name, the MAC address, and the other options."""
    options = properties(text, "model")
    if not guest.is_vm:
        return options.pop("name", "eth0"), options.pop("hwaddr", None), options
    if model := next((key for key in options if key.startswith(_MODELS)), None):
        return model, options.pop(model), options
    return options.pop("model", "e1000"), options.pop("macaddr", None), options


def card_text(world: World, guest: Guest, text: object, *, new_mac: bool = False) -> str:
    first, mac, options = _card(guest, text)
    mac = world.new_mac() if new_mac or not mac else mac
    if guest.is_vm:
        return property_text(f"{first}={mac}", options)
    return property_text(f"name={first}", options | {"hwaddr": mac, "type": "veth"})


def renew_identity(world: World, guest: Guest) -> None:
    for key, value in guest.config.items():
        if family(key) == "net":
            guest.config[key] = card_text(world, guest, value, new_mac=True)
    if guest.is_vm:
        smbios = properties(guest.config.get("smbios1", "")) | {"uuid": world.new_uuid()}
        guest.config["smbios1"] = ",".join(f"{key}={smbios[key]}" for key in sorted(smbios))
        guest.config["vmgenid"] = world.new_uuid()


def interfaces(guest: Guest) -> list[tuple[str, str, list[str]]]:
    """The name, MAC address and CIDR addresses of each interface, as seen from inside."""
    found = [("lo", "00:00:00:00:00:00", ["127.0.0.1/8", "::1/128"])]
    for key in sorted(key for key in guest.config if family(key) == "net"):
        name, mac, options = _card(guest, guest.config[key])
        index = int(key.removeprefix("net"))
        if guest.is_vm:
            name = f"eth{index}"
            options = properties(guest.config.get(f"ipconfig{index}", "ip=dhcp"))
        lease = f"10.{index}.{guest.vmid // 250 % 256}.{guest.vmid % 250 + 2}/16"
        wanted = [lease if options.get("ip") == "dhcp" else options.get("ip"), options.get("ip6")]
        addresses = [each for each in wanted if each and "/" in each]
        found.append((name, (mac or "").lower(), [*addresses, f"fe80::{guest.vmid % 65536:x}/64"]))
    return found


def address_rows(addresses: list[str], v4: str, v6: str) -> list[dict[str, object]]:
    return [
        {"ip-address": ip, "ip-address-type": v6 if ":" in ip else v4, "prefix": int(prefix)}
        for ip, _, prefix in (each.partition("/") for each in addresses)
    ]
