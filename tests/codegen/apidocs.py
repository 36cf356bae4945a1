"""Small API descriptions in upstream's format."""

import json


def operation(method="GET", parameters=None, returns=None, **more):
    return {
        "method": method,
        "name": "handler",
        "description": "Prose that must not be kept.",
        "allowtoken": 1,
        "parameters": {"additionalProperties": 0, "properties": parameters or {}},
        "returns": returns or {"type": "null"},
        **more,
    }


def apidoc(operations):
    """The text as a host serves it, from descriptions by `METHOD /path`."""
    tree = {}
    for key, description in operations.items():
        method, path = key.split(" ", 1)
        tree.setdefault(path, {"path": path, "leaf": 1, "info": {}})["info"][method] = description
    text = json.dumps(list(tree.values()), indent=1)
    return f"const apiSchema = {text};\n\nlet verbs = {{ GET: 'get' }};\nshow(() => [1]);\n"
