"""Search, describe and raw calls lead to jobs."""

import pytest


def test_search_lists_a_job_before_its_operation(command):
    lines = command("search", "clone", "a", "vm").out.splitlines()
    assert lines[0].split(None, 1) == ["job", "proxmox clone GUEST NAME"]
    assert any(each.startswith("post") and each.endswith("/clone") for each in lines)


def test_search_keeps_its_json_to_operations(command):
    ran = command("search", "clone", "a", "vm", "--json")
    assert all(each["path"].startswith("/") for each in ran.data)
    assert "proxmox clone GUEST NAME" in ran.err


@pytest.mark.parametrize("name", ["destroy", "guest.delete", " Destroy"])
def test_describe_takes_a_job(command, name):
    assert command("describe", name).out.startswith("proxmox destroy GUEST\n")
    assert "--purge" in command("describe", name).out
    assert command("describe", name, "--json").data[0]["id"] == "guest.delete"


def test_describing_a_change_names_the_safer_job(command):
    assert "`proxmox clone GUEST NAME`" in command("describe", "qemu_clone_post").err
    assert command("describe", "/version").err == ""


def test_sending_a_change_names_the_safer_job(demo):
    ran = demo("post", "/nodes/pve2/qemu/103/status/start")
    assert (ran.status, ran.err.count("`proxmox start [GUEST]...`")) == (0, 1)
    assert "safer" not in ran.out + demo("post", "/pools", "--poolid", "new").err
