"""From `spec/` and the declared jobs to every generated file."""

from pathlib import Path

from codegen import blocking
from codegen.client.prose import Prose
from codegen.client.render_catalog import render_catalog
from codegen.client.render_models import render_models
from codegen.client.render_resources import render_resources
from codegen.client.surface import Surface
from codegen.description.api import load_api
from codegen.jobs import menu_entries, methods
from codegen.jobs.catalogue_entries import render_entries
from codegen.jobs.declarations import find_declarations
from codegen.locks import generated_names
from codegen.output import Files, formatted, header

OWNED = (
    "proxmox_sdk/api/**/*.py",
    "proxmox_sdk/api/**/*.json",
    f"{methods.PACKAGE.as_posix()}/*.py",
    menu_entries.FILE.as_posix(),
    blocking.OWNED,
)


def generated_files(root: Path) -> Files:
    released = generated_names.Lock(root)
    surface = Surface(load_api(root, released), released)
    data = {generated_names.FILE: released.renewed(surface)}
    prose = Prose(surface)
    data |= render_catalog(surface, prose)
    code = {Path("proxmox_sdk/api/__init__.py"): header("spec/")}
    code |= render_models(surface, prose) | render_resources(surface, prose)
    jobs = find_declarations(root)
    entries = render_entries(jobs, surface.api.operations)
    data |= entries
    code |= menu_entries.render_menu(entries)
    written = methods.render_methods(jobs)
    code |= written | blocking.derive(root, written)
    return formatted(code) | data
