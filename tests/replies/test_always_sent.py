"""Fields that are not optional, and the replies that lack one all the same."""

import pytest

from proxmox_sdk import departures, models
from proxmox_sdk.core.codec import certainties, decoding
from tests.api.calling import replying

WEB = {"id": "qemu/100", "type": "qemu", "vmid": 100, "node": "pve1", "status": "running"}
NO_ID = {name: value for name, value in WEB.items() if name != "vmid"}


@pytest.fixture(autouse=True)
def nothing_logged_yet():
    certainties._log_once.cache_clear()
    decoding._log_once.cache_clear()


def guests(rows, **options):
    return replying(rows, **options).cluster.resources.get(type="vm")


@pytest.mark.parametrize(
    "odd", [NO_ID, WEB | {"vmid": None}, WEB | {"vmid": ""}, WEB | {"vmid": "many"}]
)
def test_a_row_that_lacks_one_is_kept_and_reported_and_gets_no_invented_value(odd, caplog):
    rows = guests([WEB, odd, odd, WEB | {"vmid": 101}])
    assert [row.vmid for row in rows] == [100, None, None, 101]
    assert (rows[1].id, "vmid" in rows[1]) == ("qemu/100", "vmid" in odd)
    [record] = caplog.records
    assert "vmid" in record.getMessage()
    assert [each.field for each in departures(rows)] == ["vmid"]


def test_an_odd_value_inside_such_a_field_does_not_make_it_missing(caplog):
    status = replying({"ha": {"managed": ""}}).nodes("pve1").qemu(100).status.current.get()
    assert status.ha.managed is False
    assert "QemuStatus.vmid is missing" in caplog.text
    assert "QemuStatus.ha" not in caplog.text
    assert "managed" not in caplog.text


def test_a_program_can_build_a_model_without_them(caplog):
    assert models.FirewallRule(action="ACCEPT").to_dict() == {"action": "ACCEPT"}
    assert caplog.text == ""


def test_a_listing_of_all_resources_expects_no_id_of_a_node(caplog):
    rows = replying([{"id": "node/pve1", "type": "node"}], strict=True).cluster.resources.get()
    assert (rows[0].vmid, caplog.text) == (None, "")


def test_a_narrower_row_is_still_a_resource():
    [row] = guests([WEB | {"tags": "a;b"}])
    assert isinstance(row, models.GuestResource)
    assert isinstance(row, models.ClusterResource)
    assert row.tags == ["a", "b"]
