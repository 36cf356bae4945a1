import pytest

from tests.health.clusters import DB, edited, kinds


@pytest.mark.parametrize(
    ("row", "severity"),
    [
        ({"type": "master", "status": "pve2 (old timestamp - dead?, Mon)"}, "critical"),
        ({"type": "lrm", "status": "pve2 (unable to read lrm status)"}, "critical"),
        ({"type": "lrm", "status": "pve2 (detected time drift!, Mon)"}, "warning"),
        ({"type": "fencing", "armed-state": "disarmed"}, "warning"),
    ],
)
def test_trouble_with_ha_itself(lab, row, severity):
    lab.set_ha(DB, "started")
    pve = edited(lab, {"/cluster/ha/status/current": lambda rows: [*rows, row | {"node": "pve2"}]})
    assert kinds(pve.needs_attention()) == [(severity, "ha")]
