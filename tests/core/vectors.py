"""The exchanges recorded against Proxmox's own code."""

import gzip
import re

from tests.core.loopback import Drop
from tests.reference import shared_json

CASES = {case["id"]: case for case in shared_json("vectors/wire.json").get("cases", [])}


def expanded(text):
    return re.sub(r"\{\{(.)\*(\d+)\}\}", lambda run: run[1] * int(run[2]), text)


def recorded_answer(response):
    if response is None:
        return Drop()
    body = expanded(response.get("body") or "").encode()
    body = gzip.compress(body) if response.get("body_was_gunzipped") else body
    headers = [pair for pair in response["headers"] if pair[0] != "Content-Length"]
    lines = [f"{name}: {value}" for name, value in [*headers, ("Content-Length", len(body))]]
    head = "\r\n".join([f"HTTP/1.1 {response['status']} {response['reason']}", *lines, "", ""])
    return head.encode("latin-1") + body
