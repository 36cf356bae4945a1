"""The queries are model-labelled."""

import pytest

from proxmox_sdk import catalog


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("restart my container", "guest.reboot"),
        ("give the database vm 16GB of ram", "guest.configure"),
        ("add 50G to scsi0", "guest.configure"),
        ("the update broke my vm, go back to the snapshot", "guest.rollback"),
        ("get everything off this node before maintenance", "drain"),
        ("ups is on battery, shut down all guests in the cluster", "power_guests"),
        ("snapshot every vm in a pool", "snapshot_guests"),
        ("bring back a vm from last night's backup", "restore"),
        ("run a command in a container", "guest.run"),
        ("permanently remove vm 123 and its disks", "guest.delete"),
        ("qm migrate 100 pve2", "guest.migrate"),
    ],
)
def test_the_job_for_an_admins_words_comes_first(query, first):
    assert catalog.search_jobs(query)[0].id == first


@pytest.mark.parametrize(
    "query",
    [
        "delete firewall alias office on ct 200",
        "remove one entry from the vm's ip set",
        "delete replication job",
        "turn on the firewall for the cluster",
        "go back to the self signed certificate",
        "stop ceph from rebalancing while I reboot",
        "zzzz",
    ],
)
def test_one_word_in_common_offers_no_job(query):
    assert catalog.search_jobs(query) == []


@pytest.mark.parametrize("job", catalog.jobs(), ids=repr)
def test_every_job_is_found_by_its_name(job):
    assert job in catalog.search_jobs(job.name)


@pytest.mark.parametrize(
    ("operation", "arguments", "jobs"),
    [
        ("qemu_post", {"vmid": "100"}, ["create_vm"]),
        ("qemu_post", {"archive": "a", "force": "0"}, ["restore"]),
        ("lxc_post", {"restore": "1", "force": "1"}, ["guest.restore", "restore"]),
        ("node_vzdump_post", {"all": "1"}, ["backup_guests"]),
        ("node_vzdump_post", {"vmid": "100"}, ["guest.backup"]),
        ("qemu_status_stop_post", {}, ["guest.stop", "guest.power"]),
        ("node_migrateall_post", {}, ["drain"]),
        ("qemu_config_put", None, ["guest.configure"]),
        ("qemu_config_get", None, []),
        ("access_users_post", None, []),
    ],
)
def test_a_raw_call_has_the_job_that_its_arguments_ask_for(operation, arguments, jobs):
    assert [job.id for job in catalog.safer_jobs(catalog.get(operation), arguments)] == jobs


def test_deleting_a_firewall_rule_offers_only_the_job_that_does_so():
    found = catalog.search_jobs("delete firewall rule 3 on ct 200")
    assert [job.id for job in found] == ["guest.close_port"]
