"""Installs each contender into an environment of its own, with its bytecode compiled."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path

PROJECT = Path(__file__).parents[2]
FOLDER = PROJECT / ".nox" / "benchmarks"
OURS = "proxmox-typed-sdk"

_BESIDE = {"proxmoxer": ["requests"]}
_LEAST_PYTHON = {"aioproxmox": (3, 14)}


class SetupError(Exception):
    """uv found no such Python, or could not install a package."""


class Environment:
    def __init__(self, package, python):
        self.package = package
        self.python_version = _version_of(python)
        self._folder = FOLDER / ".".join(map(str, self.python_version)) / package
        self.python = self.command("python")
        if not self.python.exists():
            _uv("venv", "--clear", "--python", python, self._folder)
        wanted = ["--reinstall-package", OURS, PROJECT] if package == OURS else [package]
        install = ["pip", "install", "--python", self.python, "--compile-bytecode", "--upgrade"]
        _uv(*install, *wanted, *_BESIDE.get(package, ()))

    def command(self, name):
        return self._folder / "bin" / name

    def __str__(self):
        listed = json.loads(_uv("pip", "list", "--python", self.python, "--format", "json"))
        version = next(each["version"] for each in listed if each["name"] == self.package)
        return f"{self.package} {version}"


class Environments:
    """Each package's environment, made when it is first asked for."""

    def __init__(self, python):
        self._python = _find(python)
        self.python_version = _version_of(self._python)
        self.made = {}
        self.left_out = {}

    def get(self, package):
        """None where the package needs a newer Python than any that is installed."""
        if package not in self.made and package not in self.left_out:
            least = _LEAST_PYTHON.get(package, ())
            newer = ".".join(map(str, least))
            try:
                python = self._python if self.python_version >= least else _find(f">={newer}")
            except SetupError:
                self.left_out[package] = f"it needs Python {newer}, and none is on the PATH"
            else:
                print(f"installing {package}", file=sys.stderr)
                self.made[package] = Environment(package, python)
        return self.made.get(package)


def _find(python):
    return _uv("python", "find", python).strip()


@cache
def _version_of(python):
    printed = subprocess.check_output([python, "-c", "import sys; print(*sys.version_info[:3])"])
    return tuple(map(int, printed.split()))


def _uv(*arguments):
    command = [sys.executable, "-m", "uv", "--no-python-downloads", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise SetupError(done.stderr)
    return done.stdout
