"""Programs that wait for typed commands when nothing is piped into them."""
# ruff: noqa: E501

from functools import partial

from agentguard.detect.static.hazards import Harm
from agentguard.detect.static.shell.command import Command
from agentguard.detect.static.shell.signature import Signature, Signatures

OPENS_SHELL = "opens an interactive shell"
OPENS_REPL = "opens an interactive interpreter"

_repl = partial(Signature, Harm.INTERACTIVE, description=OPENS_REPL, often_meant=True)
_shell = partial(Signature, Harm.INTERACTIVE, description=OPENS_SHELL, often_meant=True)

# Unix shells and SQL clients are told apart by their own models, which know their options.
_SIGNATURES = Signatures(
    _repl("python pypy py ipython bpython ptpython", r"^ (?:(?-i:-[qiuBEIsS]+) |--no-banner )*(?:- )?$|^ (?-i:-i) "),
    _repl("python pypy py", r"^ (?:\S*manage\.py (?:shell|shell_plus|dbshell) $|-m (?:pdb|code|asyncio) )"),
    _repl("node nodejs tsx ts-node deno", r"^ (?:(?:-i|--interactive|repl) )?$"),
    _repl("irb pry ghci iex erl jshell lua luajit julia r psysh tclsh", r"^ (?:-q |--quiet |--simple-prompt |-S mix )*$"),
    _repl("php", r"^ (?:-a|--interactive|artisan tinker) $"),
    _repl("rails", r"^ (?:c|console|db|dbconsole) "),
    _repl("bun", r"^ repl $"),
    _repl("redis-cli valkey-cli", r"^ (?:-[hpnau] \S+ )*$"),
    _repl("mongo mongosh", r"^ (?:[^-\s.]+ |mongodb\S+ )?$"),
    _shell("pwsh powershell cmd", r"^ (?:-no(?:logo|profile) )*$|^ /k | -noexit "),
    _shell("tmux", r"^ (?:(?:new|new-session|a|attach|attach-session) (?:-[st] \S+ )?)?$"),
    _shell("screen script nu xonsh nix-shell wsl", r"^ (?:-q )?(?:/dev/null )?$"),
    _shell("poetry pipenv hatch devbox", r"^ shell $"),
)  # fmt: skip


def check_interactive(command: Command) -> None:
    _SIGNATURES.check(command.host, command.name, command.arguments)
