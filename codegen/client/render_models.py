"""The pydantic models, one to a module, through datamodel-code-generator."""

import json
import re
import warnings
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import datamodel_code_generator as generator

from codegen.client.model_names import Model
from codegen.client.prose import Prose, docstring
from codegen.client.surface import Field, Surface
from codegen.client.value_types import FIELD_TYPES, READ_VALUES, SCALARS, ResultType
from codegen.description.result_promises import NarrowerModel
from codegen.description.schema import Schema
from codegen.output import Files, header
from codegen.templating import TEMPLATES, render

_FOLDER = Path("proxmox_sdk/api/models")
_JSON_NAMES = {python: name for name, python in SCALARS.items()}
_DEFAULTS = {"family": "Field(default_factory=dict)", "Items": "Field(default_factory=list)"}
_IMPORTS = [
    "typing.Annotated",
    "pydantic.Field",
    "proxmox_sdk.core.codec.property_string.Grammar",
    *(f"proxmox_sdk.core.codec.certainties.{name}" for name in ("OneOf", "SuchAs", "always_sent")),
]


def render_models(surface: Surface, prose: Prose) -> Files:
    models = sorted(surface.api.models.by_name.values(), key=lambda model: model.name)
    definitions = {_key(model): _definition(surface, model) for model in models}
    extras = {_key(model): _template_data(surface, prose, model) for model in models}
    # The warning asks for an extra that pyproject.toml already names.
    warnings.filterwarnings("ignore", "Jinja2 will become optional")
    modules = generator.generate(
        json.dumps({"$defs": definitions}),
        input_file_type=generator.InputFileType.JsonSchema,
        output_model_type=generator.DataModelType.PydanticV2BaseModel,
        target_python_version=generator.PythonVersion.PY_311,
        enum_field_as_literal=generator.LiteralType.All,
        custom_template_dir=TEMPLATES / "models",
        extra_template_data=defaultdict(dict, extras),
        additional_imports=_IMPORTS,
        disable_future_imports=True,
        skip_root_model=True,
        use_exact_imports=True,
        formatters=[],
    )
    assert isinstance(modules, dict)
    files = {
        _FOLDER / f"{model.module}.py": header("spec/") + _tidied(modules[f"{model.module}.py",])
        for model in models
    }
    narrower = surface.api.certainties.narrower
    files |= {_FOLDER / f"{each.module}.py": _subclass(surface, prose, each) for each in narrower}
    everyone: list[Model | NarrowerModel] = [*models, *narrower]
    everyone.sort(key=lambda model: model.name)
    index = render("models_init.py.jinja", header=header("spec/"), models=everyone)
    return files | {_FOLDER / "__init__.py": index}


def _tidied(module: str) -> str:
    # The generator's own banner has a time in it, and its rebuilds would undo lazy building.
    return re.sub(r"^(#.*|\w+\.model_rebuild\(\))\n?", "", module, flags=re.MULTILINE)


def _key(model: Model) -> str:
    return f"{model.module}.{model.name}"


def _definition(surface: Surface, model: Model) -> Schema:
    fields = surface.fields[model.name]
    return {
        "type": "object",
        "customBasePath": f"proxmox_sdk.core.codec.{_base(model, fields)}",
        "properties": {each.name: _json_schema(surface, _shown_type(each)) for each in fields},
        "required": [
            each.name for each in fields if each.is_always_sent or each.type.name in _DEFAULTS
        ],
    }


def _shown_type(field: Field) -> ResultType:
    return replace(field.type, enum=field.passed_as) if field.passed_as else field.type


def _default(model_name: str, field: Field) -> str:
    if field.is_always_sent:
        return f'always_sent("{model_name}.{field.name}")'
    return _DEFAULTS.get(field.type.name, "None")


def _choice(field: Field) -> str:
    return "SuchAs" if field.passed_as else "OneOf"


