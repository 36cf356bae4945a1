"""The client as its users see it: resources, methods, keywords, models and fields."""

from dataclasses import dataclass, field

from pydantic import BaseModel

from codegen.client import naming
from codegen.client.model_names import Model
from codegen.client.value_types import ResultType, field_type, keyword_types, result_type
from codegen.description.api import Api
from codegen.description.operations import Operation
from codegen.description.result_promises import NarrowerModel
from codegen.description.schema import Schema
from codegen.locks.generated_names import Lock

_NOT_FOR_CHILDREN = ("get", "post", "put", "delete", "iter", "save", "property")
_USED_IN_METHODS = ("self", "models", "builtins", "joined", "required")
_NOT_FOR_FIELDS = (
    *(name for name in dir(BaseModel) if not name.startswith("_")),
    *("get", "items", "keys", "values", "pop", "setdefault", "update"),
    *("to_dict", "to_wire", "parse", "size_bytes"),
    *("bool", "float", "int", "list", "str", "Any", "Annotated", "Field", "Literal"),
)


@dataclass
class Keyword:
    name: str
    wire_name: str
    schema: Schema
    types: list[str]

    @property
    def is_required(self) -> bool:
        return not self.schema.get("optional")


@dataclass
class Method:
    operation: Operation
    chain: str
    """The call in Python, such as `nodes(node).qemu.get`."""
    keywords: list[Keyword]
    returns: ResultType
    narrower: list[NarrowerModel]


@dataclass
class Field:
    name: str
    wire_name: str
    schema: Schema
    type: ResultType
    is_always_sent: bool = False
    passed_as: tuple[str, ...] = ()
    """For text that is no enum, or a wider one: the values that its keyword takes."""


@dataclass
class Resource:
    path: str
    chain: str
    name: str = ""
    methods: list[Method] = field(default_factory=list)
    children: dict[str, "Resource"] = field(default_factory=dict)
    """By segment, a placeholder as `{}`."""
    attributes: dict[str, str] = field(default_factory=dict)
    """The Python name of each named child."""
    keeps_slashes: bool = False

    @property
    def module(self) -> str:
        words = [word for word in naming.path_words(self.path) if word != "item"]
        name = "_".join(words[:2]).lower() or "root"
        return naming.python_names([name])[name]

    def walk(self) -> list["Resource"]:
        below = (each for _, child in sorted(self.children.items()) for each in child.walk())
        return [self, *below]


class Surface:
    """Where a new release would give a result another type, the released type stays."""

    def __init__(self, api: Api, lock: Lock) -> None:
        self.api = api
        self._lock = lock
        self.root = Resource("", "", name="Api")
        self._class_names = {"Api"}
        self.methods = {each.id: self._method(each) for each in api.operations.values()}
        self.fields = {name: self._fields(each) for name, each in api.models.by_name.items()}

    def _method(self, operation: Operation) -> Method:
        resource = self.root
        for segment in naming.segments(operation.path):
            resource = self._child(resource, segment)
            if naming.is_placeholder(segment):
                resource.keeps_slashes |= bool(operation.parameters[segment[1:-1]].get("slashes"))
        names = naming.python_names(
            operation.keywords, _USED_IN_METHODS, self._lock.names(f"keyword {operation.id}")
        )
        keywords = [
            Keyword(names[name], name, schema, keyword_types(self.api.models, name, schema))
            for name, schema in operation.keywords.items()
        ]
        keywords.sort(key=lambda keyword: (not keyword.is_required, keyword.name))
        returns = self._lock.kept(f"result {operation.id}", result_type(self.api.models, operation))
        narrower = [each for each in self.api.certainties.narrower if each.operation is operation]
        chain = f"{resource.chain}.{operation.method.lower()}"[1:]
        method = Method(operation, chain, keywords, returns, narrower)
        resource.methods.append(method)
        return method

    def _child(self, parent: Resource, segment: str) -> Resource:
        key = "{}" if naming.is_placeholder(segment) else segment
        if key in parent.children:
            return parent.children[key]
        if key == "{}":
            link = f"({naming.argument_name(segment)})"
        else:
            taken = [*_NOT_FOR_CHILDREN, *_USED_IN_METHODS, *parent.attributes.values()]
            taken += self.api.client_names if parent is self.root else []
            parent.attributes |= naming.python_names([segment], taken)
            link = f".{parent.attributes[segment]}"
        child = parent.children[key] = Resource(f"{parent.path}/{segment}", parent.chain + link)
        child.name = naming.camel(*naming.path_words(child.path), "Api")
        if child.name in self._class_names:
            child.name = naming.camel(*naming.path_words(child.path, inner_items=True), "Api")
        while child.name in self._class_names:
            child.name += "_"
        self._class_names.add(child.name)
        return child

    def _fields(self, model: Model) -> list[Field]:
        # A field named like a model would hide it from the annotations beside it.
        taken = [*_NOT_FOR_FIELDS, *self.api.models.by_name]
        names = naming.python_names(model.fields, taken, self._lock.names(f"field {model.name}"))
        certainties = self.api.certainties
        fields = []
        for wire_name, schema in model.fields.items():
            found = field_type(self.api.models, model.name, wire_name, schema)
            kept = self._lock.kept(f"field {model.name}.{names[wire_name]}", found)
            is_always_sent = wire_name in certainties.always_sent.get(model.name, ())
            passed_as = tuple(certainties.choices.get((model.name, wire_name), ()))
            fields.append(
                Field(names[wire_name], wire_name, schema, kept, is_always_sent, passed_as)
            )
        return sorted(fields, key=lambda each: each.name)
