"""What each result must hold, so that a failure cannot pass for speed."""


def check_status(field, status):
    assert (field(status, "vmid"), field(status, "name")) == (100, "web"), status


def check_listing(field, rows, count, guests):
    assert len(rows) == count, len(rows)
    assert field(rows[guests - 1], "vmid") == 99 + guests, rows[guests - 1]
