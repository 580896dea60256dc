"""Reads a YAML file into a spec type, reporting every problem with its line.

Scalars stay text until the spec says what they are, so `no`, `010` and `1e-6` are read as meant.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

import yaml
from msgspec import inspect

from grader.errors import UserError, did_you_mean

T = TypeVar("T")
Keys = tuple[str | int, ...]

MAX_BYTES = 1_000_000
MAX_DEPTH = 30
MAX_VALUES = 100_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_QUOTE = 'put the text in quotes, or write "|" after the key and the text on indented lines below'
_STRAYS = {
    "\t": "indent with spaces, not tabs",
    "\xa0": "pasted text has left a no-break space here or on the line above; type a plain one",
    "```": "remove the ``` lines",
}
_SET_BY_HANDOUT = ("drawn", "sealed", "handout")
_BAD: Any = object()


class SpecError(ValueError):
    """Raised by a spec's `__post_init__` to blame one of its keys."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True)
class Document(Generic[T]):
    name: str
    value: T
    lines: dict[Keys, int]

    def place(self, *keys: str | int) -> str:
        """`file:line` of the value under these keys, or of the nearest one around it."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return f"{self.name}:{self.lines.get(keys, 1)}"


def read_yaml(data: bytes, kind: type[T], name: str) -> Document[T]:
    """`name` is how messages call the file. Raises UserError with all its problems."""
    if len(data) > MAX_BYTES:
        raise UserError(f"{name}: larger than {MAX_BYTES // 1_000_000} MB; make it smaller")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{name}:{line}: not UTF-8 text; save the file as UTF-8") from None
    reader = _Reader(name, text)
    value = reader.read(_compose(text, name), _type_info(kind), ())
    if reader.problems:
        raise UserError(*dict.fromkeys(reader.problems))
    return Document(name, value, reader.lines)


_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def _compose(text: str, name: str) -> yaml.Node:
    try:
        # The C composer recurses, so the depth has to be known before it runs.
        depth = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise UserError(f"{name}: nested more than {MAX_DEPTH} deep; flatten it")
        node: yaml.Node | None = yaml.compose(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if error.context_mark and "while scanning" in str(error.context):
            mark = error.context_mark
        line = mark.line if mark else 0
        near = "".join(text.split("\n")[max(line - 1, 0) : line + 2])
        fix = next(
            (fix for sign, fix in _STRAYS.items() if sign in near), f"check the indentation, or {_QUOTE}"
        )
        raise UserError(f"{name}:{line + 1}: not valid YAML ({error.problem}); {fix}") from None
    except yaml.YAMLError:
        raise UserError(f"{name}: holds a control character; save it as plain UTF-8 text") from None
    return node or _compose("{}", name)


def _bare(kind: inspect.Type) -> inspect.Type:
    return kind.type if isinstance(kind, inspect.Metadata) else kind


class _Reader:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self.problems: list[str] = []
        self.lines: dict[Keys, int] = {}
        self.values = 0

    def fail(self, node: yaml.Node, message: str) -> Any:
        self.problems.append(f"{self.name}:{node.start_mark.line + 1}: {message}")
        return _BAD

    def read(self, node: yaml.Node, kind: inspect.Type, keys: Keys) -> Any:
        self.values += 1
        if self.values > MAX_VALUES:
            raise UserError(
                f"{self.name}: more than {MAX_VALUES:,} values; split it, or repeat fewer aliases"
            )
        self.lines.setdefault(keys, node.start_mark.line + 1)
        what = next((f'"{key}"' for key in reversed(keys) if isinstance(key, str)), "the file")
        match kind := _bare(kind):
            case inspect.UnionType():
                return self.union(node, [_bare(option) for option in kind.types], keys)
            case inspect.StructType() | inspect.DictType() if not isinstance(node, yaml.MappingNode):
                return self.fail(node, f'{what} needs "key: value" lines')
            case inspect.StructType():
                return self.struct(node, kind, keys)
            case inspect.DictType():
                pairs = self.pairs(node, keys).items()
                return {key: self.read(value, kind.value_type, (*keys, key)) for key, (_, value) in pairs}
            case inspect.ListType() | inspect.VarTupleType():
                lone = [] if node.value == "" else [node]
                nodes = node.value if isinstance(node, yaml.SequenceNode) else lone
                if len(nodes) < (kind.min_length or 0):
                    return self.fail(node, f"{what} needs at least {kind.min_length} entries")
                items = [self.read(item, kind.item_type, (*keys, i)) for i, item in enumerate(nodes)]
                return items if isinstance(kind, inspect.ListType) else tuple(items)
        if isinstance(node, yaml.ScalarNode):
            return self.scalar(node, kind, what)
        if isinstance(kind, inspect.StrType) and (typed := self.as_typed(node)):
            return typed
        return self.fail(node, f"{what} needs a single value; {_QUOTE}")

    def as_typed(self, node: yaml.Node) -> str:
        """One line that YAML took for a list or a mapping, such as `f({"a": 1})` or `[0.5, 0.5]`."""
        last = node
        while isinstance(last, yaml.MappingNode) and not last.flow_style:
            last = last.value[-1][1]
        if last.end_mark.line != node.start_mark.line:
            return ""
        return self.text[node.start_mark.index : last.end_mark.index]

    def scalar(self, node: yaml.ScalarNode, kind: inspect.Type, what: str) -> Any:
        text: str = node.value
        match kind:
            case inspect.BoolType():
                if text.lower() in _BOOLEANS:
                    return _BOOLEANS[text.lower()]
                return self.fail(node, f'{what} must be true or false, not "{text}"')
            case inspect.LiteralType():
                choices = {str(choice).lower(): choice for choice in kind.values}
                if text.lower() in choices:
                    return choices[text.lower()]
                return self.fail(node, f'{what} must be one of {", ".join(choices)}, not "{text}"')
            case inspect.IntType() | inspect.FloatType():
                return self.number(node, kind, what)
            case inspect.StrType() if kind.min_length and not text.strip():
                return self.fail(node, f"{what} is empty; fill it in")
        return text

    def number(self, node: yaml.ScalarNode, kind: inspect.IntType | inspect.FloatType, what: str) -> Any:
        whole = isinstance(kind, inspect.IntType)
        try:
            value = int(node.value) if whole else float(node.value)
            finite = math.isfinite(value)
        except (ValueError, OverflowError):
            finite = False
        if not finite:
            wanted = "a whole number such as 3" if whole else "a number such as 2.5"
            return self.fail(node, f'{what} must be {wanted}, not "{node.value}"')
        if kind.gt is not None and value <= kind.gt:
            return self.fail(node, f"{what} must be more than {kind.gt:g}")
        if kind.ge is not None and value < kind.ge:
            return self.fail(node, f"{what} must be at least {kind.ge:g}")
        if kind.le is not None and value > kind.le:
            return self.fail(node, f"{what} must be at most {kind.le:g}")
        return value

    def union(self, node: yaml.Node, options: list[inspect.Type], keys: Keys) -> Any:
        if isinstance(node, yaml.ScalarNode) and node.value == "" and inspect.NoneType() in options:
            return None
        options = [option for option in options if not isinstance(option, inspect.NoneType)]
        mappings = [o for o in options if isinstance(o, inspect.StructType | inspect.DictType)]
        lists = [o for o in options if isinstance(o, inspect.ListType | inspect.VarTupleType)]
        scalars = [o for o in options if o not in mappings and o not in lists]
        if isinstance(node, yaml.SequenceNode):
            return self.read(node, (lists or options)[0], keys)
        # A key with a bracket in it is the start of a call that holds ": ".
        if not isinstance(node, yaml.MappingNode) or any("(" in key.value for key, _ in node.value[:1]):
            return self.read(node, (scalars or options)[0], keys)
        tagged = {str(o.tag): o for o in mappings if isinstance(o, inspect.StructType) and o.tag_field}
        if not tagged:
            return self.read(node, (mappings or options)[0], keys)
        field = next(iter(tagged.values())).tag_field
        tag = next((value for key, value in node.value if key.value == field), None)
        if tag is None or not isinstance(tag.value, str) or tag.value.lower() not in tagged:
            return self.fail(tag or node, f'"{field}" must be one of {", ".join(tagged)}')
        return self.read(node, tagged[tag.value.lower()], keys)

    def pairs(self, node: yaml.Node, keys: Keys) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        found: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self.fail(key, f"a key must be plain text; {_QUOTE}")
            elif key.value in found:
                first = found[key.value][0].start_mark.line + 1
                self.fail(key, f'"{key.value}" is already on line {first}; keep one of them')
            else:
                found[key.value] = key, value
                self.lines[*keys, key.value] = key.start_mark.line + 1
        return found

    def struct(self, node: yaml.Node, kind: inspect.StructType, keys: Keys) -> Any:
        before = len(self.problems)
        fields = {field.encode_name: field for field in kind.fields}
        pairs = self.pairs(node, keys)
        values = {}
        hints = ""
        for key, (key_node, value) in pairs.items():
            if key in fields:
                values[fields[key].name] = self.read(value, fields[key].type, (*keys, key))
            elif key != kind.tag_field:
                hints += (hint := did_you_mean(key, fields))
                offered = ", ".join(name for name in fields if name not in _SET_BY_HANDOUT)
                self.fail(key_node, f'unknown key "{key}"' + (hint or f"; use one of {offered}"))
        for key, field in fields.items():
            if field.required and key not in pairs and f'"{key}"' not in hints:
                self.fail(node, f'"{key}" is missing; add it')
        if len(self.problems) > before:
            return _BAD
        try:
            return kind.cls(**values)
        except SpecError as error:
            return self.fail(pairs[error.key][0] if error.key in pairs else node, str(error))
