import pytest

from proxmox_sdk import InvalidRequestError, NotFoundError
from tests.workflows.jobs import writes

ENABLE = "pvesm set local --content backup,iso,vztmpl,import"


async def test_without_a_storage_for_imports_the_jobs_say_how_to_get_one(client):
    assert ENABLE in (await client.list_templates()).import_advice
    with pytest.raises(NotFoundError, match=ENABLE):
        await client.download_template("https://mirror.test/a.qcow2")
    with pytest.raises(NotFoundError, match=ENABLE):
        await client.create_template("new", "local:import/a.qcow2")


async def test_a_disk_image_is_downloaded_and_listed(client, lab):
    lab.add_storage("files", content="import", shared=True)
    result = await client.download_template("https://mirror.test/A.QCOW2")
    found = await client.list_templates()
    assert [each.volid for each in found.imports] == [result.volume] == ["files:import/A.qcow2"]
    assert found.import_advice is None


@pytest.mark.parametrize("filename", [None, "b.raw"])
async def test_a_packed_disk_image_is_not_downloaded(client, lab, filename):
    with pytest.raises(InvalidRequestError, match="unpacks only ISOs"):
        await client.download_template("https://mirror.test/a.raw.gz", filename=filename)
    assert writes(lab) == []
