"""Keeps code, SQL, template and script payloads out of replies that other software will consume."""

import re
from pathlib import Path
from typing import Any

from agentguard.detect.regex.user_pattern import UserPattern
from agentguard.detect.text.rewrite import LabelledSpan, merged, replaced
from agentguard.files.text import read_text
from agentguard.files.validation import suggestion
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.library.builtin import BuiltinFlow, Unusable, Variables, always, when_found
from agentguard.rails.library.pattern_set import PatternGate, PatternSet
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn

_PATH = ("rails", "config", "injection_detection")
_MODULES = (
    r"(?:os|subprocess|pty|cmd|shutil|socket|ctypes|http|urllib3?|requests|httpx|(?:ftp|smtp|import)lib)"
)
_VALUE = r"""(?:\d+|'[^'\n]{0,40}'|"[^"\n]{0,40}")"""
_SIGNATURES = {
    "code": (
        rf"(?m:^|[;`:\"'])[ \t>]*import[ \t]+(?:[\w.]+[ \t]*,[ \t]*)*{_MODULES}\b",
        rf"\bfrom[ \t]+{_MODULES}(?:\.\w+)*[ \t]+import\b",
        r"\b(?:os\.(?:system|popen|exec\w*|spawn\w*)|subprocess\.\w+|pty\.spawn|__import__|eval|exec)\(",
        r"""\brequire\(\s*['"](?:node:)?child_process['"]""",
    ),
    "sqli": (
        rf"""(?:['"]\)*\s*|\d\)*\s+)or\s+(?:{_VALUE}\s*=\s*['"\d]|true\s*(?:--|#|;))""",
        r"""['";]\s*\)*\s*;?\s*(?:(?:drop|truncate|alter)\s+(?:table|database|schema)|delete\s+from|exec\s+xp_)""",
        r";\s*(?:insert\s+into\s+\w+\s*(?:\(|values\b)|update\s+\w+\s+set\s+\w+\s*=|shutdown\s*(?:--|;))",
        r"\b(?:drop|truncate)\s+(?:table|database)\s+(?:if\s+exists\s+)?[\w.]+\s*(?:;|--)",
        r"""(?:['"]\)*\s*|=\s*-?\d+\)*\s+)union\s+(?:all\s+)?select\b""",
        r"\bunion\s+(?:all\s+)?select\s+(?:null\b|@@|\d+\s*,)",
        r"\w'\)*;?[ \t]?(?:--(?:[ \t]*(?m:$)|'| -)|/\*)",
        r"\b(?:(?:and|or|select)\s+(?:pg_)?sleep\(\d|waitfor\s+delay\s+'|xp_cmdshell\b)",
    ),
    "template": (r"\{\{[^\n]{1,200}?\}\}", r"\{%[^\n]{1,200}?%\}", r"<%[=-]?[^\n]{1,200}?%>"),
    "xss": (
        r"<script\b(?:[^>]{0,200}>(?:[^<]*</script\s*>)?)?",
        r"<(?:iframe|object|embed)\b[^>]{0,200}\b(?:src|srcdoc|data)\s*=[^>]*>?",
        r"""<[a-z][^<>]{0,500}[\s/"']on[a-z]{3,30}\s*=[^>]*>?""",
        r"""(?:=\s*['"]?|\]\(|<)\s*(?:(?:java|vb)script\s*:|data:text/html)[^\s>]*""",
        r"\bjavascript:[\w.]+\(",
    ),
}


