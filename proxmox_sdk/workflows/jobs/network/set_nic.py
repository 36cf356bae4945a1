"""Adds a network card, or changes parts of one."""

from __future__ import annotations

from itertools import count
from typing import Annotated, Any

from proxmox_sdk.core.errors import (
    InvalidRequestError,
)
from proxmox_sdk.workflows import inputs
from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.meaning.stored import CONFIG_OPERATIONS, family
from proxmox_sdk.workflows.guests.read_config import read_stored
from proxmox_sdk.workflows.jobs.clone.wanted_changes import state_address
from proxmox_sdk.workflows.jobs.configure.config_steps import edit_config
from proxmox_sdk.workflows.jobs.network.which_card import card_key, cards_in
from proxmox_sdk.workflows.jobs.parameters import Gateway, Ip, WhichCard
from proxmox_sdk.workflows.new_guests import hardware
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings
from proxmox_sdk.workflows.phrases import Deed


@guest_job(
    section="Disks and network",
    operations=["qemu_config_post", "lxc_config_put"],
    replaces=[],
    privileges="VM.Config.Network and SDN.Use",
    synonyms="vlan, bridge, network card, add nic, network interface, static ip, change ip address",
    example="web 0 --vlan 20",
)
async def set_nic(
    draft: AsyncGuestDraft,
    card: WhichCard,
    *,
    bridge: Annotated[str | None, Help("Default for a new card: the first card's.")] = None,
    vlan: Annotated[int | None, Help("Its VLAN tag. 0 takes it off.")] = None,
    model: Annotated[str | None, Help("For a VM, such as virtio or e1000.")] = None,
    firewall: Annotated[bool | None, Help("Let the guest's firewall filter it.")] = None,
    rate: Annotated[float | None, Help("A limit in MB/s. 0 takes it off.")] = None,
    mtu: Annotated[int | None, Help("In bytes. 0 takes it off.")] = None,
    connected: Annotated[bool | None, Help("Whether its cable is plugged in.")] = None,
    ip: Ip = None,
    gateway: Gateway = None,
) -> None:
    """Add a network card, or change only what is named. A card keeps its MAC address.

    `ip` and `gateway` go to a VM's cloud-init.
    """
    kind = draft.subject.info.kind
    if model is not None and kind == "container":
        raise InvalidRequestError("a container's card has no model")
    if rate is not None and not 0 <= rate < float("inf"):
        raise InvalidRequestError(f"rate is a number of MB/s, or 0 for no limit, not {rate}")
    named: dict[str, Any] = {
        "bridge": None if bridge is None else inputs.bridge_name(bridge),
        "tag": inputs.whole_number("a VLAN", vlan, 0, 4094),
        "model": None if model is None else model.strip().lower(),
        "firewall": firewall,
        "rate": rate,
        "mtu": inputs.whole_number("mtu", mtu, 0, 65535),
        "link_down": None if connected is None else not connected,
    }
    state = await draft.look(Deed("set a network card of", "set a network card of"))
    guest = state.info
    stored = await read_stored(draft.api, guest, state.config)
    key = card_key(guest, stored.next, card)
    before = NewSettings(kind, CONFIG_OPERATIONS[kind], "", None).holding(stored.next)
    if is_new := key not in before:
        before.update(key, blank_card(before, key))
    asked = before.holding({})
    if ip is not None or gateway is not None:
        _state_address(draft, before, asked, key, ip, gateway)
    # Off is what holds without the part, so 0 and False take it out.
    parts = {
        name: None if value == 0 else value for name, value in named.items() if value is not None
    }
    asked.update(key, (asked.parts(key) or before.parts(key)) if parts or is_new else {})
    asked.update(key, parts)
    asked.check_parts()
    if "tag" in asked.parts(key) and "bridge" not in asked.parts(key):
        raise InvalidRequestError("a VLAN needs a bridge")
    draft.summary = (
        Deed("add", "added") + f" {key} on {asked.parts(key)['bridge']} to {guest}"
        if is_new
        else Deed("change", "changed") + f" {key} of {guest}"
    )
    if not await edit_config(draft, guest, stored, asked.values):
        draft.nothing_to_do(f"{key} of {guest} already has these settings")
    if any(family(each.key) == "ipconfig" for each in draft.changes):
        draft.warnings.append(f"cloud-init gives {guest} the address when it is next started")


def blank_card(guest: NewSettings, key: str) -> dict[str, str]:
    others = [guest.parts(each) for each in cards_in(guest.values)]
    first = others[0] if others else {}
    bridge = {"bridge": first.get("bridge", "vmbr0")}
    if guest.kind == "vm":  # Its system has a driver for the model that it uses already.
        return bridge | {"model": first.get("model", "virtio")}
    names = (f"eth{number}" for number in count(int(key[3:])))
    return bridge | {"name": next(n for n in names if all(n != it.get("name") for it in others))}


def _state_address(
    draft: AsyncDraft,
    before: NewSettings,
    asked: NewSettings,
    card: str,
    ip: str | None,
    gateway: str | None,
) -> None:
    key = card if before.kind == "container" else card.replace("net", "ipconfig")
    if not (ip if ip is not None else gateway or "").strip():
        raise InvalidRequestError("ip and gateway cannot be empty: leave them out to keep them")
    old = before.parts(key)
    address = inputs.address_settings(
        ip or old.get("ip6" if ":" in str(gateway) else "ip"), gateway
    )
    state_address(asked, before, key, address)
    if "dhcp" not in address.values():
        draft.warnings += [
            f"the gateway {old[name]} is not in the new network, and is taken off"
            for name in ("gw", "gw6")
            if name in old and name not in asked.parts(key)
        ]
    if before.kind == "vm" and not hardware.has_cloud_init(before.values):
        draft.give_up(
            "unsupported", f"{draft.guest} has no cloud-init drive: set its address inside it"
        )
    for problem in hardware.overridden_by_snippets(before, asked.values):
        draft.block("unsupported", problem)
