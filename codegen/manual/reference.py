"""A MkDocs hook that derives the reference from the catalogue while the manual builds."""

import html
import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from proxmox_sdk import catalog
from proxmox_sdk.catalog.data import document
from proxmox_sdk.catalog.declared_jobs import Section

_TEMPLATES = Path(__file__).parents[1] / "templates"


def on_config(config: MkDocsConfig) -> None:
    pages = [{area: f"reference/{area}.md"} for area in _by_area()]
    jobs = {"Jobs": "reference/jobs.md"}
    config.nav = [*(config.nav or ()), {"Reference": [jobs, {"Operations": pages}]}]


def on_files(files: Files, config: MkDocsConfig) -> None:
    files.append(File.generated(config, "reference/jobs.md", content=jobs_page()))
    template = _template("operations_page.md.jinja")
    for area, operations in _by_area().items():
        page = template.render(area=area, about=catalog.tags()[area], operations=operations)
        files.append(File.generated(config, f"reference/{area}.md", content=page))


def jobs_page() -> str:
    jobs = sorted(catalog.jobs(), key=lambda job: (get_args(Section).index(job.section), job.name))
    return _template("jobs_page.md.jinja").render(jobs=jobs)


def _template(name: str) -> jinja2.Template:
    loader = jinja2.FileSystemLoader(_TEMPLATES)
    environment = jinja2.Environment(loader=loader, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"cell": _cell, "result": _result}
    return environment.get_template(name)


def _by_area() -> dict[str, list[catalog.Operation]]:
    """Each operation once, under the smallest of its top-level tags."""
    sizes = {tag: len(catalog.tagged(tag)) for tag in catalog.tags() if "." not in tag}
    areas = defaultdict(list)
    for operation in sorted(catalog.operations(), key=lambda each: each.path):
        tops = sorted({tag.split(".")[0] for tag in operation.tags})
        areas[min(tops, key=sizes.__getitem__)].append(operation)
    return dict(sorted(areas.items()))


def _cell(text: object) -> str:
    """Text that stays text in a Markdown table; `code` is kept."""
    parts = re.split(r"(`[^`|]+`)", str(text))
    return "".join(
        part if at % 2 else re.sub(r"[\\|*_\[\]]", r"\\\g<0>", html.escape(part, quote=False))
        for at, part in enumerate(parts)
    )


def _result(operation: catalog.Operation) -> str:
    kind = document("operations")["operations"][operation.id]["returns"]
    containers = ""
    while "of" in kind:
        containers, kind = f"{containers}{kind['type']} of ", kind["of"]
    name = {"task": "Task", "none": "None"}.get(kind["type"], kind.get("model", kind["type"]))
    return f"{containers}`{name}`"
