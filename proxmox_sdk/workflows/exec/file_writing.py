"""The shell scripts that write a file in a guest, and the modes that it can be given."""

import hashlib
import re
from dataclasses import replace

from proxmox_sdk.core.errors import InvalidRequestError, NotFoundError, ProxmoxError, TransferError
from proxmox_sdk.workflows.exec.command_line import Command
from proxmox_sdk.workflows.exec.command_result import CommandResult
from proxmox_sdk.workflows.phrases import quoted

# What the guest agent gives a file that it makes, whatever its umask.
AGENT_MODE = 0o666

# With the line before it, a piece fits the 64 KiB of input that a command in a VM can have.
PIECE = 64 * 1024 - 128
MINUTES_KEPT = 5
AS_IT_WAS = "The file is as it was."

_STICKY = 0o1000
ABANDONED, _NOT_FOUND, _BEGUN, _PUT_BACK = 7, 8, 9, 10
_KEPT_BLOCKS = 16 * 2**20 // 512
_UNCHECKED = "unchecked"
_OLD_CONTENT = "The file has its old content again."
_PIECES = "${TMPDIR:-/tmp}/.write.$batch"

# Stores one piece, or with the number 0 removes them all. The first starts a watcher, which removes
# them once no more come: a client that is killed or cut off cannot. The audit log has this text for
# each piece, so it is short.
_PIECE_SCRIPT = f"""set -eC; umask 077; read -r batch n; d={_PIECES}
[ $n -gt 0 ] || {{ rm -rf "$d"; exit {ABANDONED}; }}
if [ $n -eq 1 ]; then
[ -d "${{1%/*}}/" ] || {{ echo its directory does not exist >&2; exit {_NOT_FOUND}; }}
mkdir "$d"
(i=0; while [ -d "$d" ] && [ $i -lt {MINUTES_KEPT * 30} ]; do set -- "$d"/*
[ $# = $n ] || i=0; n=$# i=$((i+1)); sleep 2; done; rm -rf "$d") </dev/null >/dev/null 2>&1 &
fi
[ ! -L "$d" ]; cd "$d"; [ -O . ]; cat >$n
"""

# The input's first line has the checksum and, if the content does not follow, the pieces' batch.
# The content first goes to a private directory, so input that is cut short or a full disk costs
# nothing. An existing file is then overwritten in place, since a rename would part it from its
# owner, ACL, label, links and bind mounts. The second copy proves that there is room for that, and
# should the room be gone all the same, old content of up to 16 MiB is put back.
# /proc and a read-only parent take no directory. A file is tried first, since in cgroupfs and
# configfs a directory is a new object of the kernel's. A write can clear the set-id bits.
_SCRIPT = f"""set -e; umask 077; export LC_ALL=C
file=$1 size=$2 mode=$3 narrower=$4 elsewhere= old=
fail() {{ echo "$2" >&2; exit "$1"; }}
read -r sum batch || fail 1 "only a part of the content arrived"
pieces=${{batch:+{_PIECES}}}
trap '[ -z "$pieces" ] || rm -rf "$pieces"' EXIT
[ "$sum" != none ] || exit {ABANDONED}
[ ! -d "$file" ] || fail 1 "it is a directory"
[ -d "${{file%/*}}/" ] || fail {_NOT_FOUND} "its directory does not exist"
real=$file
if [ -L "$file" ]; then
  [ -e "$file" ] || fail {_NOT_FOUND} "it is a link to a file that does not exist"
  real=$(readlink -f "$file")
fi
private() {{ trial=$(mktemp "$1") && rm "$trial" && mktemp -d "$1"; }}
if ! work=$(private "${{real%/*}}/.write.XXXXXX" 2>&1); then
  case $work in *"No space left"* | *"uota exceeded"*) fail 1 "${{work##*: }}" ;; esac
  [ -e "$file" ] || fail 1 "$work"
  work=$(mktemp -d) elsewhere=1
fi
trap 'rm -rf "$work" ${{pieces:+"$pieces"}}' EXIT
trap '' HUP PIPE
cat ${{pieces:+"$pieces"/*}} >"$work/new"
[ -z "$pieces" ] || rm -rf "$pieces"
[ $(wc -c <"$work/new") -eq "$size" ] || fail 1 "only a part of the content arrived"
if summer=$(command -v sha256sum || command -v sha256); then
  found=$("$summer" <"$work/new")
  [ "${{found%% *}}" = "$sum" ] || fail 1 "the checksum of what arrived does not fit"
else
  echo {_UNCHECKED}
fi
if [ ! -e "$file" ]; then
  chmod "${{mode:-644}}" "$work/new"
  mv -f "$work/new" "$file"
  exit
fi
cat "$work/new" >"$work/room"
rm "$work/room"
exec 3>>"$file"
if [ -z "$elsewhere" ] && [ -n "$(find "$real" -type f -size -{_KEPT_BLOCKS + 1})" ]; then
  cat "$file" >"$work/old" && old=$work/old || rm -f "$work/old"
fi 2>/dev/null
trap '' INT TERM
if [ -n "$mode" ]; then
  chmod "$narrower" "$file"
else
  [ ! -u "$file" ] || mode=u+s
  [ ! -g "$file" ] || mode=${{mode:+$mode,}}g+s
fi
if ! cat "$work/new" >"$file"; then
  rm "$work/new"
  [ -n "$old" ] || exit {_BEGUN}
  ! cat "$old" 2>/dev/null >"$file" || exit {_PUT_BACK}
  trap - EXIT
  fail {_BEGUN} "its old content is in $old"
fi
[ -z "$mode" ] || chmod "$mode" "$file" || exit {_BEGUN}
"""


