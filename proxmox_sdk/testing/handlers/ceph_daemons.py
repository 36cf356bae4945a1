"""Ceph's layout: a monitor and two OSDs on each node, and three copies on different nodes."""

from proxmox_sdk.testing.refusals import NotModelled, Refusal
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.world import Node

_SIZE, _MIN_SIZE = 3, 2
_RULE = "replicated_rule"


def _hosts(call: Call) -> list[Node]:
    if call.world.ceph is None:
        raise Refusal("binary not installed: /usr/bin/ceph-mon")
    return list(call.world.nodes.values())


def _osd_ids(node: Node) -> range:
    return range(2 * node.number - 2, 2 * node.number)


@handles("node_ceph_mon_get")
def monitors(call: Call) -> list[Row]:
    return [
        {"name": node.name, "host": node.name, "rank": node.number - 1, "quorum": int(node.online)}
        | {"addr": f"{node.ip}:6789/0", "state": "running" if node.online else "stopped"}
        for node in _hosts(call)
    ]


@handles("node_ceph_mds_get")
def no_metadata_servers(call: Call) -> list[Row]:
    _hosts(call)
    return []


@handles("node_ceph_osd_get")
def osd_tree(call: Call) -> Row:
    def host(node: Node) -> Row:
        osds = [
            {"id": id, "name": f"osd.{id}", "type": "osd", "host": node.name, "leaf": 1, "in": 1}
            | {"status": "up" if node.online else "down"}
            for id in _osd_ids(node)
        ]
        return {"id": -1 - node.number, "name": node.name, "type": "host", "children": osds}

    top = {"id": -1, "name": "default", "type": "root", "children": [*map(host, _hosts(call))]}
    return {"root": {"leaf": 0, "children": [top]}}


@handles("node_ceph_pool_get")
def ceph_pools(call: Call) -> list[Row]:
    _hosts(call)
    names = [".mgr", *(name for name, each in call.world.storages.items() if each.type == "rbd")]
    return [
        {"pool": number, "pool_name": name, "type": "replicated", "size": _SIZE}
        | {"min_size": _MIN_SIZE, "crush_rule": 0, "crush_rule_name": _RULE}
        for number, name in enumerate(names, 1)
    ]


@handles("node_ceph_crush_get")
def crush_map(call: Call) -> str:
    _hosts(call)
    steps = ("take default", "chooseleaf firstn 0 type host", "emit")
    lines = ["id 0", "type replicated", *(f"step {step}" for step in steps)]
    return f"rule {_RULE} {{\n" + "".join(f"\t{line}\n" for line in lines) + "}\n"


@handles("node_ceph_cmd_safety_get", takes="action id service")
def ok_to_stop(call: Call) -> Row:
    hosts = _hosts(call)
    if call["action"] != "stop" or call["service"] == "mds":
        raise NotModelled("any check but that for stopping a monitor or an OSD")
    if call["service"] == "mon":
        staying = [node for node in hosts if node.online and node.name != call["id"]]
        is_safe = 2 * len(staying) > len(hosts)
    else:
        gone = [n for n in hosts if not n.online or call["id"] in map(str, _osd_ids(n))]
        is_safe = min(_SIZE, len(hosts)) - len(gone) >= _MIN_SIZE
    return {"safe": is_safe} | ({} if is_safe else {"status": "too few would be left"})
