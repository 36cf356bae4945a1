"""A scratch copy of the project, in which the generator can be run."""

import os
import shutil
import subprocess
import sys

from tests.reference import ROOT


class ProjectCopy:
    def __init__(self, folder):
        self.root = folder
        skipped = shutil.ignore_patterns("__pycache__")
        for name in ("codegen", "mcp_adapter", "proxmox_sdk", "spec"):
            shutil.copytree(ROOT / name, folder / name, ignore=skipped)
        for name in ("pyproject.toml", "noxfile.py"):
            shutil.copy(ROOT / name, folder)

    def run(self, *arguments, check=True):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": str(self.root)},
            capture_output=True,
            text=True,
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def codegen(self, *arguments, check=True):
        return self.run("-m", "codegen", *arguments, check=check)

    def spec_files(self):
        return {file: file.read_bytes() for file in (self.root / "spec").rglob("*.*")}
