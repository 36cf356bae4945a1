"""Seeded properties: a file settles, an export plans nothing, and a fault is made good."""

import os
import random
import re
from contextlib import suppress

import pytest

from proxmox_sdk import Proxmox, ProxmoxError
from proxmox_sdk.testing import DemoCluster
from tests.faults.network import TIMEOUT, Fault, Network, faults_at
from tests.faults.test_every_job import clock  # noqa: F401
from tests.reference import corpus, needs_shared
from tests.workflows.jobs import DB, IMAGE, KEY, TEMPLATE, WEB, small_cluster, writes

EVERY_CASE = os.environ.get("FAULTS") == "all"
KILL = Fault("cancelled", acted=True)
RULES = [{"proto": "tcp", "dport": 22}, {"action": "DROP"}]
# Each takes several steps, and all but the last have something that counts only at creation.
FILES = {
    "clone": {
        "app": {
            "clone": "debian",
            "node": "pve2",
            "password": "its own",
            "pool": "new",
            "disks": {"scsi0": {"size": 40}, "scsi1": {"size": 1}},
            "description": "notes",
            "state": "running",
            "ha": True,
        }
    },
    "container": {"app": {"image": IMAGE, "rules": RULES, "firewall": True, "state": "running"}},
    "changes": {
        "app": {"vmid": WEB, "name": "app", "cores": 3, "pool": "new", "rules": RULES},
        "dns": {"state": "absent"},
    },
}


def random_file(seed):
    chance = random.Random(seed)
    guests = {"web": {}, "files": {}, "a": {"clone": "debian"}, "b": {"image": IMAGE}}
    guests |= {"c": {"kind": "vm"}, "d": {"clone": "alpine"}}
    for name, entry in guests.items():
        is_vm = name in ("web", "a", "c")
        disk = {"size": seed + 1} | ({} if is_vm else {"mount": "/data"})
        choices = {
            "state": chance.choice(["running", "stopped"]),
            "cores": chance.randint(1, 3),
            "memory": chance.choice([512, "1G"]),
            "tags": chance.sample(["A", "b", "c"], chance.randint(0, 2)),
            "pool": chance.choice(["new", "shop", ""]),
            "ha": chance.random() < 0.5,
            "description": chance.choice(["", "one\n", 'two\n"lines" \\ 100%']),
            "disks": {"scsi1" if is_vm else "mp0": disk},
            "nics": {
                "net0": {"vlan": chance.randint(0, 3), "ip": chance.choice(["dhcp", "10.0.0.5/8"])},
                "net1": chance.choice([{"bridge": "vmbr0"}, {"state": "absent"}]),
            },
            "firewall": chance.random() < 0.5,
            "rules": [{"proto": "tcp", "dport": it} for it in chance.sample(range(1, 5), 2)],
            "config": {"onboot": chance.random() < 0.5},
        } | ({"ssh_keys": KEY, "user": "admin"} if is_vm else {})
        entry |= chance.sample(sorted(choices.items()), 6)
    jobs = {"nightly": {"schedule": "02:00", "storage": "nas", "guests": ["a", "web"]}}
    return {"version": 1, "pools": {"new": {}}, "guests": guests, "backup_jobs": jobs}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40 if EVERY_CASE else 3))
def test_nothing_differs_after_apply_or_from_an_export(pve, seed):
    for file in (random_file(seed), random_file(seed + 100)):
        assert pve.apply(file).changed
        assert not pve.diff(file)
        assert pve.plan.apply(pve.export()).nothing_to_do


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_a_fault_at_any_request_is_made_good_by_another_apply(name, clock, request):  # noqa: F811
    """A kill at each write, and a sample of the rest or, with `nox -s faults`, all of it."""
    jobs = {"nightly": {"schedule": "02:00", "storage": "nas", "guests": ["app", DB]}}
    file = {"version": 1, "pools": {"new": {}}, "guests": FILES[name], "backup_jobs": jobs}

    def end_state(target=None, fault=None):
        pve, network = Proxmox.demo(cluster := small_cluster()), Network(cluster, clock)
        pve.guest(TEMPLATE).configure({"cipassword": "the template's"})
        network.arm(target, fault)
        with suppress(KeyboardInterrupt, ProxmoxError):
            Proxmox.demo(cluster, transport=network).apply(
                file, reboot=True, concurrency=1, timeout=TIMEOUT
            )
            assert not pve.diff(file), f"{fault} at {target} passed for a success"
        cluster.finish_tasks()
        pve.apply(file, reboot=True)
        # Where the file leaves the node open, one that does not answer is rightly passed over.
        guests = [
            (it.name, name == "container" or it.node, it.details().pending)
            for it in map(pve.guest, ("app", DB))
        ]
        sent = {it.params.get("cipassword") for it in writes(cluster) if it.status == 200}
        return (re.sub(r"(\w\w:){5}\w\w", "", pve.export()), guests, sent), network.seen

    clean, seen = end_state()
    cases = [(target, fault) for target in sorted(seen) for fault in faults_at(*target[:2])]
    if not EVERY_CASE:
        kills = [(target, KILL) for target in seen if target[0] != "GET"]
        cases = kills + random.Random(name).sample(cases, 8)
    request.node.user_properties.append(("fault cases", len(cases)))
    assert [f"{it} at {at}" for at, it in cases if end_state(at, it)[0] != clean] == []


@needs_shared
def test_the_export_of_each_recorded_config_plans_nothing(pve, lab):
    for row in (*corpus(), *corpus("server-code")):
        is_config = row["path"].endswith("{vmid}/config")
        if is_config and (row["method"], row["status"]) == ("GET", 200):
            add = lab.add_vm if "/qemu/" in row["path"] else lab.add_container
            for status in ("stopped", "running"):
                stored = lab._server.world.guests[add("recorded", status=status)].config
                stored.clear()
                stored.update({k: v for k, v in row["body"]["data"].items() if k != "lock"})
    assert (text := pve.export()).count("[guests.") >= 36  # Four are the lab's.
    assert pve.diff(text).differences == ()


def test_an_empty_diff_takes_at_most_three_requests_a_guest():
    def requests(guests):
        pve = Proxmox.demo(cluster := DemoCluster(guests=guests))
        text = f"{pve.export()}\n[defaults]\nrules = []\nfirewall = false"
        cluster.requests.clear()
        assert not pve.diff(text)
        return len(cluster.requests)

    assert requests(100) - requests(60) == 3 * 40
