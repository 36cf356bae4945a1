"""The hash chain: what honest writers and crashes leave verifies, and what was edited does not.

`first_release.jsonl` was written by `proxmox-mcp --demo call` of commit 1ff71e7.
"""

import gzip
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import pytest

from proxmox_sdk.safety import AuditLog
from proxmox_sdk.safety.records import head_file, json_lines, links
from proxmox_sdk.safety.records.audit_log import line_of

OLD = Path(__file__).with_name("first_release.jsonl").read_bytes()
OLD_LINES = OLD.splitlines(keepends=True)


@pytest.fixture
def log(tmp_path):
    return AuditLog(tmp_path / "audit.jsonl")


def write(log, count=1, **options):
    for number in range(count):
        log.append(line_of(id=str(number), tool="a", outcome="done"), **options)


def add(log, data):
    """As the first release does: no lock, no hash, and no look at the file's end."""
    with log.path.open("ab") as file:
        file.write(data)


def edit(path, change):
    path.write_bytes(b"".join(change(path.read_bytes().splitlines(keepends=True))))


def stripped(text):
    return text[: text.rindex(b',"chain"')] + b"}\n"


def rehashed(text):
    text = text.replace(b"done", b"lost").strip()
    return text[:-67] + links.hash_of(text).encode() + b'"}}\n'


def broken_at(log, head=None):
    broken = log.verify(head).broken
    return broken and (broken.file.name, broken.line)


EDITS = {
    "changed": lambda ls, n: [*ls[:n], ls[n].replace(b"done", b"lost"), *ls[n + 1 :]],
    "removed": lambda ls, n: ls[:n] + ls[n + 1 :],
    "cut off": lambda ls, n: ls[:n],
    "cut like a crash": lambda ls, n: [*ls[:n], ls[n][:50]],
    "halved": lambda ls, n: [*ls[:n], ls[n][:50] + b"\n", *ls[n + 1 :]],
    "old line inserted": lambda ls, n: [*ls[:n], OLD_LINES[0], *ls[n:]],
    "fragment inserted": lambda ls, n: [*ls[:n], b'{"version":1\n', *ls[n:]],
    "stripped": lambda ls, n: [*ls[:n], stripped(ls[n]), *ls[n + 1 :]],
    "stripped to the end": lambda ls, n: [*ls[:n], *map(stripped, ls[n:])],
}


@pytest.mark.parametrize("index", [0, 2, 4])
@pytest.mark.parametrize("kind", EDITS)
def test_an_edit_is_found_at_its_line_and_later_lines_do_not_hide_it(log, kind, index):
    write(log, 5)
    assert broken_at(log) is None
    edit(log.path, lambda lines: EDITS[kind](lines, index))
    assert broken_at(log) == ("audit.jsonl", index + 1)
    write(log, 2)
    verdict = log.verify()
    if index == 0 and kind in ("cut off", "cut like a crash", "stripped to the end"):
        # With no linked line left, it looks like a new file after rotation.
        assert "first 5 lines are not here" in verdict.notes[0]
    else:
        assert verdict.broken.line == index + 1


@pytest.mark.parametrize(
    ("change", "line"),
    [
        (lambda ls: [ls[0], ls[2], ls[1], ls[3]], 2),
        (lambda ls: [*ls[:2], ls[1], *ls[2:]], 3),
        (lambda ls: [*ls, ls[3]], 5),
        (lambda ls: [*ls, b"a remark\n"], 5),
        (lambda ls: [*map(stripped, ls[:2]), *ls[2:]], 1),
        (lambda ls: [ls[0], rehashed(ls[1]), *ls[2:]], 3),
        (lambda ls: [*ls[:3], rehashed(ls[3])], 5),
    ],
)
def test_lines_that_were_moved_copied_or_hashed_anew(log, change, line):
    write(log, 4)
    edit(log.path, change)
    assert broken_at(log) == ("audit.jsonl", line)


def test_a_line_that_the_first_release_could_not_have_written_never_passes_for_old(log):
    log.append(line_of(outcome="sending", step=1))
    edit(log.path, lambda lines: map(stripped, lines))
    head_file.path_for(log.path).unlink()
    write(log)
    assert broken_at(log) == ("audit.jsonl", 1)


def test_only_a_head_kept_elsewhere_shows_a_log_written_anew(log):
    write(log, 3)
    head = log.verify().head
    write(log, 2)
    assert broken_at(log, head) is None
    edit(log.path, lambda lines: lines[:2])
    head_file.path_for(log.path).unlink()
    assert "cut-off end would not show" in log.verify().notes[0]
    write(log, 3)
    assert (broken_at(log), broken_at(log, head)) == (None, ("audit.jsonl", None))


def test_a_log_of_the_first_release_opens_whole_and_is_covered_once_continued(log):
    log.path.write_bytes(OLD)
    assert list(log) == [json.loads(line) for line in OLD_LINES]
    verdict = log.verify()
    assert (verdict.broken, verdict.head, verdict.uncovered) == (None, None, len(OLD_LINES))
    write(log)
    add(log, OLD_LINES[0])
    assert (broken_at(log), log.verify().uncovered) == (None, 1)
    write(log)
    assert (log.verify().lines, log.verify().uncovered) == (len(OLD_LINES) + 3, 0)
    assert {line["version"] for line in log} == {1}
    edit(log.path, lambda lines: lines[:3] + lines[4:])
    assert broken_at(log) == ("audit.jsonl", 1)


