import pytest

from tests.core.loopback import Drop, ok


def test_an_interceptor_sees_each_call_once_and_not_the_login(connect, server, tmp_path):
    seen = []

    def intercept(call, send):
        seen.append(str(call))
        return send(call)

    server.answer(ok({"ticket": "PVE:t"}), Drop(), ok(1))
    pve = connect(server.url, user="root@pam", password="correct horse", intercept=intercept)
    assert pve.request("GET", "/version") == 1
    pve.with_options(timeout=5).nodes("pve1").journal.save(tmp_path / "journal")
    assert seen == ["GET /version", "GET /nodes/pve1/journal"]
    assert len(server.requests) == 4


def test_what_an_interceptor_refuses_is_not_sent(pve, server):
    def refuse(call, send):
        raise PermissionError(call.params["purge"])

    with pytest.raises(PermissionError, match="1"):
        pve.with_options(intercept=refuse).nodes("pve1").qemu(100).delete(purge=True)
    assert server.accepted == 0
