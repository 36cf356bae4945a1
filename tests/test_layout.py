"""The source tree stays one that a newcomer can find their way in."""

from collections import Counter

import grimp

from tests.reference import ROOT

PACKAGES = ("proxmox_sdk", "mcp_adapter", "codegen")
# The demo mirrors the server's subjects, and the API's modules are generated.
APART = ("proxmox_sdk/testing/", "proxmox_sdk/api/")


def test_no_two_source_files_share_a_name():
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("[!_]*.py"))
    names = Counter(
        file.name for file in files if not file.relative_to(ROOT).as_posix().startswith(APART)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_no_import_that_runs_leads_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, exclude_type_checking_imports=True, cache_dir=None)
    # A guest's methods load their jobs on first use, and some jobs return a guest.
    for module in graph.find_descendants("proxmox_sdk.workflows.methods"):
        graph.remove_module(module)
    written = (module for module in graph.modules if not module.startswith("proxmox_sdk.api"))
    assert [
        (module, imported)
        for module in written
        for imported in graph.find_modules_directly_imported_by(module)
        if graph.chain_exists(importer=imported, imported=module)
    ] == []
