"""The `PROXMOX_LIVE_*` variables."""

import re
from dataclasses import dataclass, field

PREFIX = "PROXMOX_LIVE_"
FEWEST_IDS = 20
_SSH = ("KEY_PATH", "USER", "PORT", "KNOWN_HOSTS", "ADDRESSES")


@dataclass(frozen=True)
class Variables:
    """`environ` is what the product is given: the same settings under their usual names."""

    vmids: range
    environ: dict = field(default_factory=dict, repr=False)
    node: str | None = None
    storages: tuple = ()
    bridge: str | None = None
    vm_template: str | None = None
    container_image: str | None = None
    iso_url: str | None = None
    reboot_node: str | None = None
    image_url: str | None = None
    command_token: str | None = field(default=None, repr=False)


def why_not_live(environ):
    missing = [name for name in ("URL", "TOKEN", "VMIDS") if not _given(environ).get(name)]
    return f"no live host: set {', '.join(PREFIX + name for name in missing)}" if missing else None


def read_variables(environ):
    given = _given(environ)
    names = {"URL": "URL", "TOKEN": "API_TOKEN", "CA_FILE": "CA_FILE"}
    names |= {f"SSH_{name}": f"SSH_{name}" for name in _SSH}
    return Variables(
        read_range(given["VMIDS"]),
        {f"PROXMOX_{usual}": given[name] for name, usual in names.items() if name in given},
        given.get("NODE"),
        tuple(given.get("STORAGES", "").replace(",", " ").split()),
        given.get("BRIDGE"),
        given.get("VM_TEMPLATE"),
        given.get("CONTAINER_IMAGE"),
        given.get("ISO_URL"),
        given.get("REBOOT_NODE"),
        given.get("IMAGE_URL"),
        given.get("COMMAND_TOKEN"),
    )


def read_range(text):
    ends = re.fullmatch(r"(\d{3,9})\s*-\s*(\d{3,9})", text)
    vmids = range(int(ends[1]), int(ends[2]) + 1) if ends else range(0)
    if len(vmids) < FEWEST_IDS or vmids[0] < 100:
        raise ValueError(
            f"{PREFIX}VMIDS is {text!r}, but has to be a range of at least {FEWEST_IDS} ids from "
            "100 up, such as 8000-8099"
        )
    return vmids


def _given(environ):
    values = {name: value.strip().strip("\"'") for name, value in environ.items()}
    return {n.removeprefix(PREFIX): v for n, v in values.items() if n.startswith(PREFIX) and v}
