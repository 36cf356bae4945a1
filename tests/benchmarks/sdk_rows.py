"""The SDK beside the other clients."""

from contextlib import ExitStack, contextmanager
from functools import partial

from tests.benchmarks import replies
from tests.benchmarks.contenders import ASYNCIO, BLOCKING, CLIENTS, workers
from tests.benchmarks.figures import Comparison, Growth, Target, column, in_turns

_HOSTS = len(replies.hosts())
_FEW_GUESTS = 10
_OURS_AND_PROXMOXER = (BLOCKING, ASYNCIO, "proxmoxer")


def start(bench):
    def one_process(worker):
        with worker(_FEW_GUESTS) as process:
            peak = process.ask("calls", 1)["peak"]
        return process.cpu, peak

    measures = {name: partial(one_process, worker) for name, worker in workers(bench).items()}
    in_turns(1, measures)  # Brings the files into the page cache.
    samples = in_turns(bench.rounds, measures)
    targets = _against_proxmoxer(2.2) + _against_clientapi(15)
    yield Comparison("New process, CPU", "ms", column(samples, 0), targets)
    peaks = column(samples, 1)
    yield Comparison("New process, peak memory", "MB", peaks, _against_proxmoxer(1.5))


def warm(bench):
    samples = _warm_samples(bench, _FEW_GUESTS, "cpu", "calls", 500)
    each = {name: [value / 500 for value in values] for name, values in samples.items()}
    yield Comparison("Warm call, CPU", "µs", each, _against_proxmoxer(1.1))


def listing(bench):
    def each_of_five(work, names):
        guests = 5000 - _HOSTS
        # Several to a sample, so that each has its share of the garbage collector's full passes.
        samples = _warm_samples(bench, guests, "cpu", work, 5, 5000, guests, names=names)
        return {name: [value / 5 for value in values] for name, values in samples.items()}

    targets = _against_proxmoxer(1.5) + _against_clientapi(2)
    yield Comparison("5,000 resources, CPU", "ms", each_of_five("listings", CLIENTS), targets)
    plain = each_of_five("plain_listings", _OURS_AND_PROXMOXER)
    yield Comparison("5,000 resources by `request()`, CPU", "ms", plain, _against_proxmoxer(0.9))


def lookup(bench):
    def cpu(process):
        return process.ask("look_up", 2, 20_000)["cpu"] / 2

    with _running(bench, 20_000, _OURS_AND_PROXMOXER) as processes:
        measures = {name: partial(cpu, process) for name, process in processes.items()}
        in_turns(1, measures)
        samples = in_turns(bench.rounds, measures)
    yield Comparison("A name among 20,000 guests, CPU", "ms", samples, _against_proxmoxer(1.2))


def concurrent(bench):
    samples = _warm_samples(bench, _FEW_GUESTS, "wall", "burst", 1000, 32)
    title = "1,000 calls, 32 at a time, wall time"
    yield Comparison(title, "ms", samples, _against_proxmoxer(1))


def soak(bench):
    with _running(bench, _FEW_GUESTS, [BLOCKING, ASYNCIO]) as processes:
        seen = {name: [] for name in processes}
        # The server ends a connection at its hundredth request; this leaves one open at each look.
        for process in processes.values():
            process.ask("calls", 1)
        for _ in range(10):
            # Nothing is timed, so they may share the machine.
            for process in processes.values():
                process.begin("calls", 10_000)
            for name, process in processes.items():
                process.result()
                seen[name].append((process.resident_bytes(), process.sockets()))
    yield Growth("100,000 calls", seen)


@contextmanager
def _running(bench, guests, names=CLIENTS):
    with ExitStack() as stack:
        starters = workers(bench, names)
        yield {name: stack.enter_context(worker(guests)) for name, worker in starters.items()}


def _warm_samples(bench, guests, clock, work, count, *numbers, names=CLIENTS):
    def sample(process):
        # A client may have dropped its idle connections while the others had their turns.
        process.ask(work, 64 if work == "burst" else 1, *numbers)
        before = bench.server.answered
        seconds = process.ask(work, count, *numbers)[clock]
        if (made := bench.server.answered - before) != count:
            raise process.failure(f"made {made} requests for {count} calls")
        return seconds

    with _running(bench, guests, names) as processes:
        measures = {name: partial(sample, process) for name, process in processes.items()}
        in_turns(1, measures)
        return in_turns(bench.rounds, measures)


def _against_proxmoxer(at_most):
    return [Target(ours, "proxmoxer", at_most) for ours in (BLOCKING, ASYNCIO)]


def _against_clientapi(at_least):
    return [Target(ours, "clientapi-pve", times_less=at_least) for ours in (BLOCKING, ASYNCIO)]
