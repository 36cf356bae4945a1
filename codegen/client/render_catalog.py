"""The catalogue: the data behind `proxmox_sdk.catalog`. JSON loads faster than Python would."""

from pathlib import Path
from typing import Any

from codegen.client.model_names import Model
from codegen.client.prose import Prose
from codegen.client.surface import Field, Method, Surface
from codegen.client.value_types import FIELD_TYPES, SCALARS, ResultType, list_separator
from codegen.description.permission_words import privileges_text
from codegen.description.schema import Schema
from codegen.output import Files
from codegen.templating import render

_FOLDER = Path("proxmox_sdk/api/catalog")
_JSON_NAMES = {python: name for name, python in SCALARS.items()} | FIELD_TYPES
_PARAMETER_FACTS = {
    **{name: name for name in ("enum", "minimum", "maximum", "pattern", "format", "default")},
    **{name: name for name in ("secret", "max_index", "upload", "bare_unit")},
    "minLength": "min_length",
    "maxLength": "max_length",
}


def render_catalog(surface: Surface, prose: Prose) -> Files:
    api = surface.api
    methods = sorted(surface.methods.items())
    models = sorted(api.models.by_name.items())
    documents = {
        "operations": {
            "releases": api.releases,
            "tags": api.tags,
            "secret_names": api.secret_names,
            "judged_keys": dict(sorted(api.judgements.keys.items())),
            "operations": {name: _operation(surface, prose, each) for name, each in methods},
        },
        "parameters": {
            "parameters": {name: _parameters(surface, prose, each) for name, each in methods}
        },
        "models": {"models": {name: _model(surface, prose, each) for name, each in models}},
    }
    return {
        _FOLDER / f"{name}.json": render("catalog.json.jinja", tables=tables)
        for name, tables in documents.items()
    }


def _operation(surface: Surface, prose: Prose, method: Method) -> dict[str, Any]:
    operation = method.operation
    return _present(
        method=operation.method,
        path=operation.path,
        python=method.chain,
        summary=prose.summary(operation),
        details=prose.details(operation),
        synonyms=surface.api.wording.entry(operation).get("also"),
        tags=operation.tags,
        risk=operation.risk,
        starts_task=method.returns.name == "Task",
        is_index=operation.is_index,
        is_paged=operation.is_paged,
        keeps_slashes=any(each.get("slashes") for each in operation.parameters.values()),
        releases=operation.releases,
        privileges=privileges_text(operation),
        permissions=operation.permissions,
        refuses_tokens=not operation.allows_tokens,
        no_tool_reason=operation.no_tool_reason,
        secret_fields=operation.secret_fields,
        escalations=operation.escalations,
        interruptions=operation.interruptions,
        reach=operation.reach,
        mentions=operation.mentions,
        makes=operation.makes,
        contacts_a_host=operation.contacts_a_host,
        guarded=operation.guarded,
        unjudged=operation.unjudged,
        returns=_json_type(surface, method.returns),
    )


def _parameters(surface: Surface, prose: Prose, method: Method) -> dict[str, Any]:
    operation = method.operation
    keywords = {each.wire_name: each.name for each in method.keywords}
    return {
        name: _facts(surface, name, operation.parameters[name])
        | _present(
            description=prose.parameter(operation, name),
            required=not operation.parameters[name].get("optional"),
            keyword=keywords.get(name),
            releases=operation.parameters[name]["releases"] != operation.releases
            and operation.parameters[name]["releases"],
        )
        for name in [*operation.placeholders, *keywords]
    }


def _facts(surface: Surface, name: str, schema: Schema) -> dict[str, Any]:
    kind = schema.get("type") if schema.get("type") in (*SCALARS, "array") else "string"
    facts: dict[str, Any] = {"type": kind}
    facts |= {ours: schema[theirs] for theirs, ours in _PARAMETER_FACTS.items() if theirs in schema}
    if kind == "array":
        facts["items"] = _facts(surface, "", schema.get("items", {}))
    site = schema.get("format_site")
    later = [_facts(surface, name, other) for other in schema.get("retyped", ())]
    return facts | _present(
        model=site and surface.api.models.sites[site],
        separator=list_separator(name, schema),
        later=later,
    )


def _model(surface: Surface, prose: Prose, model: Model) -> dict[str, Any]:
    def member(field: Field) -> dict[str, Any]:
        return _json_type(surface, field.type) | _present(
            description=prose.field(model, field),
            secret=field.wire_name in secrets,
            default_key=field.wire_name == model.default_key,
            required=model.is_format and not field.schema.get("optional"),
        )

    secrets = surface.api.secret_fields(model)
    return {each.wire_name: member(each) for each in surface.fields[model.name]}


def _json_type(surface: Surface, kind: ResultType) -> dict[str, Any]:
    if kind.inner:
        return {"type": kind.name, "of": _json_type(surface, kind.inner)}
    if kind.name == "Items":
        return {"type": "list", "of": {"type": "string"}}
    if kind.model:
        is_format = surface.api.models.by_name[kind.model].is_format
        return {"type": "format" if is_format else "model", "model": kind.model}
    return {"type": _JSON_NAMES.get(kind.name, kind.name.lower())} | _present(enum=kind.enum)


def _present(**facts: Any) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if value}
