"""What the tests of the jobs share."""

from proxmox_sdk import Proxmox
from proxmox_sdk.testing import DemoCluster
from proxmox_sdk.workflows import Guest, GuestPlanner, Plan, Planner

KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAB+/cExampleKey0000000000000000000000000000 card:7"
ISO = "local:iso/debian-12.5.0-amd64-netinst.iso"
IMAGE = "local:vztmpl/debian-12-standard_12.7-1_amd64.tar.zst"
WEB, DB, DNS, FILES, TEMPLATE, CT_TEMPLATE = 100, 101, 200, 201, 9000, 9001


def small_cluster():
    cluster = DemoCluster.empty(nodes=3)
    cluster.task_seconds = 0
    cluster.add_storage("ceph", type="rbd", content="images,rootdir", shared=True)
    cluster.add_storage("nas", type="nfs", content="backup", shared=True)
    cluster.add_file(ISO)
    cluster.add_file(IMAGE)
    here = {"node": "pve1", "storage": "local-lvm"}
    cluster.add_vm("web", vmid=WEB, status="running", tags=["prod"], pool="shop", **here)
    cluster.add_vm("db", vmid=DB, status="stopped", tags=["prod"], node="pve2", storage="ceph")
    cluster.add_container("dns", vmid=DNS, status="running", tags=["prod"], pool="shop", **here)
    cluster.add_container("files", vmid=FILES, status="stopped", **here)
    cluster.add_vm("debian", vmid=TEMPLATE, status="stopped", template=True, **here)
    cluster.add_container("alpine", vmid=CT_TEMPLATE, status="stopped", template=True, **here)
    return cluster


def writes(cluster):
    return [each for each in cluster.requests if each.method != "GET"]


def written(cluster):
    return [each.operation for each in writes(cluster)]


async def config_of(guest):
    return (await guest.details()).config


class Awaited:
    """A blocking client, guest or plan whose methods are awaited."""

    def __init__(self, blocking):
        self._blocking = blocking

    def __str__(self):
        return str(self._blocking)

    def __getattr__(self, name):
        value = getattr(self._blocking, name)
        if not callable(value) or name == "to_dict":
            return _wrapped(value)

        async def method(*args, **kwargs):
            return _wrapped(value(*args, **kwargs))

        return method


def _wrapped(value):
    if isinstance(value, list):
        value[:] = map(_wrapped, value)  # In place, as some lists say more than their items.
    blocks = isinstance(value, Proxmox | Guest | GuestPlanner | Plan | Planner)
    return Awaited(value) if blocks else value
