import json

import httpx
import jsonschema
import pytest

from proxmox_sdk import Call, UnexpectedReplyError, catalog, departures, models
from proxmox_sdk.core.codec import decoding
from tests.api.calling import answering, replying

FIGURES = ("cpu", "cpus", "disk", "maxdisk", "maxmem", "mem", "netin", "netout", "uptime")
STOPPED = {"vmid": 100, "name": "web", "status": "stopped"} | dict.fromkeys(FIGURES, 0)


def guests(rows, **options):
    return replying(rows, **options).nodes("pve1").qemu.get()


def config(data, **options):
    return replying(data, **options).nodes("pve1").qemu(100).config.get()


@pytest.mark.parametrize(
    ("field", "sent", "expected"),
    [
        ("template", 1, True),
        ("template", "0", False),
        ("template", "", False),
        ("vmid", "101", 101),
        ("vmid", 101.0, 101),
        ("pid", "", None),
        ("pid", None, None),
        ("cpu", "0.25", 0.25),
        ("name", 12345, "12345"),
        ("tags", "a;b", ["a", "b"]),
        ("tags", "a,b c", ["a", "b", "c"]),
        ("tags", 2024, ["2024"]),
        ("tags", " ", []),
        ("tags", None, []),
        ("nics", [], {}),
    ],
)
@pytest.mark.parametrize("strict", [False, True])
def test_ordinary_oddities_give_the_declared_type(field, sent, expected, strict, caplog):
    [row] = guests([STOPPED | {field: sent}], strict=strict)
    assert getattr(row, field) == expected
    assert type(getattr(row, field)) is type(expected)
    assert caplog.text == ""


def test_an_unconvertible_value_is_none_kept_and_logged_once(caplog):
    decoding._log_once.cache_clear()
    sent = [{"vmid": 1, "uptime": "hunter2"}, {"vmid": 2, "uptime": "long"}, {"vmid": 3}]
    rows = guests([STOPPED | row for row in sent])
    assert [(row.vmid, row.uptime) for row in rows] == [(1, None), (2, None), (3, 0)]
    assert rows[0].to_dict() == STOPPED | sent[0]
    assert len(caplog.records) == 1
    assert "uptime" in caplog.text
    assert "hunter2" not in caplog.text


def test_an_odd_value_deep_inside_costs_only_itself():
    [row] = guests([{"nics": {"tap0": {"netin": "x", "netout": "2"}}}])
    assert (row.nics["tap0"].netin, row.nics["tap0"].netout) == (None, 2)


def test_a_row_that_is_no_object_is_not_dropped():
    rows = guests([{"vmid": 1}, None, "broken"])
    assert [row.to_dict() for row in rows] == [{"vmid": 1}, {}, {"(value)": "broken"}]


def test_an_unknown_enum_value_keeps_its_text():
    assert config({"lock": "teleporting"}).lock == "teleporting"


@pytest.mark.parametrize(
    "data",
    [{"lock": "teleporting"}, {"cores": "many"}, {"net0": "virtio,mtu=x"}, {"net0": "a,b"}, 7],
)
def test_strict_raises_instead(data):
    with pytest.raises(UnexpectedReplyError, match="does not fit"):
        config(data, strict=True)


def test_strict_says_that_a_write_was_carried_out():
    with pytest.raises(UnexpectedReplyError, match="was carried out"):
        replying({"pid": "x"}, strict=True).nodes("n").qemu(1).agent.exec.post(command=["ls"])


def test_unknown_fields_are_kept_even_when_strict_and_do_not_fill_a_field():
    result = config({"new-thing": [1], "allow_ksm": "?"}, strict=True)
    assert result.allow_ksm is None
    assert result.to_dict() == {"new-thing": [1], "allow_ksm": "?"}
    assert [str(each) for each in departures(result)] == [
        "QemuConfig.allow_ksm: unknown field (string)",
        "QemuConfig.new-thing: unknown field (array)",
    ]


