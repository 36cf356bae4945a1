"""What the jobs return and raise. The jobs themselves are methods of the client and of a guest."""

from typing import TYPE_CHECKING

from proxmox_sdk.core.lazy import lazy_names

if TYPE_CHECKING:
    from proxmox_sdk.workflows.engine.journal import JobAccount, StepEvent, account_of
    from proxmox_sdk.workflows.engine.judgement import Judgement
    from proxmox_sdk.workflows.engine.plan import AsyncPlan
    from proxmox_sdk.workflows.engine.plan_blocking import Plan
    from proxmox_sdk.workflows.engine.results import (
        Blocker,
        BulkResult,
        ConfigChange,
        GuestOutcome,
        JobProgress,
        JobResult,
    )
    from proxmox_sdk.workflows.engine.steps import Step
    from proxmox_sdk.workflows.errors import (
        AmbiguousNameError,
        BulkJobError,
        IncompleteJobError,
        StalePlanError,
    )
    from proxmox_sdk.workflows.exec.command_result import (
        CommandFailedError,
        CommandResult,
        CommandTimeoutError,
    )
    from proxmox_sdk.workflows.guests.handle import AsyncGuest, AsyncGuestPlanner
    from proxmox_sdk.workflows.guests.handle_blocking import Guest, GuestPlanner
    from proxmox_sdk.workflows.guests.info import GuestInfo
    from proxmox_sdk.workflows.health.findings import Finding, NextAction
    from proxmox_sdk.workflows.health.overview import GuestCounts, NodeInfo, Overview, StorageInfo
    from proxmox_sdk.workflows.jobs.inspection.detail_types import (
        GuestDetails,
        PendingChange,
        Snapshot,
    )
    from proxmox_sdk.workflows.jobs.power.power_rules import PowerAction
    from proxmox_sdk.workflows.planner import AsyncPlanner
    from proxmox_sdk.workflows.planner_blocking import Planner
    from proxmox_sdk.workflows.raw_calls.aftermath import Aftermath
    from proxmox_sdk.workflows.raw_calls.preview import Preview
    from proxmox_sdk.workflows.volumes import Templates, Volume
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            ".guests.handle": ("AsyncGuest", "AsyncGuestPlanner"),
            ".engine.plan": ("AsyncPlan",),
            ".planner": ("AsyncPlanner",),
            ".guests.handle_blocking": ("Guest", "GuestPlanner"),
            ".engine.plan_blocking": ("Plan",),
            ".planner_blocking": ("Planner",),
            ".engine.journal": ("JobAccount", "StepEvent", "account_of"),
            ".raw_calls.aftermath": ("Aftermath",),
            ".exec.command_result": ("CommandFailedError", "CommandResult", "CommandTimeoutError"),
            ".errors": (
                "AmbiguousNameError",
                "BulkJobError",
                "IncompleteJobError",
                "StalePlanError",
            ),
            ".health.findings": ("Finding", "NextAction"),
            ".jobs.inspection.detail_types": ("GuestDetails", "PendingChange", "Snapshot"),
            ".guests.info": ("GuestInfo",),
            ".engine.judgement": ("Judgement",),
            ".health.overview": ("GuestCounts", "NodeInfo", "Overview", "StorageInfo"),
            ".jobs.power.power_rules": ("PowerAction",),
            ".raw_calls.preview": ("Preview",),
            ".engine.results": (
                "Blocker",
                "BulkResult",
                "ConfigChange",
                "GuestOutcome",
                "JobProgress",
                "JobResult",
            ),
            ".engine.steps": ("Step",),
            ".volumes": ("Templates", "Volume"),
        },
    )

__all__ = [
    "Aftermath",
    "AmbiguousNameError",
    "AsyncGuest",
    "AsyncGuestPlanner",
    "AsyncPlan",
    "AsyncPlanner",
    "Blocker",
    "BulkJobError",
    "BulkResult",
    "CommandFailedError",
    "CommandResult",
    "CommandTimeoutError",
    "ConfigChange",
    "Finding",
    "Guest",
    "GuestCounts",
    "GuestDetails",
    "GuestInfo",
    "GuestOutcome",
    "GuestPlanner",
    "IncompleteJobError",
    "JobAccount",
    "JobProgress",
    "JobResult",
    "Judgement",
    "NextAction",
    "NodeInfo",
    "Overview",
    "PendingChange",
    "Plan",
    "Planner",
    "PowerAction",
    "Preview",
    "Snapshot",
    "StalePlanError",
    "Step",
    "StepEvent",
    "StorageInfo",
    "Templates",
    "Volume",
    "account_of",
]
