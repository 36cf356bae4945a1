"""Selectors as people type them, and how the policies of several sources combine."""

import pytest

from proxmox_sdk import SettingsError
from proxmox_sdk.safety import Policy


@pytest.mark.parametrize(
    "typed",
    [
        "pool:production,vmid:100-199",
        " Pool: Production , VMID:100 - 199,\r\n",
        "'pool:production/', vmid:\"100-199\"",
        ["pool:production", "vmid:100\u2013199", "pool:PRODUCTION"],
    ],
)
def test_selectors_are_read_as_people_type_them(typed):
    assert Policy(protect=typed) == Policy(protect=["pool:production", "vmid:100-199"])


@pytest.mark.parametrize("setting", ["protect", "only"])
@pytest.mark.parametrize(
    "typed",
    [
        *("", " ", ",", "''", [], [""], ["tag:a", ""], None, 100, "web", "tag:", "tags:prod"),
        *("tag:a tag:b", "tag:a;b", "tag:prod*", "vmid:199-100", "vmid:web", "vmid:5"),
    ],
)
def test_an_empty_or_malformed_selector_is_an_error(setting, typed):
    with pytest.raises(SettingsError, match=setting):
        Policy(**{setting: typed})


def test_narrowing_only_takes_away():
    wide = Policy(access="full", protect="tag:a", only="pool:dev")
    narrow = wide.narrowed(Policy(access="write", protect="tag:b", only="node:pve1"), "the key")
    assert (narrow.level, narrow.ceiling_source) == ("write", "the key")
    assert [(str(it), it.source) for it in narrow.protections] == [
        ("tag:a", None),
        ("tag:b", "the key"),
    ]
    assert [str(it) for it in narrow.confinements] == ["pool:dev", "node:pve1"]
    assert narrow.narrowed(Policy(access="full"), "another") == narrow
