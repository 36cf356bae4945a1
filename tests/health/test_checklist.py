import re
from pathlib import Path

from proxmox_sdk.workflows.health import checklist

CHECKS = [kind for kinds in checklist.ROUNDS for kind in kinds]


def test_each_file_holds_one_check_that_is_listed_once():
    files = Path(checklist.__file__).with_name("checks").glob("[a-z]*.py")
    written = [file.stem for file in files if not file.stem.endswith("_blocking")]
    assert sorted(kind.__module__.rpartition(".")[2] for kind in CHECKS) == sorted(written)


def test_the_manual_lists_the_checks_by_rank():
    page = (Path(__file__).parents[2] / "docs/health.md").read_text()
    table = page.partition("| Check | Critical | Warning |")[2].partition("\n\n")[0]
    ranked = [kind.name for kind in sorted(CHECKS, key=lambda kind: kind.rank)]
    assert re.findall(r"(?m)^\| `(\w+)`", table) == list(dict.fromkeys(ranked))


async def test_the_tasks_that_hold_locks_are_read_straight_after_the_survey(client, lab):
    lab.set_lock(100, "backup")
    lab.set_node("pve3", memory_used=0.95)
    await client.needs_attention()
    survey = ("/cluster/resources", "/access/permissions")
    after = [each.path for each in lab.requests if each.path not in survey]
    assert sorted(after[:3]) == [f"/nodes/pve{n}/tasks" for n in (1, 2, 3)]
