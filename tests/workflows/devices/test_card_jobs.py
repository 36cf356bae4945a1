import pytest

from proxmox_sdk import ProxmoxError
from tests.workflows.jobs import writes

RUNNING = pytest.mark.parametrize("name", ["web", "dns"])


async def card(guest, number=0):
    return (await guest.config()).net[number].to_dict()


@RUNNING
async def test_only_what_is_named_changes_and_can_be_taken_off(client, name):
    guest = await client.guest(name)
    before = await card(guest)
    wanted = {"vlan": 20, "rate": 12.5, "mtu": 1400, "connected": False}
    await guest.set_nic(0, **wanted)
    assert await card(guest) == before | {"tag": 20, "rate": 12.5, "mtu": 1400, "link_down": True}
    assert not (await guest.set_nic(" NET0", **wanted)).changed
    assert not (await guest.set_nic(0)).changed
    result = await guest.set_nic("0", vlan=0, rate=0, mtu=0, connected=True)
    assert await card(guest) == before
    assert "loses" not in str(result.warnings)


@RUNNING
async def test_a_card_is_added_and_removed_once(client, name):
    guest = await client.guest(name)
    assert (await guest.set_nic(1, vlan=7)).summary.startswith("added net1 on vmbr0")
    assert (await card(guest, 1))["tag"] == 7
    assert not (await guest.set_nic(1, vlan=7)).changed
    await guest.remove_nic("eth1" if name == "dns" else 1)
    assert [*(await guest.config()).net] == [0]
    assert not (await guest.remove_nic(1)).changed
    assert "only network card" in str((await guest.plan.remove_nic(0)).warnings)


async def test_a_new_model_keeps_the_mac_address_and_may_wait_for_a_reboot(client):
    web = await client.guest("web")
    before = await card(web)
    await web.configure({"hotplug": "disk"})
    assert (await web.set_nic(0, model="E1000")).pending == ("net0",)
    assert await card(web) == before | {"model": "e1000"}
    assert (await web.set_nic(0, model="e1000")).pending == ("net0",)


async def test_a_gateway_stays_while_the_address_reaches_it(client):
    dns = await client.guest("dns")
    await dns.set_nic(0, ip="192.0.2.5/24")
    await dns.set_nic(0, gateway="192.0.2.1")
    await dns.set_nic(0, ip="192.0.2.6/24", vlan=3)
    assert (await card(dns)).items() >= {"ip": "192.0.2.6/24", "gw": "192.0.2.1", "tag": 3}.items()
    assert "192.0.2.1" in str((await dns.set_nic(0, ip="198.51.100.6/24")).warnings)
    assert "gw" not in await card(dns)


async def test_a_vms_address_goes_to_cloud_init(client):
    db = await client.guest("db")
    await db.configure({"ide3": "ceph:cloudinit"})
    result = await db.set_nic(0, ip="192.0.2.5/24", gateway="192.0.2.1")
    assert [each.key for each in result.changes] == ["ipconfig0"]
    assert "next started" in str(result.warnings)


@pytest.mark.parametrize(
    ("name", "arguments", "problem"),
    [
        ("web", {"card": "lan"}, "a card is"),
        ("web", {"card": 0, "vlan": 5000}, "a VLAN is"),
        ("web", {"card": 0, "model": "fast"}, "model"),
        ("web", {"card": 0, "rate": -1}, "rate"),
        ("web", {"card": 0, "bridge": "vmbr9"}, "no bridge"),
        ("web", {"card": 0, "ip": "dhcp"}, "no cloud-init drive"),
        ("dns", {"card": 0, "model": "e1000"}, "no model"),
        ("dns", {"card": 0, "ip": ""}, "empty"),
        ("dns", {"card": 0, "gateway": "192.0.2.1"}, "fixed address"),
    ],
)
async def test_a_card_that_cannot_be_is_not_sent(client, lab, name, arguments, problem):
    with pytest.raises(ProxmoxError, match=problem):
        await (await client.guest(name)).set_nic(**arguments)
    assert writes(lab) == []


@pytest.mark.parametrize("name", ["debian", "alpine"])
async def test_a_clone_gets_its_own_vlan_and_mac_address(client, name):
    source = await client.guest(name)
    await source.set_nic(0, vlan=5)
    old, new = await card(source), await card(await source.clone("copy", vlan=20, ip="dhcp"))
    assert (old["tag"], new["tag"], new["bridge"]) == (5, 20, "vmbr0")
    mac = "macaddr" if name == "debian" else "hwaddr"
    assert old[mac] != new[mac]
