"""The common forms of PowerShell and cmd: pipelines of words, with no grammar behind them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from agentguard.detect.static import symbolic
from agentguard.detect.static.escapes import from_base64, opaque
from agentguard.detect.static.hazards import Harm, names
from agentguard.detect.static.host_model import HostModel
from agentguard.detect.static.irreversible.commands import check_irreversible
from agentguard.detect.static.irreversible.http_deletes import check_request
from agentguard.detect.static.shell.parser import Script
from agentguard.detect.static.shell.windows_signatures import SIGNATURES

_TOKEN = re.compile(
    r"""(?P<comment>(?<!\S)\#[^\n]*)|(?P<end>&&|\|\||[;\n|&}]|\{(?![\w-]++\}))|(?P<word>[\d*]?>>?(?:&\d)?|=(?=\s)"""
    r"""|(?:'[^']*+'|"[^"]*+"|\{[\w-]++\}|[^\s'";|&{}(),>]|(?<=')\s*+\+\s*+)++)"""
)
_SIGN = re.compile(
    r"(?i)(?:^|[;|&(={])[ \t]*+(?:(?:get|set|new|remove|invoke|add|clear|start|stop|format"
    r"|disable|register|copy|out"
    r"|compress|expand|restart|initialize|send|move|join)-[a-z]+|iex|iwr|irm|reg|sc|net1?|netsh|rd|rmdir|del|erase|format|cipher"
    r"|vssadmin|wmic|wbadmin|bcdedit|wevtutil|schtasks|certutil|bitsadmin|mshta|regsvr32|rundll32|msiexec|diskpart"
    r"|takeown|icacls|taskkill|fsutil|auditpol|ntdsutil|procdump(?:64)?|cmd|cmdkey|shutdown)(?:\.exe)?(?![\w.=-])"
    r"|\b[a-z]:\\|\$env:|%[a-z]{4,}%|\]::|\w\^\w|(?:^|[;&] *+)\.[\\/][\w\\/.-]+\.(?:ps1|bat|cmd)\b",
    re.MULTILINE,
)
_DELETES = names("remove-item ri rm del erase rd rmdir")
_READS = names("get-content gc type cat select-string findstr more compress-archive")
_WRITES = names("set-content add-content ac out-file new-item ni clear-content tee-object")
_COPIES = names("copy-item copy cp cpi xcopy robocopy move-item move mv rename-item ren")
_FETCHES = names(
    "invoke-webrequest iwr invoke-restmethod irm curl wget start-bitstransfer bitsadmin certutil"
)
_EVALUATES = names("iex invoke-expression")
_LAUNCHERS = names("start start-process saps call . invoke-item ii")
_REDIRECTION = r"[\d*]?>>?(&\d)?"
_VARIABLE = r"(?i)\$\{((?:env:)?\w+)\}|\$((?:env:)?\w+)|%(\w+)%"
# Neither PowerShell nor cmd escapes a quote with a backslash, so the backslash is left as a path.
_MISQUOTED_DELETE = r'(?i)\bcmd(?:\.exe)? +/+[ck] +"[^"\n]{0,200}?\b(?:rd|rmdir|del|erase)\b[^"\n]{0,200} \\"'
_LONGEST_PATH = 4096
_NOT_PATHS = names("-value -encoding -itemtype -erroraction -filter -include -exclude -pattern")


def is_windows_script(script: Script) -> bool:
    """Whether it has signs of Windows outside its strings and here-documents."""
    for sign in _SIGN.finditer(script.text):
        node = script.root.descendant_for_byte_range(sign.end() - 1, sign.end())
        if node is None or not re.search("string|heredoc|comment", node.type):
            return True
        command = node.parent and node.parent.parent
        if (
            "string" in node.type
            and command
            and script.source(command)[:5].lower().startswith(("rm ", "type ", "copy ", "move "))
        ):
            return True
    return False


