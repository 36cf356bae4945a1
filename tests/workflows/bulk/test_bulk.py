import json
import math
import time

import pytest

from proxmox_sdk import (
    InvalidRequestError,
    LockedError,
    NodeUnreachableError,
    NotFoundError,
    Proxmox,
    TaskFailedError,
)
from proxmox_sdk.safety import Question
from tests.workflows.jobs import (
    CT_TEMPLATE,
    DB,
    DNS,
    FILES,
    TEMPLATE,
    WEB,
    writes,
    written,
)


def outcomes(result):
    return {each.guest.vmid: each.outcome for each in result.outcomes}


async def test_power_by_tag(client):
    result = await client.power_guests("shutdown", tag="prod")
    assert outcomes(result) == {WEB: "changed", DB: "unchanged", DNS: "changed"}
    assert result.ok
    assert await client.find_guests(status="running") == []


async def test_each_guest_has_its_own_result(client, lab):
    lab.set_lock(DNS, "backup")
    lab.set_node("pve2", online=False)
    lab.fail_next_task("no space left", type="vzsnapshot")
    result = await client.snapshot_guests(
        "nightly", guests=["web", DB, "dns", "files", "debian", WEB], check=False
    )
    assert outcomes(result) == {
        WEB: "changed",
        DB: "failed",
        DNS: "failed",
        FILES: "failed",
        TEMPLATE: "skipped",
    }
    errors = [type(each.error) for each in result.outcomes if each.error]
    assert errors == [NodeUnreachableError, LockedError, TaskFailedError]
    assert not result.ok
    assert "no space left" in json.dumps(result.to_dict())


async def test_back_up_a_pool(client, lab):
    result = await client.backup_guests(pool="shop", storage="nas")
    assert [each.result.volume.split("-")[2] for each in result.outcomes] == ["100", "200"]
    assert [each.params["remove"] for each in writes(lab)] == ["0", "0"]


async def test_a_few_at_a_time_and_no_more_after_the_timeout(client, lab, monkeypatch):
    began = time.monotonic()

    def clock():
        """Stands still until two have been sent, however slow the machine is."""
        now = time.monotonic()
        return now if len(writes(lab)) >= 2 or now > began + 10 else began

    monkeypatch.setattr("proxmox_sdk.core.tasks.states.monotonic", clock)
    monkeypatch.setattr("proxmox_sdk.core.deadlines.monotonic", clock)
    lab.task_seconds = math.inf
    result = await client.snapshot_guests(
        "slow", tag="prod", concurrency=2, timeout=0.3, check=False
    )
    assert outcomes(result) == {WEB: "unknown", DB: "unknown", DNS: "failed"}
    assert len(writes(lab)) == 2


@pytest.mark.parametrize(
    "selection", [{}, {"tag": ""}, {"pool": " "}, {"guests": []}, {"tag": "prod", "guests": []}]
)
async def test_an_empty_selection_is_not_everything(client, lab, selection):
    with pytest.raises(InvalidRequestError, match="not empty"):
        await client.power_guests("stop", **selection)
    assert lab.requests == []


async def test_guests_from_a_generator(client):
    result = await client.power_guests("stop", guests=(name for name in ["web"]))
    assert outcomes(result) == {WEB: "changed"}
    with pytest.raises(InvalidRequestError, match="not empty"):
        await client.power_guests("stop", guests=(name for name in []))


async def test_a_tag_that_nobody_has(client):
    with pytest.raises(NotFoundError, match="no guest with tag prdo"):
        await client.power_guests("stop", tag="prdo")


async def test_drain(client, lab):
    lab.set_node("pve3", online=False)
    lab.set_lock(FILES, "backup")
    result = await client.drain("pve1", check=False)
    assert outcomes(result) == {
        WEB: "changed",
        DNS: "changed",
        FILES: "failed",
        TEMPLATE: "skipped",
        CT_TEMPLATE: "skipped",
    }
    assert [each.vmid for each in await client.find_guests(node="pve2")] == [WEB, DB, DNS]
    assert sorted(written(lab)) == ["lxc_migrate_post", "qemu_migrate_post"]


async def test_drain_needs_another_node(client, lab):
    with pytest.raises(NodeUnreachableError, match="no other node"):
        await client.drain("pve1", target="pve1")


async def test_requests_grow_with_the_chosen_guests_only(client, lab):
    for number in range(50):
        lab.add_vm(f"other{number}")
    await client.power_guests("stop", pool="shop")
    assert len(lab.requests) == 2 + 2 * 8


def test_the_question_says_which_guests_get_which_arguments():
    pve = Proxmox.demo()
    lines = Question.of_plan(pve.plan.drain("pve1")).details
    assert [each for each in lines if each.startswith("With ")] == [
        'With {"target":"pve3","online":"1","with-local-disks":"1"} for web (100)',
        'With {"target":"pve3","restart":"1"} for proxy (200)',
        'With {"target":"pve3"} for sandbox (203)',
    ]
    lines = Question.of_plan(pve.plan.snapshot_guests(tag="prod", name="old")).details
    assert 'With {"snapname":"old"} for web (100), postgres (101), proxy (200)' in lines
