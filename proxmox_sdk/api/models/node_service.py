# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model


class NodeService(Model):
    """The result of `nodes(node).services(service).state.get()` and similar calls."""

    active_state: Annotated[
        Literal[
            "active",
            "inactive",
            "failed",
            "activating",
            "deactivating",
            "maintenance",
            "reloading",
            "refreshing",
            "unknown",
        ]
        | str
        | None,
        Field(alias="active-state"),
    ] = None
    """Broad state in systemd, such as active or failed."""
    desc: str | None = None
    """What the service is for."""
    name: str | None = None
    """Name of the service."""
    service: str | None = None
    """Name to address the service by."""
    state: (
        Literal[
            "dead",
            "condition",
            "start-pre",
            "start",
            "start-post",
            "running",
            "exited",
            "reload",
            "reload-signal",
            "reload-notify",
            "mounting",
            "stop",
            "stop-watchdog",
            "stop-sigterm",
            "stop-sigkill",
            "stop-post",
            "final-watchdog",
            "final-sigterm",
            "final-sigkill",
            "failed",
            "dead-before-auto-restart",
            "failed-before-auto-restart",
            "dead-resources-pinned",
            "auto-restart",
            "auto-restart-queued",
            "cleaning",
            "unknown",
        ]
        | str
        | None
    ) = None
    """Detailed state in systemd, such as running or dead."""
    unit_state: Annotated[
        Literal[
            "enabled",
            "enabled-runtime",
            "linked",
            "linked-runtime",
            "alias",
            "masked",
            "masked-runtime",
            "static",
            "disabled",
            "indirect",
            "generated",
            "transient",
            "bad",
            "not-found",
            "unknown",
        ]
        | str
        | None,
        Field(alias="unit-state"),
    ] = None
    """Whether the service starts at boot; not-found if it is not installed."""
