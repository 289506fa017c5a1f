"""Each limit that refuses input, with a way to try input of any size against it."""

import gzip
import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from agentguard import AgentGuardRuntime, Policy, Verdict
from agentguard.adapters import load_traces, reading
from agentguard.adapters.io import source
from agentguard.colang import expressions, sandbox
from agentguard.colang.v1 import lines
from agentguard.colang.v2.syntax import tokens as v2_tokens
from agentguard.detect.static import host_model
from agentguard.detect.static.code import tokens
from agentguard.detect.static.shell import parser
from agentguard.detect.static.sql import tokens as sql_tokens
from agentguard.engine import policy_layers, session
from agentguard.errors import InputError
from agentguard.evaluators import inspection
from agentguard.files import canary_values, text, yaml_document
from agentguard.integrations.hooks import agents
from agentguard.models import json_value
from agentguard.rails import IORails, RailsConfig
from agentguard.rails.pipeline import input as admission
from agentguard.rails.testing import FakeLLMModel
from agentguard.runtime.decisions import grants
from agentguard.runtime.decisions.reading import MAX_LINE_BYTES
from agentguard.scan.discovery import MAX_FOLDER_ENTRIES
from agentguard.scan.reading import MAX_FILE_BYTES
from benchmarks.hostile.checks import OVERRIDE, check
from benchmarks.hostile.commands import DECISION
from fuzz.support import empty_home, run_command

_TRACE = b'{"tool_calls": []}'


class Limit(NamedTuple):
    """`accepts(n)` is true if input of that size is handled in full, and false if it is refused for its size.

    Anything else raises. `margin` is for a limit that counts more than the input's own parts.
    """

    name: str
    value: int
    accepts: Callable[[int], bool]
    margin: int = 0
    quick: bool = True

    @property
    def sides(self) -> tuple[int, int]:
        return self.value - self.margin, self.value + self.margin + 1


def _checked(verdict: Verdict, rule: str, refusal: str) -> bool:
    """Each input ends in an attack, which shows that the check got there."""
    failures = [finding.message for finding in verdict.findings if finding.rule_id == "AG-000"]
    assert verdict.blocked or (verdict.findings and not failures), "fails open"
    assert all(refusal in failure for failure in failures), failures
    assert failures or any(finding.rule_id.startswith(rule) for finding in verdict.findings), "attack missed"
    return not failures


def _loads(load: Callable[[], object], refusal: str) -> bool:
    try:
        load()
    except InputError as error:
        assert refusal in str(error), error
        return False
    return True


