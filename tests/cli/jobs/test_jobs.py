import math
from pathlib import Path

import pytest

KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExample+Key/Only000000000000000000000000000 me@laptop"
DESTRUCTIVE = [
    "destroy staging",
    "rollback staging before-upgrade",
    "delete-snapshot staging before-upgrade",
    "make-template sandbox",
    "backup web --prune --storage nas",
    "drain pve1",
    "stop --tag prod",
    "restore BACKUP --over web --stop",
    "write-file web /etc/motd FILE",
    "write-file dns /etc/motd FILE",
    "configure web --set hookscript=local:snippets/x.sh",
    "delete /nodes/pve2/qemu/103",
    "post /nodes/pve1/qemu/100/agent/exec --command true",
    "post /nodes/pve1/vzdump --vmid 100 --storage nas",
]


@pytest.fixture
def words(proxmox):
    Path("motd").write_text("hello")
    known = {"BACKUP": proxmox.guest("web").backups()[0].volid, "FILE": "motd"}
    return lambda line: [known.get(word, word) for word in line.split()]


@pytest.mark.slow
@pytest.mark.parametrize("line", DESTRUCTIVE)
def test_a_destructive_command_needs_a_yes(demo, writes, words, cluster, line):
    piped = demo(*words(line), stdin=b"y\n")
    assert (piped.status, "--yes" in piped.err) == (1, True)
    for answer in ("n\n", "\n", ""):
        declined = demo(*words(line), typed=answer)
        assert (declined.status, "Go ahead on the demo cluster?" in declined.err) == (1, True)
    assert writes() == []
    assert "/etc/motd" not in cluster.files(201)
    demo(*words(line), typed="y\n")
    assert writes() or cluster.files(201)["/etc/motd"] == b"hello"


@pytest.mark.parametrize("line", [each for each in DESTRUCTIVE if "/nodes" not in each])
def test_a_dry_run_changes_nothing(demo, writes, words, line):
    assert demo(*words(line), "--dry-run", "--yes").out.startswith("Would ")
    assert demo(*words(line), "--dry-run", "--json").data["steps"]
    assert writes() == []


def test_the_question_names_the_guest_and_keeps_stdout_for_json(demo):
    ran = demo("--json", "destroy", "web", "--stop", typed="y\n")
    assert "stop and delete web (100) on pve1" in ran.err
    assert ran.data["guest"]["status"] == "deleted"


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("shutdown web --grace 5 --force", "stopped"),
        ("stop web", "stopped"),
        ("reboot web", "running"),
        ("reset web", "running"),
        ("suspend web", "paused"),
        ("resume web", "running"),
        ("start sandbox", "running"),
    ],
)
def test_power(demo, proxmox, line, status):
    assert demo(*line.split()).status == 0
    assert proxmox.guest(line.split()[1]).status == status


def test_a_clone_gets_its_key_and_a_password_that_is_never_shown(demo, proxmox, writes):
    Path("key.pub").write_bytes(f"\ufeff{KEY}\r\n".encode())
    line = "clone debian-12 db --ssh-key key.pub --password-file - --ip dhcp --cores 3 --disk +2G"
    extra = ("--set", "onboot=1", "--start", "--wait-for-address")
    planned = demo(*line.split(), "--dry-run", "--json", stdin=b"s3cret pw\r\n")
    ran = demo(*line.split(), *extra, stdin=b"s3cret pw\r\n")
    db = proxmox.guest("db").details()
    assert (db.guest.status, db.config["cores"], db.config["onboot"]) == ("running", "3", "1")
    assert "Example" in db.config["sshkeys"]
    assert db.addresses[0] in ran.out
    assert "s3cret pw" in [each.params.get("cipassword") for each in writes()]
    assert "s3cret" not in planned.out + ran.out + ran.err


def test_new_guests_take_their_options(demo, proxmox):
    assert demo("create-vm", "v", "--iso", "debian", "--memory", 1024, "--vlan", 7).status == 0
    vm = proxmox.guest("v").details().config
    assert (vm["memory"], "tag=7" in vm["net0"], "netinst" in vm["ide2"]) == ("1024", True, True)
    assert demo("create-container", "c", "alpine", "--ssh-key", KEY, "--vmid", 777).status == 0
    assert proxmox.guest(777).details().config["unprivileged"] == "1"


def test_configure_says_what_waits_for_a_reboot(demo, proxmox):
    ran = demo("configure", "web", "--cores", 4, "--protection", "--unset", "tags")
    assert "cores: 2 -> 4  (after a reboot)" in ran.out
    assert proxmox.guest("web").info.tags == ()


