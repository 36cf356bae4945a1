"""A typed client for Proxmox VE. Start with `AsyncProxmox`, or `Proxmox` to block."""

from typing import TYPE_CHECKING

from proxmox_sdk.core.lazy import lazy_names

if TYPE_CHECKING:
    from proxmox_sdk._async.client import AsyncProxmox
    from proxmox_sdk._async.outcome import AsyncOutcome
    from proxmox_sdk._sync.client import Proxmox
    from proxmox_sdk._sync.outcome import Outcome
    from proxmox_sdk.core._async.options import AsyncClientOptions, AsyncInterceptor, AsyncSend
    from proxmox_sdk.core._async.task import AsyncTask
    from proxmox_sdk.core._sync.options import ClientOptions, Interceptor, Send
    from proxmox_sdk.core._sync.task import Task
    from proxmox_sdk.core.call import Call, Reply
    from proxmox_sdk.core.deadlines import deadline, no_deadline
    from proxmox_sdk.core.download import Download
    from proxmox_sdk.core.errors import (
        AlreadyExistsError,
        AuthenticationError,
        CertificateError,
        ConnectionFailedError,
        DeadlineError,
        InvalidRequestError,
        LockedError,
        NodeUnreachableError,
        NotFoundError,
        OutcomeUnknownError,
        PermissionDeniedError,
        ProxmoxError,
        SettingsError,
        StaleDigestError,
        TaskError,
        TaskFailedError,
        TaskTimeoutError,
        TransferError,
        UnexpectedReplyError,
        UnsupportedOperationError,
    )
    from proxmox_sdk.core.model import Model
    from proxmox_sdk.core.options import SshSettings
    from proxmox_sdk.core.property_string import PropertyString
    from proxmox_sdk.core.shape_check import Departure, departures
    from proxmox_sdk.core.task_state import TaskProgress, TaskResult, TaskStatus
    from proxmox_sdk.core.upid import Upid
    from proxmox_sdk.core.upload import Upload
    from proxmox_sdk.workflows import (
        AmbiguousNameError,
        AsyncGuest,
        BulkJobError,
        CommandFailedError,
        CommandTimeoutError,
        Guest,
        IncompleteJobError,
        StalePlanError,
    )
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "._async.client": ["AsyncProxmox"],
            "._sync.client": ["Proxmox"],
            "._async.outcome": ["AsyncOutcome"],
            "._sync.outcome": ["Outcome"],
            ".core._async.options": ["AsyncClientOptions", "AsyncInterceptor", "AsyncSend"],
            ".core._sync.options": ["ClientOptions", "Interceptor", "Send"],
            ".core._async.task": ["AsyncTask"],
            ".core._sync.task": ["Task"],
            ".core.call": ["Call", "Reply"],
            ".core.deadlines": ["deadline", "no_deadline"],
            ".core.download": ["Download"],
            ".core.errors": [
                "AlreadyExistsError",
                "AuthenticationError",
                "CertificateError",
                "ConnectionFailedError",
                "DeadlineError",
                "InvalidRequestError",
                "LockedError",
                "NodeUnreachableError",
                "NotFoundError",
                "OutcomeUnknownError",
                "PermissionDeniedError",
                "ProxmoxError",
                "SettingsError",
                "StaleDigestError",
                "TaskError",
                "TaskFailedError",
                "TaskTimeoutError",
                "TransferError",
                "UnexpectedReplyError",
                "UnsupportedOperationError",
            ],
            ".core.model": ["Model"],
            ".core.options": ["SshSettings"],
            ".core.property_string": ["PropertyString"],
            ".core.shape_check": ["Departure", "departures"],
            ".core.task_state": ["TaskProgress", "TaskResult", "TaskStatus"],
            ".core.upid": ["Upid"],
            ".core.upload": ["Upload"],
            ".workflows": [
                "AmbiguousNameError",
                "AsyncGuest",
                "BulkJobError",
                "CommandFailedError",
                "CommandTimeoutError",
                "Guest",
                "IncompleteJobError",
                "StalePlanError",
            ],
        },
    )

__all__ = [
    "AlreadyExistsError",
    "AmbiguousNameError",
    "AsyncClientOptions",
    "AsyncGuest",
    "AsyncInterceptor",
    "AsyncOutcome",
    "AsyncProxmox",
    "AsyncSend",
    "AsyncTask",
    "AuthenticationError",
    "BulkJobError",
    "Call",
    "CertificateError",
    "ClientOptions",
    "CommandFailedError",
    "CommandTimeoutError",
    "ConnectionFailedError",
    "DeadlineError",
    "Departure",
    "Download",
    "Guest",
    "IncompleteJobError",
    "Interceptor",
    "InvalidRequestError",
    "LockedError",
    "Model",
    "NodeUnreachableError",
    "NotFoundError",
    "Outcome",
    "OutcomeUnknownError",
    "PermissionDeniedError",
    "PropertyString",
    "Proxmox",
    "ProxmoxError",
    "Reply",
    "Send",
    "SettingsError",
    "SshSettings",
    "StaleDigestError",
    "StalePlanError",
    "Task",
    "TaskError",
    "TaskFailedError",
    "TaskProgress",
    "TaskResult",
    "TaskStatus",
    "TaskTimeoutError",
    "TransferError",
    "UnexpectedReplyError",
    "UnsupportedOperationError",
    "Upid",
    "Upload",
    "deadline",
    "departures",
    "no_deadline",
]
