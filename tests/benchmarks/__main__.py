"""Measures the SDK and the MCP server beside their peers, and prints the tables. Linux only.

The Markdown for docs/performance.md goes to stdout, and each figure to stderr as it is measured.
"""

import argparse
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from tests.benchmarks import command_rows, growth_rows, mcp_rows, report, sdk_rows, waiting_rows
from tests.benchmarks.environments import OURS, Environments, SetupError
from tests.benchmarks.processes import FailedRunError
from tests.benchmarks.server import Server

ROWS = {
    "start": sdk_rows.start,
    "warm": sdk_rows.warm,
    "listing": sdk_rows.listing,
    "lookup": sdk_rows.lookup,
    "concurrent": sdk_rows.concurrent,
    "tab": command_rows.tab,
    "guests": command_rows.guests,
    "mcp-start": mcp_rows.start,
    "tasks": waiting_rows.tasks,
    "snapshots": waiting_rows.snapshots,
    "details": waiting_rows.details,
    "attention": waiting_rows.attention,
    "scale": growth_rows.scale,
    "bulk": growth_rows.bulk,
    "every-guest": growth_rows.every_guest,
    "soak": sdk_rows.soak,
    "mcp-soak": mcp_rows.soak,
}


@dataclass(frozen=True)
class Bench:
    server: Server
    environments: Environments
    rounds: int
    quick: bool

    def wants(self, package):
        return not self.quick or package in (OURS, "proxmoxer", "mcp")


def arguments():
    parser = argparse.ArgumentParser(prog="nox -s bench --", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)} (all)")
    parser.add_argument("--rounds", type=int, default=5, help="samples of each figure (5)")
    parser.add_argument("--python", default=sys.executable, help="a version or a path (this one)")
    parser.add_argument("--quick", action="store_true", help="no peers but the two baselines")
    given = parser.parse_args()
    if unknown := set(given.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)!r}; choose from {', '.join(ROWS)}")
    if given.rounds < 1:
        parser.error("--rounds is at least 1")
    return given


def conditions(environments, rounds, load):
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    machine = processor[1] if processor else os.uname().machine
    python = ".".join(map(str, environments.python_version))
    yield (
        f"The machine has {os.cpu_count()} cores ({machine}) and had a load of {load:.1f}. "
        f"It ran Python {python} with `--rounds {rounds}`."
    )
    yield f"It measured {', '.join(map(str, environments.made.values()))}."
    for package, environment in environments.made.items():
        if environment.python_version != environments.python_version:
            yield f"{package} ran on the newer Python that it needs."
    for package, why in environments.left_out.items():
        yield f"{package} was left out: {why}."


def main():
    given, load = arguments(), os.getloadavg()[0]
    results = []
    with TemporaryDirectory() as folder:
        bench = Bench(Server(Path(folder)), Environments(given.python), given.rounds, given.quick)
        for name in given.rows or ROWS:
            began = monotonic()
            for result in ROWS[name](bench):
                figures = "; ".join(map(" ".join, result.figures().items()))
                print(f"{result.title}: {figures}", file=sys.stderr)
                results.append(result)
            print(f"({name} took {monotonic() - began:.0f} s)", file=sys.stderr)
    said = "\n".join(conditions(bench.environments, given.rounds, load))
    tables = (report.beside_the_peers(results), report.targets(results), said)
    print(*filter(None, tables), sep="\n\n")


try:
    main()
except (FailedRunError, SetupError) as error:
    sys.exit(str(error))