@pytest.mark.parametrize("count", [0, 2])
def test_a_line_of_the_first_release_that_gets_in_between(log, monkeypatch, count):
    write(log, count)
    real, others = json_lines._write, OLD_LINES[:2]

    def overtaken(file, data):
        add(log, others.pop() if others else b"")
        real(file, data)

    monkeypatch.setattr(json_lines, "_write", overtaken)
    write(log)
    assert (broken_at(log), len(list(log))) == (None, count + 3)
    edit(log.path, lambda lines: [*lines[:count], OLD_LINES[3], *lines[count + 1 :]])
    assert broken_at(log) == ("audit.jsonl", count + 1)


def test_a_writer_killed_at_any_byte(log):
    write(log, 2)
    memo = head_file.path_for(log.path)
    before, remembered = log.path.read_bytes(), memo.read_bytes()
    write(log)
    line = log.path.read_bytes()[len(before) :]
    for size in range(len(line) + 1):
        log.path.write_bytes(before + line[:size])
        memo.write_bytes(remembered)
        assert broken_at(log) is None
        write(log)
        assert (broken_at(log), log.verify().uncovered) == (None, 0)


def test_a_full_disk(log, monkeypatch):
    def half(file, data):
        file.write(data[:40])
        raise OSError("No space left on device")

    write(log)
    with monkeypatch.context() as patch:
        patch.setattr(json_lines, "_write", half)
        with pytest.raises(OSError, match="No space"):
            write(log)
    write(log)
    assert (log.verify().lines, log.verify().notes) == (2, [])


@pytest.mark.parametrize(("kept", "line"), [(2, None), (1, 2)])
def test_a_power_cut_can_take_only_lines_that_were_not_flushed(log, monkeypatch, kept, line):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 1000.0)  # Before this machine started.
        write(log, 2, is_durable=True)
        write(log, 2)
    edit(log.path, lambda lines: lines[:kept])
    assert line or "power cut" in log.verify().notes[0]
    write(log)
    assert broken_at(log) == (line and ("audit.jsonl", line))


WRITER = """
import sys
from concurrent.futures import ThreadPoolExecutor
from proxmox_sdk.safety import AuditLog
log = AuditLog(sys.argv[1])
print(flush=True)
with ThreadPoolExecutor(3) as pool:
    list(pool.map(lambda n: log.append({"id": f"{sys.argv[2]}{n}"}), range(150)))
"""


def test_processes_threads_an_old_server_and_rotation_at_once(log):
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, log.path, name], stdout=subprocess.PIPE)
        for name in "abc"
    ]
    writers[0].stdout.readline()
    for number in range(60):
        add(log, OLD_LINES[0])
        time.sleep(0.001)
        if number % 20 == 10 and sys.platform != "win32":
            log.path.rename(f"{log.path}-202701{number}")
    assert [each.communicate() and each.returncode for each in writers] == [0, 0, 0]
    assert (broken_at(log), len(list(log))) == (None, 3 * 150 + 60)


def test_writers_on_a_share_that_has_no_locks(log, monkeypatch):
    monkeypatch.setattr(json_lines, "locked", lambda file: nullcontext(False))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: log.append({"id": str(n)}), range(200)))
    assert (broken_at(log), len(list(log))) == (None, 200)


def renamed(path, older):
    path.rename(older)


def copied_and_truncated(path, older):
    older.write_bytes(path.read_bytes())
    path.write_bytes(b"")


def compressed(path, older):
    Path(f"{older}.gz").write_bytes(gzip.compress(path.read_bytes()))
    path.unlink()


@pytest.mark.parametrize("has_head_file", [True, False])
@pytest.mark.parametrize("rotate", [renamed, copied_and_truncated, compressed])
def test_the_chain_goes_on_across_rotation(log, rotate, has_head_file):
    for age in (3, 2, 1):
        write(log, 2)
        rotate(log.path, Path(f"{log.path}.{age}"))
        assert broken_at(log) is None
        if not has_head_file:
            head_file.path_for(log.path).unlink()
    write(log)
    assert (log.verify().lines, log.verify().notes) == (7, [])
    oldest, middle, newer, _ = log.files()
    oldest.unlink()
    assert "first 2 lines are not here" in log.verify().notes[0]
    newer.unlink()
    assert broken_at(log) == ("audit.jsonl", 1)
    assert broken_at(AuditLog(middle)) is None


def test_a_file_that_was_moved_away_is_continued(log, tmp_path):
    write(log, 2)
    head = log.verify().head
    away = log.path.rename(tmp_path / "archive")
    write(log)
    assert broken_at(log, head) is None
    assert head in log.verify().notes[0]
    edit(away.rename(f"{log.path}.1"), lambda lines: lines[:1])
    assert broken_at(log) == ("audit.jsonl", 1)


def test_a_log_saved_on_windows_verifies_and_is_continued(log):
    write(log, 3)
    log.path.write_bytes(b"\xef\xbb\xbf" + log.path.read_bytes().replace(b"\n", b"\r\n").strip())
    write(log)
    assert (log.verify().lines, len(list(log)), len(list(log.newest_first()))) == (4, 4, 4)


def test_appending_reads_no_more_of_a_long_log(log, monkeypatch):
    log.path.write_bytes(OLD * 500)
    write(log)
    sizes = []

    class Counting(json_lines.FileIO):
        def read(self, size=-1):
            sizes.append(len(data := super().read(size)))
            return data

    monkeypatch.setattr(json_lines, "FileIO", Counting)
    write(log)
    assert 0 < sum(sizes) < 10_000 < log.path.stat().st_size / 100