def _subclass(surface: Surface, prose: Prose, narrower: NarrowerModel) -> str:
    base = surface.api.models.by_name[narrower.base]

    def member(field: Field) -> dict[str, str]:
        values = narrower.choices.get(field.wire_name) or _shown_type(field).enum
        hint = f"{_choice(field)}[Literal{list(values)}]" if values else field.type.annotation(str)
        if field.wire_name != field.name:
            hint = f"Annotated[{hint}, Field(alias={field.wire_name!r})]"
        text = prose.in_python(prose.field(base, field))
        return {
            "name": field.name,
            "annotation": hint,
            "default": _default(narrower.name, replace(field, is_always_sent=True)),
            "docstring": text and docstring([text], 4),
        }

    arguments = ", ".join(f'{name}="{value}"' for name, value in narrower.when.items())
    fields = [each for each in surface.fields[base.name] if each.wire_name in narrower.always_sent]
    return render(
        "narrower_model.py.jinja",
        header=header("spec/"),
        name=narrower.name,
        base=base,
        call=f"{surface.methods[narrower.operation.id].chain}({arguments})",
        fields=[member(each) for each in fields],
    )


def _base(model: Model, fields: list[Field]) -> str:
    if model.is_format:
        has_size = model.members.get("size", {}).get("format") == "disk-size"
        return "property_string." + ("SizedPropertyString" if has_size else "PropertyString")
    if any(each.name == "keys" for each in fields):
        return "keys_field.ModelWithKeysField"
    has_families = any(each.type.name == "family" for each in fields)
    return "model.IndexedModel" if has_families else "model.Model"


def _json_schema(surface: Surface, kind: ResultType) -> Schema:
    if kind.inner:
        inner = _json_schema(surface, kind.inner)
        if kind.name == "list":
            return {"type": "array", "items": inner}
        return {"type": "object", "additionalProperties": inner}
    if kind.model:
        return {"$ref": f"#/$defs/{_key(surface.api.models.by_name[kind.model])}"}
    if kind.name in FIELD_TYPES:
        module = "read_values" if kind.name in READ_VALUES else "fields"
        return {"type": "object", "customTypePath": f"proxmox_sdk.core.codec.{module}.{kind.name}"}
    if kind.enum:
        return {"anyOf": [{"type": "string", "enum": list(kind.enum)}, {"type": "string"}]}
    return {"type": _JSON_NAMES[kind.name]} if kind.name in _JSON_NAMES else {}


def _template_data(surface: Surface, prose: Prose, model: Model) -> dict[str, Any]:
    fields = surface.fields[model.name]
    settings = [f"__grammar__ = Grammar({grammar})"] if (grammar := _grammar(model)) else []
    if secrets := surface.api.secret_fields(model):
        settings.append(f"__secrets__ = {tuple(secrets)!r}")

    def member(field: Field) -> dict[str, Any]:
        text = prose.in_python(prose.field(model, field))
        return {
            "alias": repr(field.wire_name) if field.wire_name != field.name else None,
            "default": _default(model.name, field),
            "choice": _choice(field),
            "is_family": field.type.name == "family",
            "docstring": text and docstring([text], 4),
        }

    return {
        "docstring": docstring([prose.model(model)], 4),
        "settings": settings,
        "members": {each.name: member(each) for each in fields},
    }


def _grammar(model: Model) -> str:
    if not model.is_format:
        return ""
    aliases = {name: each for name, each in sorted(model.members.items()) if "alias" in each}
    pairs = {name: each for name, each in aliases.items() if "keyAlias" in each}
    required = (name for name, each in model.fields.items() if not each.get("optional"))
    facts = {
        "default_key": model.default_key,
        "required": tuple(sorted(set(required) - {model.default_key})),
        "aliases": {name: each["alias"] for name, each in aliases.items() if name not in pairs},
        "pair": next(((each["keyAlias"], each["alias"]) for each in pairs.values()), None),
        "pair_names": tuple(pairs),
        "exclusive": next(
            ((each["excludes"], name) for name, each in model.fields.items() if "excludes" in each),
            None,
        ),
    }
    return ", ".join(f"{name}={value!r}" for name, value in facts.items() if value)
