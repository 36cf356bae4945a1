import pytest

from tests.health.clusters import findings_with, only, replication


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (replication(72), "has stopped running (last success: 3 days ago)"),
        (replication(50, pid=77), "has been running for 2 days"),
    ],
)
def test_a_job_that_is_late_or_hangs(lab, edit, words):
    finding = only(findings_with(lab, "replication", edit))
    assert (finding.severity, finding.node) == ("warning", "pve1")
    assert words in finding.message


@pytest.mark.parametrize(
    "edit",
    [
        replication(0.1),
        replication(72, disable=1),
        replication(0, next_sync=1, remove_job="full"),
        lambda rows: replication(3)(rows) + replication(3, pid=77)(rows),
    ],
)
def test_what_only_looks_late(lab, edit):
    assert findings_with(lab, "replication", edit) == []
