import pytest

from proxmox_sdk import InvalidRequestError
from tests.workflows.jobs import config_of, written


@pytest.mark.parametrize("name", ["web", "dns"])
@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("4G", 4096),
        (" 1.5 gib ", 1536),
        ("3000", 3000),
        ("+2G", 3072),
        ("-512m", 512),
        (2048.0, 2048),
    ],
)
async def test_memory_takes_a_unit_and_a_sign(client, name, typed, total):
    guest = await client.guest(name)
    await guest.configure(memory=1024)
    await guest.configure(memory=typed)
    assert (await config_of(guest))["memory"] == str(total)


@pytest.mark.parametrize("typed", ["4X", "+", "0.3M", "-1T", -512, 0, "+0G", True])
async def test_a_size_that_cannot_be_is_refused(client, lab, typed):
    with pytest.raises(InvalidRequestError, match=r"memory (is|takes)"):
        await (await client.guest("web")).configure(memory=typed)
    assert written(lab) == []


async def test_a_new_guest_takes_a_unit_but_no_sign(client):
    assert (await config_of(await client.create_vm("a", memory="1G")))["memory"] == "1024"
    with pytest.raises(InvalidRequestError, match="is a total"):
        await client.create_vm("b", memory="+1G")
