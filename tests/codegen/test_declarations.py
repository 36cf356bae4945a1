"""A declaration that its surfaces could not be derived from is refused, with its file."""

import pytest

from codegen.generator_error import CodegenError
from codegen.jobs.catalogue_entries import operation_ids, render_entries
from codegen.jobs.declarations import FOLDER, find_declarations
from codegen.jobs.methods import PACKAGE, render_methods
from proxmox_sdk import catalog
from tests.reference import ROOT

GOOD = '''
@guest_reading(section="Look", operations=["version_get"], privileges="none")
async def peek(tracker, depth: Annotated[int, Help("How far.")] = 1) -> str:
    """Peek."""
'''


def declared(root, *sources):
    (root / FOLDER).mkdir(parents=True)
    for number, source in enumerate(sources):
        (root / FOLDER / f"job{number}.py").write_text(source)
    return find_declarations(root)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('Annotated[int, Help("How far.")]', "int", "job0.py: peek: write depth as Annotated"),
        ("depth", "timeout", "the name timeout is taken"),
        ("= 1", "= 1, **more", "name each parameter"),
        ('"""Peek."""', "pass", "needs a docstring"),
        ('"none"', "PRIVILEGES", "literal values only"),
        ("version_get", "verison_get", "names no operation that exists"),
        ("[int,", "[Path,", "no JSON value fits its parameter depth"),
        ("privileges=", 'bulk="peek_all", privileges=', "names peek_all, which is no job"),
    ],
)
def test_a_faulty_declaration_is_refused(tmp_path, old, new, problem):
    with pytest.raises(CodegenError, match=problem):
        render_entries(declared(tmp_path, GOOD.replace(old, new)), ["version_get"])


def test_every_operation_that_a_job_names_exists():
    facts = [job.facts for job in find_declarations(ROOT)]
    lists = (
        each.get(name, ()) for each in facts for name in ("operations", "replaces", "also_reads")
    )
    named = {id for names in lists for id in operation_ids(names)}
    assert named - {each.id for each in catalog.operations()} == set()


def test_two_jobs_cannot_share_a_name(tmp_path):
    with pytest.raises(CodegenError, match=r"guest\.peek is declared twice"):
        declared(tmp_path, GOOD, GOOD)


def test_help_stays_text_in_the_generated_method(tmp_path):
    help = 'Say """ or \\N.'
    files = render_methods(declared(tmp_path, GOOD.replace('"How far."', repr(help))))
    namespace = {}
    exec(files[PACKAGE / "on_guest.py"], namespace)
    assert f"depth: {help}" in namespace["AsyncGuestJobs"].peek.__doc__
