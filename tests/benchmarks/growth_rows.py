"""How the cost of a listing or a job grows with the cluster."""

from functools import partial
from statistics import median

from tests.benchmarks import replies
from tests.benchmarks.contenders import BLOCKING, workers
from tests.benchmarks.environments import OURS
from tests.benchmarks.figures import Readings, column, in_turns
from tests.benchmarks.processes import PROGRAMS, Process

_HOSTS = len(replies.hosts())
_AT_MOST = 12
_TIMES = "×"  # noqa: RUF001
# A sample lasts for seconds here, so a few are enough.
_MOST_ROUNDS = 3


def scale(bench):
    worker = workers(bench, [BLOCKING])[BLOCKING]

    def one_process(work, size, repeats):
        guests = size - _HOSTS if work == "listings" else size
        with worker(guests) as process:
            process.ask("calls", 1)
            numbers = (size, guests) if work == "listings" else (guests,)
            first = process.ask(work, 1, *numbers)
            # The first run has loaded modules and built models, which would flatter the ratio.
            cpu = process.ask(work, repeats, *numbers)["cpu"] / repeats
            return cpu, first["peak"] - first["resident"]

    samples = {
        "50,000 resources": _small_and_large(bench, partial(one_process, "listings"), 50_000),
        **{
            f"`{job}`": _small_and_large(bench, partial(one_process, job), 20_000)
            for job in ("find_guests", "needs_attention")
        },
    }
    peak = max(column(samples["50,000 resources"], 1)["large"])
    yield Readings("50,000 resources, peak memory for a row", "kB", {BLOCKING: peak / 50_000}, 3)
    for index, cost in enumerate(("CPU", "added memory")):
        ratios = {name: _ratio(column(each, index)) for name, each in samples.items()}
        yield Readings(f"Ten times the cluster, {cost}", _TIMES, ratios, _AT_MOST)


def bulk(bench):
    worker = workers(bench, [BLOCKING])[BLOCKING]

    def one_process(work, cluster, guests, repeats):
        with worker(cluster.format(guests)) as process:
            process.ask(work, 1, guests)  # Loads modules and builds models.
            return process.ask(work, repeats, guests)["cpu"] / repeats

    plans = {
        "a tenth by name": partial(one_process, "plan_by_name", "{}"),
        "a quarter on a dead node": partial(one_process, "plan_on_dead_node", "{}-dead"),
    }
    ratios = {name: _ratio(_small_and_large(bench, plan, 20_000)) for name, plan in plans.items()}
    yield Readings("Ten times the cluster, CPU of a bulk plan", _TIMES, ratios, _AT_MOST)


def every_guest(bench):
    """One sample of each, which is itself thousands of requests."""
    program = [bench.environments.get(OURS).python, PROGRAMS / "every_guest.py"]
    jobs = {"a search by address": "address", "`usage`": "usage", "an empty `diff`": "empty_diff"}
    ratios, requests = {}, {}
    for name, job in jobs.items():
        with Process([*program, job, "2000", "20000"], bench.server) as process:
            (small, _), (large, requests[name]) = process.read(), process.read()
        ratios[name] = large / small
    yield Readings("Ten times the cluster, CPU to ask every guest", _TIMES, ratios, _AT_MOST)
    yield Readings("Requests for each guest", "", requests, 3)


def _small_and_large(bench, measure, size):
    # The same number of rows in both, so that both have their share of the collector's passes.
    measures = {"small": partial(measure, size // 10, 10), "large": partial(measure, size, 1)}
    return in_turns(min(bench.rounds, _MOST_ROUNDS), measures)


def _ratio(samples):
    return median(b / a for a, b in zip(samples["small"], samples["large"], strict=True))
