import pickle

import pytest

import proxmox_sdk as sdk
from tests.core.loopback import http, ok, refusal

INVALID = "Parameter verification failed."


@pytest.fixture
def error_for(vm, server):
    def error_for(answer):
        server.answer(answer, ok())
        with pytest.raises(sdk.ProxmoxError) as caught:
            vm.config.put(cores=2)
        assert len(server.requests) == 1
        return caught.value

    return error_for


def test_a_400_keeps_its_status_line_and_each_fields_reason(error_for):
    error = error_for(http(400, INVALID, b'{"errors":{"vmid":"invalid format"}}'))
    assert isinstance(error, sdk.InvalidRequestError)
    assert (error.status, error.reason, error.errors) == (400, INVALID, {"vmid": "invalid format"})
    assert str(error) == f"PUT /nodes/pve1/qemu/100/config: 400 {INVALID}\n  vmid: invalid format"


def test_a_403_repeats_the_privilege_and_guesses_none(error_for):
    error = error_for(refusal(403, "Permission check failed (/vms/100, VM.GuestAgent.Audit)"))
    assert isinstance(error, sdk.PermissionDeniedError)
    assert "VM.GuestAgent.Audit" in str(error)
    assert str(error).count("VM.") == 1


def test_a_500_with_no_message_is_read_from_its_status_line(error_for):
    error = error_for(http(500, "storage 'x' does not exist", b'{"data":null}'))
    assert isinstance(error, sdk.NotFoundError)
    assert (error.status, error.message) == (500, "storage 'x' does not exist")


def test_a_lock_is_its_own_error_and_is_never_forced(error_for, server):
    message = "can't lock file '/var/lock/qemu-server/lock-100.conf' - got timeout"
    assert isinstance(error_for(refusal(500, message)), sdk.LockedError)
    assert server.requests[0].body == b"cores=2"


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("CT is locked (snapshot)", sdk.LockedError),
        ("no such machine", sdk.NotFoundError),
        ("could not find target VM 101", sdk.NotFoundError),
        ("unknown node 'pve9'", sdk.NotFoundError),
        ("ACME plugin 'dns' not defined", sdk.NotFoundError),
        ("restoring 'mp0' to bind mount is only possible for root", sdk.PermissionDeniedError),
        ("executable not found 'proxmox-backup-client'!", sdk.ProxmoxError),
        ("key 'file' is already defined (via alias)", sdk.ProxmoxError),
        ("storage ID 'nas' already defined", sdk.AlreadyExistsError),
        ("snapshot name 'a' already used", sdk.AlreadyExistsError),
        ("cfs-lock 'file-user_cfg' error: no quorum!", sdk.ProxmoxError),
        ("unable to open file - No such file or directory", sdk.ProxmoxError),
        ("unable to parse value 'it does not exist'", sdk.ProxmoxError),
    ],
)
def test_a_500_takes_its_class_from_the_servers_own_words(error_for, message, kind):
    assert type(error_for(refusal(500, message))) is kind


def test_a_400_that_means_not_found_is_caught_as_either(error_for):
    error = error_for(refusal(400, INVALID, {"storage": "storage 'x' does not exist"}))
    assert isinstance(error, sdk.NotFoundError)
    assert isinstance(error, sdk.InvalidRequestError)


def test_a_proxy_that_rewrites_the_status_line_hides_nothing(error_for):
    body = b'{"data":null,"message":"VM is locked (backup)\\n"}'
    assert isinstance(error_for(http(500, "Internal Server Error", body)), sdk.LockedError)


@pytest.mark.parametrize("status", [400, 401, 403, 404])
def test_a_proxys_page_points_at_the_proxy_and_is_not_quoted(error_for, status):
    error = error_for(http(status, "Nope", b"<html><body>Access denied</body></html>"))
    assert "proxy" in error.advice
    assert "<" not in str(error)


def test_an_error_cannot_drive_a_terminal(error_for):
    error = error_for(http(500, "x", b'{"data":null,"message":"a\\u001b[2Jb\\u009b"}'))
    assert error.message == "a [2Jb"


def test_an_error_survives_pickling(error_for):
    error = error_for(refusal(400, INVALID, {"cores": "too many"}))
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), vars(copy)) == (type(error), vars(error))


def test_an_agents_refusal_inside_a_200_is_an_error(vm, server):
    server.answer(ok({"result": {"error": {"class": "GenericError", "desc": "has been disabled"}}}))
    with pytest.raises(sdk.ProxmoxError, match="guest agent refused: has been disabled"):
        vm.agent.fsfreeze_freeze.post()
