"""An invented cluster of any size, in the shapes that PVE 9 answers with."""

import random
import re
import time

FIRST_VMID = 100
NODES = [f"pve{number}" for number in range(1, 9)]
GIB = 2**30


def data_at(target, count, node_is_down):
    """What a cluster of `count` guests answers to a read, or None if it has no such path."""
    path, _, query = target.partition("?")
    if path == "/cluster/resources":
        rows = [] if query == "type=node" else guests(count)
        rows += [] if query == "type=vm" else hosts()
        return without_a_node(rows) if node_is_down else rows
    if guest := re.search(r"/(qemu|lxc)/(\d+)/(.+)", path):
        return of_guest(guest[1], int(guest[2])).get(guest[3])
    if path.endswith("/storage/nas/content"):
        one = re.search(r"vmid=(\d+)", query)
        return [row for row in backups(guests(count)) if not one or row["vmid"] == int(one[1])]
    return of_cluster().get(path)


def of_guest(kind, vmid):
    address = {"ip-address": f"192.0.2.{vmid % 250}", "ip-address-type": "ipv4", "prefix": 24}
    docker = {"name": "docker0", "ip-addresses": [address | {"ip-address": "172.17.0.1"}]}
    card = {"name": "eth0", "hardware-address": "bc:24:11:00:00:01", "ip-addresses": [address]}
    own = {"type": "lxc", "swap": 0, "maxswap": GIB} if kind == "lxc" else {}
    return {
        "status/current": status() | own | {"vmid": vmid, "name": f"guest-{vmid}"},
        "config": config(vmid)
        if kind == "qemu"
        else {"hostname": f"guest-{vmid}", "digest": "0" * 40},
        "pending": [],
        "rrddata": [{"time": 60 * minute, "cpu": 0.1, "mem": GIB} for minute in range(60)],
        "agent/network-get-interfaces": {"result": [card, docker]},
    }


def status():
    """A running VM's, with the statistics of its disks and its network card."""
    kinds = ("rd", "wr", "flush", "unmap", "zone_append")
    names = ("{}_operations", "{}_total_time_ns", "failed_{}_operations", "invalid_{}_operations")
    disk = {name.format(kind): 0 for kind in kinds for name in names}
    disk |= {"rd_bytes": 649448960, "wr_bytes": 1515457024, "rd_operations": 15582}
    disk |= {"rd_merged": 0, "wr_merged": 0, "wr_highest_offset": 2808696832, "timed_stats": []}
    disk |= {"idle_time_ns": 4427685914, "account_failed": True, "account_invalid": True}
    return {
        **_load(random.Random(0)),
        "vmid": FIRST_VMID,
        "name": f"guest-{FIRST_VMID}",
        "status": "running",
        "qmpstatus": "running",
        "tags": "production;web",
        "agent": 1,
        "cpus": 4,
        "pid": 156310,
        "ha": {"managed": 0},
        "balloon": 8 * GIB,
        "ballooninfo": {"actual": 8 * GIB, "max_mem": 8 * GIB, "free_mem": GIB},
        "blockstat": {"scsi0": disk, "ide2": disk},
        "nics": {"tap100i0": {"netin": 547369168, "netout": 14139344}},
        "running-machine": "pc-i440fx-10.0+pve0",
        "running-qemu": "10.0.2",
        "proxmox-support": {"pbs-dirty-bitmap": True, "pbs-library-version": "1.4.1"},
    }


def guests(count):
    """Rows of /cluster/resources. One in four is a container, and two in three have tags."""
    chance = random.Random(count)
    rows = []
    for vmid in range(FIRST_VMID, FIRST_VMID + count):
        kind = "qemu" if vmid % 4 < 3 else "lxc"
        row = {"id": f"{kind}/{vmid}", "type": kind, "vmid": vmid, "name": f"guest-{vmid}"}
        row |= {"node": chance.choice(NODES), "status": "running", "template": 0, "maxcpu": 4}
        row |= {"tags": f"production;team-{vmid % 40}"} if vmid % 3 else {}
        rows.append(row | _load(chance))
    return rows


