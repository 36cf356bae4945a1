"""From `spec/` to every generated file."""

from pathlib import Path

from codegen import blocking, lock
from codegen.api import load_api
from codegen.output import Files, formatted, header
from codegen.prose import Prose
from codegen.render_catalog import render_catalog
from codegen.render_models import render_models
from codegen.render_resources import render_resources
from codegen.surface import Surface

OWNED = (Path("proxmox_sdk/api"), *blocking.OWNED)


def generated_files(root: Path) -> Files:
    released = lock.Lock(root)
    surface = Surface(load_api(root, released), released)
    data = {lock.FILE: released.renewed(surface)}
    prose = Prose(surface)
    data |= render_catalog(surface, prose)
    code = {Path("proxmox_sdk/api/__init__.py"): header("spec/")}
    code |= render_models(surface, prose) | render_resources(surface, prose) | blocking.derive(root)
    return formatted(code) | data
