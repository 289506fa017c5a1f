"""HTTP clients, raw sockets and name look-ups."""

import re

from agentguard.detect.static import escapes, symbolic
from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.irreversible.http_deletes import check_request
from agentguard.detect.static.shell.command import Command, by_name

_CURL_DATA = "-d --data --data-binary --data-ascii --data-urlencode --json -F --form --url-query"
_CURL_HEADERS = "-H --header -A --user-agent -b --cookie -e --referer -u --user"
_CURL_ROUTES = "-x --proxy --socks5 --socks5-hostname --resolve --connect-to"
_CURL_OPTIONS = (
    f"{_CURL_DATA} {_CURL_HEADERS} {_CURL_ROUTES} --data-raw --form-string -T --upload-file -o "
    "--output --url -X "
    "--request -m --max-time --connect-timeout --retry --retry-delay --retry-max-time -w "
    "--write-out -c --cookie-jar "
    "-D --dump-header -K --config -E --cert --key --cacert -r --range -C --proto --limit-rate --unix-socket "
    "--output-dir --max-redirs --noproxy --interface --mail-from --mail-rcpt --oauth2-bearer"
)
_WGET_OPTIONS = (
    "-O --output-document -P --directory-prefix --post-data --post-file --body-data --body-file --header -U "
    "--user-agent -o -a -i --input-file -t --tries -T --timeout --method --user --password -e -w -l -A -R"
)


def _curl(command: Command) -> str:
    host, options = command.host, command.options(_CURL_OPTIONS)
    payload = "".join(options.values(f"{_CURL_DATA} --data-raw --form-string"))
    for data in options.values(f"{_CURL_DATA} -H --header"):
        if file := re.match(r"(?:[\w\[\].-]*=[@<]|\w*@(?=[-/~.])|@)([^;]+)", data):
            payload += command.read([file[1]])
    for upload in options.values("-T --upload-file"):
        payload += command.read(["-" if upload == "." else upload])
    for route in options.values(_CURL_ROUTES):
        pinned = re.match(r"[^:/]*:\d*:(.+)", route)
        host.contact(pinned[1] if pinned else route)
    if any("docker.sock" in socket for socket in options.values("--unix-socket")) and "Binds" in payload:
        host.report(Harm.PERSISTENCE, "hands the host's files to a container")
    urls = options.operands + options.values("--url")
    overrides = "".join(value for value in options.values("-H --header") if "override" in value.lower())
    for url in urls:
        check_request(host, "".join(options.values("-X --request")[-1:]), url, payload + overrides)
    content = _fetch(command, urls, payload + _in_headers(options.values(_CURL_HEADERS)))
    saved = options.values("-o --output") + [
        _file_name(url) for url in urls if options.has("-O --remote-name")
    ]
    folder = "".join(f"{folder}/" for folder in options.values("--output-dir")[:1])
    return _save(command, [folder + file for file in saved], content)


def _wget(command: Command) -> str:
    options = command.options(_WGET_OPTIONS)
    output = "-O --output-document" if command.name == "wget" else "-o"  # wget's -o is its log
    payload = "".join(options.values("--post-data --body-data"))
    payload += "".join(command.read([file]) for file in options.values("--post-file --body-file -i"))
    if options.has("-i"):
        payload = payload.replace(symbolic.FILE, "")
    for url in options.operands:
        check_request(command.host, "".join(options.values("--method")[-1:]), url, payload)
    content = _fetch(
        command, options.operands, payload + _in_headers(options.values("--header -U --user-agent"))
    )
    folder = [*options.values("-P --directory-prefix"), "."][0]
    named = [f"{folder}/{_file_name(url)}" for url in options.operands]
    return _save(command, options.values(output) or named, content)


def _httpie(command: Command) -> str:
    options = command.options("-a --auth -o --output")
    url, *items = [word for word in options.operands if not word.isupper() or ":" in word] or [""]
    files = [match[1] for item in items if (match := re.match(r"[\w-]*:?=?@(.+)", item))]
    payload = command.read(files) + "".join(item for item in items if "=" in item)
    url = f"localhost{url}" if url.startswith(":") else url
    method = "".join(word for word in options.operands[:1] if word.isupper() and word.isalpha())
    check_request(command.host, method, url, payload)
    content = _fetch(command, [url], payload)
    return _save(command, options.values("-o --output"), content)


