"""What the last line of a change says about undoing it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from proxmox_sdk.safety.records.audit_log import fit_to_keep
from proxmox_sdk.safety.records.job_account import guests_named_by
from proxmox_sdk.workflows.engine.inverses import Reversal
from proxmox_sdk.workflows.raw_calls.preview import Preview
from proxmox_sdk.workflows.undoing.raw_inverse import NO_INVERSE

if TYPE_CHECKING:
    from proxmox_sdk.safety.records.intended_change import Change
    from proxmox_sdk.safety.records.job_account import Account


def undo_fields(change: Change, account: Account, outcome: str | None) -> dict[str, Any]:
    """Inverses are kept whole. One that would hold a secret has been left out by its plan."""
    source, fields = change.source, dict[str, Any]()
    if source is None or isinstance(source, Preview):
        reversal = _of_call(source, account, outcome)
    else:
        made = source.made
        made.id, reversal = account.id, made.reversal
        if (earlier := source.undoes) and earlier.id:
            fields = {"undoes": earlier.id, "undone": earlier.id if earlier.is_undone else None}
    kept = reversal.to_dict() | {"gaps": [fit_to_keep(gap) for gap in reversal.gaps]}
    kept["guests"] = sorted(guests_named_by(account))
    return fields | {"undo": {"summary": change.summary, "addresses": account.addresses, **kept}}


def _of_call(preview: Preview | None, account: Account, outcome: str | None) -> Reversal:
    # If it is still running, the undo's own check shows whether it has had its effect.
    if outcome in ("done", "running"):
        return preview.reversal if preview else NO_INVERSE
    if outcome != "failed":
        return Reversal(gaps=("its outcome is unknown",))
    has_begun = any(step.upid for step in account.steps)
    return Reversal(gaps=("it failed, perhaps halfway",)) if has_begun else Reversal()
