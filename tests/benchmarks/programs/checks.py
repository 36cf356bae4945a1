"""What each result must hold, so that a failure cannot pass for speed."""


def check_status(field, status):
    assert (field(status, "vmid"), field(status, "name")) == (100, "guest-100"), status


def check_details(details):
    assert details.addresses[0] == "192.0.2.109", details
    assert details.last_backup, details
    assert not details.unavailable, details


def check_findings(findings, guests):
    found = {(each.check, each.vmid) for each in findings}
    assert found == {("backup", vmid) for vmid in range(100, 100 + guests, 10)}, findings[-1]


def task_lengths(count):
    """Seconds, spread evenly from 2 to 10."""
    return [2 + 8 * number / (count - 1) for number in range(count)]


def check_listing(field, rows, count, guests):
    assert len(rows) == count, len(rows)
    # Using the rows also brings on the garbage collector's pass over them, as in a real program.
    assert [field(row, "vmid") for row in rows[:guests]] == list(range(100, 100 + guests))
