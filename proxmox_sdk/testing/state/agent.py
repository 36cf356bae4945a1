"""What commands do inside a guest: what a test has arranged, or one of a few simple programs."""

import hashlib
import itertools
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from proxmox_sdk.testing.refusals import NotModelled
from proxmox_sdk.testing.state.guest import Guest

if TYPE_CHECKING:
    from subprocess import CompletedProcess

CommandHandler = Callable[[int, list[str], bytes], "CompletedProcess[Any] | None"]

KERNEL = "6.1.0-40-amd64"
_ENVIRONMENT = b"LANG=C.UTF-8\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0"
_PROGRAMS = "cat, dd, echo, false, hostname, sleep, true, uname, uptime and whoami"


@dataclass(frozen=True)
class Outcome:
    """A negative `returncode` is a signal, as in `subprocess`."""

    stdout: bytes = b""
    stderr: bytes = b""
    returncode: int = 0
    seconds: float = 0
    truncated: bool = False


@dataclass
class Process:
    outcome: Outcome
    exited: bool = False


_ABANDONED = Outcome(returncode=7)

Answer = Callable[[Guest, list[str], bytes], Outcome | None]


class Agent:
    def __init__(self) -> None:
        self.answers: list[Answer] = []
        self.processes: dict[tuple[int, int], Process] = {}
        self.pids = itertools.count(1200)
        self.absent_programs: set[str] = set()
        self._started: set[str] = set()
        self._pieces: dict[tuple[int, bytes], dict[int, bytes]] = {}

    def has_started(self, path: str) -> bool:
        """A program that a test has an answer for shows as a file once it has run."""
        return path in self._started and not self.lacks(path)

    def lacks(self, program: str) -> bool:
        return program.rpartition("/")[2] in self.absent_programs

    def run(self, guest: Guest, argv: list[str], stdin: bytes) -> Outcome:
        self._started.add(argv[0] if "/" in argv[0] else f"/usr/bin/{argv[0]}")
        match _unescaped(argv):
            case ["/bin/sh", "-c", _, "write-file", path, *_]:
                return self._write(guest, path, stdin)
            case ["/bin/sh", "-c", _, "write-piece", _]:
                return self._store_piece(guest, stdin)
        if self.lacks(argv[0]):
            return Outcome(stderr=f"sh: 1: {argv[0]}: not found\n".encode(), returncode=127)
        for answer in (*reversed(self.answers), _built_in):
            if outcome := answer(guest, argv, stdin):
                return outcome
        if inner := _inside_shell(argv):
            return self.run(guest, inner, stdin)
        raise NotModelled(
            f"this command: its guests run only {_PROGRAMS} in their plainest forms, "
            "and what answer_command() was told"
        )

    def _write(self, guest: Guest, path: str, stdin: bytes) -> Outcome:
        """The script of `write_file`, by its name. The demo's files have no modes."""
        line, _, data = stdin.partition(b"\n")
        checksum, _, batch = line.partition(b" ")
        if batch:
            pieces = self._pieces.pop((guest.vmid, batch), {})
            data = b"".join(pieces[number] for number in sorted(pieces))
        if checksum == b"none":
            return _ABANDONED
        if path.endswith("/") or any(each.startswith(f"{path}/") for each in guest.files):
            return Outcome(stderr=b"it is a directory\n", returncode=1)
        if hashlib.sha256(data).hexdigest().encode() != checksum:
            return Outcome(stderr=b"the checksum of what arrived does not fit\n", returncode=1)
        guest.files[path] = data
        return Outcome()

    def _store_piece(self, guest: Guest, stdin: bytes) -> Outcome:
        line, _, data = stdin.partition(b"\n")
        batch, number = line.split()
        if int(number) == 0:
            self._pieces.pop((guest.vmid, batch), None)
            return _ABANDONED
        self._pieces.setdefault((guest.vmid, batch), {})[int(number)] = data
        return Outcome()


def as_bytes(data: str | bytes | None) -> bytes:
    return data.encode() if isinstance(data, str) else data or b""


def from_handler(handler: CommandHandler) -> Answer:
    def answer(guest: Guest, argv: list[str], stdin: bytes) -> Outcome | None:
        done = handler(guest.vmid, argv, stdin)
        if done is None:
            return None
        return Outcome(as_bytes(done.stdout), as_bytes(done.stderr), done.returncode)

    return answer


def _unescaped(argv: list[str]) -> list[str]:
    """What a script that passes each argument through `printf %b` goes on to run."""
    match argv:
        case ["/bin/sh", "-c", script, "sh", *words] if "printf %b" in script:
            escape = re.compile(rb"\\0([0-7]{3})")
            raw = (escape.sub(lambda code: bytes([int(code[1], 8)]), w.encode()) for w in words)
            return [each.decode(errors="replace") for each in raw]
    return argv


def _inside_shell(argv: list[str]) -> list[str]:
    """The command of `sh -c`, if it needs nothing of a shell but its quoting."""
    if (inner := _unescaped(argv)) != argv:
        return inner
    match argv:
        case [shell, "-c", script] if shell.rpartition("/")[2] in ("sh", "bash"):
            if re.fullmatch(r"""(?:[\w ./:=@%+,-]|'[^']*'|"[^"$`\\]*")*""", script):
                return shlex.split(script)
    return []


def _built_in(guest: Guest, argv: list[str], stdin: bytes) -> Outcome | None:
    program, arguments = re.sub("^(/usr)?/bin/", "", argv[0]), argv[1:]
    has_options = any(each.startswith("-") for each in arguments)
    match [program, *arguments]:
        case ["true" | "false"]:
            return Outcome(returncode=int(program == "false"))
        case ["echo", *words] if not has_options:
            return _line(" ".join(words))
        case ["hostname"]:
            return _line(guest.name)
        case ["whoami"]:
            return _line("root")
        case ["uptime"]:
            return _line(" 09:14:02 up 12 days,  3:05,  0 user,  load average: 0.21, 0.18, 0.12")
        case ["uname"]:
            return _line("Linux")
        case ["uname", "-r"]:
            return _line(KERNEL)
        case ["uname", "-a"]:
            return _line(f"Linux {guest.name} {KERNEL} #1 SMP x86_64 GNU/Linux")
        case ["sleep", seconds] if re.fullmatch(r"\d+(\.\d+)?", seconds):
            return Outcome(seconds=float(seconds))
        case ["dd", target] if target.startswith("of=/"):
            guest.files[target.removeprefix("of=")] = stdin
            return Outcome()
        case ["cat", *paths] if not has_options:
            return _cat(guest, paths) if paths else Outcome(stdin)
    return None


def _line(text: str) -> Outcome:
    return Outcome(f"{text}\n".encode())


def read_file(guest: Guest, path: str) -> bytes | None:
    usual = {"/etc/hostname": f"{guest.name}\n".encode(), "/proc/self/environ": _ENVIRONMENT}
    return guest.files.get(path, usual.get(path))


def _cat(guest: Guest, paths: list[str]) -> Outcome:
    found = [read_file(guest, path) for path in paths]
    outcome = Outcome(b"".join(data or b"" for data in found))
    missing = [path for path, data in zip(paths, found, strict=True) if data is None]
    complaints = "".join(f"cat: {path}: No such file or directory\n" for path in missing)
    return replace(outcome, stderr=complaints.encode(), returncode=int(bool(missing)))
