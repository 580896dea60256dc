"""Plain data survives the wire, and nothing else that arrives can do harm."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.sandbox import wire
from grader.sandbox.statements import statements

atoms = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text()
    | st.binary()
    | st.fractions()
)
values = st.recursive(
    atoms,
    lambda inner: (
        st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(atoms, inner) | st.sets(atoms)
    ),
    max_leaves=12,
)
TAGS = st.sampled_from(
    ["float", "int", "tuple", "dict", "set", "frozenset", "fraction", "complex", "bytes", "opaque", "x"]
)
json = st.recursive(
    st.none() | st.integers() | st.sampled_from(["0x1", "0", "inf", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TAGS, inner, max_size=2),
    max_leaves=8,
)


def received(encoded):
    return wire.read_reply(wire.frame(wire.Called(encoded))[wire.HEADER :], 8).value


@given(values)
def test_values_arrive_as_they_left(value):
    arrived = received(wire.encode(value))
    assert (type(arrived), arrived) == (type(value), value)


@given(json)
def test_any_message_is_plain_data_or_refused(encoded):
    try:
        value = received(encoded)
    except wire.WireError:
        return
    assert repr(wire.plain(value)) == repr(value)


@pytest.mark.parametrize(
    "body",
    [
        b"[" * 100_000 + b"]" * 100_000,
        b"[" * 200 + b"]" * 200,
        b"[" + b"[]," * 1_000_000 + b"[]]",
        b'{"set": [%s]}' % b",".join(b'{"int": "%x"}' % (n * (2**61 - 1)) for n in range(50_000)),
        b'{"fraction": ["%s", "3"]}' % (b"f" * 100_000),
    ],
    ids=["very deep", "deep", "many lists", "one hash", "huge fraction"],
)
def test_costly_messages_are_refused(body):
    with pytest.raises(wire.WireError):
        wire.read_reply(b'["called", %s]' % body, 8)


@given(st.text("()[]'\":=\\# \tx1if", max_size=12))
def test_a_mangled_function_never_takes_its_neighbours(line):
    source = f"def a():\n    return [\n1]\n\ndef b():\n    {line}\n\ndef c():\n    '''\nmargin\n'''\n"
    good = {s.defines for s in statements(source, "f.py") if not isinstance(s.code, SyntaxError)}
    assert good >= {"a", "c"}
