"""Which guests HA looks after, and how that is going."""

import time

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state import ha
from proxmox_sdk.testing.state.guest import Guest, HaService
from proxmox_sdk.testing.state.text import split_list


def _services(call: Call) -> list[tuple[Guest, HaService]]:
    return [(guest, guest.ha) for guest in call.world.guests.values() if guest.ha]


def _resource(call: Call, guest: Guest, service: HaService) -> Row:
    row: Row = {"sid": guest.sid, "type": guest.sid.partition(":")[0], "state": service.requested}
    return row if call.world.ha_failback.get(guest.sid, True) else row | {"failback": 0}


def _guest(call: Call) -> Guest | None:
    vmid = call["sid"].rpartition(":")[2]
    guest = call.world.guests.get(int(vmid)) if vmid.isdecimal() else None
    return guest if guest and call["sid"] in (vmid, guest.sid) else None


def _service(call: Call) -> tuple[Guest, HaService]:
    guest = _guest(call)
    if guest is None or guest.ha is None:
        raise Refusal(f"no such resource '{call['sid']}'")
    return guest, guest.ha


def _wanted_state(call: Call, usual: str) -> str:
    return str(call.get("state", usual)).replace("enabled", "started")


@handles("cluster_ha_resources_get", takes="type")
def list_resources(call: Call) -> list[Row]:
    rows = [_resource(call, *each) for each in _services(call)]
    return [row for row in rows if call.get("type") in (None, row["type"])]


@handles("cluster_ha_resources_item_get")
def read_resource(call: Call) -> Row:
    return _resource(call, *_service(call))


@handles("cluster_ha_resources_post", takes="failback sid state type")
def add_resource(call: Call) -> None:
    guest = _guest(call)
    if guest is None:
        raise Refusal(f"resource '{call['sid']}' does not exist in cluster")
    if guest.ha:
        raise Refusal(f"create resource failed: resource ID '{guest.sid}' already defined")
    ha.request(call.world, guest, _wanted_state(call, "started"))
    call.world.ha_failback[guest.sid] = bool(call.get("failback", 1))


@handles("cluster_ha_resources_item_put", takes="failback state")
def change_resource(call: Call) -> None:
    guest, service = _service(call)
    state = _wanted_state(call, service.requested)
    if service.state == "error" and state != "disabled":
        raise Refusal(f"service '{guest.sid}' in error state, must be disabled and fixed first")
    if call.get("failback") is not None:
        call.world.ha_failback[guest.sid] = bool(call["failback"])
    ha.request(call.world, guest, state)


@handles("cluster_ha_resources_item_delete", takes="purge")
def remove_resource(call: Call) -> None:
    guest, rules = _service(call)[0], call.world.ha_rules
    guest.ha = None
    for name, rule in list(rules.items()) if call.get("purge", 1) else ():
        rule["resources"] = ",".join(it for it in split_list(rule["resources"]) if it != guest.sid)
        if not rule["resources"]:
            del rules[name]


@handles("cluster_ha_rules_get")
def list_rules(call: Call) -> list[Row]:
    return [rule | {"order": at} for at, rule in enumerate(call.world.ha_rules.values(), 1)]


@handles("cluster_ha_rules_post", takes="affinity comment disable nodes resources rule strict type")
def add_rule(call: Call) -> None:
    world, managed = call.world, {guest.sid for guest, _ in _services(call)}
    if call["rule"] in world.ha_rules:
        raise Refusal(f"create ha rule failed: HA rule '{call['rule']}' already defined")
    if unknown := sorted(set(split_list(call["resources"])) - managed):
        raise Refusal(
            f"create ha rule failed: cannot use unmanaged resource(s) {', '.join(unknown)}."
        )
    named = {each.partition(":")[0] for each in split_list(call.get("nodes"))}
    if unknown := sorted(named - world.nodes.keys()):
        raise Refusal(
            f"create ha rule failed: cannot use non-existent node(s) {', '.join(unknown)}."
        )
    world.ha_rules[call["rule"]] = dict(call.params)


@handles("cluster_ha_rules_item_delete")
def remove_rule(call: Call) -> None:
    call.world.ha_rules.pop(call["rule"], None)


@handles("cluster_ha_status_current_get")
def status(call: Call) -> list[Row]:
    quorate, now, services = call.world.quorate, int(time.time()), _services(call)
    verdict = "OK" if quorate else f"No quorum on node '{call.node}'!"
    rows = [_entry("quorum", "quorum", call.node, verdict) | {"quorate": int(quorate)}]
    if services:
        text = f"{call.node} (active, {time.ctime(now)})"
        rows.append(_entry("master", "master", call.node, text) | {"timestamp": now})
    armed, watchdog = ("armed", "active") if services else ("standby", "standby")
    text = f"{armed} (CRM watchdog {watchdog})"
    rows.append(_entry("fencing", "fencing", call.node, text) | {"armed-state": armed})
    busy = {guest.node for guest, _ in services}
    for name, node in call.world.nodes.items() if services else ():
        state = "active, watchdog active" if name in busy else "idle, watchdog standby"
        state, seen = (state, now) if node.online else ("old timestamp - dead?", now - 600)
        text = f"{name} ({state}, {time.ctime(seen)})"
        rows.append(_entry(f"lrm:{name}", "lrm", name, text) | {"timestamp": seen})
    for guest, service in services:
        text = f"{guest.sid} ({guest.node}, {service.state})"
        row = _entry(f"service:{guest.sid}", "service", guest.node, text)
        row |= {"sid": guest.sid, "state": service.state, "crm_state": service.state}
        rows.append(row | {"request_state": service.requested, "max_restart": 1, "max_relocate": 1})
    return rows


def _entry(id: str, type: str, node: str, status: str) -> Row:
    return {"id": id, "type": type, "node": node, "status": status}
