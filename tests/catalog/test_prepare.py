from pathlib import Path

import pytest

from proxmox_sdk import InvalidRequestError, NotFoundError, catalog

VM = {"node": "pve1", "vmid": 100}


def config(**arguments):
    return catalog.get("qemu_config_put").prepare(VM | arguments)


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ({"cores": "4"}, {"cores": "4"}),
        ({"cores": 4.0}, {"cores": "4"}),
        ({"cores": " 4\r\n", "name": None}, {"cores": "4"}),
        ({"onboot": "Yes", "kvm": False}, {"onboot": "1", "kvm": "0"}),
        ({"name": 12345, "description": "007"}, {"name": "12345", "description": "007"}),
        ({"ostype": "L26"}, {"ostype": "l26"}),
        ({"allow_ksm": 1, "Cores": 2}, {"allow-ksm": "1", "cores": "2"}),
        ({"tags": ["a", "b"], "delete": '["x","y"]'}, {"tags": "a;b", "delete": "x,y"}),
        ({"agent": True, "memory": 2048}, {"agent": "1", "memory": "2048"}),
        ({"net31": {"model": "virtio", "firewall": True}}, {"net31": "virtio,firewall=1"}),
    ],
)
def test_values_as_people_and_models_type_them(given, sent):
    assert config(**given).call.params == sent


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"vmid": 100.5}, "whole number"),
        ({"vmid": True}, "whole number"),
        ({"vmid": None}, "required"),
        ({"cores": 0}, "at least 1"),
        ({"cpulimit": "nan"}, "a number"),
        ({"onboot": "maybe"}, "true or false"),
        ({"ostype": "linux"}, "one of"),
        ({"corse": 1}, "Did you mean cores"),
        ({"net32": "virtio"}, "not a parameter"),
        ({"net[n]": {0: "virtio"}}, "not a parameter"),
        ({"name": ["a", "b"]}, "not a list"),
        ({"net0": {"model": "virtio", "bridge": "a,tag=1"}}, "comma"),
    ],
)
def test_a_bad_argument_is_named_with_its_fault(given, fault):
    with pytest.raises(InvalidRequestError) as caught:
        config(**given)
    assert fault in caught.value.errors[next(iter(given))]


def test_text_never_names_a_local_file_to_upload():
    upload = catalog.get("node_storage_upload_post")
    arguments = {"node": "pve1", "storage": "local", "content": "iso"}
    with pytest.raises(InvalidRequestError, match="Path or an Upload"):
        upload.prepare(arguments | {"filename": __file__})
    assert upload.prepare(arguments | {"filename": Path(__file__)}).call.upload


@pytest.mark.parametrize(
    ("operation", "arguments", "risk"),
    [
        ("qemu_config_put", VM | {"cores": 2}, "write"),
        ("qemu_config_put", VM | {"delete": ["net0", "unused0"]}, "destructive"),
        ("qemu_config_put", VM | {"hookscript": "local:snippets/x", "delete": "unused0"}, "exec"),
        ("qemu_post", VM | {"archive": "x", "force": "true"}, "destructive"),
        ("qemu_post", VM | {"archive": "nas:backup/x", "force": "no"}, "write"),
        ("node_vzdump_post", VM, "destructive"),
        ("node_vzdump_post", VM | {"remove": False}, "write"),
        ("qemu_status_stop_post", VM, "write"),
        ("qemu_config_get", VM, "read"),
    ],
)
def test_arguments_raise_the_class(operation, arguments, risk):
    assert catalog.get(operation).prepare(arguments).risk == risk


def test_secrets_are_masked_in_arguments_results_and_reprs():
    request = config(cipassword="s3cret", cores=2)
    assert request.operation.masked_arguments(request.arguments)["cores"] == "2"
    container = {"env": "A=s3cret", "lxc": [["lxc.environment", "A=s3cret"]], "cores": 1}
    shown = [
        request,
        request.operation.masked_arguments({"CiPassword": "s3cret"}),
        catalog.get("lxc_config_get").masked_result(container),
        catalog.get("lxc_pending_get").masked_result([{"key": "env", "pending": "A=s3cret"}]),
    ]
    assert "s3cret" not in repr(shown)


def test_a_tag_includes_those_below_it_and_a_typo_gets_the_nearest():
    assert set(catalog.tagged("qemu.power")) < set(catalog.tagged(" QEMU"))
    assert all(operation.tags for operation in catalog.operations())
    with pytest.raises(NotFoundError, match="Did you mean storage"):
        catalog.tagged("storge")
    with pytest.raises(NotFoundError, match="Did you mean qemu_status_start_post"):
        catalog.get("qemu_start_post")
