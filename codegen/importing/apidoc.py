"""Reads the `apidoc.js` that a Proxmox VE host serves."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from codegen.generator_error import CodegenError

MAX_BYTES = 64 * 2**20
_ARRAY_START = re.compile(r"\b(?:apiSchema|pveapi)\s*=\s*(?=\[)|\A\s*(?=\[)")
_TREE_KEYS = {"path", "text", "leaf", "info", "children"}
# Proxmox's backup server and mail gateway serve the same format, without these paths.
_ONLY_IN_PVE = re.compile(r"/cluster\b|/pools\b|/nodes/\{node\}/(qemu|lxc)\b")

Described = dict[tuple[str, str], dict[str, Any]]
"""Upstream's description of each operation, by method and path."""


def read_apidoc(file: Path) -> Described:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise CodegenError(f"{file} is over {MAX_BYTES // 2**20} MiB; an apidoc.js has about 4")
        text = file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise CodegenError(f"cannot read {file} as UTF-8 text: {error}") from error
    start = _ARRAY_START.search(text)
    if not start:
        raise CodegenError(f"{file} is not an apidoc.js: it has no `apiSchema = [...]`")
    try:
        tree, _viewer_code = json.JSONDecoder().raw_decode(text, start.end())
    except json.JSONDecodeError as error:
        raise CodegenError(f"{file} is truncated or damaged: {error}") from error
    operations = dict(_operations(file, tree))
    if not any(_ONLY_IN_PVE.match(path) for _method, path in operations):
        raise CodegenError(f"{file} does not describe Proxmox VE: it has no cluster or guest paths")
    return operations


def _operations(file: Path, nodes: list[Any]) -> Iterator[tuple[tuple[str, str], dict[str, Any]]]:
    for node in nodes:
        if not isinstance(node, dict) or not str(node.get("path")).startswith("/"):
            raise CodegenError(f"{file} is not an apidoc.js: an entry of its tree has no path")
        if unknown := node.keys() - _TREE_KEYS:
            raise CodegenError(f"{node['path']}: unknown key {min(unknown)!r}")
        for method, description in (node.get("info") or {}).items():
            yield (method, node["path"]), description
        yield from _operations(file, node.get("children") or [])
