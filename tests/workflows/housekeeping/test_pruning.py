import pytest

from proxmox_sdk import InvalidRequestError, PermissionDeniedError, StalePlanError
from tests.workflows.jobs import DB, WEB, written


def backed_up(lab, vmid, storage="nas", days=(1, 2, 3, 4)):
    return [lab.add_backup(vmid, storage=storage, age_days=each) for each in days]


async def left(guest):
    return [each.volid for each in await guest.backups()]


async def test_the_plan_names_what_goes_and_only_that_goes(client, lab):
    own, other = backed_up(lab, WEB), backed_up(lab, DB)
    await client.request("PUT", f"/nodes/pve1/storage/nas/content/{own[3]}", {"protected": 1})
    web = await client.guest("web")
    plan = await web.plan.prune_backups(keep_last=1)
    assert [step.arguments["volume"] for step in plan.steps] == [own[2], own[1]]
    assert not plan.reversible
    await plan.run()
    assert (await left(web), await left(await client.guest("db"))) == ([own[0], own[3]], other)
    assert not (await web.prune_backups(keep_last=1)).changed


async def test_a_backup_made_since_the_plan_makes_it_stale(client, lab):
    backed_up(lab, WEB)
    plan = await (await client.guest("web")).plan.prune_backups(keep_last=2)
    backed_up(lab, WEB, days=[0])
    with pytest.raises(StalePlanError):
        await plan.run()
    assert written(lab) == []


async def test_without_a_rule_each_storage_has_its_own(client, lab):
    lab.add_storage("short", type="nfs", content="backup", shared=True, retention="keep-last=1")
    kept, short = backed_up(lab, WEB), backed_up(lab, WEB, "short")
    web = await client.guest("web")
    result = await web.prune_backups()
    assert set(await left(web)) == {*kept, short[0]}
    assert "nas keeps all backups" in result.warnings[0]


async def test_rules_do_not_reach_a_second_storage_unasked(client, lab):
    lab.add_storage("archive", type="nfs", content="backup", shared=True)
    near, far = backed_up(lab, WEB), backed_up(lab, WEB, "archive")
    web = await client.guest("web")
    with pytest.raises(InvalidRequestError, match="on archive, nas: pass storage="):
        await web.prune_backups(keep_last=1)
    await web.prune_backups(keep_last=1, storage="NAS")
    assert set(await left(web)) == {near[0], *far}


async def test_a_rule_of_zero_is_refused(client):
    with pytest.raises(InvalidRequestError, match="keep_last is a whole number from 1"):
        await (await client.guest("web")).prune_backups(keep_last=0)


async def test_a_token_that_cannot_see_backups_is_not_told_that_there_are_none(on_demo, lab):
    backed_up(lab, WEB)
    pve = on_demo(lab, token=lab.add_token({"/": "PVEAuditor"}))
    with pytest.raises(PermissionDeniedError, match=r"VM\.Backup"):
        await (await pve.guest("web")).prune_backups(keep_last=1)


async def test_rules_do_not_reach_the_archive_when_nothing_else_would_go(client, lab):
    lab.add_storage("archive", type="nfs", content="backup", shared=True)
    backed_up(lab, WEB, days=[1])
    backed_up(lab, WEB, "archive", days=[30, 60, 90])
    with pytest.raises(InvalidRequestError, match=r"pass storage=.nas"):
        await (await client.guest("web")).prune_backups(keep_last=1)
    assert written(lab) == []


async def test_the_nodes_default_retention_is_not_taken_for_a_storages(client, lab):
    backed_up(lab, WEB)
    lab.answer("node_vzdump_defaults_get", {"prune-backups": "keep-last=1"})
    assert not (await (await client.guest("web")).prune_backups()).changed
