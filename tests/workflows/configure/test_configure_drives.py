"""`configure` keeps what a VM boots from and what a node lends it, and settles on drives."""

import pytest

from proxmox_sdk.workflows.guests.meaning import StoredConfig, compare, settle
from tests.workflows.jobs import ISO, config_of, writes

DISK = "/dev/disk/by-id/ata-EXAMPLE_1"


async def test_a_boot_disk_that_moves_to_another_bus_is_still_booted(client):
    db = await client.guest("db")
    move = {"config": {"virtio0": "ceph:vm-101-disk-0"}, "delete": "scsi0"}
    assert not (await db.configure(**move)).warnings
    assert (await config_of(db))["boot"] == "order=virtio0"
    assert (await db.plan.configure(**move)).nothing_to_do


@pytest.mark.parametrize(
    ("change", "order"),
    [
        ({"config": {"scsi5": "none,media=cdrom"}}, "order=scsi1;scsi0;scsi5"),
        ({"delete": "scsi0"}, "order=scsi1"),
    ],
)
async def test_a_pending_boot_order_outlasts_other_changes(client, change, order):
    web = await client.guest("web")
    await web.configure({"scsi1": "local-lvm:1", "boot": "order=scsi1;scsi0"})
    await web.configure(**change)
    assert (await config_of(web))["boot"] == order


def test_a_pending_boot_order_does_not_hide_that_the_running_one_boots_a_cd():
    current = {"boot": "order=ide2;scsi0", "ide2": "none,media=cdrom", "scsi0": "a:vm-100-disk-0"}
    stored = StoredConfig("vm", current, {"boot": "order=scsi0"}, running=True)
    assert "from ide2" in compare(stored, {"ide2": f"{ISO},media=cdrom"})[0].way_in


async def test_an_iso_needs_no_media_key_to_settle_or_to_be_changed_while_running(client):
    web = await client.guest("web")
    await web.configure({"scsi5": "none,media=cdrom"})
    assert (await web.configure({"scsi5": ISO})).changed
    assert (await web.plan.configure({"scsi5": ISO})).nothing_to_do


async def test_an_empty_boot_order_that_was_read_goes_back_untouched(client, lab):
    db = await client.guest("db")
    await db.configure(delete="scsi0")
    config, before = await config_of(db), writes(lab)
    assert config["boot"] == " "
    assert not (await db.configure(config)).changed
    assert writes(lab) == before


@pytest.mark.parametrize(
    ("kind", "key", "old", "new"),
    [
        ("vm", "scsi1", DISK, "tank:32"),
        ("vm", "scsi1", DISK, "none,media=cdrom"),
        ("container", "mp0", "/srv/media,mp=/data", "tank:8,mp=/data"),
    ],
)
def test_a_disk_or_folder_of_the_node_is_not_swapped_out(kind, key, old, new):
    stored = StoredConfig(kind, {key: old})
    assert "never swaps" in settle(stored, {key: new}).obstacles[0].blocker.message
    assert old.split(",")[0] in compare(stored, {key: new})[0].loss


def test_but_its_path_and_options_can_be_changed():
    stored = StoredConfig("container", {"mp0": "/srv/media,mp=/data"})
    for text in ("/srv/films,mp=/data", "/srv/media,mp=/data,ro=1"):
        settled = settle(stored, {"mp0": text})
        assert (settled.changes, settled.obstacles) == ({"mp0": text}, [])


def test_a_mount_that_the_server_rounded_down_is_what_was_asked():
    stored = StoredConfig("container", {"mp0": "tank:1101/vm-1101-disk-1.raw,mp=/d,size=51M"})
    settled = settle(stored, {"mp0": "tank:0.05,mp=/d"})
    assert (settled.changes, settled.obstacles) == ({}, [])


def test_a_vm_with_a_spice_display_has_no_tablet_until_it_is_set():
    assert settle(StoredConfig("vm", {"vga": "qxl"}), {"tablet": "1"}).changes == {"tablet": "1"}


def test_a_description_that_the_server_would_drop_is_refused():
    assert settle(StoredConfig("vm", {}), {"description": "0"}).obstacles
