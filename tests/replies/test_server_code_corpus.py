"""Replies recorded from Proxmox's own server code."""

import httpx
import pytest

import proxmox_sdk as sdk
from proxmox_sdk.core.codec.shape_check import departures
from tests.api.calling import answering
from tests.reference import corpus, needs_shared
from tests.replies import test_corpus as checks

pytestmark = needs_shared
RECORDS = corpus("server-code")

# The first words that a refusal holds decide.
CLASSES = {
    "Permission check failed": sdk.PermissionDeniedError,
    "authentication failure": sdk.AuthenticationError,
    "Broken pipe": sdk.OutcomeUnknownError,
    "Connection refused": sdk.NodeUnreachableError,
    "already exists": sdk.AlreadyExistsError,
    "detected modified configuration": sdk.StaleDigestError,
    "does not exist": sdk.NotFoundError,
    "o such ": sdk.NotFoundError,
    "not found": sdk.NotFoundError,
    "unable to find configuration file": sdk.NotFoundError,
    "no rule at position": sdk.NotFoundError,
    "invalid vnet": sdk.NotFoundError,
    "SSH public key": sdk.InvalidRequestError,
    "Parameter verification failed": sdk.InvalidRequestError,
    "": sdk.ProxmoxError,
}


def each(records):
    return pytest.mark.parametrize(
        "record", records, ids=[f"{each['method']} {each['url']}" for each in records]
    )


@pytest.mark.slow
@each([record for record in RECORDS if record["status"] == 200])
def test_a_success_decodes_strictly_with_no_unknown_field(record):
    assert departures(checks.result_of(record, strict=True)) == []
    checks.test_decodes_with_no_row_or_field_lost(record)
    checks.test_fits_the_output_schema(record)


@each([record for record in RECORDS if record["status"] != 200])
def test_a_refusal_raises_its_class(record):
    reason = {"reason_phrase": record["reason"].encode()}
    pve, _ = answering(
        lambda request: httpx.Response(record["status"], json=record["body"], extensions=reason),
        retries=0,
    )
    said = f"{record['reason']} {record['body']}"
    kind = next(kind for words, kind in CLASSES.items() if words in said)
    with pytest.raises(kind) as caught:
        pve.request(record["method"], record["url"])
    assert caught.value.status == record["status"]
    assert record["reason"].strip() in str(caught.value)
