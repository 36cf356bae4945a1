"""A typed client for Proxmox VE. Start with `AsyncProxmox`, or `Proxmox` to block."""

from typing import TYPE_CHECKING

from proxmox_sdk.core.lazy import lazy_names

if TYPE_CHECKING:
    from proxmox_sdk.client import AsyncProxmox
    from proxmox_sdk.client_blocking import Proxmox
    from proxmox_sdk.core.call import Call, Reply
    from proxmox_sdk.core.codec.model import Model
    from proxmox_sdk.core.codec.property_string import PropertyString
    from proxmox_sdk.core.codec.shape_check import Departure, departures
    from proxmox_sdk.core.config.options import SshSettings
    from proxmox_sdk.core.deadlines import clock_stopped, deadline, no_deadline
    from proxmox_sdk.core.errors import (
        AlreadyExistsError,
        AuthenticationError,
        CertificateError,
        ConnectionFailedError,
        ConsoleClosedError,
        DeadlineError,
        InvalidRequestError,
        LockedError,
        NodeUnreachableError,
        NotFoundError,
        OutcomeUnknownError,
        PermissionDeniedError,
        ProxmoxError,
        RefusedError,
        SettingsError,
        StaleDigestError,
        TaskError,
        TaskFailedError,
        TaskTimeoutError,
        TransferError,
        UnexpectedReplyError,
        UnsupportedOperationError,
    )
    from proxmox_sdk.core.files.download import Download
    from proxmox_sdk.core.files.upload import Upload
    from proxmox_sdk.core.tasks.states import TaskProgress, TaskResult, TaskStatus
    from proxmox_sdk.core.tasks.task import AsyncTask
    from proxmox_sdk.core.tasks.task_blocking import Task
    from proxmox_sdk.core.tasks.upid import Upid
    from proxmox_sdk.core.transport.interception import (
        AsyncClientOptions,
        AsyncInterceptor,
        AsyncSend,
    )
    from proxmox_sdk.core.transport.interception_blocking import ClientOptions, Interceptor, Send
    from proxmox_sdk.prepared_requests import AsyncOutcome
    from proxmox_sdk.prepared_requests_blocking import Outcome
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
            ".client": ["AsyncProxmox"],
            ".client_blocking": ["Proxmox"],
            ".prepared_requests": ["AsyncOutcome"],
            ".prepared_requests_blocking": ["Outcome"],
            ".core.transport.interception": ["AsyncClientOptions", "AsyncInterceptor", "AsyncSend"],
            ".core.transport.interception_blocking": ["ClientOptions", "Interceptor", "Send"],
            ".core.tasks.task": ["AsyncTask"],
            ".core.tasks.task_blocking": ["Task"],
            ".core.call": ["Call", "Reply"],
            ".core.deadlines": ["clock_stopped", "deadline", "no_deadline"],
            ".core.files.download": ["Download"],
            ".core.errors": [
                "AlreadyExistsError",
                "AuthenticationError",
                "CertificateError",
                "ConnectionFailedError",
                "ConsoleClosedError",
                "DeadlineError",
                "InvalidRequestError",
                "LockedError",
                "NodeUnreachableError",
                "NotFoundError",
                "OutcomeUnknownError",
                "PermissionDeniedError",
                "ProxmoxError",
                "RefusedError",
                "SettingsError",
                "StaleDigestError",
                "TaskError",
                "TaskFailedError",
                "TaskTimeoutError",
                "TransferError",
                "UnexpectedReplyError",
                "UnsupportedOperationError",
            ],
            ".core.codec.model": ["Model"],
            ".core.config.options": ["SshSettings"],
            ".core.codec.property_string": ["PropertyString"],
            ".core.codec.shape_check": ["Departure", "departures"],
            ".core.tasks.states": ["TaskProgress", "TaskResult", "TaskStatus"],
            ".core.tasks.upid": ["Upid"],
            ".core.files.upload": ["Upload"],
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
    "ConsoleClosedError",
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
    "RefusedError",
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
    "clock_stopped",
    "deadline",
    "departures",
    "no_deadline",
]
