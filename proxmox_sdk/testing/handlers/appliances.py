"""What is in an OVA. The demo opens none, and finds the same small appliance in each."""

from proxmox_sdk.testing.handlers.content import require_file
from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.disks import APPLIANCE_DISK


@handles("node_storage_import_metadata_get", takes="volume")
def import_metadata(call: Call) -> Row:
    volid = f"{call['storage']}:{call['volume']}"
    require_file(call, volid, "import")
    if not volid.endswith(".ova"):
        raise Refusal("invalid format")
    return {
        "type": "vm",
        "source": call["volume"],
        "create-args": {
            "name": "appliance",
            "cores": "1",
            "memory": "256",
            "ostype": "l26",
            "boot": "order=scsi0",
        },
        "disks": {"scsi0": {"volid": f"{volid}/disk1.vmdk", "size": APPLIANCE_DISK}},
        "net": {"net0": {"model": "e1000"}},
        "warnings": [{"type": "ova-needs-extracting"}],
    }
