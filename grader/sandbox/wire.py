"""The plain data that crosses the process boundary, as length-prefixed JSON.

Whatever JSON can't hold is an object with one key, its tag: `{"tuple": [1, 2]}`, `{"float": "inf"}`.
"""

import math
from collections import deque
from collections.abc import Mapping, MappingView, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

import msgspec

HEADER = 4
MAX_DEPTH = 100
MAX_CONTAINERS_PER_MB = 50_000
MAX_FRACTION_BITS = 10_000
MAX_HASH_COLLISIONS = 100
MAX_YIELDED = 1000

_EXACT_IN_JSON = 2**53
_FLOATS, _INTEGERS, _UNTAGGED = {float}, {int}, {str, bool, type(None)}
_NESTED = {list, dict}


class WireError(Exception):
    """A value that can't be sent, or a message that can't be believed."""


class Opaque(msgspec.Struct, frozen=True):
    """Stands for a value that is not plain data, such as a function or a generator."""

    kind: str

    def __repr__(self) -> str:
        return f"<{self.kind} object>"


class Yielded:
    """What an iterator gave, up to MAX_YIELDED items, to be iterated again on the other side."""

    kind = "generator"

    def __init__(self, items: list[Any]) -> None:
        self.items, self._rest = items, iter(items)

    def __iter__(self) -> "Yielded":
        return self

    def __next__(self) -> Any:
        for item in self._rest:
            return item
        if len(self.items) >= MAX_YIELDED:
            raise WireError(f"only the first {MAX_YIELDED:,} items of a generator can be checked")
        raise StopIteration


class Raised(NamedTuple):
    name: str
    base: str
    """The nearest built-in exception."""
    message: str
    frames: list[tuple[str, int]]
    """File and line of each step through the student's own code, innermost last."""
    parents: tuple[str, ...] = ()
    """The classes between it and `base`."""


class Skipped(NamedTuple):
    """A top-level statement that was left out."""

    file: str
    line: int
    reason: str
    defines: str


class Reply(msgspec.Struct, array_like=True, tag=str.lower):
    pass


class At(Reply):
    """Sent before each top-level statement, so that one which never ends can be named."""

    file: str
    line: int


class Loaded(Reply):
    names: dict[str, str]
    """Each top-level name as "function", "stub" or "value"."""
    skipped: list[Skipped]


class Called(Reply):
    value: Any = None
    raised: Raised | None = None
    output: str = ""
    flooded: bool = False
    changed: Any = None
    """The arguments after the call, if they are no longer the same."""


_REPLY = msgspec.json.Decoder(At | Loaded | Called)


def frame(message: object) -> bytes:
    body = msgspec.json.encode(message)
    return len(body).to_bytes(HEADER) + body


def read_reply(body: bytes, result_mb: int) -> At | Loaded | Called:
    # An empty list is two bytes on the wire and sixty in memory.
    most = result_mb * MAX_CONTAINERS_PER_MB
    if len(body) > most and body.count(b"[") + body.count(b"{") > most:
        raise WireError(f"returned more than {most:,} nested collections")
    try:
        reply: At | Loaded | Called = _REPLY.decode(body)
        if isinstance(reply, Called):
            reply.value, reply.changed = decode(reply.value), decode(reply.changed, -2)
    except (ValueError, TypeError, KeyError, ArithmeticError, RecursionError, msgspec.MsgspecError):
        raise WireError("sent something that is not a result") from None
    return reply


def encode(value: Any, depth: int = 0) -> Any:
    """A copy that JSON can hold. Subclasses are taken at their plain value, whatever methods they define."""
    kind = type(value)
    if kind is float:
        return value if math.isfinite(value) else {"float": repr(value)}
    if kind is int:
        return value if abs(value) <= _EXACT_IN_JSON else {"int": hex(value)}
    if kind is str or kind is bool or value is None:
        return value
    if depth > MAX_DEPTH:
        raise WireError(f"returned a value nested more than {MAX_DEPTH} deep")
    depth += 1
    if kind is list:
        return value.copy() if _needs_no_tags(value) else [encode(item, depth) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [encode(item, depth) for item in tuple.__iter__(value)]}
    if isinstance(value, Mapping):
        return {"dict": [[encode(key, depth), encode(item, depth)] for key, item in value.items()]}
    if isinstance(value, Set) and not isinstance(value, MappingView):
        tag = "frozenset" if isinstance(value, frozenset) else "set"
        return {tag: [encode(item, depth) for item in value]}
    return _encode_other(value, depth)


