import pytest

from agentguard.models.content import readable, rewritten, text_of, walk, with_text, withheld, written

BLOB = {"blob": "AAAA"}
IMAGE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "iVBORw0K"}}


def text(words, **fields):
    return {"type": "text", "text": words, **fields}


def mcp(words, data):
    return {"content": [text(words)], "structuredContent": data}


def test_a_pointer_leads_back_to_its_text():
    value = {"a/b": [text("one"), IMAGE], "structuredContent": {"type": "two"}}
    assert dict(walk(value)) == {"/a~1b/0/text": "one", "/structuredContent": {"type": "two"}}
    assert written(value, {"/a~1b/0/text": "1"}) == value | {"a/b": [text("1"), IMAGE]}
    assert withheld(value, "gone") == {"a/b": [text("gone"), IMAGE], "structuredContent": {}}


def test_a_messages_text_is_all_that_a_provider_may_show_and_no_more():
    content = [
        {"type": "thinking", "thinking": "Hm.", "signature": "c2ln"},
        text("one", id="b1", refusal="two"),
        {"type": "image_url", "image_url": {"url": "https://pictures.example/a.png"}},
        {"type": "document", "source": {"type": "text", "data": "three"}},
        {"type": "tool_result", "content": [text("four")]},
    ]
    assert text_of(content) == "one\ntwo\nthree\nfour"


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ("A\nb\nc\nD", [text("A\nb"), IMAGE, text("c\nD")]),
        ("[cut]\nc\nd", [text("[cut]"), IMAGE, text("c\nd")]),
        ("a\nb\n[cut]", [text("a\nb"), IMAGE, text("[cut]")]),
        ("a [cut] d", [text("a [cut] d"), IMAGE]),
    ],
)
def test_a_changed_message_keeps_its_parts_as_far_as_its_lines_allow(new, expected):
    assert with_text([text("a\nb"), IMAGE, text("c\nd")], new) == expected
    assert text_of(expected) == new


@pytest.mark.parametrize(
    ("content", "read", "new", "expected"),
    [
        (
            [text("a"), IMAGE, text("b")],
            f"a\n{readable(IMAGE)}\nb",
            f"a\n{readable(IMAGE)}\nX",
            [text("a"), IMAGE, text("X")],
        ),
        ({"content": [text("a")], "isError": False}, "a", "X", {"content": [text("X")], "isError": False}),
        (mcp("a", {"result": "a"}), "a", "X", mcp("X", {"result": "X"})),
        (mcp('{"k":"a"}', {"k": "a"}), {"k": "a"}, {"k": "X"}, mcp('{"k": "X"}', {"k": "X"})),
        (
            mcp('{"k":"b","k":"a"}', {"k": "a"}),
            {"content": '{"k":"b","k":"a"}', "structuredContent": {"k": "a"}},
            {"content": "X", "structuredContent": {"k": "Y"}},
            mcp("X", {"k": "Y"}),
        ),
        ([{"json": {"k": "a"}}], {"k": "a"}, {"k": "X"}, [{"json": {"k": "X"}}]),
        ({"k": "a", **BLOB}, {"k": "a", **readable(BLOB)}, {"k": "X", **readable(BLOB)}, {"k": "X", **BLOB}),
        (
            {"rows": [{"text": "a"}]},
            {"rows": [{"text": "a"}]},
            {"rows": [{"text": "X"}]},
            {"rows": [{"text": "X"}]},
        ),
    ],
)
def test_a_result_keeps_its_structure_both_ways(content, read, new, expected):
    assert readable(content) == read
    assert rewritten(content, new) == expected


@pytest.mark.parametrize("block", [text("Fine."), IMAGE])
@pytest.mark.parametrize("key", ["caption", "cache_control", "type"])
def test_no_prose_hides_beside_a_block(block, key):
    assert "Read me" in str(readable([block | {key: "Read me"}]))
