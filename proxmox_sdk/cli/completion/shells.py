"""Answers the script of each shell, as `proxmox --install-completion` writes it."""

import os
import re
import shlex
from contextlib import suppress

from proxmox_sdk.cli.completion.offers import offers

# Some shells evaluate what completion prints, so nothing else gets through.
_PLAIN = re.compile(r"[\w./,+:=-]+")
_BASH_BREAK = re.compile("[:=]+")


def answer(shell: str) -> int:
    """Print the offers for the line in the environment, and return the exit status."""
    before, begun, kept = _line(shell)
    found = {word: text for word, text in offers(before, begun).items() if _PLAIN.fullmatch(word)}
    match shell:
        case "bash":
            lines = [word.removeprefix(kept) for word in found]
        case "zsh":
            described = "\n".join(map(_for_zsh, found, found.values()))
            lines = [f"_arguments '*: :(({described}))'" if found else "_files"]
        case "fish" if os.getenv("_TYPER_COMPLETE_FISH_ACTION") == "is-args":
            return 0 if found else 1
        case "fish":
            lines = [f"{word}\t{text}".rstrip() for word, text in found.items()]
        case _:
            lines = [f"{word}:::{text or ' '}" for word, text in found.items()]
    print("\n".join(lines))
    return 0


def _line(shell: str) -> tuple[list[str], str, str]:
    """The whole words after `proxmox`, the one at the cursor, and what the shell keeps of it."""
    if shell == "bash":
        words, cursor = _split(os.environ["COMP_WORDS"]), int(os.environ["COMP_CWORD"])
        return _rejoined([*words, ""][1 : cursor + 1])
    line = os.getenv("_TYPER_COMPLETE_ARGS", "")
    words = _split(line)[1:]
    if shell in ("zsh", "fish"):
        begun = "".join(words[-1:]) if not line.endswith(" ") else ""
    else:
        begun = os.getenv("_TYPER_COMPLETE_WORD_TO_COMPLETE", "")
    return words[:-1] if begun else words, begun, ""


def _rejoined(pieces: list[str]) -> tuple[list[str], str, str]:
    """Bash cuts a word at colons and equals signs, and replaces only what follows the last."""
    words, kept, goes_on = [""], "", True
    for piece in pieces:
        is_break = bool(_BASH_BREAK.fullmatch(piece))
        if not (is_break or goes_on):
            words.append("")
        kept = words[-1] + piece if is_break else words[-1]
        words[-1] += piece
        goes_on = is_break
    return words[:-1], words[-1], kept


def _split(line: str) -> list[str]:
    for closing in ("", '"', "'"):  # The cursor may be inside quotes.
        with suppress(ValueError):
            return shlex.split(line + closing)
    return line.split()


def _for_zsh(word: str, text: str) -> str:
    escaped = re.sub(r'["$`\\]', r"\\\g<0>", text).replace("'", "'\\''")
    name = word.replace(":", "\\\\\\:")
    return f'"{name}"\\:"{escaped}"' if text else f'"{name}"'
