"""Every job says how it is undone, or why it cannot be."""

import json

import pytest

from proxmox_sdk import Proxmox, catalog
from proxmox_sdk.workflows.engine.inverses import UNDECLARED
from tests.faults.samples import SAMPLES


@pytest.mark.parametrize("sample", SAMPLES, ids=str)
def test_every_job_declares_its_inverse_or_that_it_has_none(sample):
    cluster, arguments = sample.set_up()
    pve = Proxmox.demo(cluster)
    plan = getattr((pve.guest(sample.guest) if sample.guest else pve).plan, sample.job)(**arguments)

    assert UNDECLARED not in plan.reversal.gaps, "call draft.undo_by or draft.cannot_undo"
    assert plan.reversible == (plan.why_irreversible is None)
    for inverse in plan.reversal.inverses:
        job = catalog.job(inverse.job)
        job.check({**inverse.arguments, **({"guest": "web"} if job.is_on_guest else {})})
        assert json.loads(json.dumps(inverse.arguments)) == inverse.arguments
