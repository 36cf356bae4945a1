"""The async and blocking resources."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from codegen.client import naming
from codegen.client.prose import Prose, docstring
from codegen.client.surface import Keyword, Method, Resource, Surface
from codegen.client.value_types import ResultType, list_separator, union
from codegen.description.result_promises import NarrowerModel
from codegen.description.schema import is_family
from codegen.output import Files, header
from codegen.templating import render

_BUILTINS = ("bool", "bytes", "dict", "float", "int", "list", "object", "str")
_PAGING = ("start", "limit", "download")


@dataclass
class Function:
    name: str
    parameters: list[str]
    returns: str
    docstring: str
    call: str
    is_iterator: bool = False
    shortcut: tuple[str, str] | None = None
    """A keyword, and the call to make instead when it is set."""
    overloads: list["Overload"] = field(default_factory=list)


@dataclass
class Overload:
    """The arguments for which a listing has narrower rows, and the call that then gives them."""

    parameters: list[str]
    returns: str
    condition: str
    call: str


def render_resources(surface: Surface, prose: Prose) -> Files:
    files: Files = {}
    resources = sorted(surface.root.walk(), key=lambda resource: resource.module)
    for package, prefix, twin in (("_async", "Async", ""), ("_sync", "", "_blocking")):
        folder = Path("proxmox_sdk/api", package)
        context = {"header": header("spec/"), "package": package, "prefix": prefix, "twin": twin}
        files[folder / "__init__.py"] = render("resources_init.py.jinja", **context)
        for module, members in groupby(resources, key=lambda resource: resource.module):
            classes = [_Class(resource, prose, prefix) for resource in members]
            files[folder / f"{module}.py"] = render(
                "resources.py.jinja", classes=classes, **context
            )
    return files


class _Class:
    """One resource, in the terms of the template."""

    def __init__(self, resource: Resource, prose: Prose, prefix: str) -> None:
        self.resource = resource
        self._prose = prose
        self._prefix = prefix
        self.spelt = _spelling(resource.attributes.values(), prefix)
        self.docstring = docstring([f"`{resource.path or '/'}`"], 4)
        self.item = resource.children.get("{}")
        self.named = [
            (name, resource.children[segment], segment)
            for segment, name in sorted(resource.attributes.items())
        ]
        self.elsewhere = [
            child for child in resource.children.values() if child.module != resource.module
        ]
        order = ("GET", "POST", "PUT", "DELETE")
        methods = sorted(resource.methods, key=lambda each: order.index(each.operation.method))
        self.functions = [function for each in methods for function in self._functions(each)]

    @property
    def argument(self) -> str:
        assert self.item
        return naming.argument_name(naming.segments(self.item.path)[-1])

    def about(self, child: Resource) -> str:
        is_leaf = len(child.methods) == 1 and not child.children
        summary = self._prose.summary(child.methods[0].operation) if is_leaf else ""
        return docstring([f"`{child.path}`", self._prose.in_python(summary)], 8)

    def _functions(self, method: Method) -> list[Function]:
        always = [each for each in method.narrower if not each.when]
        functions = [self._request(_with_rows(method, always[0]) if always else method)]
        functions[0].overloads = [
            self._overload(method, each) for each in method.narrower if each.when
        ]
        if method.operation.is_paged and method.returns.model:
            functions.append(self._iterator(method))
        if method.operation.is_download:
            functions.append(self._saver(method))
        return functions

    def _request(self, method: Method) -> Function:
        operation, keywords = method.operation, method.keywords
        verb, arguments, shape = repr(operation.method), _arguments(keywords), self._shape(method)
        limits = [each.wire_name for each in keywords if each.schema.get("limits_rows")]
        limits += ["limit"] if operation.is_paged and method.returns.model else []
        call = {
            "Task": f"_task({verb}, {arguments})",
            "None": f"_nothing({verb}, {arguments})",
            "Any": f"_json({verb}, {arguments})",
            "bytes": f"_bytes({arguments})",
        }.get(method.returns.name, f"_typed({verb}, {arguments}, {shape})")
        if limits:
            call = f"_rows({arguments}, {shape}, {limits[0]!r})"
        notes = [self._prose.details(operation)]
        if operation.is_index:
            notes.append("Below it: " + ", ".join(f"`.{name}`" for name, *_ in self.named) + ".")
        if method.returns.name == "Task":
            notes.append("Returns once the task has started; its `wait()` gives the outcome.")
        function = Function(
            operation.method.lower(),
            self._parameters(keywords),
            method.returns.annotation(self.spelt),
            self._docstring(method, keywords, self._prose.summary(operation), *notes),
            call,
        )
        if operation.is_download and operation.is_paged and "download" in operation.keywords:
            row = f"models.{method.returns.model}"
            function.shortcut = ("download", f"_text_rows({arguments}, {row})")
        return function

    def _overload(self, method: Method, narrower: NarrowerModel) -> Overload:
        function = self._request(_with_rows(method, narrower))
        given = {each.name: narrower.when.get(each.wire_name) for each in method.keywords}
        parameters = [
            f"{each.name}: Literal[{given[each.name]!r}]"
            if given[each.name]
            else self._parameter(each)
            for each in method.keywords
        ]
        condition = " and ".join(f"{name} == {value!r}" for name, value in given.items() if value)
        return Overload(["*", *parameters], function.returns, condition, function.call)

    def _iterator(self, method: Method) -> Function:
        keywords = [each for each in method.keywords if each.wire_name not in _PAGING]
        return Function(
            "iter",
            self._parameters(keywords),
            f"{self._prefix}Iterator[models.{method.returns.model}]",
            self._docstring(method, keywords, "Every row that `get` has, fetched page by page."),
            f"_every_row({_arguments(keywords)}, {self._shape(method)})",
            is_iterator=True,
        )

    def _saver(self, method: Method) -> Function:
        is_optional = "download" in method.operation.keywords
        unused = (*(_PAGING if is_optional else ()), "destination", "on_progress", "checksum")
        keywords = [each for each in method.keywords if each.name not in unused]
        arguments = _arguments(keywords) + (' | {"download": True}' if is_optional else "")
        text, number = self.spelt("str"), self.spelt("int")
        callback = f"Callable[[{number}, {number} | None], {self.spelt('object')}]"
        own = [f"on_progress: {callback} | None = None", f"checksum: {text} | None = None"]
        summary = "Stream what `get` gives to a file, which appears only once it is whole."
        notes = "`on_progress` gets the bytes so far and in all; `checksum` is like `sha256:HEX`."
        return Function(
            "save",
            [f"destination: {text} | PathLike[{text}]", "*", *self._parameters(keywords)[1:], *own],
            "Download",
            self._docstring(method, keywords, summary, notes),
            f"_saved({arguments}, destination, on_progress, checksum)",
        )

    def _shape(self, method: Method) -> str:
        keywords = [each.name for each in method.keywords]
        return method.returns.annotation(_spelling(keywords, self._prefix))

    def _parameters(self, keywords: list[Keyword]) -> list[str]:
        return ["*", *map(self._parameter, keywords)] if keywords else []

    def _parameter(self, keyword: Keyword) -> str:
        annotation = union(keyword.types, self.spelt)
        if is_family(keyword.wire_name):
            annotation = f"Mapping[{self.spelt('int')}, {annotation}]"
        # Many fields of a result can be None, and should be usable here as it is.
        return f"{keyword.name}: {annotation} | None" + ("" if keyword.is_required else " = None")

    def _docstring(self, method: Method, keywords: list[Keyword], *paragraphs: str) -> str:
        prose, operation = self._prose, method.operation
        entries = [
            f"{each.name}: {prose.parameter(operation, each.wire_name)}" for each in keywords
        ]
        return docstring(
            [*map(prose.in_python, paragraphs), prose.locator(operation)],
            8,
            [*map(prose.in_python, entries)],
        )


def _with_rows(method: Method, narrower: NarrowerModel) -> Method:
    return replace(method, returns=replace(method.returns, inner=ResultType(narrower.name)))


def _arguments(keywords: list[Keyword]) -> str:
    def value(keyword: Keyword) -> str:
        name = repr(keyword.wire_name)
        given = f"required({name}, {keyword.name})" if keyword.is_required else keyword.name
        separator = list_separator(keyword.wire_name, keyword.schema)
        if is_family(keyword.wire_name) or not separator:
            return given
        return f"joined({name}, {given}{'' if separator == ',' else f', {separator!r}'})"

    return "{" + ", ".join(f"{each.wire_name!r}: {value(each)}" for each in keywords) + "}"


def _spelling(shadowed: Container[str], prefix: str) -> Callable[[str], str]:
    def spelt(name: str) -> str:
        if name == "Task":
            return prefix + name
        return f"builtins.{name}" if name in _BUILTINS and name in shadowed else name

    return spelt
