import re
from enum import Enum
from urllib.parse import parse_qs, unquote

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from proxmox_sdk import InvalidRequestError
from proxmox_sdk.core.codec.encoding import build_call, checked_path, form, joined, path_segment
from proxmox_sdk.models import QemuAgent
from tests.core.loopback import ok

text = st.text(st.characters(codec="utf-8", exclude_characters="\0") | st.sampled_from("&;=+% "))
text = text.filter(lambda each: "***" not in each)  # A secret's mask is never sent.
path_text = st.lists(st.sampled_from([*"a./%?#\\ \n;:é", "..", "%2F", "%2e"])).map("".join)


def test_ssh_keys_are_encoded_as_a_value_and_again_by_the_form(vm, server):
    vm.config.put(sshkeys="ssh-ed25519 AB+/c= card:7")
    assert server.requests[0].params == {"sshkeys": "ssh-ed25519%20AB%2B%2Fc%3D%20card%3A7"}
    assert server.requests[0].body.startswith(b"sshkeys=ssh-ed25519%2520AB%252B")


@pytest.mark.parametrize("keys", ["a b\nc d", "a b\r\nc d", ["a b\n", "c d"], "a%20b%0Ac%20d"])
def test_ssh_keys_give_the_same_value_in_every_form(keys):
    assert build_call("PUT", "/", {"sshkeys": keys}).params == {"sshkeys": "a%20b%0Ac%20d"}


def test_booleans_are_1_and_0_in_query_body_and_property_strings(pve, vm, server):
    server.answer(ok([]), ok([]), ok())
    pve.nodes("pve1").qemu.get(full=True)
    pve.nodes("pve1").disks.list.get(skipsmart=False)
    vm.config.put(agent=True, onboot=False)
    vm.config.put(agent=QemuAgent(enabled=True, fstrim_cloned_disks=False))
    assert [sent.params for sent in server.requests] == [
        {"full": "1"},
        {"skipsmart": "0"},
        {"agent": "1", "onboot": "0"},
        {"agent": "1,fstrim_cloned_disks=0"},
    ]


def test_a_delete_has_a_query_and_no_body_at_all(vm, server):
    vm.delete(purge=True)
    [sent] = server.requests
    assert (sent.target, sent.body) == ("/api2/json/nodes/pve1/qemu/100?purge=1", b"")
    assert not {"content-length", "content-type", "transfer-encoding"} & {
        name.lower() for name in sent.headers
    }


def test_options_left_unset_are_not_sent(pve, server):
    pve.nodes("pve1").lxc.post(vmid=200, ostemplate="local:vztmpl/a.tar.zst", features=None)
    assert server.requests[0].params == {"vmid": "200", "ostemplate": "local:vztmpl/a.tar.zst"}


def test_a_containers_variables_keep_the_nul_between_them(pve, server):
    pve.nodes("pve1").lxc(200).config.put(env="A=1\0B=2")
    assert server.requests[0].body == b"env=A%3D1%00B%3D2"


@pytest.mark.parametrize("name", ["", " ", ".", "..", "a/..", "a/b", "/", None, True, "a\n"])
def test_a_snapshots_name_cannot_turn_its_delete_into_the_vms(vm, server, name):
    with pytest.raises(InvalidRequestError):
        vm.snapshot(name).delete()
    assert server.accepted == 0


def test_volumes_and_networks_may_hold_a_slash(pve, server):
    pve.nodes("pve1").storage("local").content("local:iso/a b.iso").delete()
    pve.cluster.firewall.ipset("lan")("192.0.2.0/24").delete()
    assert [sent.target.rpartition("/")[2] for sent in server.requests] == [
        "local%3Aiso%2Fa%20b.iso",
        "192.0.2.0%2F24",
    ]


@pytest.mark.parametrize("path", ["nodes", "/nodes/", " /nodes\n", "/api2/json/nodes", "/n%6Fdes"])
def test_a_path_is_read_as_people_type_it(path):
    assert checked_path(path) == "/nodes"


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("DELETE", "/nodes/pve1/qemu/100/snapshot/%2e%2e"),
        ("DELETE", "/nodes/pve1/qemu/100/snapshot/a%2F..%2F.."),
        # Without its last value, each is another operation: on the whole set, on every interface.
        ("DELETE", "/cluster/firewall/ipset/lan/"),
        ("PUT", "/nodes/pve1/network/"),
        ("GET", "/nodes//status"),
        ("GET", "/nodes?full=1"),
        ("GET", "/nodes/{node}"),
    ],
)
def test_a_path_that_could_mean_another_operation_is_refused(method, path):
    with pytest.raises(InvalidRequestError):
        checked_path(path, method)


class Kind(Enum):
    VM = "vm"


@pytest.mark.parametrize(
    ("params", "sent"),
    [
        ({"cores": 2.0, "cpulimit": 1.5}, "cores=2&cpulimit=1.5"),
        ({"type": Kind.VM}, "type=vm"),
        ({"command": ["ls", "", "a b"]}, "command=ls&command=&command=a%20b"),
        ({"net[n]": {0: "virtio", 3: None}}, "net0=virtio"),
        ({"tags": [], "description": ""}, "tags=&description="),
    ],
)
def test_values_take_their_wire_form(params, sent):
    assert form(build_call("POST", "/", params).params) == sent


@pytest.mark.parametrize(
    "params",
    [
        {"cpulimit": float("nan")},
        {"delete": "a\0unused0"},
        {"name": "\ud800"},
        {"name": b"web"},
        {"net[n]": {-1: "virtio"}},
        {"net[n]": ["virtio"]},
        {"net[n]": {0: "virtio"}, "net0": "e1000"},
        {"command": []},
        {"vms": []},
        {"vms": " , "},
    ],
    ids=ascii,
)
def test_values_that_the_server_would_misread_are_refused(params):
    with pytest.raises(InvalidRequestError):
        build_call("POST", "/", params)


@pytest.mark.slow
@given(st.dictionaries(text.map("x{}_".format), text | st.lists(text, min_size=1)))
def test_any_text_arrives_as_itself(params):
    sent = form(build_call("POST", "/", params).params)
    assert re.fullmatch(r"([\w.~%-]+=[\w.~%-]*(&|$))*", sent, re.ASCII)
    assert parse_qs(sent, keep_blank_values=True) == {
        name: [value] if isinstance(value, str) else value for name, value in params.items()
    }


@given(st.integers() | st.floats(allow_nan=False, allow_infinity=False))
def test_any_number_arrives_as_itself(number):
    sent = build_call("PUT", "/", {"n": number}).params["n"]
    assert (int(sent) if number == int(number) else float(sent)) == number


@given(path_text | text, st.booleans())
def test_a_path_value_is_refused_or_stays_in_its_place(value, slashes):
    try:
        segment = path_segment("name", value, slashes=slashes)
    except InvalidRequestError:
        assert re.search(r"/|^\s*\.{0,2}\s*$", value) or not value.isprintable()
        return
    routed = unquote(httpx.URL(f"https://pve.test/a/{segment}/b").raw_path.decode())
    assert routed == f"/a/{value}/b"
    assert not {"", ".", ".."} & set(routed.split("/")[1:])
    assert slashes or routed.count("/") == 3


@given(st.lists(st.text("ab,; \n", max_size=3), min_size=1))
def test_a_list_is_refused_or_splits_into_its_items(items):
    if all(item.isalpha() for item in items):
        assert joined("delete", items).split(",") == items
    else:
        with pytest.raises(InvalidRequestError):
            joined("delete", items)
