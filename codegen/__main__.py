"""`python -m codegen`: import an API description, generate the client, compare releases."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from codegen import output
from codegen.description import store
from codegen.description.api import load_api
from codegen.generator_error import CodegenError
from codegen.importing import release_report
from codegen.importing.apidoc import read_apidoc
from codegen.importing.importer import import_facts
from codegen.locks.generated_names import Lock
from codegen.output import PROJECT, Files

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

Check = Annotated[bool, typer.Option("--check", help="Write nothing; fail if out of date.")]
Release = Annotated[
    str | None, typer.Option(help="Such as 9.3. By default, the number in the file's name.")
]


@app.command("import")
def import_(
    files: Annotated[
        list[Path] | None, typer.Argument(help="By default, those in ../shared/upstream.")
    ] = None,
    release: Release = None,
) -> None:
    """Turn apidoc.js files into facts under spec/releases."""
    files = files or sorted((PROJECT.parent / "shared/upstream").glob("*.js*"))
    if not files or (release and len(files) > 1):
        raise CodegenError("name one apidoc.js; a host serves it as /pve-docs/api-viewer/apidoc.js")
    # All are read before any is written, so that a bad one leaves spec/ as it was.
    imported = [(_release_of(file, release), import_facts(read_apidoc(file))) for file in files]
    for name, facts in imported:
        store.save_release(PROJECT, name, facts)
        print(f"PVE {name}: {len(facts)} operations")


@app.command()
def generate(check: Check = False) -> None:
    """Write the client, its blocking twin, the catalogue and their lock from spec/."""
    from codegen.generate import OWNED, generated_files
    from codegen.jobs.completion_table import render_table

    _write_or_check(generated_files(PROJECT), OWNED, "generate", check=check)
    _write_or_check(render_table(), (), "generate", check=check)


@app.command()
def lock(check: Check = False) -> None:
    """Record the hand-written public names. Fails if a recorded one is gone or has changed."""
    from codegen.locks import written_names

    _write_or_check({written_names.FILE: written_names.renewed(PROJECT)}, (), "lock", check=check)


@app.command()
def diff(older: str, newer: str) -> None:
    """Report what changed between two releases, and what needs wording or a risk class."""
    names = store.release_name(older), store.release_name(newer)
    changes = release_report.release_diff(store.load_releases(PROJECT), *names)
    print(*changes, *release_report.to_do(load_api(PROJECT, Lock(PROJECT))), sep="\n")


@app.command()
def update(file: Path, release: Release = None) -> None:
    """Import one file, generate, and report. If generating fails, the import is undone."""
    name = _release_of(file, release)
    with store.restored_on_failure(PROJECT, name):
        import_([file], name)
        generate()
    imported = list(store.load_releases(PROJECT))
    diff(imported[max(imported.index(name) - 1, 0)], name)


def _write_or_check(files: Files, owned: Iterable[str], command: str, *, check: bool) -> None:
    if not check:
        print(f"{len(output.write(PROJECT, files, owned))} of {len(files)} files changed")
    elif stale := output.differences(PROJECT, files, owned):
        listed = "".join(f"\n  {path.as_posix()}" for path in stale)
        raise CodegenError(f"edited or out of date; run `python -m codegen {command}`:{listed}")


def _release_of(file: Path, release: str | None) -> str:
    in_name = re.search(r"\d+\.\d+", file.name)
    if release or in_name:
        return store.release_name(release or (in_name[0] if in_name else ""))
    raise CodegenError(f"say which release {file} describes, as in --release 9.3")


if __name__ == "__main__":
    try:
        app(prog_name="python -m codegen")
    except CodegenError as error:
        sys.exit(f"error: {error}")
