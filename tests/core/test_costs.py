"""The causes of the benchmark's figures, as counts that do not depend on the machine's speed."""

import gc
import sys
from types import SimpleNamespace

import httpx
import pytest

from proxmox_sdk.core.codec import decoding
from tests.core.loopback import ok

ROWS = [{"type": "qemu", "node": "pve1", "vmid": n, "tags": "a;b"} for n in range(100, 10_100)]


def test_a_warm_call_searches_for_no_module(vm, server, monkeypatch):
    server.answer(ok({"status": "running"}))
    vm.status.current.get()
    sought = []
    finder = SimpleNamespace(find_spec=lambda name, *_: sought.append(name))
    monkeypatch.setattr(sys, "meta_path", [finder, *sys.meta_path])
    vm.status.current.get()
    assert sought == []


def test_a_path_is_parsed_once_and_a_query_is_not_kept(pve, server, monkeypatch):
    parsed, parse = [], httpx.URL.__init__

    def counting(self, url="", **parts):
        if isinstance(url, str):
            parsed.append(url.rpartition("/")[2])
        parse(self, url, **parts)

    monkeypatch.setattr(httpx.URL, "__init__", counting)
    for _ in range(3):
        pve.request("GET", "/parsed-once")
        pve.request("GET", "/version", {"ticket": "x"})
    assert parsed.count("parsed-once") <= 1
    assert parsed.count("version?ticket=x") == 3


@pytest.mark.parametrize("headers", [{}, {"Host": "pve.example.com"}])
@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_read_names_its_host_as_a_write_does(connect, server, method, headers):
    connect(server.url, headers=headers).request(method, "/pools")
    host = headers.get("Host", server.url.removeprefix("http://"))
    assert server.requests[0].headers["host"] == host


def test_a_sound_reply_is_validated_straight_from_its_bytes(pve, server, monkeypatch):
    server.answer(ok(ROWS[:3]))
    monkeypatch.delattr("proxmox_sdk.core.call.json_object")
    monkeypatch.delattr(decoding, "_salvaged")
    assert [row.vmid for row in pve.cluster.resources.get()] == [100, 101, 102]


def test_the_collector_is_left_alone(pve, server, monkeypatch):
    for name in ("disable", "enable", "freeze", "set_threshold"):
        monkeypatch.delattr(gc, name)
    server.answer(ok([row | {"name": "web"} for row in ROWS]))
    assert len(pve.find_guests()) == len(ROWS)


def test_plain_data_is_parsed_by_the_faster_parser(pve, server, monkeypatch):
    server.answer(ok(ROWS[:3]))
    monkeypatch.delattr("proxmox_sdk.core.call.json")
    assert pve.request("GET", "/cluster/resources") == ROWS[:3]
