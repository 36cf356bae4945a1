"""What each result must hold, so that a failure cannot pass for speed."""


def check_status(field, status):
    assert (field(status, "vmid"), field(status, "name")) == (100, "guest-100"), status


def check_listing(field, rows, count, guests):
    assert len(rows) == count, len(rows)
    # Using the rows also brings on the garbage collector's pass over them, as in a real program.
    assert [field(row, "vmid") for row in rows[:guests]] == list(range(100, 100 + guests))
