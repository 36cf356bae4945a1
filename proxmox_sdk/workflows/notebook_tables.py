"""Plans, findings and guests as the HTML that Jupyter shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING, Any

from proxmox_sdk.core.secrets.free_text import MASK, masked_text, names_a_secret
from proxmox_sdk.workflows.phrases import gib

if TYPE_CHECKING:
    from proxmox_sdk.workflows.guests.info import GuestInfo
    from proxmox_sdk.workflows.health.findings import Finding

_MOST_ROWS = 200


def guests_html(guests: Sequence[GuestInfo], notes: Iterable[str] = ()) -> str:
    rows = [
        (
            *(each.vmid, each.name, "template" if each.template else each.noun, each.node),
            f"{each.status}, locked ({each.lock})" if each.lock else each.status,
            each.cpus and f"{each.cpus:g}",
            *(size and gib(size) for size in (each.maxmem, each.maxdisk)),
            *(each.pool, ", ".join(each.tags)),
        )
        for each in guests
    ]
    headings = ("Id", "Name", "Kind", "Node", "Status", "CPUs", "Memory", "Disk", "Pool", "Tags")
    return _page(_table(headings, rows) or _line("No guests."), *map(_line, notes))


def findings_html(findings: Sequence[Finding]) -> str:
    rows = [(each.severity.replace("_", " "), each.message, each.next_step) for each in findings]
    table = _table(("Severity", "Finding", "Next step"), rows)
    return _page(table or _line("Nothing needs attention."))


def plan_html(plan: Any) -> str:
    """A step's arguments are left out, since they can hold a file's content."""
    remarks = [("blocked", each) for each in plan.blockers]
    remarks += [("warning", each) for each in plan.warnings]
    remarks += [("cannot be undone", plan.why_irreversible)] * bool(
        plan.steps and not plan.reversible
    )
    steps = [(number, step.summary, step.risk) for number, step in enumerate(plan.steps, 1)]
    changes = [
        (
            each.key,
            *(_setting(each.key, value) for value in (each.old, each.new)),
            "at the next reboot" if each.key in plan.pending else "at once",
        )
        for each in plan.changes
    ]
    return _page(
        f"<p><strong>Plan: {_text(plan.summary)}</strong></p>",
        _line("Nothing to do.") if plan.nothing_to_do else "",
        _table(("Note", ""), remarks),
        _table(("", "Step", "Risk"), steps),
        _table(("Setting", "Old", "New", "Takes effect"), changes),
    )


def _setting(key: str, value: str | None) -> str:
    return "(unset)" if value is None else MASK if names_a_secret(key) else value


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    if not rows:
        return ""
    body = "".join(_row("td", row) for row in rows[:_MOST_ROWS])
    rest = _line(f"And {len(rows) - _MOST_ROWS} more.") if len(rows) > _MOST_ROWS else ""
    return f"<table><thead>{_row('th', headings)}</thead><tbody>{body}</tbody></table>{rest}"


def _row(tag: str, cells: Iterable[object]) -> str:
    shown = (f'<{tag} style="text-align:left">{_text(cell)}</{tag}>' for cell in cells)
    return f"<tr>{''.join(shown)}</tr>"


def _line(text: str) -> str:
    return f"<p>{_text(text)}</p>"


def _text(value: object) -> str:
    return "" if value is None else escape(masked_text(str(value)))


def _page(*parts: str) -> str:
    # Without these classes, text between two dollar signs is typeset as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
