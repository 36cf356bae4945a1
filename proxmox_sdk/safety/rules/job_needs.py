"""Whether a policy leaves a job any use, which can be told before it is planned."""

from collections.abc import Iterable

from proxmox_sdk import catalog
from proxmox_sdk.safety.rules.equivalent_calls import IN_CONTAINER
from proxmox_sdk.safety.rules.policy import Policy


def job_needs(policy: Policy, job: catalog.Job) -> list[str]:
    """Why no arguments would do, as clauses. The gate judges the steps of each plan besides."""
    singles = (each for each in catalog.jobs() if each.bulk == job.id)
    needs = policy.access_needs(job.risk)
    needs += policy.forbidding(*(each.tool for each in (job, *singles) if each.tool))
    reads = [["cluster_resources_get"], *([each] for each in job.also_reads)]
    if job.changes and job.is_on_guest:
        reads += [[f"qemu_{it}_get", f"lxc_{it}_get"] for it in ("status_current", "config")]
    for alternatives in reads:
        needs += _all_excluded(policy, alternatives)
    by_api = _all_excluded(policy, job.operations)
    if not job.works_inside:
        return needs + by_api
    if any("_agent_" in each for each in job.operations):
        # Where a VM has its agent, a container is entered over SSH, which is no operation.
        by_ssh = policy.forbidding("lxc", IN_CONTAINER)
        by_api = by_api + by_ssh if by_api and by_ssh else []
    needs += by_api
    names_a_program = any(each.holds == "command" for each in job.parameters.values())
    if policy.exec_allow and job.risk == "exec" and not names_a_program:
        needs.append(f"{policy.spelled('exec_allow')} closes every other way to run a command")
    return needs


def _all_excluded(policy: Policy, operations: Iterable[str]) -> list[str]:
    """A clause for each of the operations, unless one of them is left."""
    if not policy.exclude:
        return []
    exclusions = [policy.exclusions(catalog.get(each)) for each in operations]
    return [each[0] for each in exclusions] if all(exclusions) else []
