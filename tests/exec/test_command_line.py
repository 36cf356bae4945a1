import subprocess

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from proxmox_sdk import InvalidRequestError, SshSettings
from proxmox_sdk.workflows import GuestInfo
from proxmox_sdk.workflows.exec.command_line import LONGEST_COMMAND, checked_command
from proxmox_sdk.workflows.exec.pct import PctExec
from tests.workflows.jobs import writes

AWKWARD = st.sampled_from("'\"\\\n $`;%c0é€")
WORDS = st.lists(st.text(AWKWARD | st.characters(min_codepoint=1, codec="utf-8")), min_size=1)


def line_for(argv):
    guest = GuestInfo(200, "container", "pve1")
    return PctExec(guest, checked_command(argv), "127.0.0.1", 22, SshSettings()).line


@pytest.mark.slow
@given(WORDS)
@example(["é\n\n", "", "\\c", "é7", "%s", "-n"])
def test_any_words_come_through_the_nodes_shell_and_the_ascii_packing(words):
    line = line_for(["printf", "%s\\0", *words])
    assert line.isascii()
    script = f'pct() {{ shift 5; "$@"; }}; {line}'
    said = subprocess.run(["/bin/sh", "-c", script], capture_output=True, check=True).stdout
    assert said.decode().split("\0")[:-1] == words


@pytest.mark.parametrize("filler", ["'", "\\", "é"])
def test_the_longest_command_still_fits_in_one_argument_of_the_nodes_shell(filler):
    word = filler * ((LONGEST_COMMAND - 10) // len(filler.encode()))
    assert len(line_for(["echo", "é", word])) < 128 * 1024


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        ([], {}, "empty"),
        (" ", {}, "empty"),
        (["sleep", 1], {}, "an item of command is text"),
        (b"ls", {}, "list of text"),
        (["-l"], {}, "starts with a program"),
        ("a\0b", {}, "NUL"),
        ("\ud800", {}, "not valid text"),
        ("x" * 30_000, {}, "15 KiB"),
        ("cat", {"stdin": b"x" * 65537}, "64 KiB"),
        ("cat", {"timeout": -1}, "seconds"),
    ],
    ids=range(10),
)
async def test_a_command_that_cannot_work_is_not_sent(web, lab, command, options, words):
    with pytest.raises(InvalidRequestError, match=words):
        await web.run(command, **options)
    assert writes(lab) == []
