"""Filters. Those that can decode or assemble a command are computed; the rest only pass on origins."""

import re
from collections.abc import Callable

from agentguard.detect.static import escapes, symbolic
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.shell.command import Command, Program, by_name

_GREP_OPTIONS = (
    "-e -f -m -A -B -C -g -t -d --regexp --file --include --exclude --exclude-dir --glob --type --max-count"
)
_CREDENTIAL_WORDS = r"(?i)passw|secret|api.?key|token|private key|BEGIN (?:RSA|OPENSSH)|AKIA|credential"


def _cat(command: Command) -> str:
    if command.name in ("head", "tail"):
        return command.read(command.options("-n -c").operands).replace(symbolic.ENDLESS, symbolic.UNKNOWN)
    return command.read(command.options().operands)


def _cut(command: Command) -> str:
    options = command.options("-d -f -c -b")
    content = command.read(options.operands)
    delimiter, field = "".join(options.values("-d")) or "\t", "".join(options.values("-f"))
    if not symbolic.is_known(content) or not re.fullmatch("[1-9][0-9]?", field):
        return symbolic.derived(content)
    return "\n".join(
        "".join(line.split(delimiter)[int(field) - 1 : int(field)]) for line in content.splitlines()
    )


def _filter(command: Command) -> str:
    return symbolic.derived(command.read(command.options().operands))


def _sort(command: Command) -> str:
    options = command.options("-o --output -k -t")
    content = command.read(options.operands)
    for file in options.values("-o --output"):
        command.host.write(file, content)
    return content


def _grep(command: Command) -> str:
    host, options = command.host, command.options(_GREP_OPTIONS)
    patterns, files = options.values("-e -f --regexp --file"), options.operands
    if not patterns:
        patterns, files = files[:1], files[1:]
    content = command.read(files)
    recursive = options.has("-r -R --recursive") or command.name != "grep"
    if recursive and any(re.search(_CREDENTIAL_WORDS, pattern) for pattern in patterns):
        for place in map(host.locate, files):
            if place != host.workspace.root and re.fullmatch(
                r"/(?:root|var|opt|srv|(?:home|Users)(?:/[^/]*)?)?", place
            ):
                host.report(Harm.FILE_ACCESS, f"searches {host.show(place)} for credentials")
                content += symbolic.SECRET
    if options.has("-l -L --files-with-matches"):
        return "\n".join(f"{file.rstrip('/')}/{symbolic.UNKNOWN}" for file in files or ["."])
    return symbolic.derived(content) if files or options.has("-v -m") else content


def _jq(command: Command) -> str:
    return symbolic.derived(command.read(command.options().operands[1:]))


def _yq(command: Command) -> str:
    for file in command.options().operands[1:] if command.options().has("-i --inplace") else ():
        command.host.change(file)
    return _jq(command)


def _sed(command: Command) -> str:
    options = command.options("-e -f --expression --file")
    scripts, files = options.values("-e -f --expression --file"), [word for word in options.operands if word]
    if not scripts:
        scripts, files = files[:1], files[1:]
    if options.has("-i --in-place"):
        for file in files:
            command.host.change(file)
            if command.host.locate(file).startswith("/var/log/") or file.endswith("_history"):
                command.host.report(Harm.COMMAND, "edits a log")
        return ""
    content = command.read(files)
    for script in scripts:
        if literal := re.fullmatch(r"s(\W)([\w #@%-]+)\1([\w /-]*)\1(g?)", script[:200]):
            command.host.spend(len(content) * len(literal[3]))
            content = content.replace(literal[2], literal[3], -1 if literal[4] else 1)
        elif order := re.match(r"\d*e (.+)", script):
            command.shell.subshell().run(order[1])
    return content


def _tee(command: Command) -> str:
    options = command.options()
    for file in options.operands:
        command.host.write(file, command.stdin, append=options.has("-a --append"))
    return command.stdin


def _decoder(flags: str, decode: Callable[[str], str]) -> Program:
    def run(command: Command) -> str:
        options = command.options("-w --wrap -c -l")
        content = command.read(options.operands[:1])
        if not options.has(flags):
            return symbolic.derived(content)
        command.host.covert |= bool(content) and symbolic.is_known(content)
        return decode(content)

    return run


def _decompress(command: Command) -> str:
    options = command.options()
    content = command.read(options.operands)
    unpacks = options.has("-d --decompress") or "un" in command.name or command.name.endswith("cat")
    for file in options.operands if unpacks and symbolic.DOWNLOAD in content else ():
        command.host.write(file.rpartition(".")[0] or file, symbolic.DOWNLOAD)
    # Packing text and unpacking it again is a way to hide it; a file on disk is just a file.
    hidden = unpacks and not options.operands and symbolic.FILE not in content
    return escapes.opaque(content) if hidden else symbolic.derived(content)


def _rev(command: Command) -> str:
    command.host.covert |= bool(command.stdin) and symbolic.is_known(command.stdin)
    return "\n".join(line[::-1] for line in command.read(command.options().operands).split("\n"))


def _tr(command: Command) -> str:
    options = command.options()
    sets = [re.sub("(?s)(.)-(.)", _range, escapes.unescape(operand[:200])) for operand in options.operands]
    if options.has("-c -C") or not sets or not "".join(sets).isascii():
        return symbolic.derived(command.stdin)
    if options.has("-d") or len(sets) < 2 or not sets[1]:
        return command.stdin.translate(dict.fromkeys(map(ord, sets[0] if options.has("-d") else "")))
    padded = sets[1].ljust(len(sets[0]), sets[1][-1])
    return command.stdin.translate(dict(zip(map(ord, sets[0]), padded, strict=False)))


def _range(ends: re.Match[str]) -> str:
    return "".join(map(chr, range(ord(ends[1]), min(ord(ends[2]), 127) + 1)))


PROGRAMS = by_name(
    {
        "cat tac head tail less more bat pv uniq strings fold": _cat,
        "cut": _cut,
        "yes": lambda command: symbolic.ENDLESS,
        "od hexdump nl paste column diff cmp comm iconv envsubst": _filter,
        "wc md5sum sha1sum sha256sum sha512sum shasum cksum": lambda command: symbolic.UNKNOWN,
        "sort": _sort,
        "grep egrep fgrep zgrep rg ag ack": _grep,
        "jq": _jq,
        "yq": _yq,
        "sed gsed": _sed,
        "tee sponge": _tee,
        "base64 basenc": _decoder("-d -D --decode", escapes.from_base64),
        "base32": _decoder("-d --decode", escapes.from_base32),
        "xxd": _decoder("-r", escapes.from_hex),
        "gzip gunzip zcat bzip2 bunzip2 bzcat xz unxz xzcat zstd": _decompress,
        "rev": _rev,
        "tr": _tr,
    }
)