def checked_mode(mode: int | str | None) -> int | None:
    """A number, or octal digits as `chmod` takes them."""
    if mode is None:
        return None
    if isinstance(mode, str):
        if digits := re.fullmatch(r"(?:0o?)?([0-7]{3,4})", mode.strip().lower()):
            return int(digits[1], 8)
    elif isinstance(mode, int) and not isinstance(mode, bool) and 0 <= mode <= 0o7777:
        # Read as it stands, 755 would let anybody write. No file has a use for the sticky bit.
        if not (mode & _STICKY or mode in (400, 440, 444, 500)):
            return mode
        raise InvalidRequestError(
            f"the mode {mode} is {mode:#o} in octal, which is hardly what was meant",
            advice='Write it as in 0o644 or "644".',
        )
    raise InvalidRequestError(f'a mode is octal, such as 0o644 or "644", not {mode!r}')


def write_command(path: str, data: bytes, mode: int | None, batch: str = "") -> Command:
    """With `batch`, it joins those pieces.

    The content and its checksum are the command's input, which no process list or log shows.
    """
    modes = () if mode is None else (f"{mode:04o}", _narrowing(mode))
    stdin = f"{hashlib.sha256(data).hexdigest()} {batch}\n".encode() + (b"" if batch else data)
    return Command(("/bin/sh", "-c", _SCRIPT, "write-file", path, str(len(data)), *modes), stdin)


def abandoning(joining: Command, batch: str) -> Command:
    """The same command, told only to remove the pieces."""
    return replace(joining, stdin=f"none {batch}\n".encode())


def piece_command(path: str, batch: str, number: int, piece: bytes) -> Command:
    # The zeros make the shell list the pieces in order.
    stdin = f"{batch} {number:04}\n".encode() + piece
    return Command(("/bin/sh", "-c", _PIECE_SCRIPT, "write-piece", path), stdin)


def check_stored(result: CommandResult, what: str) -> None:
    if result.returncode:
        raise _failure(result, what, None)


def check_written(result: CommandResult, what: str) -> tuple[str, ...]:
    """Raises, or returns the warnings."""
    if code := result.returncode:
        is_begun = code == _BEGUN or not 0 < code < 128
        advice = "The file may be incomplete." if is_begun else AS_IT_WAS
        raise _failure(result, what, _OLD_CONTENT if code == _PUT_BACK else advice)
    if _UNCHECKED in result.stdout.split():
        return (f"only the size of {what} was checked, as the guest has no sha256sum",)
    return ()


def _failure(result: CommandResult, what: str, advice: str | None) -> ProxmoxError:
    why = quoted(result.stderr) or f"exit code {result.returncode}"
    kind = NotFoundError if result.returncode == _NOT_FOUND else TransferError
    return kind(f"cannot write {what}: {why}", advice=advice)


def _narrowing(mode: int) -> str:
    """Takes away what `mode` lacks, so that neither the old content nor the new is exposed."""

    def lacking(bits: int) -> str:
        return "".join(name for name, bit in (("r", 4), ("w", 2), ("x", 1)) if not bits & bit)

    return f"g-{lacking(mode >> 3)},o-{lacking(mode)}"
