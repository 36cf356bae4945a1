import json

import pytest

from codegen.client import naming
from codegen.client.surface import Surface
from codegen.client.value_types import ResultType
from codegen.description import store
from codegen.description.api import load_api
from codegen.description.result_shapes import open_results
from codegen.generator_error import CodegenError
from codegen.importing import release_report
from codegen.locks import written_names
from codegen.locks.generated_names import Lock
from tests.codegen.apidocs import apidoc, operation
from tests.codegen.project_copy import ProjectCopy
from tests.reference import ROOT


@pytest.fixture
def project(tmp_path):
    return ProjectCopy(tmp_path)


@pytest.fixture(scope="module")
def api():
    return load_api(ROOT, Lock(ROOT))


@pytest.mark.slow
def test_check_names_exactly_the_files_that_were_edited_added_or_removed(project):
    edited = project.root / "proxmox_sdk/api/_async/qemu_status.py"
    edited.write_text(edited.read_text() + "# mine\n")
    (project.root / "proxmox_sdk/api/extra.py").touch()
    (project.root / "proxmox_sdk/core/tasks/task_blocking.py").unlink()
    done = project.codegen("generate", "--check", check=False)
    assert done.returncode == 1
    assert [line.strip() for line in done.stderr.splitlines()[1:]] == [
        "proxmox_sdk/api/_async/qemu_status.py",
        "proxmox_sdk/api/extra.py",
        "proxmox_sdk/core/tasks/task_blocking.py",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (apidoc({"GET /cluster": operation()})[:150], "truncated"),
        (apidoc({"POST /nodes/{id}/qemu": operation("POST"), "GET /pools": operation()}), "break"),
    ],
    ids=["a truncated file", "an older release that would rename a placeholder"],
)
def test_a_failed_update_leaves_spec_as_it_was(project, text, message):
    before = project.spec_files()
    (project.root / "apidoc.js").write_text(text)
    done = project.codegen("update", "apidoc.js", "--release", "7.4", check=False)
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert project.spec_files() == before


@pytest.mark.parametrize(
    ("file", "addition"),
    [
        (
            "overlay/results/backup.toml",
            '[operations.gone_get]\nevidence = "x"\nreturns = "string"',
        ),
        ("wording/pools.toml", '[operations.gone_get]\nsummary = "x"'),
        ("overlay/names.toml", 'gone_get = "Gone"'),
    ],
)
def test_a_stale_entry_fails_the_build(project, file, addition):
    with (project.root / "spec" / file).open("a") as toml:
        toml.write(f"\n{addition}\n")
    with pytest.raises(CodegenError, match="gone_get"):
        load_api(project.root, Lock(project.root))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "released", "message"),
    [
        ("operation gone_get", "GET /gone gone.get", "would vanish"),
        ("model Gone", True, "would vanish"),
        ("tag gone", True, "would vanish"),
        ("tool access_ticket_post", True, "would vanish"),
        ("field Version.gone", {"wire": "gone", "type": "str"}, "would vanish"),
        ("tags version_get", ["ceph"], "would lose"),
        ("operation version_get", "GET /version release.get", "would be"),
        ("keyword qemu_post.vmid", {"wire": "vmid", "required": False, "takes": []}, "required"),
        (
            "keyword qemu_get.full",
            {"wire": "full", "required": False, "takes": ["str"]},
            "take str",
        ),
    ],
)
def test_the_lock_refuses_to_lose_a_released_name(api, tmp_path, entry, released, message):
    (tmp_path / "spec/lock").mkdir(parents=True)
    (tmp_path / "spec/lock/api.json").write_text(json.dumps({entry: released}))
    lock = Lock(tmp_path)
    with pytest.raises(CodegenError, match=f"{entry}: .*{message}"):
        lock.renewed(Surface(api, lock))


@pytest.mark.parametrize(
    ("released", "new", "allowed"),
    [
        ("Any", "list[Version]", True),
        ("list[map[Any]]", "list[Version]", True),
        ("None", "Task", True),
        ("int", "float", True),
        ("str", "QemuNet", False),
        ("str", "Items", False),
        ("list[str]", "list[int]", False),
        ("Task", "None", False),
    ],
)
def test_a_result_changes_type_only_where_old_code_still_works(released, new, allowed):
    assert ResultType.parse(new).can_replace(ResultType.parse(released)) is allowed


@pytest.mark.parametrize(
    ("current", "breaks"),
    [
        (["a", "b=", ":c=", "**options"], False),
        (["a=", "b=", "d=", ":c=", ":e=", "**rest"], False),
        (["a", "b=", "c=", "**options"], False),
        (["b=", "a=", ":c=", "**options"], True),
        (["/a", "b=", ":c=", "**options"], True),
        (["a", ":b=", ":c=", "**options"], True),
        (["a", "b", ":c=", "**options"], True),
        (["a", "b=", "**options"], True),
        (["a", "b=", ":c=", ":d", "**options"], True),
        (["a", "b=", ":c="], True),
    ],
)
def test_the_python_lock_tells_a_break_from_an_addition(current, breaks):
    assert bool(list(written_names.problems(["a", "b=", ":c=", "**options"], current))) is breaks


def test_a_second_build_of_a_release_adds_to_the_first(tmp_path):
    def facts(*names):
        return {"parameters": {name: {"type": "string"} for name in names}, "returns": {}}

    store.save_release(tmp_path, "9.2", {"GET /a": facts("x", "y"), "GET /b": facts()})
    store.save_release(tmp_path, "9.2", {"GET /a": facts("x", "z")})
    known = store.load_releases(tmp_path)["9.2"]
    assert list(known) == ["GET /a", "GET /b"]
    optional = {name: "optional" in each for name, each in known["GET /a"]["parameters"].items()}
    assert optional == {"x": False, "y": True, "z": True}


def test_a_new_name_never_takes_over_a_released_one():
    assert naming.python_names(["a-b", "a_b"], released={"a_b": "a_b"}) == {
        "a_b": "a_b",
        "a-b": "a_b_",
    }


@pytest.mark.slow
def test_renaming_a_hand_written_method_fails_the_python_lock(project):
    client = project.root / "proxmox_sdk/client.py"
    client.write_text(client.read_text().replace("def request(", "def raw("))
    with pytest.raises(CodegenError, match=r"AsyncProxmox\.request: would vanish"):
        written_names.renewed(project.root)


@pytest.mark.slow
def test_nothing_is_left_without_wording_a_risk_class_or_a_shape(api):
    assert [line for line in release_report.to_do(api) if line.startswith(" ")] == []


def test_few_results_are_open_and_few_operations_are_no_tools(api):
    assert len(open_results(api.operations)) <= 25
    assert sum(bool(each.no_tool_reason) for each in api.operations.values()) <= 16
