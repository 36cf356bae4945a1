import pytest

from proxmox_sdk import Proxmox, ProxmoxError
from proxmox_sdk.workflows import IncompleteJobError, StalePlanError
from tests.workflows.jobs import writes

HTTPS = {"proto": "tcp", "dport": "443"}
DROP = {"action": "DROP"}
ATTACKER = DROP | {"source": "203.0.113.9"}


@pytest.fixture
def pve(lab):
    return Proxmox.demo(lab)


@pytest.fixture(params=["web", "dns"])
def guest(pve, request):
    guest = pve.guest(request.param)
    pve.cluster.firewall.options.put(enable=1)
    guest.api.firewall.options.put(enable=True)
    guest.set_nic(0, firewall=True)
    return guest


def give(guest, *rules):
    for rule in reversed(rules):
        guest.api.firewall.rules.post(**{"type": "in", "action": "ACCEPT", "enable": 1} | rule)


def rules_of(guest):
    return [(it.action, it.dport or it.macro, it.enable) for it in guest.api.firewall.rules.get()]


@pytest.mark.parametrize("port", [443, " 443/TCP ", "https", "443-443"])
def test_a_port_gets_one_enabled_rule_and_loses_it(guest, port):
    assert guest.open_port(port, source=" 192.0.2.7/24").warnings == ()
    assert not guest.open_port(443, source="192.0.2.0/24").changed
    assert rules_of(guest) == [("ACCEPT", "443", 1)]
    assert guest.close_port(port).warnings == ()
    assert rules_of(guest) == []
    assert "closed" in guest.close_port(port).summary


@pytest.mark.parametrize(
    ("rule", "is_enough"),
    [
        ({"macro": "HTTPS"}, True),
        ({"macro": "Web"}, True),
        ({"proto": "6", "dport": "80,400:500"}, True),
        ({"source": "192.0.0.0/16"}, True),
        (HTTPS | {"iface": "net0"}, True),
        (HTTPS | {"iface": "net1"}, False),
        (HTTPS | {"source": "192.0.2.0/25"}, False),
        (HTTPS | {"source": "+office"}, False),
        (HTTPS | {"dest": "192.0.2.1"}, False),
        (HTTPS | {"type": "out"}, False),
        ({"proto": "udp", "dport": "443"}, False),
        ({"macro": "Ping"}, False),
        ({"macro": "Web", "enable": 0}, False),
    ],
)
def test_a_rule_counts_only_if_it_covers_all_of_the_traffic(guest, rule, is_enough):
    give(guest, rule)
    assert guest.open_port(443, source="192.0.2.0/24").changed != is_enough
    assert len(rules_of(guest)) == 2 - is_enough


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ([HTTPS | {"enable": 0}], "ACCEPT", ""),
        ([{"macro": "HTTPS", "enable": 0}], "ACCEPT", ""),
        ([DROP], "ACCEPT DROP", "goes ahead of rule 0"),
        ([DROP, HTTPS], "ACCEPT DROP", "goes ahead of rule 0"),
        ([DROP | {"source": "0.0.0.0/0"}, HTTPS | {"enable": 0}], "ACCEPT DROP", "goes ahead"),
        ([ATTACKER], "DROP ACCEPT", "may still keep some"),
        ([HTTPS | {"enable": 0}, ATTACKER], "DROP ACCEPT", "may still keep some"),
        ([ATTACKER, {"action": "REJECT"}], "DROP ACCEPT REJECT", "goes ahead of rule 1"),
    ],
)
def test_the_rule_goes_past_a_full_ban_and_behind_a_partial_one(guest, before, after, said):
    give(guest, *before)
    assert said in str(guest.open_port(443).warnings)
    assert [(action, on) for action, _, on in rules_of(guest)] == [(a, 1) for a in after.split()]
    assert not guest.open_port(443).changed


def test_switches_that_are_off_are_named_and_stay_off(pve, lab):
    web = pve.guest("web")
    web.set_nic(0, firewall=False)
    sent = len(writes(lab))
    (warning,) = web.open_port(443).warnings
    assert all(each in warning for each in ("datacenter", "web (100)", "net0"))
    assert [each.operation for each in writes(lab)[sent:]] == ["qemu_firewall_rules_post"]
    assert "stays open" in web.close_port(443).summary


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ({"macro": "Web"}, "macro=Web"),
        ({"proto": "tcp", "dport": "400:500"}, "400:500"),
        ({"type": "group", "action": "www"}, "the group www"),
        ({"enable": 0}, "default policy"),
    ],
)
def test_closing_says_how_the_port_stays_open(pve, guest, rule, said):
    pve.cluster.firewall.groups.post(group="www")
    pve.cluster.firewall.groups("www").post(type="in", action="ACCEPT", macro="HTTPS", enable=1)
    guest.api.firewall.options.put(policy_in="ACCEPT")
    give(guest, HTTPS, rule, HTTPS | {"source": "+office"})
    for _ in range(2):
        result = guest.close_port(443)
        assert "stays open" in result.summary
        assert said in result.warnings[0]
        assert len(rules_of(guest)) == 1


def test_a_source_narrows_what_is_closed(guest):
    give(guest, HTTPS | {"source": "+office"}, HTTPS)
    guest.close_port(443, source="any", keep_rule=True)
    assert [on for *_, on in rules_of(guest)] == [1, 0]


def test_no_rule_is_deleted_by_a_position_that_has_moved(guest):
    give(guest, HTTPS, HTTPS | {"source": "+office"})
    plan = guest.plan.close_port(443)
    give(guest, {"macro": "SSH"})
    with pytest.raises(StalePlanError):
        plan.run()

    def meddle(event):
        if len(rules_of(guest)) == 2:
            give(guest, ATTACKER)

    with pytest.raises(IncompleteJobError, match="somebody else"):
        guest.close_port(443, on_step=meddle)
    assert ("ACCEPT", "SSH", 1) in rules_of(guest)


@pytest.mark.parametrize(
    "arguments",
    [
        {"port": 0},
        {"port": "70000"},
        {"port": "90-80"},
        {"port": ""},
        {"port": "53/udp", "protocol": "tcp"},
        {"port": 443, "source": " "},
        {"port": 443, "source": "192.0.2.300"},
    ],
)
def test_a_slip_opens_nothing(pve, lab, arguments):
    with pytest.raises(ProxmoxError, match=r"port is|protocol is|source"):
        pve.guest("web").open_port(**arguments)
    assert writes(lab) == []


@pytest.mark.parametrize(
    ("rules", "is_reversible"),
    [
        ([DROP, HTTPS], False),
        ([{"macro": "Web"}, HTTPS], False),
        ([HTTPS, {"macro": "Web"}], False),
        ([HTTPS, DROP], True),
        ([ATTACKER, HTTPS], True),
    ],
)
def test_closing_is_undone_only_where_that_restores_the_rules(guest, rules, is_reversible):
    give(guest, *rules)
    before, plan = rules_of(guest), guest.plan.close_port(443)
    assert plan.reversible == is_reversible
    if is_reversible:
        plan.run().undo()
        assert rules_of(guest) == before


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ([], "no other rules"),
        ([HTTPS | {"enable": 0}, {"macro": "SSH"}], "1 other rule"),
        ([{"macro": "SSH"}, {"macro": "DNS", "enable": 0}], "2 other rules (1 disabled)"),
    ],
)
def test_opening_counts_the_other_rules(guest, rules, said):
    give(guest, *rules)
    for _ in range(2):
        assert guest.open_port(443).summary.endswith(f"; its firewall has {said}")