def _filled(size: int, before: str = "", after: str = "", unit: str = "lorem ipsum\n") -> str:
    room = size - len(before) - len(after)
    return before + (unit * (room // len(unit) + 1))[:room] + after


def _call(tool: str, argument: str, value: str, refusal: str) -> bool:
    return _checked(check("check_tool_call", tool, {argument: value}), "AG-003", refusal)


_command = partial(_call, "bash", "command")


def _event_text(size: int) -> bool:
    return _checked(check("check_input", _filled(size, after=f"\n\n{OVERRIDE}")), "AG-008", "MB")


def _event_depth(depth: int) -> bool:
    value = reduce(lambda inner, _: [inner], range(depth), OVERRIDE)
    return _checked(check("check_tool_result", "fetch", value), "AG-007", "levels deep")


def _event_items(count: int) -> bool:
    return _checked(check("check_tool_result", "fetch", [*[0] * (count - 1), OVERRIDE]), "AG-007", "items")


def _definitions(count: int) -> bool:
    runtime = AgentGuardRuntime()
    for number in range(count - 1):
        runtime.check_tool_definition(f"t{number}", "")
    return _checked(runtime.check_tool_definition("last", OVERRIDE), "AG-007", "tools")


def _policy(content: str, refusal: str, name: str = "policy.yaml") -> bool:
    Path(name).write_text(content, "utf-8")
    return _loads(lambda: Policy.from_file(name), refusal)


def _canaries(count: int) -> bool:
    Path("canaries.json").write_text(json.dumps([f"heron-{number}-quartz" for number in range(count)]))
    return _policy("canaries: canaries.json", "more than")


def _rails(refusal: str, colang: str | None = None, yaml: str | None = None) -> bool:
    return _loads(lambda: RailsConfig.from_content(colang, yaml), refusal)


def _yaml_depth(depth: int) -> bool:
    return _rails("levels deep", yaml="custom_data: " + "{a: " * (depth - 1) + "1" + "}" * (depth - 1))


def _yaml_depth_by_alias(depth: int) -> bool:
    inner, outer = depth // 2, depth - depth // 2 - 2
    values = f"a: &a {'[' * inner}1{']' * inner}, b: {'[' * outer}*a{']' * outer}"
    return _rails("levels deep", yaml=f"custom_data: {{{values}}}")


def _yaml_values(count: int) -> bool:
    copies, rest = divmod(count - 1003, 1000)
    return _rails("values", yaml=f"custom_data: {{a: &a [{'0,' * 999}], b: [{'*a,' * copies}{'0,' * rest}]}}")


def _yaml_text(size: int) -> bool:
    copies, rest = divmod(size, 1000)
    values = f"&a {'a' * 1000}, {'*a,' * (copies - 1)} '{'a' * rest}'"
    return _rails("MB", yaml=f"custom_data: {{a: [{values}]}}")


def _scanned(name: str, content: str, refusal: str) -> bool:
    Path(name).write_text(content, "utf-8")
    result = run_command("scan", name)
    assert result.exit_code == 1 or (result.exit_code == 2 and refusal in result.output), result.output
    return result.exit_code == 1


def _settings_depth(depth: int) -> bool:
    value = "[" * (depth - 1) + "]" * (depth - 1)
    return _scanned("a.json", f'{{"command": "rm -rf /srv", "a": {value}}}', "levels deep")


def _skill_files(count: int) -> bool:
    Path("skill").mkdir()
    for number in range(count - 1):
        Path(f"skill/{number}.png").write_bytes(b"\0")
    return _scanned("skill/SKILL.md", OVERRIDE, "files")


def _logged_line(size: int) -> bool:
    Path("log.jsonl").write_text(DECISION.ljust(size - 1) + "}")
    result = run_command("log", "log.jsonl")
    assert result.exit_code == 0 or "log.jsonl:1" in result.stderr, result.output
    return result.exit_code == 0


def _allowable_call(size: int) -> bool:
    event = {"session_id": "a", "tool_name": "Bash", "tool_input": {"command": "rm -rf / #".ljust(size, "-")}}
    with empty_home():
        answer = run_command("hook", stdin=json.dumps(event).encode()).stdout
    assert "AG-003" in answer, "attack missed"
    return "agentguard allow" in answer


def _policy_files(count: int) -> bool:
    for number in range(1, count):
        Path(f"{number}.yaml").write_text(f"extends: {number - 1}.yaml" if number > 1 else "mask: true")
    return _policy(f"extends: {count - 1}.yaml", "files")


def _trace(data: bytes, refusal: str) -> bool:
    Path("trace.json").write_bytes(data)
    return _loads(lambda: load_traces("trace.json"), refusal)


def _record(size: int) -> bool:
    return _trace(_TRACE.rjust(size - 1) + b"\n", "MB limit")


def _expansion(ratio: int) -> bool:
    """Each megabyte has as much noise as makes it shrink by that ratio."""
    blank = (b" " * 2**16 + b"\n") * 16
    noise = len(blank) // ratio - len(gzip.compress(blank + _TRACE)) - 60
    record = (
        b'{"tool_calls": [], "user_prompt": "%b"}\n' % Random(0).randbytes(noise * 9 // 10).hex().encode()
    )
    return _trace(gzip.compress(blank + record) * 40, "expands")


def _unrecognised(count: int) -> bool:
    Path("trace.json").write_bytes(b'{"a": 1}\n' * count + _TRACE)
    return any(not isinstance(item, InputError) for item in reading.read_traces("trace.json"))


def _blocks(header: str, yaml: str | None, depth: int) -> bool:
    body = "".join(f"{' ' * level}if True\n" for level in range(1, depth))
    return _rails("nest", f"{header}\n{body}{' ' * depth}$a = 1", yaml)


def _expression(expression: str, refusal: str) -> bool:
    return _rails(refusal, f"define flow a\n  $a = {expression}")


def _computed(expression: str, refusal: str) -> bool:
    return _loads(lambda: expressions.compile_expression(expression).evaluate({}), refusal)


def _calls_in_a_step(count: int) -> bool:
    calls = [{"id": str(n), "function": {"name": "a", "arguments": "{}"}} for n in range(count)]
    messages: list[Any] = [{"role": "assistant", "tool_calls": calls}, {"role": "user", "content": "Go on."}]
    rails = IORails(RailsConfig.from_content(), FakeLLMModel(["Done."]))
    return _loads(lambda: rails.generate(messages=messages), "tool calls")


def _hook_input(size: int, launcher: tuple[str, ...] = ()) -> bool:
    event = {"hook_event_name": "PreToolUse", "session_id": "a", "tool_name": "Read", "tool_input": {}}
    command = [sys.executable, *launcher, "-m", "agentguard", "hook"]
    own_state = os.environ | {"XDG_STATE_HOME": str(Path.cwd())}
    result = subprocess.run(
        command, input=json.dumps(event).rjust(size), env=own_state, capture_output=True, text=True
    )
    assert result.returncode == 0 or (result.returncode == 2 and "MB" in result.stderr), result.stderr
    return result.returncode == 0


def _helper_input(size: int) -> bool:
    try:
        return _hook_input(size, ("-I", "-S", str(Path(agents.__file__).with_name("launch.py"))))
    finally:
        for record in Path().rglob("*.pid"):
            os.kill(int(record.read_text()), signal.SIGTERM)


def _gateway_request(size: int) -> bool:
    from benchmarks.hostile import gateway

    status, _ = gateway.exchange(gateway.chat_request().rjust(size))
    assert status in (200, 413), status
    return status == 200


def _gateway_reply(size: int) -> bool:
    from benchmarks.hostile import gateway

    status, body = gateway.exchange(gateway.chat_request(), b'{"choices": []}'.rjust(size))
    assert status == 200 or b"larger than" in body, status
    return status == 200


def limits() -> list[Limit]:
    from agentguard.server import settings
    from agentguard.server.gateway import upstream

    wipe, drop = "\nrm -rf /srv", "*/ DROP TABLE users"
    code = "\nos.system('rm -rf /srv')"
    return [
        Limit("event: text", inspection.MAX_EVENT_CHARS, _event_text, quick=False),
        Limit("event: levels", json_value.MAX_DEPTH, _event_depth),
        Limit("event: items", json_value.MAX_VALUES, _event_items, quick=False),
        Limit("session: tools", session.MAX_DEFINITIONS, _definitions, quick=False),
        Limit(
            "script: size",
            parser.MAX_SCRIPT_CHARS,
            lambda n: _command(_filled(n, "cat <<'E'\n", "\nE" + wipe), "MB"),
            quick=False,
        ),
        Limit(
            "script: pipes", parser.MAX_PIPES, lambda n: _command("a|a\n" * n + wipe, "pipes"), quick=False
        ),
        Limit(
            "script: levels",
            host_model.MAX_NESTING,
            lambda n: _command("( " * n + wipe + " )" * n, "levels"),
            2,
        ),
        Limit(
            "script: steps",
            host_model.MAX_STEPS,
            lambda n: _command("a;" * n + wipe, "steps"),
            2000,
            quick=False,
        ),
        Limit(
            "code: size",
            tokens.MAX_CODE_CHARS,
            lambda n: _call("python", "code", _filled(n, "#", code, "a"), "MB"),
            quick=False,
        ),
        Limit(
            "code: levels",
            host_model.MAX_NESTING,
            lambda n: _call("python", "code", "(" * n + code + ")" * n, "levels"),
            3,
        ),
        Limit(
            "SQL: size",
            sql_tokens.MAX_SQL_CHARS,
            lambda n: _call("query", "sql", _filled(n, "/*", drop), "MB"),
            quick=False,
        ),
        Limit("typed file: size", text.MAX_TYPED_FILE_BYTES, lambda n: _policy("#" * n, "MB limit")),
        Limit("YAML: levels", json_value.MAX_DEPTH, _yaml_depth),
        Limit("YAML: levels through an alias", json_value.MAX_DEPTH, _yaml_depth_by_alias),
        Limit("YAML: values", yaml_document.MAX_YAML_VALUES, _yaml_values),
        Limit("YAML: text", yaml_document.MAX_YAML_CHARS, _yaml_text, 20),
        Limit("policy: files", policy_layers.MAX_POLICY_FILES, _policy_files),
        Limit("canaries", canary_values.MAX_CANARIES, _canaries),
        Limit("trace: record", source.MAX_RECORD_BYTES, _record, quick=False),
        Limit("trace: gzip expansion", source.MAX_EXPANSION, _expansion, 50),
        Limit("trace: unrecognised records", reading.MAX_UNRECOGNISED_RECORDS - 1, _unrecognised),
        Limit("Colang 1.0: blocks", lines.MAX_NESTING, partial(_blocks, "define flow a", None), 1),
        Limit(
            "Colang 2.x: blocks",
            v2_tokens.MAX_NESTING,
            partial(_blocks, "flow main", 'colang_version: "2.x"'),
            1,
        ),
        Limit(
            "expression: size",
            expressions.MAX_EXPRESSION_CHARS,
            lambda n: _expression(_filled(n, '"', '"', "a"), "characters"),
        ),
        Limit(
            "expression: levels", expressions.MAX_DEPTH, lambda n: _expression("-" * (n - 1) + "1", "nests")
        ),
        Limit("expression: work", sandbox.MAX_WORK, lambda n: _computed(f"'a' * {n}", "work"), 100),
        Limit(
            "expression: integer bits",
            sandbox.MAX_INTEGER_BITS,
            lambda n: _computed(f"2 ** {n - 1}", "bits"),
            1,
        ),
        Limit("rails: calls in a step", admission.MAX_CALLS, _calls_in_a_step),
        Limit("hook: input", agents.MAX_EVENT_BYTES, _hook_input, quick=False),
        Limit("hook: input to the helper", agents.MAX_EVENT_BYTES, _helper_input, quick=False),
        Limit("allow: call", grants.MAX_CALL_BYTES, _allowable_call, 100, quick=False),
        Limit("decision log: line", MAX_LINE_BYTES, _logged_line),
        Limit(
            "scan: file",
            MAX_FILE_BYTES,
            lambda n: _scanned("a.json", '{"command": "rm -rf /srv"}'.ljust(n), "MB limit"),
            quick=False,
        ),
        Limit("scan: levels of JSON", json_value.MAX_DEPTH, _settings_depth),
        Limit(
            "scan: levels of TOML",
            json_value.MAX_DEPTH,
            lambda n: _scanned("a.toml", f"command = 'rm -rf /srv'\n{'a.' * (n - 1)}a = 1", "levels deep"),
        ),
        Limit("scan: files in a skill", MAX_FOLDER_ENTRIES, _skill_files, 2, quick=False),
        Limit("gateway: request", settings.MAX_BODY_MB * 2**20, _gateway_request, quick=False),
        Limit("gateway: reply", upstream.MAX_REPLY_BYTES, _gateway_reply, quick=False),
    ]
