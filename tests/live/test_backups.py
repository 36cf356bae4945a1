import pytest

from tests.live.host import SMALL_GIB
from tests.live.raw import options, storage_of, volume
from tests.live.scenario import KINDS, scenario
from tests.live.surfaces import Failed


def mac(guest):
    card = options(guest.config()["net0"])
    return card.get("virtio") or card["hwaddr"]


def with_card(host, kind):
    card = "virtio" if kind == "vm" else "name=eth0"
    return host.guest(kind, net0=f"{card},bridge={host.bridge}", cores=1)


def back_up_and_restore(host, via, guest):
    storage, notes, copy = host.storage("backup"), host.label("notes"), host.reserve()
    original = guest.config()

    backup = via.on(guest).backup(storage=storage, notes=notes)["volume"]
    assert {id: row["notes"] for id, row in guest.backups(storage).items()} == {backup: notes}
    assert [row["volid"] for row in via.on(guest).backups().data] == [backup]

    disks = storage_of(original.get("scsi0") or original["rootfs"])
    name = host.label("copy")
    via.restore(backup, name=name, node=host.node, vmid=copy.vmid, storage=disks)
    assert copy.config()["name" if guest.is_vm else "hostname"] == name
    assert (copy.config()["cores"], len(copy.volumes(disks))) == ("1", 1)
    assert mac(copy) != mac(guest)
    assert guest.config() == original

    card = mac(guest)
    guest.set(cores=2)
    via.on(guest).restore(backup)
    assert (guest.config()["cores"], mac(guest), len(guest.volumes(disks))) == ("1", card, 1)


@scenario("guest.backup", "guest.backups", "restore", "guest.restore")
def test_a_vm_is_backed_up_and_restored_beside_and_over_itself(host, via):
    back_up_and_restore(host, via, with_card(host, "vm"))


@scenario("guest.backup", "guest.backups", "restore", "guest.restore", live=["command"])
def test_a_container_is_backed_up_and_restored_beside_and_over_itself(host, via):
    back_up_and_restore(host, via, with_card(host, "container"))


@KINDS
@scenario("guest.backup", "guest.restore", live=["async", "mcp"])
def test_a_running_guest_is_restored_only_when_it_may_be_stopped(host, via, kind):
    guest, storage = with_card(host, kind).bring_to("running"), host.storage("backup")
    backup = via.on(guest).backup(storage=storage, notes=host.label("notes"))["volume"]
    assert (guest.status, list(guest.backups(storage))) == ("running", [backup])
    guest.set(description="after the backup")

    with pytest.raises(Failed, match="running"):
        via.on(guest).restore(backup)
    assert (guest.status, "description" in guest.config()) == ("running", True)

    via.on(guest).restore(backup, stop=True, start=True)
    assert (guest.status, "description" in guest.config()) == ("running", False)


@scenario("guest.restore", live=["blocking", "mcp"])
def test_each_volume_of_a_container_goes_back_to_its_own_storage(host, via):
    first = host.storage("rootdir")
    second = host.storage("rootdir", but=first)
    guest = host.container(storage=first, mp0=f"{second}:{SMALL_GIB},mp=/data,backup=1")
    before = guest.config()

    via.on(guest).restore(host.backup(guest))

    after = guest.config()
    assert (storage_of(after["rootfs"]), storage_of(after["mp0"])) == (first, second)
    assert options(after["mp0"]) | {"": ""} == options(before["mp0"]) | {"": ""}
    assert list(guest.volumes(first)) == [volume(after["rootfs"])]
    assert list(guest.volumes(second)) == [volume(after["mp0"])]


@scenario("guest.restore", live=["command", "mcp"])
def test_a_mount_that_the_backup_lacks_is_erased_only_by_name(host, via):
    storage = host.storage("rootdir", snapshots=True)
    guest = host.container(storage=storage, mp1=f"{storage}:1,mp=/scratch")
    backup = host.backup(guest)
    guest.change("POST", "snapshot", {"snapname": "precious"})
    before = guest.config(), guest.volumes(storage)

    with pytest.raises(Failed, match="mp1"):
        via.on(guest).restore(backup)
    assert (guest.config(), guest.volumes(storage)) == before
    assert list(guest.snapshots()) == ["precious"]

    result = via.on(guest).restore(backup, erase=["mp1"])
    assert guest.snapshots() == {}
    assert "precious" in " ".join(result["warnings"])


@scenario("guest.restore", live=["blocking", "mcp"])
def test_a_vm_disk_that_the_backup_lacks_is_kept_and_named(host, via):
    storage = host.storage("images")
    vm = host.vm(storage=storage, scsi1=f"{host.disk(storage)},backup=0")
    left_out = volume(vm.config()["scsi1"])

    result = via.on(vm).restore(host.backup(vm))

    assert left_out in vm.volumes(storage)
    assert left_out in [value.partition(",")[0] for value in vm.config().values()]
    assert "scsi1" in " ".join(result["warnings"])