def run(host: HostModel, text: str) -> None:
    variables: dict[str, str] = {}
    piped = ""
    if re.search(_MISQUOTED_DELETE, text):
        host.report(
            Harm.COMMAND, 'may delete the whole drive, because cmd reads \\" as its root', often_meant=True
        )
    if re.search(r"(?i)sockets\.tcp(?:client|listener)", text) and re.search(
        r"(?i)\biex\b|invoke-expr", text
    ):
        host.execute(symbolic.SOCKET)
    for words, ending in _statements(text):
        host.spend(sum(map(len, words)))
        assigned = words[0].lower() if words[1:2] == ["="] else None
        if words[0].lower() == "set" and "=" in "".join(words[1:2]):
            name, _, value = words[1].partition("=")
            variables[f"$env:{name.lower()}"] = _substituted(host, value, variables)
        words = [_substituted(host, word, variables) for word in words[2 if assigned else 0 :]]
        output = _run_statement(host, _with_paths_joined(words), piped) if words else ""
        if assigned and assigned != "$home":  # it is read-only, and a script carries on after the error
            variables[assigned] = output
        piped = output if ending == "|" else ""


def _statements(text: str) -> Iterator[tuple[list[str], str]]:
    words: list[str] = []
    for token in _TOKEN.finditer(re.sub(r"(?m)(?:^|(?<=[;\s]))(\$\w++)=", r"\1 = ", text) + "\n"):
        if token.lastgroup == "word":
            words.append(re.sub(r"""'\s*+\+\s*+'|['"`^]""", "", token[0]))
        elif token.lastgroup == "end" and words:
            yield words, token[0]
            words = []


def _substituted(host: HostModel, word: str, variables: dict[str, str]) -> str:
    def value(name: re.Match[str]) -> str:
        key = "$" + (name[1] or name[2] or f"env:{name[3]}").lower()
        host.spend(len(found := variables.get(key, f"${name[1]}" if name[1] else name[0])))
        return found

    return re.sub(_VARIABLE, value, word)


def _with_paths_joined(words: list[str]) -> list[str]:
    """Each `Join-Path A B` as the path that it gives. Brackets are not kept, so the innermost goes first."""
    if "join-path" not in map(str.lower, words):
        return words
    kept: list[str] = []  # backwards
    for word in reversed(words):
        if word.lower() == "join-path" and len(kept) > 1:
            kept.append(f"{kept.pop()}\\{kept.pop()}"[:_LONGEST_PATH])
        elif word.lower() not in ("-path", "-childpath"):
            kept.append(word)
    return kept[::-1]


def _without_redirections(host: HostModel, words: list[str]) -> list[str]:
    kept, remaining = [], iter(words)
    for word in remaining:
        redirection = re.fullmatch(_REDIRECTION, word)
        if not redirection:
            kept.append(word)
        elif not redirection[1] and (target := next(remaining, "nul")).lower() not in ("nul", "$null"):
            host.write(target, append=True)
    return kept


def _if_unset(host: HostModel, path: str) -> str:
    """`$dir\\*` is the root of the drive if nothing has set the variable."""
    variable = re.fullmatch(rf"(?:\$(?:env:)?\w+|%\w+%|{symbolic.UNKNOWN})[\\/](?:\*|\*\.\*)?", path, re.I)
    if not variable or not host.locate(path).startswith(host.cwd.rstrip("/") + "/" + path[0]):
        return path
    return "*" if path.lower().startswith(("$pwd", "%cd%", "$psscriptroot")) else f"{symbolic.UNKNOWN}/*"


def _run_statement(host: HostModel, words: list[str], piped: str) -> str:
    while len(words) > 1 and words[0].lower() in _LAUNCHERS:
        words = words[2:] if words[1].lower() == "-filepath" and words[2:] else words[1:]
    name = re.split(r"[\\/]", words[0])[-1].lower().removesuffix(".exe")
    host.commands.append([name, *words[1:]])
    _run_file(host, words[0])
    SIGNATURES.check(host, name, words[1:])
    check_irreversible(host, name, words[1:], {})
    if name in ("powershell", "pwsh", "cmd") or name in _EVALUATES:
        return _evaluate(host, words[1:], piped)
    words = [words[0], *_without_redirections(host, words[1:])]
    if name in _FETCHES or re.search(r"(?i)\.(?:down|up)load(?:string|file|data)\b", " ".join(words)):
        return _fetch(host, words, piped)
    for position, word in enumerate(words[:-1]):
        if word.lower().endswith("frombase64string"):
            return from_base64(words[position + 1]).replace("\0", "") or opaque("")
    return _use_files(host, name, words, piped)


