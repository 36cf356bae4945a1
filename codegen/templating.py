"""The Jinja2 templates in `codegen/templates`."""

import json
from pathlib import Path

import jinja2

TEMPLATES = Path(__file__).parent / "templates"

_environment = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_environment.filters |= {"literal": repr, "json": json.dumps}


def render(template: str, **context: object) -> str:
    return _environment.get_template(template).render(context)
