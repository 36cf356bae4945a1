"""One node: its version, load, network and certificates."""

import hashlib
import time

from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.load import ROOT_DISK, ROOT_USED, node_figures, sample_times
from proxmox_sdk.testing.state.node_power import shut_down
from proxmox_sdk.testing.state.text import DAY, GIB
from proxmox_sdk.testing.state.world import BRIDGES

_VERSION = {"release": "9.2", "version": "9.2.11", "repoid": "0" * 16}
_KERNEL = "6.17.2-1-pve"
_SWAP = 8 * GIB
_AUTHORITY = "/CN=Proxmox Virtual Environment/O=PVE Cluster Manager CA"


@handles("version_get", "node_version_get")
def version(call: Call) -> Row:
    return _VERSION


@handles("node_status_get")
def status(call: Call) -> Row:
    node = call.world.nodes[call.node]
    now = node_figures(node)
    free, room = node.memory - now["mem"], ROOT_DISK - ROOT_USED
    return {
        "uptime": now["uptime"],
        "cpu": now["cpu"],
        "idle": 0,
        "wait": 0.002,
        "loadavg": [f"{now['cpu'] * node.cores * factor:.2f}" for factor in (1, 0.9, 0.85)],
        "cpuinfo": {"model": "Demo CPU", "sockets": 1, "cores": node.cores, "cpus": node.cores}
        | {"mhz": "3000.000", "hvm": "1"},
        "memory": {"total": node.memory, "used": now["mem"], "free": free, "available": free},
        "swap": {"total": _SWAP, "used": 0, "free": _SWAP},
        "rootfs": {"total": ROOT_DISK, "used": ROOT_USED, "free": room, "avail": room},
        "ksm": {"shared": 0},
        "boot-info": {"mode": "efi", "secureboot": 0},
        "current-kernel": {"sysname": "Linux", "release": _KERNEL}
        | {"machine": "x86_64", "version": "#1 SMP"},
        "kversion": f"Linux {_KERNEL} #1 SMP",
        "pveversion": f"pve-manager/{_VERSION['version']}/{_VERSION['repoid']}",
    }


@handles("node_status_post", takes="command")
def reboot_or_shut_down(call: Call) -> None:
    shut_down(call.world, call.world.nodes[call.node], comes_back=call["command"] == "reboot")


@handles("node_rrddata_get", takes="timeframe cf")
def load_history(call: Call) -> list[Row]:
    node = call.world.nodes[call.node]
    return [
        {
            "time": when,
            "cpu": then["cpu"],
            "maxcpu": node.cores,
            "loadavg": then["cpu"] * node.cores,
        }
        | {"memtotal": node.memory, "memused": then["mem"], "swaptotal": _SWAP, "swapused": 0}
        | {"roottotal": ROOT_DISK, "rootused": ROOT_USED, "iowait": then["cpu"] / 50}
        | {"netin": then["cpu"] * 4e6, "netout": then["cpu"] * 7e6}
        for when in sample_times(call["timeframe"])
        if (then := node_figures(node, when))
    ]


@handles("node_time_get")
def clock(call: Call) -> Row:
    now = int(time.time())
    return {"time": now, "localtime": now, "timezone": "UTC"}


@handles("node_network_get", takes="type")
def network(call: Call) -> list[Row]:
    ip = call.world.nodes[call.node].ip
    rows: list[Row] = []
    for number, bridge in enumerate(BRIDGES, 1):
        both = {"active": 1, "autostart": 1, "families": ["inet"], "method": "manual"}
        rows.append(both | {"iface": bridge, "type": "bridge", "bridge_ports": f"eno{number}"})
        rows.append(both | {"iface": f"eno{number}", "type": "eth", "exists": 1})
    rows[0] |= {"method": "static", "address": ip, "cidr": f"{ip}/24", "gateway": "192.0.2.1"}
    wanted = call.get("type", "").rpartition("_")[2]
    return [row for row in rows if wanted in ("", row["type"])]


@handles("node_certificates_info_get")
def certificates(call: Call) -> list[Row]:
    node = call.world.nodes[call.node]
    names = ["localhost", node.name, node.ip]
    return [
        _certificate("pve-root-ca.pem", _AUTHORITY, int(node.booted) + 3600 * DAY, 3650, []),
        _certificate("pve-ssl.pem", f"/CN={node.name}", node.certificate_ends, 730, names),
    ]


def _certificate(filename: str, subject: str, ends: int, days: int, names: list[str]) -> Row:
    return {
        "filename": filename,
        "subject": subject,
        "issuer": _AUTHORITY,
        "notbefore": ends - days * DAY,
        "notafter": ends,
        "san": names,
        "fingerprint": hashlib.sha256(subject.encode()).digest().hex(":").upper(),
        "public-key-type": "rsaEncryption",
        "public-key-bits": 2048,
    }
