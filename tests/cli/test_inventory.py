import json
import os
import shutil
import subprocess

import pytest

TEMPLATE = "{{6*7}}"


@pytest.fixture
def odd_guests(cluster):
    cluster.add_vm("web", vmid=300, tags=["a-b.c", TEMPLATE], pool="lab/sub")
    cluster.add_vm("localhost", vmid=301)
    cluster.add_vm("odd", vmid=302, config={"name": TEMPLATE})


def test_hosts_groups_and_addresses(demo):
    ran = demo("inventory", "--list")
    hosts = ran.data["_meta"]["hostvars"]
    assert (ran.err, len(hosts), "debian-12" in hosts) == ("", 9, False)
    assert ran.data["proxmox_pool_production"] == {"hosts": ["web", "postgres", "proxy"]}
    for group in ("node_pve1", "kind_container", "status_running"):
        assert "proxy" in ran.data[f"proxmox_{group}"]["hosts"]
    assert hosts["web"]["ansible_host"] == demo("show", "web", "--json").data["addresses"][0]
    assert "ansible_host" not in hosts["legacy"]
    assert demo("inventory").data == ran.data
    assert demo("inventory", "--host", "web").data == hosts["web"]
    assert demo("inventory", "--host", "nobody").data == {}


def test_a_stopped_guest_has_its_static_address(demo, cluster):
    cluster.add_container("cold", config={"net0": "name=eth0,bridge=vmbr0,ip=192.0.2.9/24"})
    assert demo("inventory", "--host", "cold").data["ansible_host"] == "192.0.2.9"


def test_names_that_clash_or_are_no_host_names_get_the_id(demo, odd_guests):
    data = demo("inventory").data
    hosts = data["_meta"]["hostvars"]
    assert {"web_100", "web_300", "localhost_301", "vm_302"} <= hosts.keys()
    assert not {"web", "localhost"} & hosts.keys()
    assert hosts["vm_302"]["proxmox_name"] == {"__ansible_unsafe": TEMPLATE}
    assert data["proxmox_tag_a_b_c"] == data["proxmox_pool_lab_sub"] == {"hosts": ["web_300"]}


def test_a_guest_cannot_put_text_into_its_address(demo, cluster):
    cluster.add_container("sly", vmid=300, status="running", config={"net0": None})
    rows = [{"name": "eth0", "inet6": f"2001:db8::1%{TEMPLATE}/64"}]
    cluster.answer("GET /nodes/pve1/lxc/300/interfaces", rows)
    assert demo("inventory", "--host", "sly").data["ansible_host"] == "2001:db8::1"


def test_gaps_are_said(demo, cluster):
    cluster.set_node("pve3", online=False)
    cluster.answer(
        "qemu_agent_network_get_interfaces_get", error="Permission check failed", status=403
    )
    ran = demo("inventory")
    assert "proxmox_node_pve3" not in ran.data
    assert "on pve3" in ran.err
    assert "web (100), postgres (101) for an address: that needs VM.GuestAgent.Audit" in ran.err


@pytest.mark.skipif(not shutil.which("ansible-inventory"), reason="ansible-core is not installed")
def test_ansible_accepts_it_and_runs_no_template(demo, odd_guests, tmp_path):
    (tmp_path / "printed.json").write_bytes(demo("inventory").raw)
    script = tmp_path / "inventory"
    script.write_text(f"#!/bin/sh\nexec cat '{tmp_path}/printed.json'\n")
    script.chmod(0o700)

    def ansible(*words):
        environ = os.environ | {"ANSIBLE_HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
        environ["PYTHONWARNINGS"] = "ignore"  # Those of its own dependencies.
        line = [*words, "-i", script]
        ran = subprocess.run(line, input="", capture_output=True, text=True, env=environ)
        assert (ran.returncode, ran.stderr) == (0, "")
        return ran.stdout

    assert len(json.loads(ansible("ansible-inventory", "--list"))["_meta"]["hostvars"]) == 12
    message = "msg='{{ proxmox_name }} {{ proxmox_tags }}'"
    shown = ansible("ansible", "vm_302,web_300", "-m", "debug", "-a", message)
    assert (shown.count(TEMPLATE), "42" in shown) == (2, False)
