from urllib.parse import unquote

import pytest

from proxmox_sdk import (
    AsyncProxmox,
    LockedError,
    NodeUnreachableError,
    Proxmox,
    TaskFailedError,
)
from proxmox_sdk.workflows import AmbiguousNameError, IncompleteJobError
from tests.workflows.jobs import (
    DB,
    DNS,
    FILES,
    IMAGE,
    ISO,
    KEY,
    WEB,
    Awaited,
)


@pytest.fixture(params=["async", "blocking"])
async def pve(request, fakepve, fakepve_url, fakepve_cafile, short_pauses):
    def disk(vmid):
        return {"scsi0": f"local-lvm:vm-{vmid}-disk-0,size=8G", "memory": 2048, "cores": 1}

    fakepve.add_vm(WEB, "web", status="running", config=disk(WEB) | {"tags": "prod"})
    fakepve.add_vm(DB, "db", config=disk(DB))
    fakepve.add_ct(DNS, "dns", status="running", config={"tags": "prod"})
    fakepve.add_ct(FILES, "files")
    fakepve.add_node("pve2")
    fakepve.store_file("local", ISO.rpartition("/")[2], 1000)
    fakepve.store_file("local", IMAGE.rpartition("/")[2], 1000, content="vztmpl")
    fakepve.apitokens["root@pam!ci"] = "secret"
    options = {"token": "root@pam!ci=secret", "verify": fakepve_cafile}
    if request.param == "async":
        async with AsyncProxmox(fakepve_url, **options) as client:
            yield client
    else:
        with Proxmox(fakepve_url, **options) as client:
            yield Awaited(client)


@pytest.mark.parametrize("vmid", [WEB, DNS])
async def test_power(pve, fakepve, vmid):
    guest = await pve.guest(vmid)
    for action in ("shutdown", "start", "reboot", "stop"):
        result = await guest.power(action)
        wanted = "running" if action in ("start", "reboot") else "stopped"
        assert (result.changed, result.guest.status, fakepve.guest(vmid).status) == (
            True,
            wanted,
            wanted,
        )


async def test_pause_and_reset(pve):
    web = await pve.guest("web")
    assert (await web.suspend()).guest.status == "paused"
    assert (await web.resume()).guest.status == "running"
    assert (await web.reset()).changed


async def test_ha_power(pve, fakepve):
    fakepve.guest(WEB).ha_state = "started"
    fakepve.time_scale = 0.005
    result = await (await pve.guest("web")).stop()
    assert ":hastop:" in result.tasks[0]
    assert fakepve.guest(WEB).status == "stopped"


async def test_a_guest_that_ignores_a_shutdown(pve, fakepve):
    fakepve.guest(WEB).acpi = False
    web = await pve.guest("web")
    with pytest.raises(TaskFailedError):
        await web.shutdown(grace=1)
    assert (await web.shutdown(grace=1, force=True)).guest.status == "stopped"


@pytest.mark.parametrize("vmid", [WEB, DNS])
async def test_configure_snapshot_and_delete(pve, fakepve, vmid):
    guest = await pve.guest(vmid)
    await guest.snapshot("safe")
    assert [each.name for each in (await guest.details()).snapshots] == ["safe"]
    pending = (await guest.configure(cores=3)).pending
    made = fakepve.guest(vmid)
    assert int((made.config | made.pending)["cores"]) == 3
    assert pending == tuple(made.pending)
    await guest.rollback("safe")
    await guest.delete_snapshot("safe")
    assert await guest.snapshots() == []
    await guest.delete(stop=True)
    assert fakepve.guest(vmid) is None


async def test_clone_with_a_plain_key(pve, fakepve):
    template = await pve.guest("db")
    await template.make_template()
    new = await template.clone(name="app", ssh_keys=[KEY], ip="dhcp", start=True)
    made = fakepve.guest(new.vmid)
    assert (made.name, made.status, made.config["ipconfig0"]) == ("app", "running", "ip=dhcp")
    assert unquote(made.config["sshkeys"]) == KEY


async def test_clone_a_container(pve, fakepve):
    template = await pve.guest("files")
    await template.make_template()
    new = await template.clone("copy", disk="+2G", node="pve2", start=True)
    made = fakepve.guest(new.vmid)
    assert (made.name, made.node, made.status) == ("copy", "pve2", "running")


async def test_create(pve, fakepve):
    vm = await pve.create_vm("fresh", node="pve1", iso="debian", disk=4, start=True)
    container = await pve.create_container(
        "box", "debian-12", node="pve1", ssh_keys=KEY, start=True
    )
    assert fakepve.guest(vm.vmid).config["ide2"].startswith(ISO)
    assert fakepve.guest(container.vmid).config["unprivileged"] == 1
    assert (vm.status, container.status) == ("running", "running")


@pytest.mark.parametrize("ha_state", [None, "started"])
async def test_migrate_a_container(pve, fakepve, ha_state):
    fakepve.guest(DNS).ha_state = ha_state
    fakepve.time_scale = 0.005
    await (await pve.guest("dns")).migrate("pve2", timeout=20)
    moved = fakepve.guest(DNS)
    assert (moved.node, moved.status, moved.lock) == ("pve2", "running", None)


async def test_backup_is_accepted_without_pruning(pve, fakepve):
    await (await pve.guest("web")).backup(storage="local")
    [body] = [body for _, path, body in fakepve.requests if path.endswith("/vzdump")]
    assert "remove=0" in str(body)


async def test_download(pve):
    result = await pve.download_template("https://mirror.test/rescue.iso", node="pve1")
    assert result.volume in [each.volid for each in (await pve.list_templates()).isos]


async def test_twins_a_lock_and_a_dead_node(pve, fakepve):
    fakepve.add_vm(205, "web", node="pve2")
    with pytest.raises(AmbiguousNameError, match=r"100.*205"):
        await pve.guest("web")
    fakepve.snapshot_lock(WEB)
    fakepve.set_node_offline("pve2")
    result = await pve.power_guests("reboot", guests=[WEB, DNS, 205], check=False)
    errors = [type(each.error) for each in result.outcomes]
    assert errors == [LockedError, type(None), NodeUnreachableError]


async def test_a_job_that_fails_halfway(pve, fakepve):
    fakepve.fail("POST", "/status/start", 500, "not enough memory")
    with pytest.raises(IncompleteJobError, match="not enough memory") as caught:
        await (await pve.guest("db")).clone("app", start=True)
    assert fakepve.guest(caught.value.guest.vmid).name == "app"
