import pytest

from proxmox_sdk import AsyncProxmox, InvalidRequestError
from proxmox_sdk.cli import main
from proxmox_sdk.testing import DemoCluster
from tests.mcp.bench import Bench


@pytest.fixture
def cluster():
    cluster = DemoCluster(task_seconds=0)
    card = "name=eth0,bridge=vmbr0,hwaddr=BC:24:11:AB:CD:EF,ip=192.0.2.7/24,ip6=2001:db8::7/64"
    cluster.add_container("fixed", vmid=300, config={"net0": card})
    cluster.add_container("near", vmid=301, config={"net0": "name=eth0,ip=192.0.2.70/24"})
    return cluster


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "vmids"),
    [
        *((it, [300]) for it in (' "192.0.2.7"\r\n', "192.0.2.7/24", "192.0.2.7:22")),
        *((it, [300]) for it in ("https://192.0.2.7:8443/x", "[2001:DB8:0::7]", "2001:db8::/64")),
        *((it, [300]) for it in ("bc:24:11:ab:cd:ef", "BC-24-11-AB-CD-EF", "bc24.11ab.cdef")),
        *((it, [300, 301]) for it in ("192.0.2.0/24", "192.0.2.*", "192.0.", "192.0.2.0/24/")),
        ("10.0.0.102", [100]),
        ("10.0.0.202", [200]),
        ("198.51.100.1", []),
    ],
)
async def test_an_address_is_found_as_people_type_it(on_demo, cluster, typed, vmids):
    found = await on_demo(cluster).find_guests(address=typed)
    assert [guest.vmid for guest in found] == list(found.addresses) == vmids
    assert not found.unasked


@pytest.mark.parametrize("typed", ["", "web", "192.0.2.300", "bc:24:11", "127.0.0.1", "fe80::1"])
async def test_what_cannot_be_searched_is_refused(cluster, typed):
    with pytest.raises(InvalidRequestError, match="address"):
        await AsyncProxmox.demo(cluster).find_guests(address=typed)


async def test_guests_that_could_not_be_asked_are_named(cluster):
    cluster.add_vm("mute", vmid=400, status="running", config={"agent": None})
    cluster.set_node("pve3", online=False)
    cluster.fail_next_request(
        500, "QEMU guest agent is not running", operation="qemu_agent_network_get_interfaces_get"
    )
    found = await AsyncProxmox.demo(cluster).find_guests(address="198.51.100.1")
    assert found == []
    assert found.unasked.keys() == {100, 102, 104, 202, 400}
    assert "not enabled" in found.unasked[400]
    answer = await Bench(cluster=cluster).call("find_guests", address="198.51.100.1")
    assert answer["note"] == "4 guests could not be asked, and may have the address."
    assert "mute (400)" in answer["unavailable"]


async def test_the_other_filters_spare_requests(cluster):
    await AsyncProxmox.demo(cluster).find_guests(address="10.0.0.102", tag="ci")
    asked = {each.path.split("/")[4] for each in cluster.requests if "/nodes/" in each.path}
    assert asked == {"102"}


async def test_the_tool_shows_what_matched(cluster):
    rows = (await Bench(cluster=cluster).call("find_guests", address="192.0.2.0/24"))["guests"]
    assert [row["addresses"] for row in rows] == [["192.0.2.7"], ["192.0.2.70"]]


def test_the_command_shows_what_matched(capsys):
    assert main(["--demo", "guests", "--address", "10.0.0.102"]) == 0
    words = capsys.readouterr().out.splitlines()[1].split()
    assert (words[1], words[-1]) == ("web", "10.0.0.102")


async def test_a_mac_address_comes_with_the_ip_addresses_of_its_card(on_demo, cluster):
    pve = on_demo(cluster)
    await (await pve.guest(300)).configure({"net1": "name=eth1,bridge=vmbr0,ip=198.51.100.9/24"})
    found = await pve.find_guests(address="bc24.11ab.cdef")
    assert found.addresses == {300: ("BC:24:11:AB:CD:EF", "192.0.2.7", "2001:db8::7")}


async def test_a_leased_address_comes_from_the_agent_if_that_answers(cluster):
    pve = AsyncProxmox.demo(cluster)
    mac = (await (await pve.guest("web")).api.config.get()).net[0].macaddr
    counts = []
    for address in ("BC:24:11:FF:FF:FF", mac):
        before = len(cluster.requests)
        found = await pve.find_guests(address=address)
        counts.append(len(cluster.requests) - before)
    assert found.addresses == {100: (mac, "10.0.0.102")}
    assert counts[1] <= counts[0]
    cluster.fail_next_request(500, "no agent", operation="qemu_agent_network_get_interfaces_get")
    found = await pve.find_guests("web", address=mac)
    assert (found.addresses, found.unasked) == ({100: (mac,)}, {})
