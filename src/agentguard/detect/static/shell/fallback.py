"""Reads text that the grammar rejects as plain pipelines, so that a syntax error hides nothing."""

import re
from collections.abc import Iterator

from agentguard.detect.static.hazards import names
from agentguard.detect.static.shell.simple import WORD, Redirect, run_simple
from agentguard.detect.static.shell.words import Expander
from agentguard.models import Span

_TOKEN = re.compile(
    rf"(?P<comment>#[^\n]*)|(?P<redirect>(?:\d{{0,4}}|&)(?:<<[<-]?|<>|>>|>\||[<>]&?)(?!\())|\\\n"
    rf"|(?P<word>{WORD.pattern})|(?P<end>\|\||\|&?|[;&\n()])",
    re.DOTALL,
)
_KEYWORDS = names("if then else elif fi do done while until esac { } !")


def run(expander: Expander, start: int, end: int, stdin: str) -> str:
    outputs, piped = [], stdin
    for words, redirects, ending in _commands(expander, start, end):
        if words and expander.script is expander.shell.top:
            expander.shell.host.span = (words[0][0], words[-1][1])
        output = run_simple(expander, words, redirects, piped) if words or redirects else piped
        if ending in ("|", "|&"):
            piped = output
        elif words or redirects:
            piped = stdin
            outputs.append(output)
    return "".join(outputs)


def _commands(
    expander: Expander, position: int, end: int
) -> Iterator[tuple[list[Span], list[Redirect], str]]:
    text = expander.text
    words: list[Span] = []
    redirects: list[Redirect] = []
    operator, resume = "", 0
    while token := _TOKEN.search(text, position, end):
        expander.shell.host.spend(token.end() - position)
        position = token.end()
        if token.lastgroup == "redirect":
            operator = token[0]
        elif token.lastgroup == "end":
            yield words, redirects, token[0]
            words, redirects, operator = [], [], ""
            position = max(position, resume) if token[0] == "\n" else position
        elif token.lastgroup == "word" and operator in ("<<", "<<-"):
            document, resume = _heredoc(expander, token, resume)
            redirects.append(document)
            operator = ""
        elif token.lastgroup == "word" and operator:
            redirects.append(Redirect(operator, *token.span()))
            operator = ""
        elif token.lastgroup == "word" and (words or token[0] not in _KEYWORDS):
            words.append(token.span())
    yield words, redirects, ""


def _heredoc(expander: Expander, delimiter: re.Match[str], earliest: int) -> tuple[Redirect, int]:
    """The document, and where commands resume. One that never ends is read as commands too."""
    text = expander.text
    name = re.sub(r"""['"\\]""", "", delimiter[0])
    start = max(earliest, text.find("\n", delimiter.end()) + 1 or len(text))
    closing = re.compile(rf"^\t*{re.escape(name)}\r?$", re.MULTILINE).search(text, start)
    body = Redirect("<<" if name == delimiter[0] else "<<'", start, closing.start() if closing else len(text))
    expander.shell.host.spend(body.end - start)
    return body, closing.end() + 1 if closing else earliest
