"""Formats generated files, and writes them or compares them with what is on disk."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from codegen.errors import CodegenError

PROJECT = Path(__file__).resolve().parents[1]

Files = dict[Path, str]
"""Text by path, relative to the project's root."""


def header(source: str) -> str:
    return f"# Generated from {source} by `python -m codegen generate`. Do not edit.\n"


def formatted(files: Mapping[Path, str]) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write(folder, files, owned=())
        _ruff(folder, "check", "--fix-only", "--select", "I,F401,UP,RUF022")
        _ruff(folder, "format")
        return {path: (folder / path).read_text(encoding="utf-8") for path in files}


def _ruff(folder: Path, *arguments: str) -> None:
    config = str(PROJECT / "pyproject.toml")
    command = [sys.executable, "-m", "ruff", *arguments, "--no-cache", "--config", config, "."]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise CodegenError(f"ruff refused the generated code:\n{done.stdout}{done.stderr}")


def differences(root: Path, files: Mapping[Path, str], owned: Iterable[Path]) -> list[Path]:
    """Files that are missing, edited, or left over in a folder that the generator owns."""
    on_disk = {
        path.relative_to(root)
        for folder in owned
        for pattern in ("*.py", "*.json")
        for path in (root / folder).rglob(pattern)
    }
    changed = {
        path
        for path, text in files.items()
        if not (root / path).exists() or (root / path).read_bytes() != text.encode()
    }
    return sorted(changed | (on_disk - files.keys()))


def write(root: Path, files: Mapping[Path, str], owned: Iterable[Path]) -> list[Path]:
    changed = differences(root, files, owned)
    for path in changed:
        if path in files:
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(files[path].encode())
        else:
            (root / path).unlink()
    return changed
