"""How many replies a job waits for in turn, and that reading together keeps the client's rules."""

import asyncio
import threading
import uuid
from contextvars import ContextVar

import httpx
import pytest

from proxmox_sdk import AsyncProxmox, NotFoundError, Proxmox, catalog, deadline
from proxmox_sdk.core.deadlines import seconds_left
from proxmox_sdk.core.process import sync_primitives
from proxmox_sdk.testing import DemoCluster
from proxmox_sdk.workflows.guests import info
from proxmox_sdk.workflows.guests.tracker import AsyncTracker
from tests.core.loopback import PATIENCE
from tests.workflows.jobs import WEB


class Lockstep:
    """An interceptor that answers only once the job can do nothing but wait."""

    def __init__(self):
        self._held = []

    async def __call__(self, call, send):
        self._held.append(turn := asyncio.Event())
        await turn.wait()
        return await send(call)

    async def round_trips(self, work):
        job, trips = asyncio.ensure_future(work), 0
        while not job.done():
            for _ in range(100):
                await asyncio.sleep(0)
            trips += bool(self._held)
            while self._held:
                self._held.pop().set()
        await job
        return trips


@pytest.fixture
def lockstep():
    return Lockstep()


@pytest.mark.parametrize("name", ["web", "dns", "files"])
async def test_a_lookup_and_its_details_take_four_round_trips(lab, lockstep, name):
    pve = AsyncProxmox.demo(lab, intercept=lockstep)
    work = pve.read_job(catalog.job("guest.details"), {"guest": name})
    assert await lockstep.round_trips(work) == 4
    paths = [each.path for each in lab.requests if "permissions" not in each.path]
    assert len(set(paths)) == len(paths)


async def test_a_handle_looks_again_for_its_details(client, lab):
    web = await client.guest("web")
    lab.set_lock(WEB, "backup")
    assert (await web.details()).guest.lock == "backup"


async def test_more_nodes_take_no_more_round_trips_to_check():
    trips = []
    for nodes in (2, 8):
        lockstep = Lockstep()
        pve = AsyncProxmox.demo(DemoCluster.empty(nodes=nodes), intercept=lockstep)
        trips.append(await lockstep.round_trips(pve.needs_attention()))
    assert trips[0] == trips[1] <= 7


async def test_a_snapshot_among_many_takes_few_round_trips(lab, lockstep):
    pve = AsyncProxmox.demo(lab, intercept=lockstep)
    work = pve.snapshot_guests("now", guests=["web", "db", "dns"])
    # The listing, two to plan and two to check again, the write, a poll, and two to read back.
    assert await lockstep.round_trips(work) == 9


@pytest.mark.parametrize(
    ("job", "together"),
    [
        (lambda pve: pve.guest("web").details(), ("/pending", "/snapshot", "/tasks", "/storage")),
        (
            lambda pve: pve.needs_attention(),
            ("/cluster/status", "/pve2/services", "/pve3/services"),
        ),
    ],
)
def test_the_blocking_client_reads_together_within_the_callers_context(lab, job, together):
    meeting, met = threading.Barrier(len(together), timeout=PATIENCE), []
    caller = ContextVar("caller", default=None)

    def intercept(call, send):
        assert caller.get() == "test"
        assert seconds_left() is not None
        if call.path.endswith(together):
            met.append(meeting.wait())
        return send(call)

    caller.set("test")
    with deadline(600):
        job(Proxmox.demo(lab, intercept=intercept))
    assert len(met) == len(together)


def test_of_two_failures_the_first_is_raised_even_if_it_comes_later():
    both_run, second_failed = threading.Barrier(2, timeout=PATIENCE), threading.Event()

    def first():
        both_run.wait()
        second_failed.wait(PATIENCE)
        raise KeyError

    def second():
        both_run.wait()
        second_failed.set()
        raise ValueError

    with pytest.raises(KeyError):
        sync_primitives.together(first, second)


def test_jobs_work_where_no_thread_can_be_started(lab, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't create new thread at interpreter shutdown")

    pve = Proxmox.demo(lab)
    expected = pve.guest("web").details().config
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert pve.guest("web").details().config == expected
    pve.guest("web").snapshot("at-exit")
    assert "at-exit" in [each.name for each in pve.guest("web").snapshots()]


def changed_between_config_and_status(change):
    """An interceptor for a slow status, during which the guest changes."""
    config_is_read = asyncio.Event()

    async def intercept(call, send):
        if call.path.endswith("/status/current"):
            await config_is_read.wait()
        reply = await send(call)
        if call.path.endswith("/config") and not config_is_read.is_set():
            await change()
            config_is_read.set()
        return reply

    return intercept


async def test_a_lock_that_only_the_later_read_shows_blocks_a_bulk_job(lab):
    async def lock():
        lab.set_lock(WEB, "backup")

    pve = AsyncProxmox.demo(lab, intercept=changed_between_config_and_status(lock))
    plan = await pve.plan.snapshot_guests("now", guests=["web"])
    assert not plan.steps
    assert "backup" in " ".join(plan.warnings)


async def test_a_guest_that_takes_the_id_between_two_reads_is_not_taken_for_the_first(lab):
    other = AsyncProxmox.demo(lab)
    web = await other.guest("web")

    async def replace():
        await web.api.config.put(name="stranger", smbios1=f"uuid={uuid.UUID(int=7)}")

    marks = web._tracker.identity
    pve = AsyncProxmox.demo(lab, intercept=changed_between_config_and_status(replace))
    with pytest.raises(NotFoundError, match="now belongs to"):
        await AsyncTracker(pve, web.info, marks=marks).look(at_once=True)


def test_a_job_that_reads_together_logs_in_on_the_callers_thread():
    threads = []

    def answer(request):
        if not request.url.path.endswith("/access/ticket"):
            return httpx.Response(200, json={"data": []})
        threads.append(threading.current_thread())
        return httpx.Response(200, json={"data": {"ticket": "t", "CSRFPreventionToken": "c"}})

    transport = httpx.MockTransport(answer)
    Proxmox.demo(user="me@pve", password="secret", transport=transport).needs_attention()
    assert threads == [threading.current_thread()]


@pytest.mark.parametrize("typed", ["WEB ", WEB, str(WEB)])
async def test_a_lookup_builds_only_the_guest_that_it_is_for(client, monkeypatch, typed):
    built, build = [], info.GuestInfo
    monkeypatch.setattr(info, "GuestInfo", lambda **facts: built.append(facts) or build(**facts))
    assert (await client.guest(typed)).vmid == WEB
    assert [each["vmid"] for each in built] == [WEB]


async def test_a_lookup_that_fails_still_offers_the_other_names(client):
    with pytest.raises(NotFoundError, match="'files'"):
        await client.guest("file")