def hosts():
    """The other rows of /cluster/resources: the nodes, and a shared storage for backups."""
    node_row = {"type": "node", "status": "online", "uptime": 86400, "cpu": 0.1, "maxcpu": 64}
    node_row |= {"mem": 64 * GIB, "maxmem": 512 * GIB, "disk": 8 * GIB, "maxdisk": 96 * GIB}
    storage = {"type": "storage", "storage": "nas", "status": "available", "plugintype": "nfs"}
    storage |= {"content": "backup", "shared": 1, "disk": 900 * GIB, "maxdisk": 9000 * GIB}
    return [
        *({"id": f"node/{node}", "node": node, **node_row} for node in NODES),
        *({"id": f"storage/{node}/nas", "node": node, **storage} for node in NODES),
    ]


def without_a_node(rows):
    """The same listing with the last node down, and a quarter of the guests on it."""
    dead = NODES[-1]

    def as_listed(row):
        bare = {name: row[name] for name in ("id", "type", "vmid", "tags") if name in row}
        if "vmid" not in row:
            return (
                bare | {"node": dead, "status": "offline"} if row["id"] == f"node/{dead}" else row
            )
        if row["vmid"] % 4 == 0:
            return bare | {"node": dead, "status": "unknown"}
        return row | {"node": NODES[row["vmid"] % 7]}

    return [as_listed(row) for row in rows]


def config(vmid):
    return {
        "name": f"guest-{vmid}",
        "cores": 4,
        "memory": "8192",
        "net0": "virtio=BC:24:11:00:00:01,bridge=vmbr0",
        "scsi0": f"local-lvm:vm-{vmid}-disk-0,size=32G",
        "smbios1": f"uuid=00000000-0000-4000-8000-{vmid:012d}",
        "digest": "0" * 40,
    }


def backups(guest_rows):
    """A fresh backup of each guest, except those whose id ends in 0."""
    made = int(time.time()) - 3600
    stamp = time.strftime("%Y_%m_%d-%H_%M_%S", time.gmtime(made))
    formats = {"qemu": "vma.zst", "lxc": "tar.zst"}
    name = "nas:backup/vzdump-{type}-{vmid}-" + stamp
    return [
        {
            "volid": f"{name.format_map(row)}.{formats[row['type']]}",
            "format": formats[row["type"]],
            "subtype": row["type"],
            "vmid": row["vmid"],
            "content": "backup",
            "ctime": made,
            "size": GIB,
        }
        for row in guest_rows
        if row["vmid"] % 10
    ]


def of_cluster():
    """By path, the rest of what the jobs read, with nothing wrong in it."""
    privileges = ("VM.Audit", "VM.Backup", "Sys.Audit", "Datastore.Audit", "Datastore.Allocate")
    members = [{"type": "node", "id": f"node/{node}", "name": node, "online": 1} for node in NODES]
    cluster = {"type": "cluster", "id": "cluster", "name": "bench", "quorate": 1}
    certificate = {"filename": "pve-ssl.pem", "notafter": int(time.time()) + 365 * 86400}
    certificate["fingerprint"] = ":".join(["AB"] * 32)
    nas = {"storage": "nas", "type": "nfs", "content": "backup", "shared": 1}
    room = {"active": 1, "enabled": 1, "total": 9000 * GIB, "used": 900 * GIB, "avail": 8100 * GIB}
    parts = ("tasks", "disks/list", "disks/zfs", "disks/lvmthin", "services")
    return {
        "/version": {"version": "9.1.1", "release": "9.1", "repoid": "0123abcd"},
        "/access/permissions": {"/": dict.fromkeys(privileges, 1)},
        "/cluster/status": [cluster | {"nodes": len(NODES)}, *members],
        "/cluster/ceph/status": {"health": {"status": "HEALTH_OK", "checks": {}}},
        "/cluster/replication": [],
        "/cluster/backup-info/not-backed-up": [],
        "/storage": [{"storage": "local-lvm", "type": "lvmthin"}, nas],
        **{f"/nodes/{node}/storage": [nas | room] for node in NODES},
        **{f"/nodes/{node}/{part}": [] for node in NODES for part in parts},
        **{f"/nodes/{node}/certificates/info": [certificate] for node in NODES},
    }


def _load(chance):
    counters = ("netin", "netout", "diskread", "diskwrite")
    return {
        **{name: chance.randrange(64 * GIB) for name in counters},
        **{name: chance.randrange(6 * GIB) for name in ("mem", "memhost")},
        "cpu": round(chance.random(), 15),
        "uptime": chance.randrange(10**7),
        "disk": 0,
        "maxmem": 8 * GIB,
        "maxdisk": 32 * GIB,
    }
