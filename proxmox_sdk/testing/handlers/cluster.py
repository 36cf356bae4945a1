"""The cluster as a whole: its resources, members and free ids."""

import time

from proxmox_sdk.testing.refusals import invalid
from proxmox_sdk.testing.server.call import Call, Row, handles, present
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.load import guest_report, node_figures
from proxmox_sdk.testing.state.storage import Storage
from proxmox_sdk.testing.state.world import CLUSTER_NAME, Node, World


def guest_row(world: World, guest: Guest, now: float) -> Row:
    row: Row = {"id": f"{guest.kind}/{guest.vmid}", "type": guest.kind, "vmid": guest.vmid}
    row |= {"node": guest.node, "status": "unknown"}
    # Name and load come from the guest's node, so a dead node's guests have neither.
    if world.nodes[guest.node].online:
        stale = world.stale_reports
        row |= guest_report(guest, now) if stale is None else stale.get(guest.vmid, {})
    return row


def storage_row(storage: Storage, node: Node) -> Row:
    row: Row = {"id": f"storage/{node.name}/{storage.name}", "type": "storage", "node": node.name}
    row |= {"storage": storage.name, "plugintype": storage.type, "shared": int(storage.shared)}
    row |= {"content": ",".join(storage.content), "status": "unknown"}
    if node.online and storage.available:
        shelf = storage.shelf(node.name)
        row |= {"status": "available", "disk": shelf.used, "maxdisk": shelf.total}
    return row


@handles("nodes_get")
def node_rows(call: Call) -> list[Row]:
    rows = []
    for name, node in call.world.nodes.items():
        row: Row = {"id": f"node/{name}", "type": "node", "node": name, "status": "offline"}
        if node.online:
            row |= {"status": "online", "level": ""}
            row |= node_figures(node) if call.may(f"/nodes/{name}", "Sys.Audit") else {}
        rows.append(row)
    return rows


@handles("cluster_resources_get", takes="type")
def resources(call: Call) -> list[Row]:
    world, wanted, now = call.world, call.get("type"), time.time()
    pools = [name for name in world.pools if call.may(f"/pool/{name}", "Pool.Audit")]
    rows = (
        [] if wanted else [{"id": f"/pool/{name}", "type": "pool", "pool": name} for name in pools]
    )
    seen_pools = set(pools)
    for guest in call.visible_guests() if wanted in (None, "vm") else ():
        more = present(
            lock=guest.config.get("lock"),
            tags=guest.config.get("tags"),
            pool=guest.pool if guest.pool in seen_pools else None,
            hastate=guest.ha and guest.ha.state,
        )
        rows.append(guest_row(world, guest, now) | more)
    if wanted in (None, "node"):
        rows += node_rows(call)
    for name, storage in world.storages.items() if wanted in (None, "storage") else ():
        if call.may(f"/storage/{name}", "Datastore.Audit"):
            rows += [storage_row(storage, n) for n in world.nodes.values() if storage.is_on(n.name)]
    return rows


@handles("cluster_status_get")
def members(call: Call) -> list[Row]:
    nodes = call.world.nodes
    rows: list[Row] = [
        {"id": f"node/{name}", "type": "node", "name": name, "nodeid": node.number, "level": ""}
        | {"ip": node.ip, "online": int(node.online), "local": int(name == call.node)}
        for name, node in nodes.items()
    ]
    # A node on its own is in no cluster.
    if len(nodes) == 1:
        return [rows[0] | {"nodeid": 0}]
    whole: Row = {"id": "cluster", "type": "cluster", "name": CLUSTER_NAME, "nodes": len(nodes)}
    return [whole | {"version": len(nodes), "quorate": int(call.world.quorate)}, *rows]


@handles("cluster_config_nodes_get")
def voters(call: Call) -> list[Row]:
    nodes = call.world.nodes
    return [
        {"name": name, "node": name, "nodeid": str(node.number), "ring0_addr": node.ip}
        | {"quorum_votes": str(node.votes)}
        for name, node in nodes.items()
        if len(nodes) > 1
    ]


@handles("cluster_config_qdevice_get")
def no_qdevice(call: Call) -> Row:
    return {}


@handles("cluster_nextid_get", takes="vmid")
def next_id(call: Call) -> str:
    """The id is not reserved, so two callers can get the same one."""
    if call.get("vmid") in call.world.guests:
        raise invalid({"vmid": f"VM {call['vmid']} already exists"})
    return str(call.get("vmid") or call.world.free_id())
