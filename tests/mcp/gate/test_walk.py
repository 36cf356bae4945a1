"""Every operation, at every access level, by both routes: what reaches the transport."""

import os
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from proxmox_sdk import catalog
from tests.mcp.bench import Bench, Canned

ALLOWED = {"read": {"read"}, "write": {"read", "write"}, "full": set(catalog.RISKS)}
EVERY_TAG = f"--tags {','.join(catalog.tags())} --toolsets api"
SAMPLES = {"string": "x1", "integer": 100, "number": 100, "boolean": True, "array": ["x1"]}


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)


@cache
def least_arguments(operation):
    def sample(parameter):
        if parameter.enum:
            return parameter.enum[0]
        if parameter.items:
            return [sample(parameter.items)]
        if parameter.type in ("integer", "number"):
            return max(min(100, parameter.maximum or 100), parameter.minimum or 0)
        return SAMPLES[parameter.type]

    required = (each for each in operation.parameters.values() if each.required)
    return {each.name.replace("[n]", "0"): sample(each) for each in required}


def routes(operation):
    arguments = least_arguments(operation)
    in_path = {name for name, parameter in operation.parameters.items() if parameter.in_path}
    yield operation.id, arguments
    yield (
        "proxmox-api",
        {
            "method": operation.method,
            "path": operation.path,
            "pathParams": {name: arguments[name] for name in in_path},
            "params": {name: arguments[name] for name in arguments.keys() - in_path},
        },
    )


async def walk(flags, is_allowed, is_asked):
    """Both predicates take an operation and its class. Returns how many calls went through."""
    wire = Canned()
    bench = Bench(f"{flags} {EVERY_TAG}", transport=wire)

    def sent():
        found = [catalog.match(each.method, each.url.path[10:]).operation for each in wire.requests]
        wire.requests.clear()
        assert all(is_allowed(each, each.risk) for each in found)
        return found

    passed = 0
    for operation in catalog.operations():
        is_tool = not operation.no_tool_reason
        assert (operation.id in bench.tools) == (is_tool and is_allowed(operation, operation.risk))
        risk = operation.prepare(least_arguments(operation)).risk if is_tool else operation.risk
        for tool, arguments in routes(operation):
            answer = await bench.call(tool, **arguments)
            if not (is_tool and is_allowed(operation, risk)):
                assert answer.is_refusal("--" if is_tool else "cannot be called"), answer
                assert sent() == []
                continue
            if is_asked(operation, risk):
                assert answer["done"] is False, (operation, answer)
                assert {each.method for each in sent()} <= {"GET"}
                answer = await bench.call(tool, **arguments, confirmation=answer["confirmation"])
            found = sent()
            assert operation in found, (operation, answer)
            assert operation.method == "GET" or found.count(operation) == 1
            assert all(each.method == "GET" for each in found if each is not operation)
            passed += 1
    return passed


@pytest.mark.slow
@pytest.mark.parametrize("access", ALLOWED)
async def test_nothing_forbidden_or_unconfirmed_is_sent(access):
    passed = await walk(
        f"--access {access}",
        lambda operation, risk: risk in ALLOWED[access],
        lambda operation, risk: operation.method != "GET",
    )
    assert passed > {"read": 590, "write": 860, "full": 1310}[access]


def example(schema):
    if schema["type"] == "object":
        return {name: example(each) for name, each in schema.get("properties", {}).items()}
    return [example(schema["items"])] if schema["type"] == "array" else SAMPLES[schema["type"]]


def test_masking_keeps_every_result_within_its_schema():
    for operation in catalog.operations():
        if operation.risk == "read" and (schema := operation.output_schema()):
            Draft202012Validator(schema).validate(operation.masked_result(example(schema)))


@pytest.mark.slow
async def test_exclusions_and_an_exec_list_bind_both_routes_and_only_harsh_changes_are_asked():
    def is_allowed(operation, risk):
        is_excluded = any(map(operation.has_tag, ("qemu.power", "firewall")))
        return not is_excluded and risk != "exec" and operation.id != "version_get"

    passed = await walk(
        "--access full --confirm destructive --exec-allow ls "
        "--exclude qemu.power,firewall,version_get",
        is_allowed,
        lambda operation, risk: risk == "destructive" or operation.interrupts,
    )
    assert passed > 900
