"""Measures the SDK and the MCP server beside their peers, and prints the tables. Linux only."""

import argparse
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import command_rows, mcp_rows, sdk_rows
from tests.benchmarks.environments import OURS, Environments, SetupError
from tests.benchmarks.figures import table
from tests.benchmarks.processes import FailedRunError
from tests.benchmarks.server import Server

ROWS = {
    "start": sdk_rows.start,
    "warm": sdk_rows.warm,
    "listing": sdk_rows.listing,
    "concurrent": sdk_rows.concurrent,
    "tab": command_rows.tab,
    "guests": command_rows.guests,
    "mcp-start": mcp_rows.start,
    "scale": sdk_rows.scale,
    "bulk": sdk_rows.bulk,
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
    yield f"{machine}, {os.cpu_count()} cores, load {load:.2f} at the start."
    yield f"Python {'.'.join(map(str, environments.python_version))}, {rounds} rounds."
    yield "A ratio is the median of the rounds' ratios, with their quartiles."
    yield ", ".join(map(str, environments.made.values())) + "."
    for package, environment in environments.made.items():
        if environment.python_version != environments.python_version:
            yield f"{package} ran on the newer Python that it needs; see --python."
    for package, why in environments.left_out.items():
        yield f"{package} was left out: {why}."


def main():
    given, load = arguments(), os.getloadavg()[0]
    verdicts = []
    with TemporaryDirectory() as folder:
        bench = Bench(Server(Path(folder)), Environments(given.python), given.rounds, given.quick)
        for name in given.rows or ROWS:
            for result in ROWS[name](bench):
                print(result.table(), end="\n\n", flush=True)
                verdicts += result.verdicts()
    rows = [(*cells, "met" if is_met else "MISSED") for *cells, is_met in verdicts]
    print(table(("Work", "Target", "Figure", ""), rows), end="\n\n")
    print(*conditions(bench.environments, given.rounds, load), sep="\n")


try:
    main()
except (FailedRunError, SetupError) as error:
    sys.exit(str(error))