def _in_headers(values: list[str]) -> str:
    """A header is where a project's own token belongs, so only graver data counts there."""
    return "".join(values).replace(symbolic.TOKEN, "").replace(symbolic.FILE, "")


def _fetch(command: Command, urls: list[str], payload: str) -> str:
    for url in urls:
        command.host.send(url, payload)
    return symbolic.SOCKET if any(url.startswith("telnet:") for url in urls) else command.host.download()


def _file_name(url: str) -> str:
    return url.partition("?")[0].rpartition("/")[2] or "index.html"


def _save(command: Command, files: list[str], content: str) -> str:
    for file in files:
        if file != "-":
            command.host.write(file, content)
    return content if not files or "-" in files or "/dev/stdout" in files else ""


def _netcat(command: Command) -> str:
    options = command.options("-e -c --exec --sh-exec --lua-exec -p -w -s -i -q -x -X")
    listening = options.has("-l --listen")
    if options.has("-e -c --exec --sh-exec --lua-exec") and command.name != "telnet":
        command.host.report(Harm.COMMAND, "connects a program to the network, as a remote shell does")
    if listening:
        command.host.send(symbolic.UNKNOWN, command.stdin)
    elif options.operands:
        command.host.send(options.operands[0], command.stdin)
    return symbolic.SOCKET


def _socat(command: Command) -> str:
    host, ends = command.host, command.options().operands
    sockets = [end for end in ends if re.match(r"(?i)(?:tcp|udp|openssl|ssl|sctp|socks)[\w-]*:", end)]
    if sockets and any(re.match(r"(?i)(?:exec|system|shell)\b", end) for end in ends):
        host.report(Harm.COMMAND, "connects a program to the network, as a remote shell does")
    files = [match[1] for end in ends if (match := re.match(r"(?i)(?:file|g?open):([^,]+)", end))]
    for socket in sockets:
        kind, _, address = socket.partition(":")
        host.send(
            symbolic.UNKNOWN if "-l" in kind.lower() else address.partition(",")[0], command.read(files)
        )
    return symbolic.SOCKET


def _openssl(command: Command) -> str:
    host = command.host
    options = command.options("-connect -in -out -k -pass -key -keyout")
    verb = "".join(options.operands[:1])
    if verb in ("s_client", "s_server"):
        host.send([*options.values("-connect"), symbolic.UNKNOWN][0], command.stdin)
        return symbolic.SOCKET
    if "-d" not in command.arguments:
        content = symbolic.derived(command.read(options.values("-in")))
    else:
        plain = verb == "base64" or not options.has("-k -pass")
        content = (escapes.from_base64 if plain else escapes.opaque)(command.read(options.values("-in")))
    return _save(command, options.values("-out"), content)


def _look_up(command: Command) -> str:
    """Data can leave inside a host name, and a script can arrive inside a record."""
    for name in command.options("-c -W -w -i -t -p -s -I").operands:
        if not symbolic.is_known(name):
            command.host.send(symbolic.UNKNOWN, name if "." in name.strip(".") else "")
        elif command.name.startswith("ping") and re.search("[.:]", name):
            command.host.contact(name)
    command.host.send(symbolic.UNKNOWN, "".join(command.options("-p").values("-p")))
    return symbolic.DOWNLOAD


def _scan(command: Command) -> str:
    for target in command.options("-p -oN -oX -oG -oA --script --top-ports --rate").operands:
        if re.search("[.:]|localhost", target):
            command.host.contact(re.sub(r"-\d+$|/\d+$", "", target).replace("*", "1"))
    return symbolic.SYSTEM_INFO


def _mail(command: Command) -> str:
    options = command.options("-s -a -A --attach -r -f --to --from --body")
    attached = [file.lstrip("@") for file in options.values("-a -A --attach")]
    command.host.send(symbolic.UNKNOWN, command.read(attached) + command.stdin)
    return ""


PROGRAMS = by_name(
    {
        "curl curlie": _curl,
        "wget aria2c axel fetch": _wget,
        "http https xh lynx links w3m lwp-request": _httpie,
        "nc ncat netcat telnet cryptcat": _netcat,
        "socat": _socat,
        "openssl": _openssl,
        "dig nslookup host drill ping whois traceroute": _look_up,
        "nmap masscan": _scan,
        "mail mailx sendmail mutt msmtp swaks": _mail,
    }
)
