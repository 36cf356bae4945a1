"""Takes away the rules that let a port through a guest's firewall."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.jobs.network.guest_firewall import (
    AsyncRuleSteps,
    Firewall,
    read_firewall,
)
from proxmox_sdk.workflows.jobs.network.traffic import Traffic, traffic_to
from proxmox_sdk.workflows.jobs.parameters import Port, PortProtocol
from proxmox_sdk.workflows.phrases import Deed


@guest_job(
    section="Disks and network",
    operations=["*_firewall_rules_item_delete", "*_firewall_rules_item_put"],
    replaces=["*_firewall_rules_item_delete"],
    privileges="VM.Config.Network",
    risk="destructive",
    synonyms="block port, deny traffic, disallow port",
    example="web 443",
)
async def close_port(
    draft: AsyncGuestDraft,
    port: Port,
    *,
    protocol: PortProtocol = None,
    source: Annotated[str | None, Help("Only the rule for this source. Default: all.")] = None,
    keep_rule: Annotated[bool, Help("Disable the rule, and do not delete it.")] = False,
) -> None:
    """Delete the rules that accept just this port, and say if it stays open in another way.

    A rule that accepts other ports too is left alone.
    """
    traffic = traffic_to(port, protocol, source)
    state = await draft.look(Deed(f"close {traffic} on", f"closed {traffic} on"))
    guest, firewall = state.info, await read_firewall(draft, state)
    is_meant = traffic.has_port_of if source is None else traffic.equals
    own = [n for n, rule in enumerate(firewall.rules) if rule.enable and is_meant(rule)]
    still = listed(_other_ways_in(firewall, traffic, own))
    if still:
        draft.warnings.append(f"{traffic} stays open on {guest}, through {still}")
        rules = f" the rule{'s' * (len(own) > 1)} for {traffic} on {guest}, but it stays open"
        draft.summary = Deed("take away", "took away") + rules
    if not own:
        draft.nothing_to_do(
            f"{traffic} stays open on {guest}, and has no rule of its own to take away"
            if still
            else f"{traffic} is closed on {guest} already"
        )
        return
    steps = AsyncRuleSteps(draft, guest, firewall.rules)
    for position in reversed(own):
        await (steps.switch(position, on=False) if keep_rule else steps.delete(position))
    rule = firewall.rules[own[0]]
    opened = replace(traffic, source=rule.source)
    if len(own) > 1 or not opened.equals(rule) or rule.log not in (None, "nolog"):
        draft.cannot_undo("open_port makes one plain rule, which is not what this takes away")
        return
    ruling = [each for each in firewall.meeting(opened) if opened.is_within(each.rule)]
    # The inverse would open a port that was shut, or find it open and make no rule.
    if not ruling or ruling[0].position != own[0] or any(it.accepts for it in ruling[1:2]):
        draft.cannot_undo(
            "another rule decides on this port too, so open_port would not restore it"
        )
        return
    back = opened.arguments | ({"comment": rule.comment} if rule.comment else {})
    note = "the port is opened as open_port does it, so its rule may have another position"
    draft.undo_by("guest.open_port", back, unless_changed=["./firewall/rules"], note=note)


def _other_ways_in(firewall: Firewall, traffic: Traffic, gone: list[int]) -> Iterator[str]:
    yield from (f"the firewall being off for {each}" for each in firewall.switches_off)
    for each in firewall.meeting(traffic):
        if each.accepts and each.position not in gone:
            yield str(each)
        if each.position not in gone and traffic.is_within(each.rule):
            return
    if firewall.accepts_the_rest:
        yield "the default policy ACCEPT"
