"""--timeout and --max-wait bound a whole command. Nothing else ends these."""

import threading

import pytest
import typer

from proxmox_sdk.core import deadlines

UPID = "UPID:pve1:00000001:00000001:00000001:qmstart:100:a@pve:"


@pytest.fixture
def silent_from(cluster, monkeypatch):
    """Makes the cluster fall silent at the first request that has this in its method and path."""
    never, silent, answer = threading.Event(), threading.Event(), cluster.handle_request

    def silent_from(text):
        def handle(request):
            if text in f"{request.method} {request.url.path}":
                silent.set()
            if silent.is_set():
                never.wait()
                raise ConnectionError
            return answer(request)

        monkeypatch.setattr(cluster, "handle_request", handle)

    yield silent_from
    never.set()


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("shutdown web --timeout", 1),
        ("shutdown --tag prod --yes --timeout", 1),
        ("clone web copy --timeout", 1),
        (f"wait {UPID} --timeout", 3),
    ],
)
def test_a_command_ends_although_the_node_never_answers(
    demo, silent_from, monkeypatch, line, status
):
    monkeypatch.setattr(deadlines, "GRACE", 0.05)
    silent_from("GET")
    ran = demo(*line.split(), 0.05)
    assert (ran.status, "time ran out" in ran.err) == (status, True), ran.err


@pytest.mark.slow
@pytest.mark.parametrize(
    "line", ["shutdown web --timeout", "post /nodes/pve1/qemu/100/status/shutdown --yes --max-wait"]
)
def test_a_node_that_goes_silent_at_the_write_leaves_it_unknown(
    demo, silent_from, monkeypatch, line
):
    # Time stands still, so the write is sent however slow the machine is.
    monkeypatch.setattr(deadlines, "monotonic", lambda: 0)
    silent_from("POST")
    ran = demo(*line.split(), 0.05)
    assert (ran.status, "outcome is unknown" in ran.err) == (3, True), ran.err


def test_the_time_that_a_person_takes_to_answer_does_not_count(demo, proxmox, monkeypatch):
    now = [0]

    def agree_slowly(*question, **how):
        now[0] += 3600
        return True

    monkeypatch.setattr(deadlines, "monotonic", lambda: now[0])
    monkeypatch.setattr(typer, "confirm", agree_slowly)
    ran = demo("destroy", "sandbox", "--timeout", 60, typed="")
    assert (ran.status, now, proxmox.find_guests("sandbox")) == (0, [3600], []), ran.err
