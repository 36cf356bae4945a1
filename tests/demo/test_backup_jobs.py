import pytest

JOBS = "/cluster/backup"


def left_out(api):
    return [row["vmid"] for row in api("GET /cluster/backup-info/not-backed-up")]


def test_a_job_is_made_read_changed_and_deleted(api):
    api(f"POST {JOBS}", id="night", schedule="sat 03:00", vmid="203", prune_backups="keep-last=3")
    job = {"id": "night", "type": "vzdump", "enabled": 1, "schedule": "sat 03:00"}
    assert api(f"GET {JOBS}/night") == job | {"vmid": "203", "prune-backups": {"keep-last": "3"}}
    assert left_out(api) == [9000]
    api(f"PUT {JOBS}/night", exclude="203", delete="prune-backups")
    assert api(f"GET {JOBS}")[1] == job | {"all": 1, "exclude": "203"}
    assert left_out(api) == [203]
    api(f"DELETE {JOBS}/night")
    assert "No such job 'night'" in api.refusal(f"GET {JOBS}/night")
    assert left_out(api) == [203, 9000]


def test_a_job_for_a_pool_follows_its_members(api):
    api(f"DELETE {JOBS}/backup-1")
    api("POST /pools", poolid="kept")
    for _ in range(2):
        api(f"POST {JOBS}", schedule="daily", pool="kept")
    assert len({job["id"] for job in api(f"GET {JOBS}")}) == 2
    before = left_out(api)
    api("PUT /pools", poolid="kept", vms="203", allow_move=1)
    assert set(before) - set(left_out(api)) == {203}


@pytest.mark.parametrize(
    ("line", "params", "said"),
    [
        (f"POST {JOBS}", {"schedule": "daily"}, "property is missing"),
        (f"POST {JOBS}", {"all": 1}, "nor 'schedule'"),
        (f"POST {JOBS}", {"schedule": "daily", "all": 1, "vmid": "100"}, "conflicts"),
        (f"POST {JOBS}", {"schedule": "daily", "pool": "production", "vmid": "100"}, "conflicts"),
        (f"POST {JOBS}", {"schedule": "daily", "pool": "none"}, "does not exist"),
        (f"POST {JOBS}", {"schedule": "daily", "all": 1, "id": "backup-1"}, "already exists"),
        (f"PUT {JOBS}/backup-1", {"delete": "vmid"}, "property is missing"),
        (f"PUT {JOBS}/backup-1", {"delete": "schedule"}, "unknown option"),
        (f"PUT {JOBS}/backup-1", {"delete": "colour"}, "unknown option"),
        (f"PUT {JOBS}/other", {"all": 1}, "no such vzdump job"),
        (f"DELETE {JOBS}/other", {}, "No such job"),
    ],
)
def test_a_refusal_changes_no_job(api, line, params, said):
    before = api(f"GET {JOBS}")
    assert said in api.refusal(line, **params)
    assert api(f"GET {JOBS}") == before