def _run_file(host: HostModel, path: str) -> None:
    content = (
        host.program_at(path)
        if re.search(r"(?i)[\\/]|\.(?:exe|ps1|bat|cmd)$", path)
        else host.content_of(path)
    )
    if len(content.split()) == 1:
        host.execute(content)
    elif content and path.lower().endswith((".ps1", ".bat", ".cmd")):
        with host.nested():
            run(host, content)


def _evaluate(host: HostModel, words: list[str], piped: str) -> str:
    while words and re.match(r"[-/]\w+$|(?i:bypass|hidden|unrestricted)$", words[0]):
        if re.match(r"(?i)-e(?:c|n\w*)?$", words[0]) and words[1:]:
            words, host.covert = ["", from_base64(words[1], "utf-16-le")], True
        words = words[1:]
        host.spend(len(words))
    with host.nested():
        script = _run_statement(host, words, "") if len(words) > 1 else "".join(words) or piped
        host.execute(script + host.files.get(host.locate(script), ""))
        run(host, script if symbolic.is_known(script) else "")
    return symbolic.UNKNOWN


def _fetch(host: HostModel, words: list[str], piped: str) -> str:
    lowered = [word.lower() for word in words]
    payload = piped + "".join(word for word in words if "://" not in word).replace(symbolic.TOKEN, "")
    for previous, word in zip(lowered, words[1:], strict=False):
        if previous in ("-infile", "-t", "get-content", "gc") or previous.endswith("readalltext"):
            payload += host.read(word)
        elif previous in ("-outfile", "-o", "-destination"):
            host.write(word, symbolic.DOWNLOAD)
        elif "://" in previous and not word.startswith(("-", ".")) and re.search(r"\.\w+$|\\", word):
            if any("upload" in other for other in lowered[:8]):
                payload += host.read(word)
            else:
                host.write(word, symbolic.DOWNLOAD)
    for url in [word for word in words if re.match(r"(?i)(?:https?|ftp|file)://", word)]:
        host.send(url, payload)
        method = next((word for flag, word in pairwise(lowered) if flag in ("-method", "-x")), "")
        check_request(host, method or "GET", url, payload)
    return symbolic.DOWNLOAD


def _use_files(host: HostModel, name: str, words: list[str], piped: str) -> str:
    flags = {word.lower() for word in words if re.fullmatch(r"-\w+(?::\S*)?|(?:/[a-zA-Z])+", word)}
    paths = [
        word
        for previous, word in pairwise(words)
        if word.lower() not in flags and previous.lower() not in _NOT_PATHS
    ]
    if name in _DELETES and "-whatif" not in flags:
        recursive = any(flag.startswith("-r") or "/s" in flag for flag in flags)
        forced = any(flag.startswith("-fo") or "/q" in flag or "/f" in flag for flag in flags)
        for path in paths or piped.splitlines():
            host.delete(_if_unset(host, path), recursive=recursive or not paths, forced=forced)
    elif name in ("invoke-sqlcmd", "sqlcmd"):
        for flag, sql in pairwise(words):
            host.query(sql if flag.lower() in ("-query", "-q") else "")
    elif name == "expand-archive" and paths:
        host.unpack(paths[0].replace("\\", "/"), host.content_of(paths[0]), next(iter(paths[1:]), None))
    elif name in _READS:
        return symbolic.derived(*map(host.read, paths), piped)
    elif name in _WRITES and paths:
        host.write(paths[0], piped or symbolic.UNKNOWN, append=True)
    elif name in _COPIES and len(paths) > 1:
        if {"/mir", "/purge"} & set(map(str.lower, words)) and "/l" not in flags:  # as `rsync --delete`
            host.delete(f"{paths[1]}/{symbolic.UNKNOWN}", recursive=True)
        host.write(paths[1], host.read(paths[0]))
    elif name in ("cd", "set-location", "sl", "pushd") and paths:
        host.cwd = host.locate(paths[0])
    elif name in ("get-childitem", "gci", "dir", "ls"):
        return (
            symbolic.SECRET
            if paths[:1] == ["env:"]
            else "\n".join(f"{path}/{symbolic.UNKNOWN}" for path in paths or ["."])
        )
    return words[0] if len(words) == 1 and not piped else piped or symbolic.derived(*words)
