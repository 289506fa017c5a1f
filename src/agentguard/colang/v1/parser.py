"""Reads the definitions of a Colang 1.0 file."""

import re
import textwrap

from xxhash import xxh64_hexdigest

from agentguard.colang.v1.flow_parser import FlowParser
from agentguard.colang.v1.intents import add_samples
from agentguard.colang.v1.lines import SourceLine, read_blocks
from agentguard.colang.v1.program import Flow, Program
from agentguard.files.validation import suggestion

_KINDS = ("user", "bot", "flow", "subflow")
_MODIFIERS = ("extension", "parallel")


def parse(text: str, source: str | None = None) -> Program:
    """Raises ColangSyntaxError at the first mistake."""
    rows = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))
    program = Program()
    for block in read_blocks(rows, source):
        modifiers, kind, name = _heading(block)
        if kind in ("user", "bot"):
            if not name:
                raise block.error(f"the intent has no name. Write, say: define {kind} express greeting")
            add_samples(
                program.user_messages if kind == "user" else program.bot_messages, name, block.children
            )
            continue
        flow_text = textwrap.dedent("\n".join(rows[(block.place.line or 1) - 1 : block.last_line]))
        if name in program.flows:
            first = program.flows[name].place.line
            raise block.error(f"the flow {name!r} is already defined on line {first}. Rename one of them.")
        if not block.children:
            raise block.error("the flow has no steps. Indent them under this line.")
        flow = Flow(
            # Named after its text, so that a saved conversation finds it again.
            name or f"anonymous-{xxh64_hexdigest(flow_text.encode(errors='replace'))}",
            place=block.place,
            text=flow_text,
            is_subflow=kind == "subflow",
            is_extension="extension" in modifiers,
            is_parallel="parallel" in modifiers,
        )
        FlowParser(flow, program).read(block.children)
        program.flows[flow.name] = flow
    return program


def _heading(block: SourceLine) -> tuple[list[str], str, str]:
    keyword, *words = block.text.removesuffix(":").split() or [""]
    if keyword in ("flow", "import") or keyword.startswith("@"):
        raise block.error('this looks like Colang 2. Set colang_version: "2.x", or begin with "define".')
    if keyword != "define":
        raise block.error(
            f"{keyword[:40]!r} is outside any definition. "
            'Begin with "define user", "define bot" or "define flow", and indent what belongs to it.'
        )
    modifiers = []
    while words and words[0] in _MODIFIERS:
        modifiers.append(words.pop(0))
    kind = words[0] if words else ""
    if kind not in _KINDS:
        raise block.error(f"cannot define {kind[:40]!r}. {suggestion(kind, _KINDS + _MODIFIERS)}")
    return modifiers, kind, " ".join(words[1:])
