"""The reference material beside the checkout, which a plain clone does not have."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the reference material in ../shared is absent"
)


def shared_json(name):
    """The parsed file, or an empty mapping where `needs_shared` is going to skip."""
    return json.loads((SHARED / name).read_text(encoding="utf-8")) if SHARED.is_dir() else {}


def corpus(name="responses"):
    if not SHARED.is_dir():
        return []
    lines = (SHARED / f"corpus/{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