def test_snapshots_backups_and_moves(demo, proxmox):
    assert demo("snapshot", "web", "dns", "both", "--description", "why").status == 0
    assert "why" in demo("snapshots", "dns").out
    volume = demo("backup", "sandbox", "--json").data["volume"]
    assert volume in demo("backups", "sandbox").out
    assert demo("restore", volume, "--vmid", 300, "--json").data["guest"]["vmid"] == 300
    assert demo("migrate", "postgres", "pve3").status == 0
    assert proxmox.guest("postgres").node == "pve3"
    assert demo("download-template", "https://files.test/a.iso", "--storage", "nas").status == 0
    assert "nas:iso/a.iso" in demo("templates").out


def test_a_disk_image_is_uploaded_only_where_it_can_be_imported(demo, writes):
    Path("cloud.qcow2").write_bytes(b"QFI\xfb")
    refused = demo("upload", "cloud.qcow2", "local", "--node", "pve1")
    assert ("pvesm set local" in refused.err, writes()) == (True, [])
    assert demo("upload", "cloud.qcow2", "nas").status == 0
    assert "nas:import/cloud.qcow2" in demo("templates").out


def test_an_image_is_a_local_file_if_there_is_one(demo):
    Path("cloud.img").write_bytes(b"QFI\xfb")
    assert "upload cloud.img" in demo("create-template", "new", "cloud.img", "--dry-run").out
    assert "no file at" in demo("create-template", "new", "./gone.img").err
    assert demo("create-template", "new", "cloud.img").status == 0


def test_an_upload_asks_only_before_it_replaces(demo):
    Path("my disc.iso").write_bytes(b"x" * 1000)
    assert demo("upload", "my disc.iso", "nas").status == 0
    assert "nas:iso/my_disc.iso" in demo("templates").out
    assert "will not replace nas:iso/my_disc.iso" in demo("upload", "my disc.iso", "nas").err
    assert "add --node" in demo("upload", "my disc.iso", "local").err


@pytest.mark.parametrize("name", ["isos/a.iso", "é.iso"])
def test_an_upload_asks_about_the_name_that_the_node_stores(demo, name):
    Path("disc.iso").write_bytes(b"x")
    assert demo("upload", "disc.iso", "nas", "--filename", name).status == 0
    assert "will not replace" in demo("upload", "disc.iso", "nas", "--filename", name).err


def test_one_failure_in_a_bulk_job_fails_the_command(demo, cluster, proxmox):
    cluster.set_lock(100, "backup")
    ran = demo("shutdown", "--tag", "web", "--yes")
    assert (ran.status, "1 changed, 1 failed" in ran.err, "locked" in ran.out) == (1, True, True)
    assert proxmox.guest("proxy").status == "stopped"


def test_an_empty_tag_never_means_every_guest(demo, writes):
    assert (demo("stop", "--tag", "", "--yes").status, writes()) == (1, [])


def test_twin_names_are_refused(demo, cluster, writes):
    twin = cluster.add_vm("web")
    ran = demo("stop", "web")
    assert (ran.status, "100" in ran.err, str(twin) in ran.err, writes()) == (1, True, True, [])


def test_advice_names_the_flag(demo):
    assert "add --stop" in demo("destroy", "web", "--yes").err
    assert "add --purge" in demo("destroy", "postgres", "--stop", "--yes").err
    assert "add --start" in demo("clone", "debian-12", "x", "--wait-for-address").err


def test_a_failure_and_an_unknown_outcome_differ(demo, cluster):
    cluster.fail_next_task("out of space")
    failed = demo("snapshot", "web", "first", "--json")
    assert (failed.status, failed.out, "out of space" in failed.err) == (1, "", True)
    assert "proxmox wait 'UPID:" in failed.err
    cluster.task_seconds = math.inf
    assert demo("snapshot", "web", "second", "--timeout", 0).status == 3


def test_an_interruption_says_what_goes_on(demo, cluster):
    def interrupt():
        raise KeyboardInterrupt

    cluster.before_next("node_tasks_status_get", interrupt)
    ran = demo("start", "staging")
    assert (ran.status, "Under way: start staging" in ran.err) == (130, True)
    assert "task UPID:pve2" in ran.err


@pytest.mark.parametrize("typed", ["8192", "8G", "8 GiB", "8gb", "8192M"])
def test_memory_takes_a_unit(demo, writes, typed):
    assert demo("configure", "web", "--memory", typed).status == 0
    assert writes()[0].params["memory"] == "8192"


def test_a_repeated_setting_is_still_told_to_be_pending(demo):
    assert demo("configure", "web", "--cores", 4).out.count("reboot") == 1
    again = demo("configure", "web", "--cores", 4)
    assert "already has these settings" in again.out
    assert "Not in effect until a reboot: cores." in again.out


@pytest.mark.parametrize("line", [("migrate", "web"), ("clone", "web", "copy", "--node")])
def test_a_result_spells_the_node_as_the_cluster_does(demo, line):
    ran = demo(*line, " PVE2")
    assert (ran.status, " pve2" in ran.out, "PVE2" in ran.out) == (0, True, False)
