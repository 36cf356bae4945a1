import re

import pytest

from codegen.client import naming
from codegen.description.store import load_releases, release_name, save_release
from codegen.generator_error import CodegenError
from codegen.importing.apidoc import read_apidoc
from codegen.importing.importer import import_facts
from codegen.importing.patterns import python_pattern
from tests.codegen.apidocs import apidoc, operation
from tests.reference import ROOT, SHARED, needs_shared


@pytest.fixture
def imported(tmp_path):
    def facts(description, transform=str):
        file = tmp_path / "apidoc.js"
        file.write_bytes(transform(apidoc({"GET /cluster/x": description})).encode())
        return import_facts(read_apidoc(file))["GET /cluster/x"]

    return facts


@needs_shared
@pytest.mark.parametrize("release", ["8.4", "9.0", "9.1", "9.2"])
def test_importing_again_changes_nothing(release, tmp_path):
    for build in sorted(SHARED.glob(f"upstream/*-{release}.js*")):
        save_release(tmp_path, release, import_facts(read_apidoc(build)))
    file = f"spec/releases/{release}.json"
    assert (tmp_path / file).read_bytes() == (ROOT / file).read_bytes()


def test_a_build_described_without_prose_keeps_the_privileges_that_prose_named(tmp_path):
    abridged = {"parameters": {}, "returns": {}, "permissions": {"user": "all"}}
    permissions = {"user": "all", "handler_checks": ["VM.Audit"]}
    for facts in (abridged | {"permissions": permissions, "proxyto": "node"}, abridged):
        save_release(tmp_path, "9.9", {"GET /cluster": facts})
    kept = load_releases(tmp_path)["9.9"]["GET /cluster"]
    assert (kept["permissions"], kept["proxyto"]) == (permissions, "node")


def test_prose_is_dropped_and_facts_are_kept(imported):
    size = {"type": "integer", "minimum": "1", "default": "same as before", "description": "Size."}
    flag = {"type": "boolean", "optional": "1", "default": 0}
    check = {"check": ["perm", "/", ["Sys.Audit"]], "description": "Also needs VM.Audit there."}
    facts = imported(
        operation(parameters={"size": size, "flag": flag}, permissions=check, allowtoken=0)
    )
    assert facts == {
        "allowtoken": False,
        "parameters": {
            "flag": {"type": "boolean", "optional": True, "default": False},
            "size": {"type": "integer", "minimum": 1},
        },
        "permissions": {"check": ["perm", "/", ["Sys.Audit"]], "handler_checks": ["VM.Audit"]},
        "returns": {"type": "null"},
    }


@pytest.mark.parametrize(
    "description",
    [
        operation(novelty=1),
        operation(parameters={"a": {"type": "string", "novelty": 1}}),
        operation(parameters={"a": {"type": "string", "format": {"k": {"novelty": 1}}}}),
        operation(returns={"type": "array", "items": {"novelty": 1}}),
        operation(permissions={"novelty": 1}),
        operation(parameters={"a": {"type": "novelty"}}),
    ],
)
def test_an_unknown_key_stops_the_import_and_names_the_operation(imported, description):
    with pytest.raises(CodegenError, match=r"GET /cluster/x: .*'novelty'"):
        imported(description)


@pytest.mark.parametrize(
    "transform",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: "\n\n// [a comment]\n" + text.replace("const apiSchema", "var pveapi"),
    ],
)
def test_a_file_as_hosts_and_editors_save_it_reads_the_same(imported, transform):
    assert imported(operation(), transform) == imported(operation())


@pytest.mark.parametrize(
    ("transform", "message"),
    [
        (lambda text: text[:200], "truncated"),
        (lambda text: "<html>401 No ticket</html>", "not an apidoc.js"),
        (lambda text: "", "not an apidoc.js"),
        (lambda text: "[1, 2]", "not an apidoc.js"),
        (
            lambda text: text.replace("/cluster/x", "/admin/datastore"),
            "does not describe Proxmox VE",
        ),
    ],
)
def test_a_truncated_or_foreign_file_gets_a_clear_error(imported, transform, message):
    with pytest.raises(CodegenError, match=message):
        imported(operation(), transform)


@pytest.mark.parametrize(
    ("perl", "matches", "differs"),
    [
        (r"(?^i:ab\z)", "AB", "ab\n"),
        (r"(?^u:(?<sign>[+-])[[:alnum:]]+)", "+a1", "+:"),
        (r"\(?\^:", "(^:", "(?:"),
    ],
)
def test_perl_patterns_keep_their_meaning(perl, matches, differs):
    assert re.match(python_pattern(perl), matches)
    assert not re.match(python_pattern(perl), differs)


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("POST", "/nodes/{node}/qemu/{vmid}/status/start", "qemu_status_start_post"),
        ("DELETE", "/nodes/{node}/qemu/{vmid}", "qemu_item_delete"),
        ("GET", "/cluster/resources", "cluster_resources_get"),
        ("GET", "/nodes/{node}", "nodes_item_get"),
        ("GET", "/nodes/{node}/query-url-metadata", "node_query_url_metadata_get"),
        ("PUT", "/cluster/notifications/matchers/{name}", "notifications_matchers_item_put"),
        ("GET", "/access/tfa/{userid}/{id}", "access_tfa_item_item_get"),
    ],
)
def test_operation_ids_come_from_method_and_path(method, path, expected):
    assert naming.operation_id(method, path) == expected


def test_a_release_is_its_first_two_numbers():
    assert release_name(" v9.10 ") == "9.10"
    with pytest.raises(CodegenError, match="first two numbers"):
        release_name("../9.3")
