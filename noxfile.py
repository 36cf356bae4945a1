"""The project's checks and chores. They run in the current environment, with the `dev` extra."""

import sys
from pathlib import Path

import nox

nox.options.default_venv_backend = "none"
nox.options.sessions = ["lint", "types", "imports", "generated", "docs", "tests", "package"]


def _module(session: nox.Session, *arguments: str) -> None:
    session.run(sys.executable, "-m", *arguments)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests."""
    _module(session, "pytest", *(session.posargs or ["-n", "auto"]))


@nox.session
def live(session: nox.Session) -> None:
    """Run every job on the test host in PROXMOX_LIVE_URL. See docs/live-suite.md."""
    _module(session, "pytest", "tests/live", "-m", "live", *session.posargs)


@nox.session
def faults(session: nox.Session) -> None:
    """Inject each fault at every request of every job. `tests` runs a sample."""
    session.env["FAULTS"] = "all"
    folders = ("tests/faults", "tests/workflows/desired/test_convergence.py")
    _module(session, "pytest", *folders, *(session.posargs or ["-n", "auto"]))


@nox.session
def lint(session: nox.Session) -> None:
    """Run ruff on all code."""
    _module(session, "ruff", "check", ".")
    _module(session, "ruff", "format", "--check", ".")


@nox.session
def types(session: nox.Session) -> None:
    """Run strict mypy on the source."""
    _module(session, "mypy")


@nox.session
def imports(session: nox.Session) -> None:
    """Check that imports run one way."""
    lint_imports = "from importlinter.cli import lint_imports_command as run; run()"
    session.run(sys.executable, "-c", lint_imports, "--no-cache")


@nox.session
def generated(session: nox.Session) -> None:
    """Check that generated code is current and unedited, and that no public name has vanished."""
    _module(session, "codegen", "generate", "--check")
    _module(session, "codegen", "lock", "--check")


@nox.session
def docs(session: nox.Session) -> None:
    """Build the manual into site/. A broken link or anchor fails it."""
    _module(session, "codegen.manual")
    _module(session, "zensical", "build", "--strict", "--clean")


@nox.session
def package(session: nox.Session) -> None:
    """Install the built wheel, and the last commit by git URL, into empty environments."""
    _module(session, "pytest", "tests/package", "-m", "package")


@nox.session
def regenerate(session: nox.Session) -> None:
    """Follow a PVE release: `nox -s regenerate -- apidoc.js --release 9.3`."""
    with session.chdir(session.invoked_from):
        project = str(Path(__file__).parent)
        command = [sys.executable, "-m", "codegen", "update", *session.posargs]
        session.run(*command, env={"PYTHONPATH": project})


@nox.session
def bench(session: nox.Session) -> None:
    """Measure the SDK and the MCP server beside their peers."""
    # The tables go to stdout alone, so that they can be saved.
    session.run(sys.executable, "-m", "tests.benchmarks", *session.posargs, stderr=None)
