"""The Tab key."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from proxmox_sdk.cli.app import run
from proxmox_sdk.cli.menu import COMMANDS


def for_bash(line):
    return {
        "_PROXMOX_COMPLETE": "complete_bash",
        "COMP_WORDS": f"proxmox {line}",
        "COMP_CWORD": str(line.count(" ") + 1),
    }


@pytest.fixture
def answer(monkeypatch, command):
    def answer(variables):
        with monkeypatch.context() as patch:
            for name, value in variables.items():
                patch.setenv(name, value)
            ran = command()
        assert ran.err == ""
        return ran

    return answer


@pytest.fixture
def complete(answer):
    return lambda line: answer(for_bash(line)).out.split()


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("--demo reboot p", ["postgres", "proxy"]),
        ("--demo reboot web dns 20", ["200", "201", "202", "203"]),
        ("--demo reboot --timeout 5 pro", ["proxy"]),
        ("migrate --demo web pve", ["pve1", "pve2", "pve3"]),
        ("migrate --demo web pve1 ", []),
        ("--demo exec d", ["debian-12", "dns"]),
        ("--demo exec web ls --", []),
        ("--demo guests --tag pr", ["prod"]),
        ("--demo guests --pool =", ["production"]),
        ("--demo guests --pool = production --tag pr", ["prod"]),
        ("--demo open-port --source fd00 :: 1 pos", ["postgres"]),
        ("--demo guests --tag = pr", ["prod"]),
        ("--demo add-tags web prod,w", ["prod,web"]),
        ("--demo guests --pool pr", ["production"]),
        ("--demo show 'po", ["postgres"]),
        ("snap", ["snapshots", "snapshot"]),
        ("nonsense --", []),
        ("clone web x --ss", ["--ssh-key"]),
        ("backup web --mode SU", ["suspend"]),
        ("backup web --mode stop --mo", []),
        ("get /clu", ["/cluster", "/cluster/"]),
        ("--demo get /nodes/pve2/lxc/2", ["/nodes/pve2/lxc/201", "/nodes/pve2/lxc/201/"]),
        ("put /nodes/pve1/qemu/100/config --core", ["--cores"]),
        ("put /nowhere --core", []),
        ("--demo read-file web /clu", []),
        ("reboot p", []),
    ],
)
def test_what_is_offered_without_a_request(complete, demo, cluster, line, offered):
    cluster.add_vm("odd", config={"name": "p$(reboot)"})
    demo("guests")
    cluster.requests.clear()
    assert complete(line) == offered
    assert cluster.requests == []


def test_snapshots_are_those_of_the_named_guest(complete, demo):
    assert complete("--demo rollback staging ") == []
    demo("snapshots", "staging")
    assert complete("--demo rollback Staging ") == ["before-upgrade"]
    assert complete("--demo rollback web ") == []
    demo("snapshot", "staging", "second")
    assert complete("--demo clone staging x --snapshot ") == ["before-upgrade", "second"]
    demo("delete-snapshot", "staging", "before-upgrade", "--yes")
    assert complete("--demo delete-snapshot staging ") == ["second"]


def test_storages_outlast_a_listing_of_guests(complete, demo):
    demo("overview")
    demo("guests")
    assert complete("--demo backup web --storage loc") == ["local", "local-lvm"]
    assert "/storage/local" in complete("--demo get /storage/")


def test_clusters_are_offered_and_each_has_its_own_names(complete, demo, settings_file):
    demo("guests")
    settings_file('[clusters.home]\nurl = "a.test"\n[clusters.work]\nurl = "b.test"\n')
    assert complete("--cluster ") == ["home", "work"]
    assert complete("--cluster home show ") == []
    settings_file("not toml")
    assert complete("--cluster ") == []


def test_a_cluster_may_be_named_in_any_script_or_by_an_ipv6_address(complete, settings_file):
    settings_file('[clusters."büro"]\nurl = "a.test"\n[clusters."fd00::1"]\nurl = "b.test"\n')
    assert complete("--cluster ") == ["büro", "fd00::1"]
    assert complete("--cluster fd00 ::") == ["1"]


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_a_shell_that_replaces_the_whole_word_gets_the_flag_too(answer, demo, shell):
    demo("guests")
    line = {"_TYPER_COMPLETE_ARGS": "proxmox --demo guests --tag=pr"}
    assert "--tag=prod" in answer(line | {"_PROXMOX_COMPLETE": f"complete_{shell}"}).out


@pytest.mark.parametrize("damage", ["", "[1]", '{"guest": 5}', '{"guest": ["odd"]}'])
def test_a_damaged_list_of_names_is_replaced(complete, demo, damage):
    demo("guests")
    (file,) = Path("xdg-cache").rglob("guests-*")
    file.write_text(damage)
    assert complete("--demo show w") == []
    assert demo("guests").status == 0
    assert "web" in complete("--demo show w")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_the_options_are_those_that_typer_would_offer(complete, monkeypatch, capsysbinary, name):
    line = f"{name} -".strip()
    ours = complete(line)
    for variable, value in for_bash(line).items():
        monkeypatch.setenv(variable, value)
    with pytest.raises(SystemExit):
        run([])
    assert sorted(ours) == sorted(capsysbinary.readouterr().out.decode().split())
    assert "--help" in ours


def test_fish_and_powershell_get_descriptions(answer):
    line, summary = {"_TYPER_COMPLETE_ARGS": "proxmox drai"}, COMMANDS["drain"].summary
    fish = line | {"_PROXMOX_COMPLETE": "complete_fish"}
    assert answer(fish | {"_TYPER_COMPLETE_FISH_ACTION": "get-args"}).out == f"drain\t{summary}\n"
    asking = fish | {"_TYPER_COMPLETE_FISH_ACTION": "is-args"}
    assert answer(asking).status == 0
    assert answer(asking | {"_TYPER_COMPLETE_ARGS": "proxmox apply "}).status == 1
    word = {"_PROXMOX_COMPLETE": "complete_powershell", "_TYPER_COMPLETE_WORD_TO_COMPLETE": "drai"}
    assert answer(line | word).out == f"drain:::{summary}\n"


@pytest.mark.skipif(not shutil.which("bash"), reason="bash stands in for zsh's two evaluations")
def test_descriptions_stay_text_when_zsh_evaluates_them(answer):
    code = answer({"_PROXMOX_COMPLETE": "complete_zsh", "_TYPER_COMPLETE_ARGS": "proxmox "}).out
    shell = '_arguments() { w="${1#*((}"; eval "a=(${w%))})"; printf "%s\\n" "${a[@]}"; }; '
    shown = subprocess.check_output(["bash", "-c", shell + code], text=True)
    assert shown.splitlines() == [f"{name}:{each.summary}" for name, each in COMMANDS.items()]


@pytest.mark.parametrize("line", ["", "clone --", "--demo reboot p", "show w", "get /nodes/"])
def test_a_tab_loads_no_command_and_nothing_heavy(line):
    code = "import sys; from proxmox_sdk.cli import main; main(); print(*sys.modules)"
    variables = os.environ | for_bash(line) | {"PROXMOX_URL": "pve.test"}
    loaded = set(subprocess.check_output([sys.executable, "-c", code], env=variables).split())
    assert b"proxmox_sdk.cli.completion.offers" in loaded
    assert not loaded & {b"typer", b"rich", b"pydantic", b"httpx", b"proxmox_sdk.workflows"}
