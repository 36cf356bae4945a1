# Generated from proxmox_sdk/workflows/_async/planner.py by `python -m codegen generate`. Do not edit.
"""`pve.plan`: the jobs that are not about one existing guest, described before they run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.workflows._sync.bulk import BulkPlans
from proxmox_sdk.workflows._sync.create import CreationPlans
from proxmox_sdk.workflows._sync.templates import DownloadPlans

if TYPE_CHECKING:
    from proxmox_sdk.api._sync import Api


class Planner(CreationPlans, DownloadPlans, BulkPlans):
    """Each method takes the arguments of the client's job of that name and returns its plan."""

    def __init__(self, api: Api) -> None:
        self._api = api