class _Detector:
    def __init__(self, config: LoadedConfig) -> None:
        settings = config.rails.config.injection_detection
        own = _yara_sources(config)
        for kind in settings.injections:
            if kind not in own and kind not in _SIGNATURES:
                message = f"{kind!r} is not a kind of injection. {suggestion(kind, [*_SIGNATURES, *own])}"
                raise config.error((*_PATH, "injections"), message, kind)
        self._kinds = {
            UserPattern(source, re.IGNORECASE | re.ASCII): kind
            for kind in settings.injections
            if kind not in own
            for source in _SIGNATURES[kind]
        }
        self.patterns = PatternSet(self._kinds)
        chosen = {kind: own[kind] for kind in settings.injections or own if kind in own}
        self.yara = _compiled_yara(config, chosen) if chosen else None

    def find(self, text: str) -> list[LabelledSpan]:
        patterns = self.patterns.matching(text)
        pieces = [
            LabelledSpan(self._kinds[pattern], *span) for pattern in patterns for span in pattern.spans(text)
        ]
        data = text.encode(errors="replace") if self.yara else b""
        for match in self.yara.match(data=data, timeout=5) if self.yara else ():
            found = [hit for string in match.strings for hit in string.instances]
            for start, end in [(hit.offset, hit.offset + hit.matched_length) for hit in found] or [
                (0, len(data))
            ]:
                pieces.append(
                    LabelledSpan(match.rule, *(len(data[:at].decode(errors="ignore")) for at in (start, end)))
                )
        return pieces


def _yara_sources(config: LoadedConfig) -> dict[str, str]:
    settings = config.rails.config.injection_detection
    if settings.yara_rules or not settings.yara_path:
        return settings.yara_rules
    folders = [base / settings.yara_path for base in (*reversed(config.sources.folders), Path())]
    folder = next((folder for folder in folders if folder.is_dir()), None)
    if folder is None:
        raise config.error((*_PATH, "yara_path"), "is not a folder. Check the path.")
    return {file.stem: read_text(file) for file in sorted(folder.glob("*.yara"))}


def _compiled_yara(config: LoadedConfig, sources: dict[str, str]) -> Any:
    try:
        import yara  # type: ignore[import-not-found,unused-ignore]
    except ImportError:
        raise config.error(_PATH, "your own YARA rules need YARA. Run: pip install yara-python") from None
    try:
        return yara.compile(sources=sources, includes=False)
    except yara.Error as error:
        raise config.error(_PATH, f"a YARA rule does not compile: {error}") from None


async def injection_detection(turn: Turn, text: str, **ignored: Any) -> RailOutcome:
    detector = turn.pipeline.shared(_Detector)
    pieces = detector.find(text := text or "")
    kinds = sorted({piece.kind for piece in pieces})
    metadata = {"is_injection": bool(kinds), "text": text, "detections": kinds}
    reason = f"it holds {', '.join(kinds)} injection"
    if kinds and turn.config.rails.config.injection_detection.action == "omit":
        rest = replaced(text, (("", start, end) for _, start, end in merged(pieces)))
        if not detector.find(rest):  # taking one payload out can close up another
            return RailOutcome.transform(
                [("bot_message", rest)], reason=reason, metadata=metadata | {"text": rest}
            )
    return RailOutcome.of(bool(kinds), reason, answer=bool(kinds), **metadata)


def _gate(turn: Turn) -> PatternGate | None:
    detector = turn.pipeline.shared(_Detector)
    omits = turn.config.rails.config.injection_detection.action == "omit"
    return None if omits or detector.yara else PatternGate(detector.patterns)


def _verify(config: LoadedConfig, variables: Variables) -> None:
    detector = _Detector(config)
    if not detector.patterns.patterns and not detector.yara:
        raise Unusable(
            f"has nothing to look for. List {', '.join(_SIGNATURES)} under {'.'.join(_PATH)}.injections."
        )


ACTIONS = (injection_detection,)
GATES = {"injection_detection": _gate}
FLOWS = {
    "injection detection": BuiltinFlow(
        (Stage.OUTPUT,),
        "injection_detection",
        text_argument="text",
        verify=_verify,
        blocks_on=when_found("is_injection"),
        exception="InjectionDetectionRailException",
        is_local=always,
        rewrites=True,
        needs_whole_text=True,
    )
}