def test_numbers_read_alike_whichever_way_a_release_sends_them():
    assert [config({"memory": sent}).memory for sent in (2048, "2048", "current=2048")] == [
        2048
    ] * 3
    assert replying("109").cluster.nextid.get() == 109


@pytest.mark.parametrize("tags", ["a;b", "a,b"])
def test_agent_tags_and_disk_size_of_a_config(tags):
    result = config(
        {"agent": "1,fstrim_cloned_disks=1", "tags": tags, "scsi0": "tank:vm-1,size=3907018584K"}
    )
    assert result.agent.enabled is True
    assert result.tags == ["a", "b"]
    assert result.scsi[0].size_bytes == 3907018584 * 1024


def test_rows_of_a_dead_node_have_none_and_not_zero():
    rows = [{"type": "node", "node": "pve2"}, {"type": "qemu", "vmid": 7, "status": "unknown"}]
    node, guest = replying(rows).cluster.resources.get()
    assert (node.cpu, node.mem, guest.name, guest.status) == (None, None, None, "unknown")


def test_families_are_mappings_by_index_and_never_none():
    sent = {"net10": "e1000", "net2": "virtio", "net3": "a,b", "numa": 1, "numa0": "cpus=0"}
    result = config(sent)
    assert list(result.net) == [2, 10]
    assert (result.numa, result.numa_nodes[0].cpus, result.scsi) == (True, "0", {})
    assert result.to_dict() == sent


def test_models_can_be_subscripted_like_the_json():
    result = config({"allow-ksm": 0, "net0": "virtio", "extra": 1})
    assert (result["allow-ksm"], result["net0"], result.get("cores", 5)) == (False, "virtio", 5)
    assert "extra" in result
    with pytest.raises(KeyError):
        result["cores"]


def test_secret_fields_stay_out_of_a_repr():
    token = replying({"value": "s3cret"}).access.users("a@pve").token("ci").post()
    login = replying({"ticket": "s3cret", "api-key": "s3cret"}).access.ticket.post(
        username="a", password="b"
    )
    remote = models.RemoteEndpoint(host="h", apitoken="s3cret")
    assert token.value == "s3cret"
    assert "s3cret" not in f"{token!r} {token} {login!r} {remote!r}"


def test_bytes_that_are_not_utf8_do_not_fail_a_listing():
    body = b'{"data":[{"vmid":1,"name":"caf\xe9"}]}'
    pve, _ = answering(lambda request: httpx.Response(200, content=body))
    assert pve.nodes("pve1").qemu.get()[0].name.startswith("caf")


def test_an_unreadable_property_string_in_a_list_goes_back_as_it_came():
    sent = {"map": ["node=pve1,path=/a", "no key"]}
    mapping = replying(sent).cluster.mapping.dir("share").get()
    assert mapping.map[0].path == "/a"
    assert mapping.to_dict() == sent


ODD = [None, True, 10**30, 0.5, "", "a=1,b", "nan", [], [None, {"a": {}}, "x"], {"a": [{}]}]
TYPED_READS = [
    each for each in catalog.operations() if each.method == "GET" and each.output_schema()
]


@pytest.mark.slow
@pytest.mark.parametrize("odd", ODD, ids=repr)
def test_no_value_in_any_field_fails_a_call_or_breaks_the_output_schema(odd):
    replies = []
    pve, _ = answering(lambda request: {"data": replies.pop()})
    for operation in TYPED_READS:
        schema = operation.output_schema()
        row = dict.fromkeys(schema.get("items", schema).get("properties", ()), odd)
        request = catalog.identify(Call("GET", operation.path))
        for sent in (odd, [row] if "items" in schema else row):
            replies.append(sent)
            outcome = pve.send(request)
            json.dumps(outcome.data, allow_nan=False)
            if outcome.data is not None:
                jsonschema.Draft202012Validator(schema).validate(outcome.data)
        if row:
            [model] = outcome.result if "items" in schema else [outcome.result]
            assert model.to_dict().keys() == row.keys(), operation
