"""What the command and the MCP server keep on disk about changes. A script records nothing."""

from typing import TYPE_CHECKING

from proxmox_sdk.core.lazy import lazy_names

if TYPE_CHECKING:
    from proxmox_sdk.core.process.signals import on_first_signal
    from proxmox_sdk.safety.accounts import Account, RecordedStep
    from proxmox_sdk.safety.audit_log import AuditLog
    from proxmox_sdk.safety.changes import Change, addresses_of, facts_of
    from proxmox_sdk.safety.errors import RecordError, RepeatError
    from proxmox_sdk.safety.inquiry import AsyncInquiry
    from proxmox_sdk.safety.inquiry_blocking import Inquiry
    from proxmox_sdk.safety.job_files import JobFiles
    from proxmox_sdk.safety.machine import local_user, state_folder
    from proxmox_sdk.safety.outside import reaches_outside
    from proxmox_sdk.safety.record import Record
    from proxmox_sdk.safety.routes import jobs_done_by
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "..core.process.signals": ("on_first_signal",),
            ".inquiry": ("AsyncInquiry",),
            ".inquiry_blocking": ("Inquiry",),
            ".accounts": ("Account", "RecordedStep"),
            ".audit_log": ("AuditLog",),
            ".changes": ("Change", "addresses_of", "facts_of"),
            ".errors": ("RecordError", "RepeatError"),
            ".job_files": ("JobFiles",),
            ".outside": ("reaches_outside",),
            ".record": ("Record",),
            ".routes": ("jobs_done_by",),
            ".machine": ("local_user", "state_folder"),
        },
    )

__all__ = [
    "Account",
    "AsyncInquiry",
    "AuditLog",
    "Change",
    "Inquiry",
    "JobFiles",
    "Record",
    "RecordError",
    "RecordedStep",
    "RepeatError",
    "addresses_of",
    "facts_of",
    "jobs_done_by",
    "local_user",
    "on_first_signal",
    "reaches_outside",
    "state_folder",
]
