import httpx
import pytest

from proxmox_sdk import IncompleteJobError, Proxmox
from proxmox_sdk.models import LxcConfig, QemuConfig
from proxmox_sdk.workflows.guests.own_addresses import (
    connected_cards,
    interface,
    still_awaited,
)

MAC, OTHER_MAC = "BC:24:11:00:00:01", "BC:24:11:00:00:02"
DOCKER = {"hardware-address": "02:42:ac:11:00:01", "ip-addresses": [{"ip-address": "172.17.0.1"}]}


def booting(on_demo, lab, polls):
    """A client whose guests report docker0 first, and nothing else for so many polls."""
    asked = []

    def answer(request):
        reply = lab.handle_request(request)
        if request.url.path.endswith("interfaces") and reply.status_code == 200:
            asked.append(reply.read())
            data = reply.json()["data"]
            is_vm = isinstance(data, dict)
            rows = [DOCKER, *((data["result"] if is_vm else data) if len(asked) > polls else ())]
            return httpx.Response(200, json={"data": {"result": rows} if is_vm else rows})
        return reply

    return on_demo(lab, transport=httpx.MockTransport(answer))


@pytest.mark.parametrize("template", ["debian", "alpine"])
async def test_dockers_bridge_is_not_the_address_of_a_clone(on_demo, lab, template):
    source = await booting(on_demo, lab, polls=3).guest(template)
    clone = await source.clone("app", vmid=300, start=True, wait_for_address=True)
    assert clone.creation.addresses == ("10.0.1.52",)
    assert await clone.addresses() == ["10.0.1.52", "172.17.0.1"]


async def test_a_wait_in_vain_says_what_was_seen(on_demo, lab, monkeypatch):
    for twin in ("", "_blocking"):
        module = f"proxmox_sdk.workflows.exec.reported_addresses{twin}"
        monkeypatch.setattr(f"{module}._BOOT_PATIENCE", 0.01)
    source = await booting(on_demo, lab, polls=10**6).guest("debian")
    with pytest.raises(IncompleteJobError, match=r"address on net0: it reports 172\.17\.0\.1"):
        await source.clone("app", start=True, wait_for_address=True)


async def test_a_guest_that_stops_is_not_waited_for(on_demo, lab):
    source = await booting(on_demo, lab, polls=10**6).guest("debian")
    operation = "qemu_agent_network_get_interfaces_get"
    lab.before_next(operation, lambda: Proxmox.demo(lab).guest(300).stop())
    with pytest.raises(IncompleteJobError, match="has stopped without reporting"):
        await source.clone("app", vmid=300, start=True, wait_for_address=True)


def vm(ipconfig0, **more):
    usual = {"net0": f"virtio={MAC}", "ide2": "local:vm-1-cloudinit,media=cdrom"}
    return QemuConfig.model_validate(usual | {"ipconfig0": ipconfig0} | more)


def container(options):
    return LxcConfig.model_validate({"net0": f"name=eth0,hwaddr={MAC},{options}"})


@pytest.mark.parametrize(
    ("config", "reported", "awaited"),
    [
        (vm("ip=dhcp"), {MAC: "2001:db8::5"}, "an IPv4 address on net0"),
        (vm("ip=dhcp"), {MAC: "169.254.3.4"}, "an IPv4 address on net0"),
        (vm("ip=dhcp,ip6=dhcp"), {MAC.lower(): "192.0.2.9"}, None),
        (vm("ip6=auto"), {MAC: "192.0.2.9"}, "an IPv6 address on net0"),
        (vm("ip=192.0.2.7/24"), {MAC: "192.0.2.9"}, "its address 192.0.2.7 on net0"),
        (vm("ip=192.0.2.7/24,ip6=auto"), {"a bridge's own": "192.0.2.7"}, None),
        (vm("ip6=2001:DB8:0::5/64"), {MAC: "2001:db8::5"}, None),
        (vm("ip=192.0.2.7/24", ide2="none,media=cdrom"), {MAC: "192.0.2.9"}, None),
        (
            vm("ip=dhcp", net1=f"virtio={OTHER_MAC}", ipconfig1="ip=10.0.0.1/8"),
            {OTHER_MAC: "10.0.0.1"},
            "an IPv4 address on net0",
        ),
        (
            vm("ip=dhcp", net0=f"virtio={MAC},link_down=1", net1=f"e1000={OTHER_MAC}"),
            {OTHER_MAC: "10.0.0.1"},
            None,
        ),
        (container("ip=dhcp"), {OTHER_MAC: "172.17.0.1"}, "an IPv4 address on net0"),
        (container("ip=manual"), {OTHER_MAC: "172.17.0.1"}, "an address on net0"),
        (container("ip=192.0.2.7/24"), {MAC: "192.0.2.7/24"}, None),
    ],
    ids=range(13),
)
def test_the_address_that_was_asked_for(config, reported, awaited):
    interfaces = [interface(mac, [address]) for mac, address in reported.items()]
    assert still_awaited(connected_cards(config), interfaces) == awaited
