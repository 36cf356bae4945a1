"""The `proxmox` command beside a script that makes one call with proxmoxer."""

from functools import partial

from tests.benchmarks.environments import OURS
from tests.benchmarks.figures import Comparison, Target, in_turns
from tests.benchmarks.processes import Process, Worker

_GUESTS = 10
_SCRIPT = "a one-call proxmoxer script"
# What stands before the cursor, and one of the offers.
_TABS = {
    "a command": ("proxmox sh", "shutdown"),
    "a guest": ("proxmox start guest-", "guest-109"),
    "an option": ("proxmox clone web --n", "--node"),
    "a path": ("proxmox get /nodes/pve1/q", "/nodes/pve1/qemu"),
}


def tab(bench):
    _guests(bench)  # Completion offers the names that this has seen.
    measures = {name: partial(_tab, bench, *case) for name, case in _TABS.items()}
    yield _beside_the_script(bench, "One Tab, CPU", measures, 0.6)


def guests(bench):
    measures = {"proxmox guests": partial(_guests, bench)}
    yield _beside_the_script(bench, "`proxmox guests`, CPU", measures, 2)


def _beside_the_script(bench, title, ours, at_most):
    def script():
        environment = bench.environments.get("proxmoxer")
        with Worker(environment, "peer_proxmoxer", bench.server, _GUESTS) as process:
            process.ask("calls", 1)
        return process.cpu

    measures = ours | {_SCRIPT: script}
    in_turns(1, measures)  # Brings the files into the page cache.
    targets = [Target(name, _SCRIPT, at_most) for name in ours]
    return Comparison(title, "ms", in_turns(bench.rounds, measures), targets)


def _guests(bench):
    return _cpu_of(bench, ["guests"], {}, "guest-109")


def _tab(bench, typed, offer):
    from_bash = {
        "_PROXMOX_COMPLETE": "complete_bash",
        "COMP_WORDS": typed,
        "COMP_CWORD": str(typed.count(" ")),
    }
    return _cpu_of(bench, [], from_bash, offer)


def _cpu_of(bench, arguments, variables, expected):
    command = [bench.environments.get(OURS).command("proxmox"), *arguments]
    with Process(command, bench.server, bench.server.variables(_GUESTS) | variables) as process:
        if expected not in (printed := process.rest()).split():
            raise process.failure(f"printed {printed!r}, without {expected}")
    return process.cpu
