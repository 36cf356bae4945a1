"""The advice on a refusal fits its cause."""

import pytest

from proxmox_sdk import PermissionDeniedError, ProxmoxError
from tests.core.loopback import http, refusal
from tests.reference import corpus, needs_shared

FAILED = "Permission check failed"


@pytest.fixture
def advice_for(pve, server):
    def advice_for(answer, kind=ProxmoxError):
        server.answer(answer)
        with pytest.raises(kind) as caught:
            pve.with_options(retries=0).request("GET", "/version")
        return caught.value.advice

    return advice_for


@pytest.mark.parametrize(
    ("reason", "advice"),
    [
        (" (changing the hookscript is only allowed for root@pam)", "Only root@pam"),
        (" (mount point type bind is only allowed for root@pam)", "Only root@pam"),
        (" (user != root@pam)", "Only root@pam"),
        (" (pool 'x' does not exist)", "check the pool's name"),
        (" (pool 'VM.Audit' does not exist)", "check the pool's name"),
        (" (user != null)", "without credentials"),
        (" (/vms/100)", "does not say which privilege"),
        ("", "does not say which privilege"),
    ],
)
def test_a_403_that_names_no_privilege_does_not_ask_to_grant_it(advice_for, reason, advice):
    given = advice_for(refusal(403, FAILED + reason), PermissionDeniedError)
    assert advice in given
    assert "Grant" not in given


@pytest.mark.parametrize(
    "reason",
    [
        "/vms/100, VM.PowerMgmt",
        "/storage/local, Datastore.Audit|Datastore.AllocateSpace",
        "/sdn/zones/localnetwork/vmbr0, SDN.Use",
        "cannot change from unprivileged to privileged without VM.Allocate",
    ],
)
def test_a_403_that_names_a_privilege_asks_for_it(advice_for, reason):
    assert "Grant the privilege" in advice_for(refusal(403, f"{FAILED} ({reason})"))


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (refusal(400, "Invalid", {"net2": "hotplug problem - no such bridge"}), "revert=KEY"),
        (refusal(500, "unable to apply pending change mp0 : not found"), "revert=KEY"),
        (http(403, "Forbidden"), "proxy"),
        (http(401, "Permission denied - invalid csrf token"), "csrf_token"),
        (http(596, "Broken pipe"), "The node is up"),
        (http(501, "chunked transfer encoding not supported"), "Content-Length"),
        (refusal(500, "missing privileges to access local:iso/a.iso"), "which privilege"),
        (refusal(500, "Agent error: failed to exec 'chpasswd': No such file"), "lacks a program"),
    ],
)
def test_other_refusals_are_not_blamed_on_the_usual_cause(advice_for, answer, advice):
    assert advice in advice_for(answer)


def test_a_fault_inside_the_server_is_not_taken_for_a_wrong_node_name(advice_for):
    assert advice_for(refusal(500, "unknown node type 'x' for fleecing")) is None


@needs_shared
def test_no_403_of_the_server_code_asks_for_a_privilege_that_it_does_not_name(advice_for):
    reasons = {each["reason"] for each in corpus("server-code") if each["status"] == 403}
    assert len(reasons) >= 3
    for reason in reasons:
        assert ("Grant" in advice_for(refusal(403, reason))) == ("(/" in reason), reason
