import time

import pytest

from tests.health.clusters import HOUR, edited, only


def test_the_clusters_ca_is_one_finding_and_a_late_acme_renewal_is_one(lab):
    soon = int(time.time()) + 20 * 86400 + 3600
    ca = {"filename": "pve-root-ca.pem", "notafter": soon}
    edits = {f"/nodes/pve{n}/certificates/info": lambda _: [ca] for n in (1, 2)}
    edits["/nodes/pve3/certificates/info"] = lambda _: [ca | {"filename": "pveproxy-ssl.pem"}]
    assert [each.node for each in edited(lab, edits).needs_attention()] == [None, "pve3"]


def test_an_empty_list_of_certificates_is_not_checked(lab):
    pve = edited(lab, {"/nodes/pve1/certificates/info": lambda _: []})
    assert only(pve.needs_attention()).severity == "not_checked"


@pytest.mark.parametrize(("hours_left", "count"), [(100, 0), (20, 1)])
def test_a_certificate_that_is_issued_for_six_days(lab, hours_left, count):
    end = int(time.time()) + hours_left * HOUR
    row = {"filename": "pveproxy-ssl.pem", "notbefore": end - 144 * HOUR, "notafter": end}
    pve = edited(lab, {"/nodes/pve1/certificates/info": lambda _: [row]})
    assert len(pve.needs_attention()) == count
