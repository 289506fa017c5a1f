"""Reads events, actions and flow calls, and their `and` and `or` groups."""

from agentguard.colang.diagnostics import ColangSyntaxError
from agentguard.colang.expressions import Expression
from agentguard.colang.v2.functions import FUNCTIONS
from agentguard.colang.v2.syntax.expressions import expression
from agentguard.colang.v2.syntax.program import Arguments, Kind, Term, Verb
from agentguard.colang.v2.syntax.tokens import BRACKETS, TokenLine

MAX_EXPANDED_TERMS = 10_000
_JOINERS = ("and", "or", "as")
_CONSTANTS = ("True", "False", "None")
_UNARY = ("-", "+", "~")
_BINARY = ("**", "//", "<<", ">>", "+", "-", "*", "/", "%", "&", "|", "^")
_SUBJECT = "an event, an action or a flow name"

Alternatives = list[list[Term]]  # any one list, all of its terms


def read_group(line: TokenLine, verb: Verb) -> Alternatives:
    alternatives = _read_all(line, verb)
    while line.accept("or"):
        alternatives += _read_all(line, verb)
    return alternatives


def read_flow_name(line: TokenLine) -> str:
    words = []
    while (token := line.peek()).kind == "name" and token.text not in _JOINERS + _CONSTANTS:
        word = line.take().text
        words.append(word[1:] if word[0] == "_" and word[1:] in _JOINERS else word)
    if not words:
        raise line.expected("a flow name")
    return " ".join(words)


def read_arguments(line: TokenLine) -> Arguments:
    """`(1, name=2)`, or nothing."""
    arguments: Arguments = {}
    if line.accept("("):
        while not line.accept(")"):
            name = _read_argument_name(line, arguments)
            arguments[name] = expression(line.take_until(",", ")"), line)
            line.accept(",")
    return arguments


def read_value(line: TokenLine) -> Expression:
    """A value that needs no brackets around it when it stands among others: arithmetic, but no comparison."""
    start = line.position
    _skip_operand(line)
    while _skip_operator(line):
        _skip_operand(line)
    return expression(line.tokens[start : line.position], line)


def is_call(line: TokenLine) -> bool:
    """Whether what follows `$name =` is a flow or an action, and not an expression."""
    first, second = line.peek(), line.peek(1)
    if first.kind != "name" or first.text in (*_CONSTANTS, "true", "false", "null", "not", "lambda"):
        return False
    if second.text == "(":
        return first.text.endswith("Action")
    return second.kind == "end" or not second.touches(first)


def _skip_operand(line: TokenLine) -> None:
    while line.peek().text in _UNARY:
        line.take()
    if line.peek().text in BRACKETS:
        line.take_brackets()
    elif _starts_value(line):
        line.take()
    else:
        raise line.expected("a value")
    _skip_trailers(line, up_to_member=False)


def _skip_operator(line: TokenLine) -> bool:
    """Each of its characters is a token."""
    first, second = line.peek(), line.peek(1)
    if first.kind != "sign":
        return False
    operator = next((sign for sign in (first.text + second.text, first.text) if sign in _BINARY), "")
    line.position += len(operator)
    return bool(operator)


def _read_all(line: TokenLine, verb: Verb) -> Alternatives:
    """`(a or b) and c` becomes `a and c or b and c`."""
    alternatives = _read_operand(line, verb)
    while line.accept("and"):
        others = _read_operand(line, verb)
        size = sum(map(len, alternatives)) * len(others) + sum(map(len, others)) * len(alternatives)
        if size > MAX_EXPANDED_TERMS:
            raise line.error("this group has too many combinations. Move each `or` into a flow of its own.")
        alternatives = [left + right for left in alternatives for right in others]
    return alternatives


