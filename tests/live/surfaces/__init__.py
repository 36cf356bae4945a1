"""The four ways in to a job. A scenario calls each as it would call the SDK."""

from tests.live.surfaces.base import Failed, all_jobs
from tests.live.surfaces.command import Command
from tests.live.surfaces.mcp import Mcp
from tests.live.surfaces.sdk import AsyncSdk, BlockingSdk

SURFACES = {each.name: each for each in (AsyncSdk, BlockingSdk, Command, Mcp)}

__all__ = ["SURFACES", "Failed", "all_jobs"]
