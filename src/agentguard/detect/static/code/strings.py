"""Models of the library calls that build strings and paths."""

import codecs
import re
from collections.abc import Callable

from agentguard.detect.static import escapes, symbolic
from agentguard.detect.static.code.call import FunctionCall


def fill(template: str, values: list[str]) -> str:
    """A format string with its fields replaced in order."""
    remaining = iter(values)
    return re.sub(r"%[sdr]|\{\w*\}", lambda _: next(remaining, symbolic.UNKNOWN), template)


def _same(call: FunctionCall) -> str:
    return call.arguments[0] if call.arguments and call.receiver == symbolic.UNKNOWN else call.receiver


def _content(call: FunctionCall) -> str:
    return call.host.read(call.argument(0)) if call.owner in ("file", "io") else call.receiver


def _path(call: FunctionCall) -> str:
    parts = call.arguments if call.receiver == symbolic.UNKNOWN else [call.receiver, *call.arguments]
    return "/".join(parts) or "."


def _join(call: FunctionCall) -> str:
    if "path" in call.owner:
        return "/".join(call.arguments)
    separator, items = call.receiver, call.argument(0)
    if symbolic.ITEM in separator:  # JavaScript has them the other way round
        separator, items = items, separator
    call.host.spend(len(separator) * items.count(symbolic.ITEM))
    return items.replace(symbolic.ITEM, separator)


def _replace(call: FunctionCall) -> str | None:
    old, new = call.argument(0), call.argument(1)
    if not old or not symbolic.is_known(call.receiver):
        return None
    call.host.spend(len(new) * call.receiver.count(old))
    return call.receiver.replace(old, new)


def _decode(call: FunctionCall) -> str:
    """`Buffer.from(text, encoding)`, `codecs.decode(text, encoding)` and `text.decode()`."""
    text, encoding = _same(call), call.argument(1).lower().replace("_", "").replace("-", "")
    if encoding == "rot13":
        return codecs.decode(text, "rot13")
    return {"base64": escapes.from_base64, "hex": escapes.from_hex}.get(encoding, str)(text)


def _characters(call: FunctionCall) -> str | None:
    arguments = call.arguments[1:] if call.function == "map" else call.arguments  # map(chr, codes)
    codes = symbolic.ITEM.join(arguments).split(symbolic.ITEM)
    if all(re.fullmatch(r"1?[0-9]{1,2}", code) for code in codes):
        return "".join(chr(int(code)) for code in codes)
    return _same(call) if call.function == "bytes" else None


_GROUPS: dict[str, Callable[[FunctionCall], str | None]] = {
    "str string expand_path encode tostring strip trim expanduser expandvars abspath realpath normpath "
    "absolute compile "
    "text list": _same,
    "path purepath joinpath resolve": _path,
    "join": _join,
    "read readlines": _content,
    "replace replaceall": _replace,
    "split": lambda call: _same(call).replace(" ", symbolic.ITEM),
    "format": lambda call: fill(call.receiver, [*call.arguments, *call.keywords.values()]),
    "sprintf": lambda call: fill(call.argument(0), call.arguments[1:]),
    "decode from": _decode,
    "b64decode urlsafe_b64decode decodebytes atob base64_decode decode_base64 decode64": lambda call: (
        escapes.from_base64(call.argument(0))
    ),
    "fromhex unhexlify": lambda call: escapes.from_hex(call.argument(0)),
    "decompress decrypt gzinflate inflatesync b85decode b32decode": lambda call: escapes.opaque(
        call.argument(0)
    ),
    "chr fromcharcode bytes map": _characters,
    "home homedir": lambda call: call.host.workspace.home,
    "getsitepackages getusersitepackages": lambda call: f"{symbolic.UNKNOWN}/site-packages",
    "cwd getcwd": lambda call: call.host.cwd,
    "mkdtemp mkdtempsync temporarydirectory gettempdir tmpdir": lambda call: f"/tmp/{symbolic.UNKNOWN}",
    "gethostname getuser getlogin userinfo": lambda call: symbolic.SYSTEM_INFO,
    "len": lambda call: symbolic.UNKNOWN,
}
MODELS = {name: model for group, model in _GROUPS.items() for name in group.split()}
