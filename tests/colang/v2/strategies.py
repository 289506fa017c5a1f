"""Hypothesis strategies: text that is nearly Colang, and programs that load."""

from hypothesis import strategies as st

from tests.colang.v2 import player

EVENTS = ["A", "B", "C"]
_FLOWS = ["one", "two", "three"]
_PIECES = [
    *("flow", "main", "import", "core", "match", "send", "start", "await", "activate", "deactivate", "stop"),
    *("when", "or", "and", "as", "else", "elif", "if", "while", "break", "return", "abort", "global"),
    *("@", "@loop", "@meta", "priority", "log", "->", "...", "=", "+=", ":", ",", ".", "-", "#", "\\"),
    *("(", ")", "[", "]", "{", "}", '"', "'", '"""', '"{$x}"', '"{', '"\\N{', '"\\x', "$", "$x", "1", "1e"),
    *("Ping", "PingAction", ".Finished", ".append(", "regex(", "\n", "\n  ", "\n    ", "\t", "\0", "\ud800"),
]
_LINES = [
    *("if $x", "elif $x", "else", "while $x", "when A()", "or when b", "orwhen b", "break", "continue"),
    *("# note", "...", "$x = b 1 +", "$x = b -len($x) ** 2", "or b", "return", "match A() as $x"),
]
_pieces = st.lists(st.sampled_from(_PIECES), max_size=14)


@st.composite
def _edited(draw):
    text = draw(st.sampled_from([case.colang for case in player.cases()]))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + "".join(draw(_pieces)[:2]) + text[start + draw(st.integers(0, 8)) :]
    return text


texts = st.one_of(
    st.text(),
    _pieces.map(" ".join),
    _pieces.map(lambda pieces: "flow main\n  " + " ".join(pieces)),
    _pieces.map(lambda pieces: "flow main\n  $x = " + "".join(pieces)),
    _edited(),
    st.lists(st.tuples(st.sampled_from(["\n  ", "\n    "]), st.sampled_from(_LINES)).map("".join)).map(
        lambda lines: "flow main" + "".join(lines)
    ),
)


def _filled(*templates):
    """E and F stand for events, and P and Q for flows."""
    events, flows = st.sampled_from(EVENTS), st.sampled_from(_FLOWS)
    return st.builds(
        lambda template, **names: template.format(**names).split("\n"),
        st.sampled_from(templates),
        E=events,
        F=events,
        P=flows,
        Q=flows,
        n=st.integers(0, 2),
    )


_simple = _filled(
    *("match {E}()", "match {E}(n={n}) as $event", "match {E}() or {F}(n={n})", "match {E}() and {F}()"),
    *("send Out(n={n})", "send Out(n={n}) or Other()", "send {E}()", "send Seen(all=$all, mine=$mine)"),
    *("start {P} $all as $ref", "await {P} [{n}]", "await {P} [] or {Q} $all", "await {P} [] and {Q} []"),
    *("activate {P} [{n}]", "deactivate {P}", 'send FinishFlow(flow_id="{P}")', "stop $ref", "abort"),
    *("start WorkAction(n={n}) as $ref", "await WorkAction(n={n})", "$mine = await DoubleAction(value={n})"),
    *("match $ref.Finished()", "match $ref.Failed() or {E}()", "send Status(is=$ref.status)", "return {n}"),
    *("($all.append({n}))", "($mine.append($event.n))", "$mine = [randint(9), 0.5, None]", "priority 0.5"),
    *("start_new_flow_instance:", 'match UnhandledEvent(event="{E}")', "match ColangError()"),
)
_headers = _filled(
    "when {E}()\nor when {P} []",
    "when {P} $all or WorkAction(n={n})\nelse",
    "if len($all) > {n}\nelse",
    "while len($all) < 2\n  ($all.append({n}))\nif True",
)


def _nested(bodies):
    def block(headers, first, second):
        indented = [[f"  {line}" for line in body] for body in (first, second)]
        return [headers[0], *indented[0], *headers[1:], *indented[1]]

    return _joined(st.one_of(_simple, st.builds(block, _headers, bodies, bodies)))


def _joined(statements):
    return st.lists(statements, min_size=1, max_size=4).map(
        lambda each: [line for lines in each for line in lines]
    )


@st.composite
def programs(draw):
    """Each flow but `main` waits first, so that calls in a circle do not end in a storm every time."""
    text = "flow main\n  global $all\n  $all = []\n  activate one $all and two []\n"
    for name in [None, *_FLOWS]:
        if name:
            text += draw(st.sampled_from(["", "", '@loop("side")\n', '@loop("NEW")\n']))
            text += f"flow {name} $mine\n  global $all\n  match {draw(st.sampled_from(EVENTS))}()\n"
        text += "".join(f"  {line}\n" for line in draw(_nested(_joined(_simple))))
        text += "" if name else "  match Never()\n"
    return text


steps = st.lists(
    st.sampled_from(
        [*(f'/ {name} {{"n": {n}}}' for name in EVENTS for n in (0, 1)), "! Finished WorkAction"]
    ),
    min_size=4,
    max_size=10,
)
