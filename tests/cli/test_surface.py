"""The names of commands and flags, and start-up."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from codegen.jobs.declarations import find_declarations
from proxmox_sdk.cli.app import app
from proxmox_sdk.cli.arguments.parsing import GLOBAL_OPTIONS
from proxmox_sdk.cli.menu import COMMANDS, MEANT

LOCK = Path(__file__).with_name("commands.txt")


def surface():
    root = get_command(app)
    for name in ["", *sorted(COMMANDS)]:
        for each in (root.get_command(None, name) if name else root).params:
            if each.param_type_name == "argument":
                yield f"proxmox {name} {each.metavar}"
            elif not name or each.name not in GLOBAL_OPTIONS:
                value = "" if each.is_flag else " VALUE..." if each.multiple else " VALUE"
                for flag in (*each.opts, *each.secondary_opts):
                    yield " ".join(filter(None, ["proxmox", name, flag])) + value
        yield f"proxmox {name}".strip()


def test_commands_and_flags_are_as_locked():
    """Scripts depend on every line. `python -m tests.cli.test_surface` adds new ones."""
    assert list(surface()) == LOCK.read_text().splitlines()


def test_the_released_flags_are_still_there():
    released = LOCK.with_name("released_commands.txt").read_text().splitlines()
    flags = [line for line in released if " -" in line]
    assert set(flags) <= set(surface())


def test_the_released_arguments_keep_their_order():
    def arguments(lines):
        found = {}
        for _, name, *words in (line.split() for line in lines if " -" not in line and " " in line):
            found.setdefault(name, []).extend(words)
        return found

    released = arguments(LOCK.with_name("released_commands.txt").read_text().splitlines())
    optional_now = {"wait": ["[UPID]"], "snapshots": ["[GUEST]..."], "backups": ["[GUEST]..."]}
    assert (released | optional_now).items() <= arguments(surface()).items()


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(command, name):
    shown = command(name, "--help")
    assert (shown.status, shown.err) == (0, "")
    assert COMMANDS[name].summary in " ".join(shown.out.split())


def loaded_by(*words):
    run = f"from proxmox_sdk.cli import main; assert not main({words})"
    code = f"import sys; {run}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_help_loads_no_job_and_nothing_heavy():
    loaded = loaded_by("--help")
    assert "typer" in loaded
    assert not loaded & {"rich", "pydantic", "httpx", "proxmox_sdk.catalog", "proxmox_sdk.api"}
    assert "proxmox_sdk.workflows" not in loaded


@pytest.mark.slow
def test_a_command_loads_no_other_jobs_declaration():
    homes = {each.id: each.module.name for each in find_declarations(Path(__file__).parents[2])}
    loaded = {each.removesuffix("_blocking") for each in loaded_by("--demo", "start", "staging")}
    assert loaded & set(homes.values()) == {homes["guest.start"]}
    assert not loaded_by("start", "--help") & set(homes.values())


def test_a_listing_loads_no_config_model_and_no_search():
    loaded = loaded_by("--demo", "guests")
    assert len([each for each in loaded if each.startswith("proxmox_sdk.api.models.")]) in (1, 2, 3)
    assert not loaded & {"proxmox_sdk.catalog.searching", "proxmox_sdk.workflows.guests.config"}


def test_only_a_command_that_is_the_whole_process_tunes_the_collector():
    def tuned_by(call):
        code = (
            "import gc, sys; from proxmox_sdk.cli import main; usual = gc.get_threshold(); "
            f"{call}; print(gc.get_threshold() != usual, gc.get_freeze_count() > 10_000)"
        )
        return subprocess.check_output([sys.executable, "-c", code, "-h"], text=True).split()[-2:]

    assert tuned_by("main()") == ["True", "True"]
    assert tuned_by("main(['-h'])") == ["False", "False"]


def test_the_module_runs_in_an_ascii_locale():
    line = [sys.executable, "-m", "proxmox_sdk", "--demo", "overview"]
    ran = subprocess.run(line, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"42% of 64 GiB" in ran.stdout


def test_global_options_work_on_either_side(command, cluster):
    before = command("--demo", "--json", "snapshots", "staging").data
    assert before == command("snapshots", "--json", "staging", "--demo").data
    assert before[0]["name"] == "before-upgrade"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("--cluster a guests --cluster b", "given twice"),
        ("--demo guests --cluster a", "exclude each other"),
        ("list", "Did you mean guests?"),
        ("rebot web", "Did you mean reboot"),
        ("--demo stop", "name a guest"),
        ("--demo stop web dns --node pve1", "not both"),
        ("--demo snapshot web s1 --tag prod", "not both"),
        ("--demo backup web --pool production", "not both"),
        ("--demo configure web --memory 4X", "such as 4G"),
        ("--demo snapshot web", "name a guest and then NAME"),
        ("--demo configure web", "at least one of --name"),
        ("--demo configure web --digest abc", "at least one of --name"),
        ("--demo migrate web", "NODE"),
        ("--demo backup web --mode fast", "snapshot"),
        ("--demo clone web x --password-file f --ask-password", "only one of them"),
        ("--demo restore x --stop", "--stop goes with --over"),
        ("--demo configure web --set cores", "equals sign"),
        ("--demo restore x --over web --vmid 300", "does not go with --over"),
    ],
)
def test_misuse_is_two_lines(command, writes, line, said):
    ran = command(*line.split())
    assert (ran.status, ran.out, writes()) == (2, "", [])
    assert said in ran.err
    assert len(ran.err.splitlines()) <= 2


def test_habits_lead_to_real_commands():
    assert set(MEANT.values()) <= {*COMMANDS, "--help"}
    assert not MEANT.keys() & COMMANDS.keys()


if __name__ == "__main__":
    LOCK.write_text("".join(f"{line}\n" for line in surface()))
