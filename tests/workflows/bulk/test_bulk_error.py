import pytest

from proxmox_sdk import BulkJobError, TaskFailedError
from proxmox_sdk.workflows import BulkResult, GuestOutcome
from tests.workflows.jobs import WEB


@pytest.mark.parametrize(
    ("ending", "added"),
    [
        ("start failed: QEMU exited with code 1", " (bridge 'gone' does not exist; kvm: no tap)"),
        ("storage 'nas' is not online", ""),
    ],
)
async def test_a_guests_line_has_the_cause_that_only_the_log_holds(client, ending, added):
    log = ["starting", "bridge 'gone' does not exist", "kvm: no tap", f"TASK ERROR: {ending}"]
    error = TaskFailedError(ending, log=log)
    outcome = GuestOutcome((await client.guest(WEB)).info, "failed", str(error), error=error)

    failure = BulkJobError(
        "1 failed", result=BulkResult(summary="1 failed", ok=False, outcomes=(outcome,))
    )

    assert f"  web (100): {ending}{added}" in str(failure).splitlines()