def encode_result(value: Any) -> Any:
    """Only a result may be an iterator, as looking into one uses it up."""
    return encode(Yielded(list(islice(value, MAX_YIELDED))) if hasattr(type(value), "__next__") else value)


def _needs_no_tags(items: list[Any]) -> bool:
    """Looks at a long, flat list without a Python call for each item."""
    kinds = set(map(type, items))
    if kinds == _FLOATS:
        return math.isfinite(sum(items))
    return max(map(abs, items)) <= _EXACT_IN_JSON if kinds == _INTEGERS else kinds <= _UNTAGGED


def _encode_other(value: Any, depth: int) -> Any:
    for base, plain in (
        (float, float.__float__),
        (int, int.__index__),
        (str, str.__str__),
        (list, list.copy),
    ):
        if issubclass(type(value), base):
            return encode(plain(value), depth)
    if isinstance(value, Fraction) and _is_small(*value.as_integer_ratio()):
        return {"fraction": [hex(value.numerator), hex(value.denominator)]}
    if isinstance(value, Fraction | Decimal):
        return encode(float(value))
    if isinstance(value, Yielded):
        return {"yielded": encode(value.items, depth - 1)}
    if isinstance(value, complex):
        return {"complex": repr(complex(value))}
    if isinstance(value, bytes | bytearray):
        return {"bytes": value.hex()}
    if isinstance(value, range | deque | MappingView):
        return encode(list(value), depth)  # type: ignore[arg-type]
    if hasattr(type(value), "tolist"):  # NumPy arrays and scalars, tensors, array.array
        listed = value.tolist()
        return encode(float(listed) if type(listed) is type(value) else listed, depth)  # long doubles
    return {"opaque": value.kind if isinstance(value, Opaque) else type(value).__name__}


def _is_small(*parts: int) -> bool:
    return max(part.bit_length() for part in parts) <= MAX_FRACTION_BITS


def decode(value: Any, depth: int = 0) -> Any:
    kind = type(value)
    if kind not in _NESTED:
        return value
    if depth > MAX_DEPTH + 1:
        raise WireError(f"returned a value nested more than {MAX_DEPTH} deep")
    if kind is list:
        return value if _NESTED.isdisjoint(map(type, value)) else [decode(item, depth + 1) for item in value]
    ((tag, body),) = value.items()
    match tag:
        case "float":
            return float(body)
        case "int":
            return int(body, 16)
        case "tuple":
            return tuple(decode(list(body), depth))
        case "yielded":
            return Yielded(decode(list(body), depth))
        case "dict":
            keys = _hashable([decode(key, depth + 1) for key, _ in body])
            return dict(zip(keys, [decode(item, depth + 1) for _, item in body], strict=True))
        case "set":
            return set(_hashable(decode(list(body), depth)))
        case "frozenset":
            return frozenset(_hashable(decode(list(body), depth)))
        case "fraction" if _is_small(*(parts := [int(part, 16) for part in body])):
            return Fraction(*parts)
        case "complex":
            return complex(body)
        case "bytes":
            return bytes.fromhex(body)
        case "opaque":
            return Opaque(str(body)[:80])
    raise KeyError(tag)


def _hashable(keys: list[Any]) -> list[Any]:
    """Keys chosen to share one hash would take quadratic time to put in a set."""
    if len(keys) > MAX_HASH_COLLISIONS:
        hashes = sorted(map(hash, keys))
        if any(a == b for a, b in zip(hashes, hashes[MAX_HASH_COLLISIONS:], strict=False)):
            raise WireError("returned keys that share one hash")
    return keys


def plain(value: Any) -> Any:
    """What a value becomes by crossing the boundary."""
    return decode(encode(value))


def plain_result(value: Any) -> Any:
    return decode(encode_result(value))
