import json
import sys

import pytest

from proxmox_sdk import (
    NodeUnreachableError,
    NotFoundError,
    PermissionDeniedError,
    Proxmox,
)
from proxmox_sdk.testing import DemoCluster
from proxmox_sdk.workflows import AmbiguousNameError
from tests.workflows.jobs import (
    CT_TEMPLATE,
    DB,
    DNS,
    IMAGE,
    ISO,
    TEMPLATE,
    WEB,
    written,
)


@pytest.mark.parametrize("typed", ["web", " Web ", 100, "100"])
async def test_a_guest_by_name_or_id(client, lab, typed):
    web = await client.guest(typed)
    assert (web.vmid, web.name, web.kind, web.node, web.status) == (
        WEB,
        "web",
        "vm",
        "pve1",
        "running",
    )
    assert len(lab.requests) == 3


async def test_twin_names_are_both_listed_and_neither_is_picked(client, lab):
    lab.add_container("web", vmid=205, node="pve2")
    assert [each.vmid for each in await client.find_guests("web")] == [WEB, 205]
    with pytest.raises(AmbiguousNameError, match="VM 100 on pve1, container 205 on pve2") as caught:
        await client.guest("web")
    assert [each.vmid for each in caught.value.guests] == [WEB, 205]
    with pytest.raises(AmbiguousNameError):
        await client.power_guests("stop", guests=["web"])
    assert written(lab) == []


async def test_a_near_miss_suggests_names(client):
    with pytest.raises(NotFoundError, match="Did you mean 'files'"):
        await client.guest("fiels")


async def test_a_token_without_privileges_is_told_why_it_sees_nothing(on_demo, client, lab):
    blind = on_demo(lab, token=lab.add_token({}))
    assert await blind.find_guests() == []
    hint = await blind.no_guests_hint()
    assert "VM.Audit" in hint
    assert "privilege separation" in hint
    with pytest.raises(NotFoundError, match="privilege separation"):
        await blind.guest("web")
    with pytest.raises(NotFoundError, match="privilege separation"):
        await blind.drain("pve1")
    assert await client.no_guests_hint() is None


@pytest.mark.parametrize(
    ("search", "ids"),
    [
        ({"query": "D prod"}, [WEB, DB, DNS]),
        ({"query": "900"}, [TEMPLATE, CT_TEMPLATE]),
        ({"status": "Running"}, [WEB, DNS]),
        ({"tag": "PROD", "kind": "lxc"}, [DNS]),
        ({"tag": "pro"}, []),
        ({"node": "pve2"}, [DB]),
        ({"pool": "shop"}, [WEB, DNS]),
        ({"template": True, "kind": "vm"}, [TEMPLATE]),
    ],
)
async def test_search(client, lab, search, ids):
    assert [each.vmid for each in await client.find_guests(**search)] == ids
    assert len(lab.requests) == 1


@pytest.mark.slow
def test_search_does_work_in_proportion_to_the_guests():
    def calls_for(guests):
        cluster = DemoCluster(guests=guests)
        pve, calls = Proxmox.demo(cluster), 0

        def count(frame, event, argument):
            nonlocal calls
            calls += "workflows" in frame.f_code.co_filename

        pve.find_guests("nothing")  # Imports the code.
        cluster.requests.clear()
        before = sys.getprofile()
        sys.setprofile(count)
        try:
            found = pve.find_guests()
        finally:
            sys.setprofile(before)
        assert len(found) == guests
        assert len(cluster.requests) <= 2
        return calls

    assert calls_for(20_000) < 11 * calls_for(2_000)


async def test_a_handle_follows_a_migration(client):
    web = await client.guest("web")
    await (await client.guest("web")).migrate("pve3")
    assert (await web.stop()).guest.node == "pve3"


async def test_a_handle_knows_its_guest_after_a_change_that_it_could_not_read_back(client, lab):
    db = await client.guest("db")
    lab.before_next(
        "qemu_snapshot_post",
        lambda: lab.fail_next_request(500, "got timeout", operation="qemu_status_current_get"),
    )
    assert "could not be read back" in (await db.snapshot("safe")).warnings[0]
    await (await client.guest("db")).delete()
    await client.create_vm("payroll", vmid=DB, node="pve2")
    with pytest.raises(NotFoundError, match="look it up again"):
        await db.delete()


async def test_a_handle_leaves_alone_the_guest_that_took_its_id(client, lab):
    db = await client.guest("db")
    await (await client.guest("db")).delete()
    await client.create_vm("db", vmid=DB, node="pve2")
    lab.requests.clear()
    with pytest.raises(NotFoundError, match="look it up again"):
        await db.delete()
    assert written(lab) == []


@pytest.mark.parametrize("vmid", [WEB, DNS])
async def test_details(client, lab, vmid):
    lab.add_snapshot(vmid, "old", age_days=3)
    lab.add_backup(vmid, storage="nas", age_days=5)
    newest = lab.add_backup(vmid, storage="nas", age_days=1)
    guest = await client.guest(vmid)
    rebooted = await guest.reboot()
    details = await guest.details()
    assert details.unavailable == {}
    assert details.guest.status == "running"
    assert "net0" in details.config
    assert [each.name for each in details.snapshots] == ["old"]
    assert details.addresses == tuple(await guest.addresses()) != ()
    assert details.last_backup.volid == newest
    assert rebooted.tasks[0] in [each.upid for each in details.recent_tasks]
    assert json.loads(json.dumps(details.to_dict()))["last_backup"]["volid"] == newest


async def test_hidden_backups_are_not_reported_as_none(on_demo, lab):
    lab.add_backup(WEB, storage="nas")
    web = await on_demo(lab, token=lab.add_token({"/": ["PVEAuditor"]})).guest("web")
    assert "VM.Backup" in (await web.details()).unavailable["last_backup"]
    with pytest.raises(PermissionDeniedError, match="cannot tell"):
        await web.backups()


async def test_a_guest_on_a_dead_node(client, lab):
    lab.set_node("pve2", online=False)
    with pytest.raises(NotFoundError, match="Guests on pve2 report no name"):
        await client.guest("db")
    db = await client.guest(DB)
    assert db.status == "unknown"
    assert "pve2" in (await db.details()).unavailable["config"]
    with pytest.raises(NodeUnreachableError, match="pve2"):
        await db.start()
    assert not [each for each in lab.requests if each.path.startswith("/nodes/pve2")]


async def test_list_templates(client, lab):
    lab.set_node("pve3", online=False)
    templates = await client.list_templates()
    assert [each.vmid for each in templates.guests] == [TEMPLATE, CT_TEMPLATE]
    assert {each.volid for each in templates.isos} == {ISO}
    assert {each.volid for each in templates.container_images} == {IMAGE}
    assert list(templates.unavailable) == ["pve3"]


async def test_a_lagging_listing_neither_hides_a_new_guest_nor_skips_a_change(client, lab):
    with lab.stale_listing():
        await client.create_vm("fresh", start=True)
        await (await client.guest("db")).start()
        assert (await client.guest("fresh")).status == "running"
        result = await client.power_guests("stop", guests=["db"])
    assert [each.outcome for each in result.outcomes] == ["changed"]
