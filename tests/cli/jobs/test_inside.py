from pathlib import Path
from subprocess import CompletedProcess

import pytest

BINARY = bytes(range(256))


@pytest.fixture
def ran_in_guest(cluster):
    seen = []

    def record(vmid, argv, stdin):
        seen.append((list(argv), stdin))
        return CompletedProcess(argv, 7, b"out\x1b[2J", b"err")

    cluster.on_command(record)
    return seen


@pytest.mark.parametrize("guest", ["web", "dns"])
@pytest.mark.parametrize("dashes", [[], ["--"]])
def test_words_after_the_program_are_the_guests(demo, ran_in_guest, guest, dashes):
    argv = ["apt", "install", "-y", "--json", "--", "--help", "a b", "$(x)"]
    ran = demo("exec", guest, "--stdin", "-", *dashes, *argv, stdin=b"input")
    assert ran_in_guest == [(argv, b"input")]
    assert (ran.status, ran.raw, ran.err) == (7, b"out\x1b[2J", "err")


def test_a_terminal_gets_no_escape_code(demo, ran_in_guest):
    assert demo("exec", "web", "x", screen=80).out == r"out\x1b[2J"


def test_shell_text_needs_its_flag(demo, ran_in_guest):
    assert "--shell" in demo("exec", "web", "ls | wc").err
    demo("exec", "web", "--shell", "ls | wc")
    assert [argv for argv, _ in ran_in_guest] == [["/bin/sh", "-c", "ls | wc"]]


@pytest.mark.parametrize(("code", "status"), [(0, 0), (-9, 137), (256, 255)])
def test_the_exit_status_is_the_commands(demo, cluster, code, status):
    cluster.answer_command(["job"], stdout="x", returncode=code, truncated=True)
    ran = demo("exec", "web", "job")
    assert (ran.status, "cut short" in ran.err) == (status, True)


def test_no_result_is_255(demo):
    assert demo("exec", "staging", "true").status == 255
    assert demo("exec", "web").status == 255


@pytest.mark.parametrize("guest", ["web", "dns"])
def test_files_keep_their_bytes(demo, guest):
    assert demo("write-file", guest, "/tmp/f", "-", "--yes", stdin=BINARY).status == 0
    assert demo("read-file", guest, "/tmp/f").raw == BINARY
    assert demo("read-file", guest, "/tmp/f", "--output", "copy").status == 0
    assert demo("read-file", guest, "/etc/hostname", "--output", "copy").status == 1
    assert Path("copy").read_bytes() == BINARY


@pytest.mark.parametrize("late", [["--demo"], ["--cluster", "lab"], ["--cluster=lab"]])
def test_a_cluster_named_too_late_runs_nothing(demo, ran_in_guest, late):
    ran = demo("exec", "web", "reboot", *late)
    assert (ran.status, "before the program" in ran.err, ran_in_guest) == (255, True, [])
    demo("exec", "web", "--", "reboot", *late)
    assert ran_in_guest == [(["reboot", *late], b"")]


def test_local_names_that_look_special(demo):
    assert demo("read-file", "web", "/etc/hostname", "--output", "-").out == "web\n"
    assert demo("read-file", "web", "/etc/hostname", "--output", "~draft").status == 0
    assert demo("write-file", "web", "/tmp/f", "~draft", "--yes").status == 0
    assert (Path("~draft").read_text(), Path("-").exists()) == ("web\n", False)


def test_a_files_mode(demo):
    ran = demo("write-file", "web", "/etc/key", "-", "--mode", "600", "--yes", stdin=b"x")
    assert (ran.status, "with mode 0600" in ran.out) == (0, True)
    assert "octal" in demo("write-file", "web", "/etc/key", "-", "--mode", "rw", "--yes").err
