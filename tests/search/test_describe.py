import json

import pytest

from proxmox_sdk import NotFoundError, catalog


def size(description):
    return len(json.dumps(description, separators=(",", ":")).encode())


def test_every_operation_fits_with_every_parameter_named_and_explained():
    for operation in catalog.operations():
        description = catalog.describe(operation)
        assert size(description) <= 14_000, operation
        assert json.loads(json.dumps(description)) == description
        assert list(description["parameters"]) == list(operation.parameters)
        for name, parameter in operation.parameters.items():
            shown = description["parameters"][name]
            assert shown.get("required", False) == parameter.required
            assert shown.get("description", "") == parameter.description


def test_every_parameter_fits_in_full():
    for operation in catalog.operations():
        for name, parameter in operation.parameters.items():
            description = catalog.describe(operation, parameter=name)
            assert size(description) <= 14_000, (operation, name)
            shown = description["parameters"][name]
            assert shown.get("enum", []) == list(parameter.enum)
            assert list(shown.get("keys", {})) == list(parameter.keys)


def test_only_a_shortened_description_has_a_note():
    assert "one parameter by name" in catalog.describe(catalog.get("qemu_post"))["note"]
    description = catalog.describe(catalog.get("qemu_snapshot_get"))
    assert "note" not in description
    assert (description["method"], description["risk"]) == ("GET", "read")
    assert description["parameters"]["vmid"]["minimum"] == 100
    assert "Unix seconds" in description["returns"]["of"]["fields"]["snaptime"]


@pytest.mark.parametrize("typed", ["net0", "net31", "net[n]", "net", " NET0 "])
def test_a_family_answers_to_any_of_its_names(typed):
    shown = catalog.describe(catalog.get("qemu_post"), parameter=typed)["parameters"]["net[n]"]
    assert shown["max_index"] == 31
    assert "virtio" in shown["keys"]["model"]["enum"]


def test_zero_and_false_are_facts():
    operation = catalog.get("qemu_post")
    assert catalog.describe(operation, "balloon")["parameters"]["balloon"]["minimum"] == 0
    assert catalog.describe(operation, "onboot")["parameters"]["onboot"]["default"] is False


def test_an_unknown_parameter_gets_the_nearest():
    with pytest.raises(NotFoundError, match="Did you mean memory"):
        catalog.describe(catalog.get("qemu_post"), parameter="memroy")


def test_changing_a_description_leaves_the_catalogue_alone():
    operation = catalog.get("qemu_post")
    catalog.describe(operation, "bios")["parameters"]["bios"]["enum"].clear()
    assert "ovmf" in operation.parameters["bios"].enum
