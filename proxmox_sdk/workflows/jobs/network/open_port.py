"""Lets traffic to a port through a guest's firewall."""

from __future__ import annotations

from typing import Annotated

from proxmox_sdk.workflows.engine.declaration import guest_job
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.engine.guest_draft import AsyncGuestDraft
from proxmox_sdk.workflows.engine.job_facts import Help
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.jobs.network.guest_firewall import (
    AsyncRuleSteps,
    Firewall,
    read_firewall,
)
from proxmox_sdk.workflows.jobs.network.traffic import Traffic, traffic_to
from proxmox_sdk.workflows.jobs.parameters import Port, PortProtocol
from proxmox_sdk.workflows.phrases import Deed, counted


@guest_job(
    section="Disks and network",
    operations=["*_firewall_rules_post", "*_firewall_rules_item_put"],
    privileges="VM.Config.Network",
    risk="destructive",
    synonyms="allow port, add firewall rule, allow traffic, permit, unblock port, whitelist",
    example="web 443 --source 192.0.2.0/24",
)
async def open_port(
    draft: AsyncGuestDraft,
    port: Port,
    *,
    protocol: PortProtocol = None,
    source: Annotated[str | None, Help("Address, network, alias or +ipset. Default: any.")] = None,
    comment: Annotated[str | None, Help("Kept with a new rule.")] = None,
) -> None:
    """Have a guest's firewall accept a port, by one enabled rule.

    It says which of the firewall's switches are off, and turns none on.
    """
    traffic = traffic_to(port, protocol, source)
    state = await draft.look(Deed(f"open {traffic} on", f"opened {traffic} on"))
    guest, firewall = state.info, await read_firewall(draft, state)
    if firewall.switches_off:
        draft.warnings.append(
            f"the firewall is off for {listed(firewall.switches_off)}, and filters nothing there. "
            "It stays off, as turning it on shuts out all that no rule accepts"
        )
    meeting = firewall.meeting(traffic)
    deciding = next((each for each in meeting if traffic.is_within(each.rule)), None)
    end = deciding.position if deciding else len(firewall.rules)
    ahead = meeting[: meeting.index(deciding)] if deciding else meeting
    # A rule that keeps out only some, such as a list of attackers, has to go on doing so.
    exceptions = [each for each in ahead if not each.accepts]
    is_open = deciding is not None and deciding.accepts
    kept = [each for each in exceptions if is_open or each.position < end]
    draft.warnings += [f"{each} comes first, and may still keep some of it out" for each in kept]
    if traffic.source and firewall.accepts_the_rest:
        draft.warnings.append("the default policy is ACCEPT, so other sources get in too")
    if is_open:
        draft.nothing_to_do(f"{traffic} is open on {guest} already, by {deciding}")
        draft.summary += _other_rules(firewall, but=deciding.position if deciding else None)
        return
    if deciding:
        draft.warnings.append(f"the rule goes ahead of {deciding}, which would keep it all out")
    start = kept[-1].position + 1 if kept else 0
    notes = " ".join((comment or "").split()) or None
    await _add_rule(draft, guest, firewall, traffic, notes, range(start, end))


async def _add_rule(
    draft: AsyncDraft,
    guest: GuestInfo,
    firewall: Firewall,
    traffic: Traffic,
    comment: str | None,
    fitting: range,
) -> None:
    """`fitting` are the positions at which a rule works as it should."""
    steps = AsyncRuleSteps(draft, guest, firewall.rules)
    equal = [n for n, rule in enumerate(firewall.rules) if traffic.equals(rule) and not rule.errors]
    watched = ["./firewall/rules"]
    if not equal:
        draft.summary += _other_rules(firewall, but=None)
        await steps.create(traffic, comment, enable=not fitting.start)
        if fitting.start:
            await steps.switch(await steps.move(0, fitting.start + 1), on=True)
        draft.undo_by("guest.close_port", traffic.arguments, unless_changed=watched)
        return
    position = next((each for each in equal if each in fitting), equal[0])
    draft.summary += _other_rules(firewall, but=position)
    is_enabled = firewall.rules[position].enable
    if position in fitting and not any(firewall.rules[each].enable for each in equal):
        back = traffic.arguments | {"keep_rule": True}
        draft.undo_by("guest.close_port", back, unless_changed=watched)
    else:
        draft.cannot_undo("no job puts the firewall's rules back in their order")
    if position not in fitting:
        position = await steps.move(position, fitting.start)
    if not is_enabled:
        await steps.switch(position, on=True)


def _other_rules(firewall: Firewall, but: int | None) -> str:
    """For whoever has to decide whether the firewall can be turned on."""
    others = [rule for position, rule in enumerate(firewall.rules) if position != but]
    disabled = sum(not rule.enable for rule in others)
    count = counted(len(others), "other rule") if others else "no other rules"
    return f"; its firewall has {count}" + (f" ({disabled} disabled)" if disabled else "")
