"""Makes a guest's firewall rules the stated list, and leaves those in place that it has."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import TYPE_CHECKING, Any

from proxmox_sdk import catalog
from proxmox_sdk.core.secrets.free_text import masked_text
from proxmox_sdk.core.suggest import did_you_mean
from proxmox_sdk.workflows.engine.draft import AsyncDraft
from proxmox_sdk.workflows.guests.info import GuestInfo
from proxmox_sdk.workflows.jobs.desired.comment_secrets import masked_change
from proxmox_sdk.workflows.jobs.desired.file_faults import Fault, at
from proxmox_sdk.workflows.jobs.desired.file_model import Rule
from proxmox_sdk.workflows.jobs.network.guest_firewall import AsyncRuleSteps

if TYPE_CHECKING:
    from proxmox_sdk.api.models import FirewallRule

_ACTIONS = ("ACCEPT", "DROP", "REJECT")


def rule_entries(rules: Sequence[FirewallRule]) -> list[Rule]:
    rows = ({k.replace("-", "_"): v for k, v in each.to_dict().items()} for each in rules)
    return [
        Rule.model_construct(
            None,
            **{key: row[key] for key in Rule.model_fields if key in row}
            | {"enable": bool(row.get("enable"))},
        )
        for row in rows
    ]


def rule_fields(rule: Rule) -> dict[str, Any]:
    """In one spelling, without what holds anyway."""
    fields: dict[str, Any] = {
        key: str(value).strip() for key, value in rule if value is not None and key != "enable"
    }
    if rule.type != "group":
        fields["action"] = fields["action"].upper()
    if "proto" in fields:
        fields["proto"] = fields["proto"].lower()
    kept = {key: text for key, text in fields.items() if text and (key, text) != ("log", "nolog")}
    return kept | ({} if rule.enable else {"enable": False})


def _check(rule: Rule) -> None:
    """For a rule that is to be added. The server would refuse it only after earlier steps."""
    fields = rule_fields(rule)
    given = {key.replace("_", "-"): each for key, each in fields.items()}
    catalog.get("qemu_firewall_rules_post").prepare(
        given | {"node": "any", "vmid": 100, "enable": 1}
    )
    if rule.type != "group" and fields.get("action") not in _ACTIONS:
        near = did_you_mean(fields.get("action", ""), _ACTIONS) or ""
        raise Fault(f"should be ACCEPT, DROP or REJECT. {near}".strip(), "action")
    for key in ("dport", "sport", "icmp_type"):
        if key in fields and not fields.keys() & {"proto", "macro"}:
            raise Fault("needs a proto, such as tcp", key)


def rule_lines(rules: Sequence[Rule]) -> list[str]:
    """What two rules are compared by. The server has its own spelling for a macro."""
    return [
        " ".join(f"{k}={v.lower() if k == 'macro' else v}" for k, v in rule_fields(each).items())
        for each in rules
    ]


async def add_rule_steps(
    draft: AsyncDraft, guest: GuestInfo, has: list[FirewallRule], wanted: Sequence[Rule]
) -> None:
    """New rules go in before old ones go out, so that what both lists accept is never shut out."""
    old, new = rule_lines(rule_entries(has)), rule_lines(wanted)
    steps, added, surplus = AsyncRuleSteps(draft, guest, has), 0, list[int]()
    for verb, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        if verb == "equal":
            continue
        numbers = range(first, last)
        # The server puts a new rule first, where it must not decide anything out of turn. A guest
        # that is being made does not run yet, so its first rules simply go in from last to first.
        is_at_top = draft.creates and start + added == 0
        for number in reversed(numbers) if is_at_top else numbers:
            with at("rules", number):
                _check(wanted[number])
            summary = f"add the rule {masked_text(new[number])} to {guest}"
            await _insert(steps, wanted[number], 0 if is_at_top else start + added, summary)
            added += 1
        draft.changes += [masked_change(f"rules[{n}]", None, new[n]) for n in numbers]
        surplus += range(start + added, end + added)
        draft.changes += [masked_change(f"rules[{n}]", old[n], None) for n in range(start, end)]
    for position in reversed(surplus):
        await steps.delete(position)


async def _insert(steps: AsyncRuleSteps, rule: Rule, position: int, summary: str) -> None:
    await steps.put_first(
        rule_fields(rule) | {"enable": int(rule.enable and not position)}, summary
    )
    if position:
        await steps.move(0, position + 1)
        if rule.enable:
            await steps.switch(position, on=True)
