from urllib.parse import parse_qs

import pytest

from proxmox_sdk import InvalidRequestError, catalog, models
from tests.api.calling import answering, method_of, required_keywords


@pytest.fixture
def wire():
    pve, requests = answering(lambda request: {"data": None})
    return pve, requests, lambda: parse_qs(requests[-1].content.decode())


def test_families_lists_and_models_are_encoded(wire):
    pve, _, body = wire
    nic = models.QemuNet(model="virtio", bridge="vmbr1", firewall=True)
    pve.nodes("pve1").qemu(100).config.put(
        net={1: nic, 10: "e1000"},
        numa=True,
        numa_nodes={0: "cpus=0-1"},
        tags=["a", "b"],
        delete=["ide2", "net0"],
        memory=2048,
        agent=True,
    )
    assert body() == {
        "net1": ["virtio,bridge=vmbr1,firewall=1"],
        "net10": ["e1000"],
        "numa": ["1"],
        "numa0": ["cpus=0-1"],
        "tags": ["a;b"],
        "delete": ["ide2,net0"],
        "memory": ["2048"],
        "agent": ["1"],
    }


@pytest.mark.parametrize("value", [None, "", ".", "..", "a/../b", "/", True])
def test_no_placeholder_of_any_operation_takes_a_value_that_selects_another(wire, value):
    pve, requests, _ = wire
    for operation in catalog.operations():
        count = operation.path.count("{")
        for position in range(count):
            values = [value if at == position else "x" for at in range(count)]
            with pytest.raises(InvalidRequestError):
                method_of(pve, operation, values)(**required_keywords(operation))
    assert requests == []


def test_only_volumes_and_networks_keep_a_slash(wire):
    pve, requests, _ = wire
    pve.nodes("pve1").storage("local").content("local:iso/a b.iso").get()
    pve.cluster.firewall.ipset("lan")("10.0.0.0/8").delete()
    assert [request.url.raw_path for request in requests] == [
        b"/api2/json/nodes/pve1/storage/local/content/local%3Aiso%2Fa%20b.iso",
        b"/api2/json/cluster/firewall/ipset/lan/10.0.0.0%2F8",
    ]
    with pytest.raises(InvalidRequestError, match="slash"):
        pve.nodes("pve1").qemu("100/config")


def test_a_list_item_cannot_smuggle_in_another(wire):
    pve, requests, _ = wire
    with pytest.raises(InvalidRequestError):
        pve.nodes("pve1").qemu(100).config.put(delete=["ide2,scsi0"])
    assert requests == []
