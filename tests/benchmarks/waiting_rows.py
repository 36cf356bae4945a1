"""Where a person waits for the server, which here takes 20 ms for each request."""

from contextlib import ExitStack
from functools import partial
from math import ceil
from statistics import mean, median

from tests.benchmarks.contenders import ASYNCIO, BLOCKING, workers
from tests.benchmarks.environments import OURS
from tests.benchmarks.figures import Readings, in_turns
from tests.benchmarks.processes import Process
from tests.benchmarks.server import DELAY

_OURS = (BLOCKING, ASYNCIO)
_TASKS = 32


def tasks(bench):
    seen = {}
    for number, name in enumerate(_all_at_once(bench, [*_OURS, "proxmoxer"], 10, "tasks", _TASKS)):
        seen[name] = bench.server.tasks.named(f"task{number}")
        assert len(seen[name]) == _TASKS

    def of_each(sum_up, measure):
        return {name: sum_up(map(measure, ended)) for name, ended in seen.items()}

    title = "Noticing the end of a task of 2 to 10 s"
    shares = of_each(mean, lambda task: (task.late + DELAY) / task.seconds)
    yield Readings(f"{title}, mean delay", "%", shares, 12)
    yield Readings(f"{title}, longest delay", "ms", of_each(max, lambda t: t.late + DELAY), 1000)
    yield Readings(f"{title}, polls", "", of_each(mean, lambda task: task.polls))


def snapshots(bench):
    guests, at_once, seconds = 50, 4, 2
    ideal = ceil(guests / at_once) * seconds
    took = _all_at_once(bench, _OURS, guests, "snapshots", guests, at_once, seconds)
    title = f"{guests} snapshots of {seconds} s, {at_once} at a time, beside the ideal {ideal} s"
    yield Readings(title, "×", {name: each / ideal for name, each in took.items()}, 1.17)  # noqa: RUF001


def details(bench):
    server, counts = bench.server, {}
    for name, worker in workers(bench, _OURS).items():
        with worker("10-lockstep") as process:
            process.ask("look_up", 1, 10)
            before = server.round_trips
            process.ask("details")
            counts[name] = server.round_trips - before
    before = server.round_trips
    command = [bench.environments.get(OURS).command("proxmox"), "show", "guest-109"]
    with Process(command, server, server.variables("10-lockstep")) as process:
        if "192.0.2.109" not in (printed := process.rest()):
            raise process.failure(f"printed {printed!r}, without the guest's address")
    counts["`proxmox show`"] = server.round_trips - before
    yield Readings("One guest's details, round trips", "", counts, 4)


def attention(bench):
    def seconds(process):
        process.ask("needs_attention", 1, 100)  # Loads its code, and opens the connections.
        return process.ask("needs_attention", 1, 100)["wall"]

    with ExitStack() as stack:
        measures = {
            name: partial(seconds, stack.enter_context(worker("100-slow")))
            for name, worker in workers(bench, _OURS).items()
        }
        samples = in_turns(bench.rounds, measures)
    medians = {name: median(values) for name, values in samples.items()}
    yield Readings("`needs_attention`, 8 nodes", "ms", medians, 220)


def _all_at_once(bench, names, guests, work, *numbers):
    """The seconds that each client takes. They mostly wait, so they may share the machine."""
    with ExitStack() as stack:
        processes = {
            name: stack.enter_context(worker(f"{guests}-slow"))
            for name, worker in workers(bench, names).items()
        }
        for process in processes.values():
            process.ask("calls", 1)
        for number, process in enumerate(processes.values()):
            process.begin(work, number, *numbers)
        return {name: process.result()["wall"] for name, process in processes.items()}
