"""Replays exchanges that were recorded from Proxmox's own code, and expects the same answers."""

import json
import re
from urllib.parse import quote, unquote

import httpx
import pytest

from proxmox_sdk.testing import DemoCluster
from tests.core.vectors import expanded
from tests.reference import needs_shared, shared_json

pytestmark = needs_shared

# Cases that need what the demo does not model, by the start of their ids.
LEFT_OUT = {
    "second factors": "tfa-",
    "a socket": "headers- header- plain-http gzip- websocket proxy-node-stalls body-over-limit "
    "upload-not-multipart path-dot-segments",
    "users, realms and firewalls": "json-null-only delete-content-length-0 500-user-missing "
    "500-cfs-lock path-user path-token path-empty ipset- path-cidr text-user text-in-reason token- "
    "secret-realm",
    "the recording's own tasks, files and agent": "task- exec-status file-read upload-log "
    "storage-content delete-volid secret-snapshot",
    "other things": "500-flock digest-stale-storage secret-cloudinit-dump error-echoing",
}
# The demo keeps a detail out of these messages: a place in Perl's source, or a resolver's words.
OWN_WORDING = ("json-malformed", "json-content-type-empty", "500-node-unknown", "595-node-down")
# Calls that the recording made before these cases, and left out.
SET_UP = {
    "text-form-latin1": ("PUT", "/nodes/pve1/qemu/100/config?delete=cipassword,net0,sshkeys,tags"),
    "500-vm-missing": ("PUT", "/nodes/pve1/qemu/100/config?delete=description"),
    "pool-nested-create": ("POST", "/pools?poolid=a"),
    "text-lxc-description": ("PUT", "/nodes/pve1/lxc/200/config?description=caf%C3%A9+%E2%82%AC"),
}


def recorded_cluster():
    cluster = DemoCluster.empty(nodes=4, task_seconds=0)
    cluster.set_node("pve2", online=False)
    cluster.add_user("admin@pve", "example-password")
    usual = "name agent boot cores memory net0 ostype scsi0 scsihw smbios1 vmgenid"
    cluster.add_vm("bare", config=dict.fromkeys(usual.split()))
    cluster.add_vm("agent", status="running")
    cluster.add_vm("locked", config={"lock": "backup"})
    cluster.add_vm("held")
    cluster.add_vm("far", vmid=300, node="pve2")
    cluster.add_container(
        "ct", vmid=200, config=dict.fromkeys(["cores", "net0", "swap", "unprivileged"])
    )
    cluster.answer_command([])
    return cluster


class Replay:
    """Puts the demo's own tokens, tickets, digests and task ids in place of the recorded ones."""

    def __init__(self):
        self.cluster = recorded_cluster()
        tokens = {"sdk": {"/": "Administrator"}, "sep": {}}
        self.tokens = {
            name: self.cluster.add_token(acl, token_id=f"admin@pve!{name}").partition("=")[2]
            for name, acl in tokens.items()
        }
        self.swaps = {}

    def swapped(self, text):
        for theirs, ours in self.swaps.items():
            text = text.replace(theirs, ours).replace(quote(theirs, safe=""), quote(ours, safe=""))
        return text

    def send(self, case):
        request = case["request"]
        headers = {name: self.swapped(value) for name, value in request["headers"].items()}
        token = re.search(r"!(sdk|sep)=(.*)", unquote(headers.get("Authorization", "")))
        if token and case["id"] != "auth-token-wrong":
            headers["Authorization"] = headers["Authorization"].replace(
                token[2], self.tokens[token[1]]
            )
        url = self.cluster.url + expanded(self.swapped(request["target"]))
        body = expanded(self.swapped(request.get("body") or "")).encode()
        response = self.cluster.handle_request(
            httpx.Request(request["method"], url, headers=headers, content=body)
        )
        if response.status_code == case["response"]["status"] == 200:
            self.learn(json.loads(case["response"]["body"])["data"], response.json()["data"])
        return response

    def set_up(self, method, target):
        login = {"Authorization": f"PVEAPIToken={self.cluster.token}"}
        request = httpx.Request(method, f"{self.cluster.url}/api2/json{target}", headers=login)
        self.cluster.handle_request(request)

    def learn(self, theirs, ours):
        if isinstance(theirs, str) and theirs.startswith("UPID:"):
            self.swaps[theirs] = ours
        for key in ("ticket", "CSRFPreventionToken"):
            if isinstance(theirs, dict) and key in theirs:
                self.swaps.setdefault(theirs[key], ours[key])


def is_replayed(case):
    starts = tuple(" ".join(LEFT_OUT.values()).split())
    return not case["id"].startswith(starts) or case["id"] in (
        *("task-unknown", "task-bad-upid", "task-ok", "task-error", "task-error-locked"),
    )


CASES = [case for case in shared_json("vectors/wire.json").get("cases", []) if is_replayed(case)]


@pytest.fixture(scope="module")
def answers():
    replay, answers = Replay(), {}
    for case in CASES:
        if case["id"] == "digest-current":
            reading = next(each for each in CASES if each["id"] == "get-config")
            theirs = case["request"]["body"].rpartition("=")[2]
            replay.swaps[theirs] = replay.send(reading).json()["data"]["digest"]
        if case["id"] in SET_UP:
            replay.set_up(*SET_UP[case["id"]])
        answers[case["id"]] = replay.send(case)
    return answers


def shape(value):
    if isinstance(value, dict):
        return {key: shape(each) for key, each in value.items() if key != "cap"}
    return "upid" if str(value).startswith("UPID:") else type(value).__name__


def without_source(text):
    return re.sub(r" at PVE/\S+ line \d+\.", "", text).strip()


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_demo_answers_as_proxmox_did(answers, case):
    ours, theirs = answers[case["id"]], case["response"]
    assert ours.status_code == theirs["status"], ours.text
    if case["id"].startswith(OWN_WORDING):
        return
    if not theirs["body"].startswith("{"):
        assert (ours.reason_phrase, ours.text) == (
            without_source(theirs["reason"]),
            without_source(theirs["body"]),
        )
        return
    mine, recorded = ours.json(), json.loads(theirs["body"])
    if theirs["status"] != 200:
        assert without_source(mine["message"]) == without_source(recorded["message"])
        assert mine.get("errors") == recorded.get("errors")
        return
    assert shape(mine) == shape(recorded)
    if isinstance(recorded["data"], dict):
        unsteady = {"digest", "net0", "rootfs", "pid", "pstart", "starttime", "upid", "cap"}
        steady = recorded["data"].keys() - unsteady - {"ticket", "CSRFPreventionToken"}
        assert {k: mine["data"][k] for k in steady} == {k: recorded["data"][k] for k in steady}


PROPERTY_STRINGS = [
    case
    for case in shared_json("vectors/property-strings.json").get("cases", [])
    if case["operation"].endswith(("/qemu", "/lxc"))
]


@pytest.mark.parametrize(
    "case", PROPERTY_STRINGS, ids=lambda case: f"{case['param']}={case['input']}"
)
def test_property_strings_are_judged_as_proxmox_judges_them(api, case):
    line = case["operation"].replace("{node}", "pve1")
    reply = api.http.post(line.split()[1], data={case["param"]: case["input"]}).json()
    assert (case["param"] not in reply["errors"]) == case["valid"], reply
