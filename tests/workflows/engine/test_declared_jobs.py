"""What every declared job has in common."""

import json
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

from codegen.jobs.declarations import find_declarations
from proxmox_sdk import InvalidRequestError, NotFoundError, Proxmox, catalog
from proxmox_sdk.workflows import JobResult
from tests.faults.samples import SAMPLES
from tests.reference import ROOT
from tests.workflows.jobs import written

MODULES = {each.id: each.module.name for each in find_declarations(ROOT)}
# A job on many guests is made of the job on one.
MADE_OF = {
    "power_guests": "guest.power",
    "snapshot_guests": "guest.snapshot",
    "backup_guests": "guest.backup",
    "rotate_snapshots": "guest.rotate_snapshots",
    "prune_backups": "guest.prune_backups",
    "drain": "guest.migrate",
    "reboot_node": "guest.migrate",
    "rebalance": "guest.migrate",
    "guest.read_file": "guest.run",
}
OF_A_FILE = ["create_vm", "create_container", "guest.clone", "guest.delete", "guest.power"]
OF_A_FILE += ["guest.migrate", "guest.set_ha", "guest.set_nic", "guest.set_pool"]
LOADS = """
import importlib, json, sys
loaded = {}
for job, module in json.loads(sys.argv[1]).items():
    for name in [name for name in sys.modules if name.startswith("proxmox_sdk.workflows")]:
        del sys.modules[name]
    importlib.import_module(module)
    loaded[job] = list(sys.modules)
print(json.dumps(loaded))
"""


@pytest.mark.slow
def test_a_job_loads_no_other_job():
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", LOADS, json.dumps(MODULES)]))
    for job, modules in loaded.items():
        own = {MODULES[job], MODULES[MADE_OF.get(job, job)]}
        own |= {MODULES[each] for each in OF_A_FILE if job in ("apply", "diff")}
        assert set(modules) & set(MODULES.values()) == own, job


def test_finding_a_guest_loads_no_job():
    script = (
        "import sys; from proxmox_sdk import Proxmox; Proxmox.demo().guest('web'); "
        "print([name for name in sys.modules if '.jobs' in name or '.engine' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def without_nulls(data):
    if isinstance(data, dict):
        return {name: without_nulls(each) for name, each in data.items() if each is not None}
    return [without_nulls(each) for each in data] if isinstance(data, list) else data


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES, ids=str)
def test_a_result_has_the_one_shape_and_the_declared_risk(sample, short_pauses):
    cluster, arguments = sample.set_up()
    job = catalog.job(f"guest.{sample.job}" if sample.guest else sample.job)
    with Proxmox.demo(cluster) as pve:
        plan = pve.plan_job(job, arguments | ({"guest": sample.guest} if sample.guest else {}))
        made = plan.run()
    result = getattr(made, "creation", made)
    assert (plan.job, isinstance(result, JobResult), result.ok) == (job.id, True, True)
    assert result.changed
    assert max(catalog.RISKS.index(step.risk) for step in result.steps) >= catalog.RISKS.index(
        job.risk
    )
    assert {step.operation for step in result.steps} & {*job.operations, "pct_exec"}
    data = without_nulls(json.loads(json.dumps(result.to_dict())))
    Draft202012Validator(job.output_schema()).validate(data)
    assert data.keys() <= job.output_schema()["properties"].keys()


async def test_a_job_by_name_refuses_a_slip_before_any_request(client, lab):
    snapshot = catalog.job("guest.snapshot")
    with pytest.raises(InvalidRequestError, match=r"(?s)nmae: .*Did you mean name.*name: is req"):
        await client.plan_job(snapshot, {"guest": "web", "nmae": "a1"})
    with pytest.raises(InvalidRequestError, match="goes to plan_job"):
        await client.read_job(snapshot, {"guest": "web", "name": "a1"})
    with pytest.raises(NotFoundError, match=r"Did you mean guest\.snapshot"):
        catalog.job("guest.snapshto")
    assert not lab.requests


async def test_a_plan_keeps_the_arguments_that_it_was_made_with(client, lab):
    web = await client.guest("web")
    config, tags = {"cipassword": "first"}, (tag for tag in ("a", "b"))
    plan = await web.plan.configure(config, tags=tags)
    config["cipassword"] = "second"
    await plan.run()
    [request] = [each for each in lab.requests if each.method != "GET"]
    assert (request.params["cipassword"], request.params["tags"]) == ("first", "a;b")


@pytest.mark.parametrize(("action", "more"), [("start", {"grace": 5}), ("reboot", {"force": True})])
async def test_an_option_that_the_action_would_ignore_is_refused(client, lab, action, more):
    with pytest.raises(InvalidRequestError, match="goes with shutdown"):
        await (await client.guest("web")).power(action, **more)
    with pytest.raises(InvalidRequestError, match="goes with shutdown"):
        await client.power_guests(action, tag="prod", **more)
    assert written(lab) == []
