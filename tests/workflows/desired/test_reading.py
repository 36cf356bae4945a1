"""The file as people write it, and what they are told when it is wrong."""

import json
from pathlib import Path

import pytest

from proxmox_sdk import InvalidRequestError
from proxmox_sdk.workflows import cluster_file_schema
from proxmox_sdk.workflows.jobs.desired.file_reading import MOST_BYTES
from tests.workflows.desired.files import config, file
from tests.workflows.jobs import IMAGE, KEY, writes, written

NIGHTLY = {"schedule": "02:00", "storage": "nas"}


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ({"coers": 2}, r"guests.db.coers.*cores"),
        ({"state": "runing"}, r"guests.db.state.*running"),
        ({"config": {"onbot": 1}}, r"guests.db.config.onbot.*onboot"),
        ({"disks": {"scsi0": {"sise": 1}}}, r"guests.db.disks.scsi0.sise.*size"),
        ({"nics": {"net0": {"ip": "10.0.0.5"}}}, r"guests.db.nics.net0.ip.*prefix"),
        ({"rules": [{"action": "ACEPT"}]}, r"guests.db.rules\[0\].action.*mean ACCEPT"),
        ({"rules": [{"dport": 22}]}, r"guests.db.rules\[0\].dport.*proto"),
        ({"pool": "a b"}, r"guests.db.pool.*such as lab"),
        ({"password": {"env": "HOME"}}, "cannot name a variable"),
        ({"ssh_keys": {"file": "~/.ssh/id_rsa.pub"}}, "cannot name a variable"),
    ],
)
def test_a_fault_is_told_with_its_place_before_any_change(pve, lab, entry, said):
    with pytest.raises(InvalidRequestError, match=said):
        pve.apply(file(web={"cores": 3}, db=entry), local_sources=False)
    assert not written(lab)


def test_the_keys_of_a_guest_on_a_silent_node_are_checked_too(pve, lab):
    lab.set_node("pve2", online=False)
    with pytest.raises(InvalidRequestError, match="onboot"):
        pve.apply(file(web={"cores": 3}, db={"vmid": 101, "config": {"onbot": 1}}))
    assert not written(lab)


@pytest.mark.parametrize(
    ("stated", "said"),
    [
        (file(debian={"state": "absent"}, app={"clone": 9000}), "app.clone.*marked absent"),
        (file(web={"pool": "a"}) | {"pools": {"a": {"state": "absent"}}}, "web.pool.*absent"),
        (file(db={"vmid": 101, "name": "app"}, app={"clone": "debian"}), "has the name of db"),
        (file(**{"101": {"state": "absent"}}), "state vmid = 101"),
        (
            file(db={"state": "absent"}) | {"backup_jobs": {"all": NIGHTLY | {"guests": [101]}}},
            "all.guests.*101 is marked absent",
        ),
    ],
)
def test_entries_that_contradict_each_other_change_nothing(pve, lab, stated, said):
    with pytest.raises(InvalidRequestError, match=said):
        pve.apply(stated)
    assert not written(lab)


def test_a_default_of_full_holds_for_a_guest_that_names_its_own_source(pve, lab):
    pve.apply(file(app={"clone": "debian"}) | {"defaults": {"full": True}})
    assert writes(lab)[0].params["full"] == "1"


def test_a_default_gives_way_where_it_would_contradict_the_entry(pve):
    defaults = {
        "image": IMAGE,
        "unset": ["onboot"],
        "nics": {"net0": {"bridge": "vmbr0", "gateway": "192.0.2.1"}},
    }
    app = {"kind": "vm", "config": {"onboot": True}, "nics": {"net0": {"ip": "dhcp"}}}
    pve.apply(file(app=app, db={"state": "absent"}) | {"defaults": defaults})
    assert (config(pve, "app")["onboot"], config(pve, "app")["ipconfig0"]) == ("1", "ip=dhcp")
    assert not pve.find_guests("db")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_reads_the_same(pve, tmp_path, encoding):
    pve.guest("db").configure(description="caf\N{LATIN SMALL LETTER E WITH ACUTE}\nsecond line")
    (path := tmp_path / "lab.toml").write_text(pve.export(), encoding, newline="\r\n")
    assert not pve.diff(path)


def test_secrets_and_keys_come_from_beside_the_file(pve, lab, tmp_path):
    (tmp_path / "secret").write_text("hunter2 x\n", "utf-8-sig", newline="\r\n")
    (tmp_path / "key.pub").write_text(f"{KEY}\n", newline="\r\n")
    (path := tmp_path / "lab.toml").write_text(
        'version = 1\n[guests.db]\npassword.file = "secret"\nssh_keys.file = "key.pub"\n'
    )
    plan = pve.plan.apply(path)
    assert "hunter2" not in f"{plan.to_dict()}{pve.diff(path)}{plan.run().to_dict()}{pve.export()}"
    assert writes(lab)[0].params["cipassword"] == "hunter2 x"
    assert not pve.diff(path)


def test_a_stored_file_cannot_hold_a_password(pve, tmp_path):
    (path := tmp_path / "lab.toml").write_text('version = 1\nguests.db.password = "hunter2"')
    with pytest.raises(InvalidRequestError, match="is a secret") as raised:
        pve.diff(path)
    assert "hunter2" not in str(raised.value)


def test_a_file_past_the_limit_is_refused_unparsed(pve, lab, tmp_path):
    with (path := tmp_path / "lab.toml").open("wb") as stream:
        stream.truncate(MOST_BYTES + 1)
    with pytest.raises(InvalidRequestError, match="larger than 64 MiB"):
        pve.diff(path)
    assert not lab.requests


def test_a_later_version_is_refused(pve):
    with pytest.raises(InvalidRequestError, match="reads only version 1"):
        pve.diff("version = 2")


def test_the_published_schema_is_that_of_the_models():
    path = Path(__file__).parents[3] / "docs/cluster-file.schema.json"
    assert json.loads(path.read_text()) == cluster_file_schema()
