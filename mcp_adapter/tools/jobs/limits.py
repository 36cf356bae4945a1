"""Which of the server's settings forbid a job, whichever tool it is asked of."""

from collections.abc import Iterable

from mcp_adapter.startup.server_policy import ServerPolicy
from proxmox_sdk import catalog
from proxmox_sdk.safety import job_needs


def unmet_by(policy: ServerPolicy, job: catalog.Job) -> list[str]:
    lacks_toolset = job.works_inside and "exec" not in policy.options.chosen_toolsets
    return job_needs(policy, job) + (["it needs --toolsets exec"] if lacks_toolset else [])


def refusal_text(name: str, unmet: Iterable[str]) -> str | None:
    clauses = "; ".join(dict.fromkeys(unmet))
    return f"{name} is refused: {clauses}." if clauses else None
