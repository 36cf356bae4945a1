from dataclasses import replace

import pytest

from proxmox_sdk import AlreadyExistsError, InvalidRequestError, NotFoundError, catalog
from proxmox_sdk.safety import Policy
from proxmox_sdk.workflows import IncompleteJobError
from tests.workflows.jobs import config_of, small_cluster, writes, written

OVA, URL = "files:import/appliance.ova", "https://mirror.test/appliance.ova"
METADATA = "node_storage_import_metadata_get"
TWO_DISKS = {
    "create-args": {"cores": 2, "bios": "ovmf", "boot": "order=sata0;scsi1", "args": "-x"},
    "disks": {
        "scsi1": {"volid": f"{OVA}/b.vmdk"},
        "sata0": {"volid": f"{OVA}/a.vmdk"},
        "efidisk0": 1,
    },
    "net": {"net0": {"model": "vmxnet3"}, "net1": {"model": "e1000"}},
    "warnings": [{"type": "efi-state-lost", "key": "bios", "value": "ovmf"}, {"type": "novel"}],
}


@pytest.fixture
def lab(lab):
    lab.add_storage("files", content="import", shared=True)
    lab.add_storage("scratch", content="images", size_gib=50)
    lab.add_file(OVA)
    return lab


@pytest.mark.parametrize("image", [OVA, "appliance", URL])
async def test_an_ova_is_imported_once_at_write_access(on_demo, lab, image):
    lab.answer(METADATA, TWO_DISKS)
    client = on_demo(lab, policy=Policy(access="write"))
    made = await client.import_vm("box", image=image, vlan=9, memory="1G", storage="ceph")
    config, warnings = await config_of(made), " ".join(made.creation.warnings)
    assert (str(config["cores"]), str(config["memory"])) == ("2", "1024")
    assert (config["boot"], config["bios"]) == ("order=sata0;scsi1", "ovmf")
    assert all(config[key].startswith("ceph:") for key in ("sata0", "scsi1", "efidisk0"))
    assert [config[key].partition("=")[0] for key in ("net0", "net1")] == ["vmxnet3", "e1000"]
    assert all("tag=9" in config[key] for key in ("net0", "net1"))
    assert "args" not in config
    assert all(each in warnings for each in ("UEFI boot entries", "novel", "left out: args"))
    assert writes(lab)[-1].params["import-working-storage"] == "scratch"
    lab.requests.clear()
    assert (await client.import_vm("box", image)).vmid == made.vmid
    assert writes(lab) == []


async def test_a_repeat_with_start_only_starts_it(client, lab):
    await client.import_vm("box", OVA)
    lab.requests.clear()
    assert (await client.import_vm("box", OVA, start=True)).info.status == "running"
    assert written(lab) == ["qemu_status_start_post"]


async def test_the_late_step_matches_only_harmless_additions(client):
    step = (await client.plan.import_vm("box", URL, cores=2)).steps[1]
    call = catalog.get("qemu_post").prepare(step.arguments).call

    def matches(**more):
        return step.matches(replace(call, params={**call.params, **more}))

    assert matches(scsi0=f"ceph:0,import-from={OVA}/a.vmdk", memory="64")
    assert not matches(cores="8")
    assert not matches(onboot="1")
    assert not matches(scsi0="ceph:vm-101-disk-0")


async def test_an_ova_without_disks_makes_no_vm(client, lab):
    lab.answer(METADATA, {"disks": {}})
    with pytest.raises(IncompleteJobError, match=r"(?s)finds no disk.*stays on"):
        await client.import_vm("box", URL)
    assert written(lab) == ["node_storage_download_url_post"]


async def test_what_cannot_work_is_said_first(client, lab):
    with pytest.raises(InvalidRequestError, match="scsi0 disagree"):
        await client.import_vm("box", OVA, config={"scsi0": 8})
    with pytest.raises(InvalidRequestError, match="create_template"):
        await client.import_vm("box", "https://mirror.test/a.qcow2")
    with pytest.raises(AlreadyExistsError):
        await client.import_vm("web", OVA)
    assert writes(lab) == []


async def test_it_says_how_to_get_a_place_to_unpack(on_demo):
    cluster = small_cluster()
    cluster.add_storage("files", content="import")
    with pytest.raises(NotFoundError, match="pvesm set local --content backup,iso,vztmpl,images"):
        await on_demo(cluster).import_vm("box", URL)
    assert writes(cluster) == []
