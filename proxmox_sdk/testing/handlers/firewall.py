"""The rules of guests and security groups, and the firewall's switches."""

from proxmox_sdk.testing.refusals import Refusal, invalid
from proxmox_sdk.testing.server.call import Call, Row, handles
from proxmox_sdk.testing.state.firewall_rules import Firewall, digest_of
from proxmox_sdk.testing.state.text import split_list

_STEERING = ("delete", "digest", "group", "moveto", "node", "pos", "vmid")


def _firewall(call: Call) -> Firewall:
    if group := call.get("group"):
        if group not in call.world.security_groups:
            raise Refusal(f"no such security group '{group}'")
        return call.world.security_groups[group]
    if call.kind == "cluster":
        return call.world.firewall
    guest = call.guest()
    guest.firewall = guest.firewall or Firewall()
    return guest.firewall


def _edited(call: Call, old: Row) -> Row:
    new = old | {name: value for name, value in call.params.items() if name not in _STEERING}
    return {name: new[name] for name in sorted(new) if name not in split_list(call.get("delete"))}


def _check_digest(call: Call, content: object) -> None:
    if call.get("digest") not in (None, digest_of(content)):
        raise Refusal("detected modified configuration - file changed by other user? Try again.")


def _checked(call: Call, rule: Row) -> Row:
    if rule["type"] == "group":
        if rule["action"] not in call.world.security_groups:
            raise invalid({"action": f"security group '{rule['action']}' does not exist"})
    elif rule["action"] not in ("ACCEPT", "DROP", "REJECT"):
        raise invalid({"action": f"unknown action '{rule['action']}'"})
    if "dport" in rule and not rule.keys() & {"proto", "macro"}:
        raise invalid({"proto": "missing property - 'dport' requires this property"})
    return rule


def _position(call: Call, rules: list[Row]) -> int:
    _check_digest(call, rules)
    if int(call["pos"]) >= len(rules):
        raise Refusal(f"no rule at position {call['pos']}")
    return int(call["pos"])


@handles("guest_firewall_options_get", "cluster_firewall_options_get")
def read_options(call: Call) -> Row:
    options = _firewall(call).options
    return options | {"digest": digest_of(options)}


@handles("guest_firewall_options_put", "cluster_firewall_options_put", all_but="")
def change_options(call: Call) -> None:
    firewall = _firewall(call)
    _check_digest(call, firewall.options)
    firewall.options = _edited(call, firewall.options)


@handles("cluster_firewall_groups_post", takes="group")
def add_group(call: Call) -> None:
    if call["group"] in call.world.security_groups:
        raise invalid({"group": f"Security group '{call['group']}' already exists"})
    call.world.security_groups[call["group"]] = Firewall()


@handles("guest_firewall_rules_get", "cluster_firewall_groups_item_get")
def list_rules(call: Call) -> list[Row]:
    rules = _firewall(call).rules
    digest = digest_of(rules)
    return [rule | {"pos": position, "digest": digest} for position, rule in enumerate(rules)]


@handles("guest_firewall_rules_post", "cluster_firewall_groups_item_post", all_but="")
def add_rule(call: Call) -> None:
    """Like the server, this heeds neither `pos` nor `digest`."""
    _firewall(call).rules.insert(0, _checked(call, _edited(call, {"enable": 0})))


@handles("guest_firewall_rules_item_put", all_but="")
def change_rule(call: Call) -> None:
    rules = _firewall(call).rules
    position = _position(call, rules)
    before = call.get("moveto", position)
    if before == position:
        rules[position] = _checked(call, _edited(call, rules[position]))
    else:
        rules.insert(before - (before > position), rules.pop(position))


@handles("guest_firewall_rules_item_delete", takes="digest")
def delete_rule(call: Call) -> None:
    rules = _firewall(call).rules
    del rules[_position(call, rules)]
