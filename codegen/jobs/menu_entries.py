"""The jobs' lines in `proxmox --help`, as a module that imports nothing."""

import json
from pathlib import Path

from codegen.generator_error import CodegenError
from codegen.jobs import catalogue_entries
from codegen.jobs.declarations import FOLDER
from codegen.output import Files, header

FILE = Path("proxmox_sdk/cli/job_commands/listed.py")


def render_menu(catalogue: Files) -> Files:
    rows: dict[str, tuple[str, str, str]] = {}
    for id, job in json.loads(catalogue[catalogue_entries.FILE])["jobs"].items():
        if job["command"] in rows:
            raise CodegenError(f"{id} and {rows[job['command']][0]} have the same command")
        if job["command"]:
            rows[job["command"]] = (id, job["section"], job["summary"])
    about = '"""Each job\'s id, section and summary, by its command."""'
    table = dict(sorted(rows.items()))
    return {FILE: f"{header(f'{FOLDER.as_posix()}/')}{about}\n\nJOBS = {table!r}\n"}
