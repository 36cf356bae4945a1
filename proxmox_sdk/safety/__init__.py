"""The policy, the gate, confirmation and the audit log: one set for every way to make a change.

pve = Proxmox(policy=Policy(access="write"), audit_log="changes.jsonl")
"""

from typing import TYPE_CHECKING

from proxmox_sdk.core.lazy import lazy_names

if TYPE_CHECKING:
    from proxmox_sdk.core.process.signals import on_first_signal
    from proxmox_sdk.safety.confirmation.codes import ConfirmationCodes
    from proxmox_sdk.safety.confirmation.question import Question, plan_lines
    from proxmox_sdk.safety.gate.gate import AsyncGate
    from proxmox_sdk.safety.gate.gate_blocking import Gate
    from proxmox_sdk.safety.records.audit_log import AuditLog
    from proxmox_sdk.safety.records.inquiry import AsyncInquiry
    from proxmox_sdk.safety.records.inquiry_blocking import Inquiry
    from proxmox_sdk.safety.records.intended_change import Change, demo_addresses, facts_of
    from proxmox_sdk.safety.records.job_account import Account, RecordedStep, Sought
    from proxmox_sdk.safety.records.job_files import JobFiles
    from proxmox_sdk.safety.records.logged_calls import LoggedCall, logged_calls
    from proxmox_sdk.safety.records.record import Record
    from proxmox_sdk.safety.records.state_folder import caller_facts, local_user, state_folder
    from proxmox_sdk.safety.refusal_errors import (
        DeclinedError,
        ReadRefusedError,
        RecordError,
        RepeatError,
    )
    from proxmox_sdk.safety.rules.call_classes import is_change
    from proxmox_sdk.safety.rules.guest_limits import Selection
    from proxmox_sdk.safety.rules.job_needs import job_needs
    from proxmox_sdk.safety.rules.policy import ACCESS_LEVELS, Policy
    from proxmox_sdk.safety.undo.logged_changes import LoggedChange, changes_to_undo, find_change
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "..core.process.signals": ["on_first_signal"],
            ".confirmation.codes": ["ConfirmationCodes"],
            ".confirmation.question": ["Question", "plan_lines"],
            ".gate.gate": ["AsyncGate"],
            ".gate.gate_blocking": ["Gate"],
            ".records.audit_log": ["AuditLog"],
            ".records.inquiry": ["AsyncInquiry"],
            ".records.inquiry_blocking": ["Inquiry"],
            ".records.intended_change": ["Change", "demo_addresses", "facts_of"],
            ".records.job_account": ["Account", "RecordedStep", "Sought"],
            ".records.job_files": ["JobFiles"],
            ".records.logged_calls": ["LoggedCall", "logged_calls"],
            ".records.record": ["Record"],
            ".records.state_folder": ["caller_facts", "local_user", "state_folder"],
            ".refusal_errors": ["DeclinedError", "ReadRefusedError", "RecordError", "RepeatError"],
            ".rules.call_classes": ["is_change"],
            ".rules.job_needs": ["job_needs"],
            ".rules.policy": ["ACCESS_LEVELS", "Policy"],
            ".rules.guest_limits": ["Selection"],
            ".undo.logged_changes": ["LoggedChange", "changes_to_undo", "find_change"],
        },
    )

__all__ = [
    "ACCESS_LEVELS",
    "Account",
    "AsyncGate",
    "AsyncInquiry",
    "AuditLog",
    "Change",
    "ConfirmationCodes",
    "DeclinedError",
    "Gate",
    "Inquiry",
    "JobFiles",
    "LoggedCall",
    "LoggedChange",
    "Policy",
    "Question",
    "ReadRefusedError",
    "Record",
    "RecordError",
    "RecordedStep",
    "RepeatError",
    "Selection",
    "Sought",
    "caller_facts",
    "changes_to_undo",
    "demo_addresses",
    "facts_of",
    "find_change",
    "is_change",
    "job_needs",
    "local_user",
    "logged_calls",
    "on_first_signal",
    "plan_lines",
    "state_folder",
]