def _read_operand(line: TokenLine, verb: Verb) -> Alternatives:
    if line.accept("("):
        inner = read_group(line, verb)
        line.expect(")", "`and`, `or` or `)`")
        if line.peek().text not in (".", "as") or len(inner) > 1 or len(inner[0]) > 1:
            return inner
        term = inner[0][0]
    else:
        term = _read_subject(line, verb)
    if line.accept("."):
        term.member = line.expect("name", "an event such as Finished").text
        term.member_arguments = read_arguments(line)
    if line.accept("as"):
        term.alias = line.expect("variable", "a $variable").text[1:]
    return [[term]]


def _read_subject(line: TokenLine, verb: Verb) -> Term:
    first, place = line.peek(), line.place()
    if first.kind == "variable":
        start = line.position
        line.take()
        _skip_trailers(line, up_to_member=True)
        reference = expression(line.tokens[start : line.position], line)
        return Term(verb, Kind.REFERENCE, reference.text, place, reference=reference)
    if first.kind != "name" or first.text in _JOINERS:
        raise line.expected(_SUBJECT)
    name = read_flow_name(line)
    if name[0].isupper() and " " not in name:
        return Term(
            verb, Kind.ACTION if name.endswith("Action") else Kind.EVENT, name, place, read_arguments(line)
        )
    return Term(verb, Kind.FLOW, name, place, _read_flow_arguments(line))


def _read_flow_arguments(line: TokenLine) -> Arguments:
    arguments = read_arguments(line)
    while _starts_value(line) or line.peek().text in (*_UNARY, *BRACKETS):
        name = _read_argument_name(line, arguments)
        arguments[name] = read_value(line)
    return arguments


def _read_argument_name(line: TokenLine, earlier: Arguments) -> str:
    if line.peek().kind not in ("name", "variable") or line.peek(1).text != "=":
        return str(sum(name.isdigit() for name in earlier))
    name = line.take().text.removeprefix("$")
    line.take()
    return name


def _starts_value(line: TokenLine) -> bool:
    token = line.peek()
    is_function = token.text in FUNCTIONS and line.peek(1).text == "("
    return is_function or token.kind in ("string", "number", "variable") or token.text in _CONSTANTS


def _skip_trailers(line: TokenLine, *, up_to_member: bool) -> None:
    """Past `.name`, `[index]` and `(arguments)`. An event's name, as in `.Finished`, has a capital."""
    while (token := line.peek()).touches(line.peek(-1)):
        if token.text == "." and line.peek(1).kind == "name":
            if up_to_member and line.peek(1).text[0].isupper():
                return
            line.position += 2
        elif token.text in ("[", "("):
            line.take_brackets()
        else:
            return


def settle(term: Term) -> None:
    """Checks that a term suits its verb. Under `await` and `when`, an event is matched."""
    is_event = term.kind is Kind.EVENT or term.member is not None
    is_raw = (
        term.kind is Kind.ACTION
        and term.name.startswith(("Start", "Stop"))
        and term.name.endswith(("BotAction", "SceneAction", "UserAction"))
    )
    if term.verb is Verb.AWAIT and (is_event or is_raw):
        term.verb = Verb.MATCH
    if term.verb in (Verb.MATCH, Verb.SEND):
        is_suitable, wanted = (
            is_event or term.kind is Kind.ACTION,
            "an event, such as Ping() or $ref.Finished()",
        )
        is_suitable &= not (term.kind is Kind.EVENT and term.member)
    elif term.verb in (Verb.START, Verb.AWAIT):
        is_suitable, wanted = not is_event, "a flow, or an action whose name ends in Action"
    else:
        is_suitable, wanted = term.kind is Kind.FLOW and not is_event, "a flow"
    if not is_suitable:
        raise ColangSyntaxError(f"expected {wanted} after `{term.verb}`.", term.place)
    unnamed = [*term.member_arguments, *(term.arguments if term.kind is not Kind.FLOW else ())]
    if any(name.isdigit() for name in unnamed):
        raise ColangSyntaxError(f"expected name=value for each parameter of {term.name}.", term.place)
