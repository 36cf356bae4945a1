"""A page of docs/recipes, followed as a reader would: save its files, then run its commands."""

import re
import runpy
import shlex
import sys
from pathlib import Path
from typing import NamedTuple

import mcp_adapter
from proxmox_sdk import cli
from tests.reference import ROOT

PAGES = {page.stem: page for page in ROOT.glob("docs/recipes/*.md") if page.stem != "index"}


class Run(NamedTuple):
    status: int
    out: str
    err: str


def blocks(page, *languages):
    found = re.findall(r"```(\w+)\n(.*?)```", page.read_text("utf-8"), re.S)
    return [text for language, text in found if language in languages]


def files_of(page):
    """A block's first line names its file."""
    return {text.split()[1]: text for text in blocks(page, "python", "toml")}


def commands_of(page):
    shell = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    crontab = "".join(blocks(page, "cron")).splitlines()
    return shell + [line.split(maxsplit=5)[5] for line in crontab if not re.match(r"\w+=", line)]


class Recipe:
    def __init__(self, name, monkeypatch, capsys):
        self._patch, self._capsys = monkeypatch, capsys
        self._commands = commands_of(PAGES[name])
        self.not_run = set(self._commands)
        for file, text in files_of(PAGES[name]).items():
            Path(file).write_text(text, "utf-8")

    def words(self, part):
        """Of the page's first command that has this text."""
        line = next(line for line in self._commands if part in line)
        self.not_run.discard(line)
        return [re.sub("^~", str(Path.home()), word) for word in shlex.split(line)]

    def run(self, part):
        program, *arguments = self.words(part)
        status = {
            "proxmox": cli.main,
            "proxmox-mcp": mcp_adapter.main,
            "python": self._script,
            "export": self._export,
        }[program](arguments)
        return Run(status, *self._capsys.readouterr())

    def succeeds(self, part):
        ran = self.run(part)
        assert ran.status == 0, ran
        return ran.out

    def _script(self, arguments):
        self._patch.setattr(sys, "argv", arguments)
        try:
            runpy.run_path(arguments[0], run_name="__main__")
        except SystemExit as end:
            if not isinstance(end.code, str):
                return end.code
            print(end.code, file=sys.stderr)
            return 1
        return 0

    def _export(self, assignments):
        for each in assignments:
            self._patch.setenv(*each.split("=", 1))
        return 0
