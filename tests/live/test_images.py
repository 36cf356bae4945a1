import hashlib
import io
import lzma
import tarfile
from urllib.parse import quote

import pytest

from tests.live.raw import options, volume
from tests.live.scenario import NOT_MCP, scenario
from tests.live.surfaces import Failed

MIB = 2**20
DISK = b"a disk without a system".ljust(MIB, b"\0")
_CIM = "http://schemas.dmtf.org/wbem/wscim/1/cim-schema/2/CIM_ResourceAllocationSettingData"
_OVF = "http://schemas.dmtf.org/ovf/envelope/1"
# By the standard's numbers: CPUs, memory, a SCSI controller, its disk, and a card.
_HARDWARE = (
    {"ResourceType": 3, "VirtualQuantity": 1},
    {"ResourceType": 4, "VirtualQuantity": 256},
    {"ResourceType": 6, "InstanceID": 7},
    {"ResourceType": 17, "Parent": 7, "AddressOnParent": 0, "HostResource": "ovf:/disk/d"},
    {"ResourceType": 10, "ResourceSubType": "E1000"},
)


def write_ova(path):
    fields = ("".join(f"<rasd:{k}>{v}</rasd:{k}>" for k, v in it.items()) for it in _HARDWARE)
    items = "".join(f"<Item>{each}</Item>" for each in fields)
    ovf = f"""<Envelope xmlns="{_OVF}" xmlns:ovf="{_OVF}" xmlns:rasd="{_CIM}">
        <References><File ovf:id="f" ovf:href="disk1.raw"/></References>
        <DiskSection><Disk ovf:diskId="d" ovf:fileRef="f" ovf:capacity="{len(DISK)}"/></DiskSection>
        <VirtualSystem ovf:id="appliance"><OperatingSystemSection ovf:id="101"/>
        <VirtualHardwareSection>{items}</VirtualHardwareSection></VirtualSystem></Envelope>"""
    with tarfile.open(path, "w") as archive:
        for name, data in (("appliance.ovf", ovf.encode()), ("disk1.raw", DISK)):
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return path


def place(host, guest):
    storage = host.storage("images")
    return {"vmid": guest.vmid, "node": host.node, "bridge": host.bridge, "storage": storage}


def uploaded(host, path):
    storage = host.storage("import")
    with host.client() as client:
        target = client.nodes(host.node).storage(storage).upload
        target.post(
            content="import", filename=path, checksum=sha256(path), checksum_algorithm="sha256"
        ).wait()
    return f"{storage}:import/{path.name}"


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@scenario("create_template", live=["blocking"])
def test_a_clone_of_a_template_from_a_url_boots(host, via):
    url = host.variables.image_url or pytest.skip("no cloud image: set PROXMOX_LIVE_IMAGE_URL")
    template, clone, storage = host.reserve(), host.reserve(), host.storage("import")
    before = {each["volid"] for each in host.files("import")}
    how = {"memory": 256, "disk": "+1G", "user": "admin", "image_storage": storage}
    try:
        via.create_template(template.name, url, **place(host, template), **how)
    finally:
        stem = url.rpartition("/")[2].rpartition(".")[0]
        for volid in {each["volid"] for each in host.files("import")} - before:
            if f"/{stem}-" in volid:
                path = f"/nodes/{host.node}/storage/{storage}/content/{quote(volid, safe='')}"
                host.raw.change("DELETE", path)

    template.change("POST", "clone", {"newid": clone.vmid, "name": clone.name})
    assert clone.bring_to("running").status == "running"
    if not host.demo:  # The demo's images have no system in them.
        clone.wait_for_agent()
        assert clone.agent_run("hostname").strip() == clone.name


@scenario("create_template", via=NOT_MCP, live=["async", "command"])
def test_a_packed_local_image_becomes_a_template_once(host, via, tmp_path):
    template, file = host.reserve(), tmp_path / f"{host.label('disk')}.raw.xz"
    file.write_bytes(lzma.compress(DISK))
    how = place(host, template) | {"image_storage": host.storage("import"), "disk": 1}

    via.create_template(template.name, file, checksum=f"sha256:{sha256(file)}", **how)

    config, tasks = template.config(), template.tasks()
    assert (config["template"], config["serial0"], config["agent"]) == ("1", "socket", "1")
    assert (options(config["scsi0"])["size"], config["ipconfig0"]) == ("1G", "ip=dhcp")
    assert "cloudinit" in config["ide2"]
    assert [each["size"] for each in host.files("import") if host.mark in each["volid"]] == [MIB]
    via.create_template(template.name, file, **how)
    assert (template.config(), template.tasks().keys()) == (config, tasks.keys())


@scenario("create_template", live=["mcp"])
def test_a_volume_is_verified_before_it_is_imported(host, via, tmp_path):
    template, file = host.reserve(), tmp_path / f"{host.label('disk')}.raw"
    file.write_bytes(DISK)
    image = uploaded(host, file)

    with pytest.raises(Failed, match="checksum mismatch"):
        via.create_template(template.name, image, checksum="0" * 64, **place(host, template))
    assert not template.exists
    via.create_template(template.name, image, checksum=sha256(file), **place(host, template))
    assert template.config()["template"] == "1"


@scenario("create_template", "import_vm", via=["mcp"])
def test_mcp_cannot_name_a_local_file(host, via, tmp_path):
    vm, file = host.reserve(), write_ova(tmp_path / f"{host.label('own')}.ova")
    for job in (via.create_template, via.import_vm):
        with pytest.raises(Failed, match="never opened"):
            job(vm.name, str(file), **place(host, vm))
    assert not [each for each in host.files("import") if host.mark in each["volid"]]


def check_appliance(host, vm):
    config = vm.config()
    assert (config["cores"], config["memory"], config["boot"]) == ("1", "256", "order=scsi0")
    assert options(config["net0"]).keys() == {"e1000", "bridge"}
    assert list(vm.volumes(host.storage("images"))) == [volume(config["scsi0"])]


@scenario("import_vm", via=NOT_MCP, live=["async", "command"])
def test_a_local_ova_is_imported(host, via, tmp_path):
    vm, file = host.reserve(), write_ova(tmp_path / f"{host.label('appliance')}.ova")
    via.import_vm(vm.name, file, image_storage=host.storage("import"), **place(host, vm))
    check_appliance(host, vm)


@scenario("import_vm", live=["blocking", "mcp"])
def test_an_ova_on_a_storage_is_imported_once(host, via, tmp_path):
    vm, image = host.reserve(), uploaded(host, write_ova(tmp_path / f"{host.label('app')}.ova"))
    via.import_vm(vm.name, image, **place(host, vm))
    check_appliance(host, vm)
    tasks = vm.tasks()
    via.import_vm(vm.name, image, **place(host, vm))
    assert vm.tasks().keys() == tasks.keys()
