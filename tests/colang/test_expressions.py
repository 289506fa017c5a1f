import pickle
import sys
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentguard.colang.diagnostics import ColangError, ColangRuntimeError, ColangSyntaxError, SourcePosition
from agentguard.colang.expressions import compile_expression

VARIABLES = {
    "n": 7,
    "name": "Ada",
    "order": {"items": ["lamp", "rug"], "to": {"city": "Oslo"}, "_id": 3},
    "user": SimpleNamespace(age=36, module=sys, kind=int, save=print),
    "day": date(2026, 1, 2),
    "path": Path("notes.txt"),
    "numbers": (n for n in range(3)),
}


def evaluate(text):
    return compile_expression(text).evaluate(VARIABLES)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$n * 2 + 1", 15),
        ("$n // 2, $n % 2, $n / 2, -$n ** 2", (3, 1, 3.5, -49)),
        ("1 < $n <= 7 != 8", True),
        ("$n & 2, $n | 8, $n ^ 1, $n << 1, $n >> 1, ~$n", (2, 15, 6, 14, 3, -8)),
        ("1 < $n < 5", False),
        ("$unset", None),
        ("$unset is None and not $unset", True),
        ("$unset or 'other'", "other"),
        ("$unset and $unset.field", None),
        ("$order.to.city", "Oslo"),
        ("$order.absent", None),
        ("$order.items", ["lamp", "rug"]),
        ("$order.to.items()", [("city", "Oslo")]),
        ("$order['_id']", 3),
        ("$order.get('absent', 1)", 1),
        ("$user.age", 36),
        ("$day.year, $day.isoformat()", (2026, "2026-01-02")),
        ("len($order.items)", 2),
        ("$name.lower().startswith('a')", True),
        ("$name[::-1]", "adA"),
        ("'costs $n' + \"$name\"", "costs $n$name"),
        (r"'\d'", "\\d"),
        ("'yes' if 'rug' in $order.items else 'no'", "yes"),
        ("[x.upper() for x in $order.items if x != 'rug']", ["LAMP"]),
        ("any(word in $name for word in ['x', 'da'])", True),
        ("{'a': [1, {2}]}", {"a": [1, {2}]}),
        ("'%s pays %.2f, 5%% (net)' % ($name, $n)", "Ada pays 7.00, 5% (net)"),
        ("[true, false, null]", [True, False, None]),
        ("sum(range(4)), round(2.55, 1), sorted([2, 1], reverse=True)", (6, 2.5, [2, 1])),
    ],
)
def test_values(text, expected):
    assert evaluate(text) == expected


def test_functions_are_pluggable():
    assert compile_expression("twice($n)", functions={"twice": lambda n: 2 * n}).evaluate(VARIABLES) == 14
    with pytest.raises(ColangSyntaxError, match="no function len"):
        compile_expression("len($name)", functions={})


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "open('notes.txt')",
        "eval('1')",
        "getattr($name, 'upper')",
        "$name.__class__",
        "$name._\uff3fclass__",
        "().__class__.__bases__",
        "$name.__len__()",
        "f'{$name}'",
        "(lambda: 1)()",
        "(x := 1)",
        "$user()",
        "$order['save']()",
        "sorted([1], key=$user)",
        "len(*$order.items)",
        "{**$order}",
        "1 @ 2",
        "b'bytes'",
        "len",
    ],
)
def test_code_is_refused_when_it_is_read(text):
    with pytest.raises(ColangSyntaxError):
        compile_expression(text)


@pytest.mark.parametrize(
    "text",
    [
        "'{0.__class__}'.format($name)",
        "'{a}'.format_map($order)",
        "$name.format",
        "'%*d' % (10 ** 10, 1)",
        "'%(to)s' % $order",
        "$name.encode()",
        "$numbers.gi_frame",
        "$user.module",
        "$user.kind",
        "$user.save",
        "$user.save('x')",
        "$path.read_text()",
        "$day.strftime('%Y')",
        "$order.items.append(1)",
        "$order.clear()",
    ],
)
def test_only_data_can_be_reached(text):
    with pytest.raises(ColangRuntimeError, match="cannot evaluate"):
        evaluate(text)


@pytest.mark.parametrize(
    "text",
    [
        "9 ** 9 ** 9",
        "1 << 10 ** 10",
        "2 ** 4000 * 2 ** 4000",
        "round(1, -10 ** 9)",
        "'a' * 10 ** 10",
        "[[0] * 10000] * 10000",
        "range(10 ** 10)",
        "'a'.zfill(10 ** 10)",
        "'a'.center(10 ** 10, '-')",
        "'%09999999999d' % 1",
        "'%.99999999f' % 1",
        "('a' * 100000).replace('a', 'b' * 100000)",
        "('a' * 100000).join('b' * 100000)",
        "[[y for y in range(2000) if y < 0] for x in range(2000)]",
    ],
)
def test_work_is_bounded(text):
    with pytest.raises(ColangRuntimeError, match=r"too much data|over the limit"):
        evaluate(text)


def test_a_value_cannot_double_for_ever():
    doubling, variables = compile_expression("[$v, $v]"), {"v": "x" * 1000}
    with pytest.raises(ColangRuntimeError, match="too much data"):
        for _ in range(40):
            variables["v"] = doubling.evaluate(variables)


@pytest.mark.parametrize(
    "text", ["-" * 200 + "1", "(" * 5000 + ")" * 5000, "1+" * 20000 + "1", "1" * 200_000]
)
def test_size_is_bounded(text):
    with pytest.raises(ColangSyntaxError):
        compile_expression(text)


def test_an_error_has_a_place_and_a_suggestion():
    with pytest.raises(ColangSyntaxError) as caught:
        compile_expression("$é + lenght($x)", SourcePosition("main.co", 4, 6))
    assert str(caught.value) == "main.co:4:11: there is no function lenght(). Did you mean 'len'?"
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("text", ["int($name)", "$order[$name]"])
def test_an_error_does_not_quote_a_value(text):
    with pytest.raises(ColangRuntimeError) as caught:
        evaluate(text)
    assert "Ada" not in str(caught.value)


PIECES = (
    "$n $name $order . items to [ ] ( ) { } , : + * ** % - not in if else for x 0 2 'a' len str max get join"
)


@given(st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=7).map(" ".join))
def test_any_text_gives_a_value_or_a_colang_error(text):
    try:
        value = evaluate(text)
    except ColangError as error:
        assert error.message
    else:
        assert not callable(value)
