"""`python -m codegen.manual`: write docs/reference, which the site is built with."""

import shutil
from pathlib import Path

from codegen.manual.reference import pages

folder = Path(__file__).parents[2] / "docs" / "reference"
shutil.rmtree(folder, ignore_errors=True)
for name, text in pages().items():
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")
