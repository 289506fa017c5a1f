"""agentguard serve"""

import os
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import click

from agentguard.cli.options import fail_on_option, policy_options
from agentguard.errors import InputError, MissingExtraError
from agentguard.files.terminal import printable
from agentguard.runtime.stream_gate import HOLD_BACK_CHARS
from agentguard.server import settings as defaults

if TYPE_CHECKING:
    from agentguard.engine import Policy

_PACKAGES = ("aiohttp", "prometheus_client", "starlette", "uvicorn")
_POSITIVE = click.IntRange(min=1)


def _hold_back(_context: click.Context, _option: click.Parameter, value: str) -> int | None:
    if value != "all" and not (value.isdecimal() and int(value) >= HOLD_BACK_CHARS):
        raise click.BadParameter(f"give a number from {HOLD_BACK_CHARS} up, or 'all'.")
    return None if value == "all" else int(value)


def _prefix(_context: click.Context, _option: click.Parameter, value: str) -> str:
    return f"/{value.strip('/')}".rstrip("/")


@click.command("serve", context_settings={"show_default": True})
@click.option("--upstream", metavar="URL", help="The base URL that your client used before.")
@policy_options
@fail_on_option("HIGH")
@click.option("--monitor", is_flag=True, help="Only report findings. Block and change nothing.")
@click.option(
    "--on-block",
    type=click.Choice([defaults.REFUSAL, defaults.TOOL_ERROR]),
    default=defaults.REFUSAL,
    help="With tool-error, the model learns why a call or result was blocked, and carries on.",
)
@click.option(
    "--hold-back",
    metavar="CHARS|all",
    default=str(HOLD_BACK_CHARS),
    callback=_hold_back,
    help="How far streamed text stays behind the model.",
)
@click.option("--approval-webhook", metavar="URL", help="Where to ask about calls that need approval.")
@click.option(
    "--approval-timeout",
    type=click.IntRange(1, defaults.MAX_APPROVAL_SECONDS),
    default=defaults.APPROVAL_SECONDS,
    metavar="SECONDS",
    help="Deny a call if the webhook has not answered by then.",
)
@click.option("--config", metavar="DIR", help="Serve this rails configuration, or a folder of them.")
@click.option(
    "--default-config-id",
    metavar="ID",
    envvar="DEFAULT_CONFIG_ID",
    help="The rails for requests that name none.",
)
@click.option("--auto-reload", is_flag=True, help="Reload the rails when their files change.")
@click.option(
    "--allow-request-options", is_flag=True, help="Let callers switch rails off and read their state."
)
@click.option("--host", default="127.0.0.1", help="Where to listen. Beyond loopback, API keys are needed.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="PORT",
    help="The port to listen on. 0 picks a free one.",
)
@click.option(
    "--prefix",
    metavar="PATH",
    default="",
    show_default=False,
    callback=_prefix,
    help="Serve every route under this path.",
)
@click.option("--workers", type=_POSITIVE, default=1, metavar="N", help="How many worker processes to run.")
@click.option("--api-key-file", metavar="FILE", help="The keys that callers must send, one a line.")
@click.option("--no-auth", is_flag=True, help="Serve any address without keys.")
@click.option(
    "--trust-principal", is_flag=True, help="Accept X-AgentGuard-Principal from callers with no key."
)
@click.option(
    "--cors-origin",
    "cors_origins",
    metavar="URL",
    multiple=True,
    help="Let this site's pages call the gateway from a browser.",
)
@click.option(
    "--disable-chat-ui",
    "chat_page",
    flag_value=False,
    default=True,
    show_default=False,
    help="Serve no chat page.",
)
@click.option(
    "--state",
    metavar="FILE|URL",
    envvar="AGENTGUARD_STATE",
    help="An SQLite file or a redis:// URL. Default: ~/.local/state/agentguard/gateway.db.",
)
@click.option(
    "--state-days",
    type=_POSITIVE,
    default=defaults.STATE_DAYS,
    metavar="N",
    help="How long to keep unchanged conversation state.",
)
@click.option("--record", metavar="FILE", help="Append every event, for `agentguard evaluate`.")
@click.option("--log-content", is_flag=True, help="Put findings and their evidence in the log.")
@click.option(
    "--max-body-mb",
    type=_POSITIVE,
    default=defaults.MAX_BODY_MB,
    metavar="N",
    help="The largest request body to accept.",
)
@click.option(
    "--max-requests",
    type=_POSITIVE,
    default=defaults.MAX_REQUESTS,
    metavar="N",
    help="How many requests each worker handles at once.",
)
@click.option(
    "--timeout",
    type=_POSITIVE,
    default=defaults.TIMEOUT_SECONDS,
    metavar="SECONDS",
    help="How long the upstream may stay silent.",
)
def command(
    host: str,
    port: int,
    workers: int,
    api_key_file: str | None,
    no_auth: bool,
    policy: "Policy",
    state_days: int,
    max_body_mb: int,
    **options: Any,
) -> None:
    """Guard any agent by changing its base URL.

    Serves the OpenAI and Anthropic APIs in front of --upstream, the rails in --config, and endpoints for
    single checks. The policy is reloaded when it changes.

    Callers' keys can also be set in AGENTGUARD_API_KEYS. The upstream gets AGENTGUARD_UPSTREAM_KEY if that
    is set, else the caller's own key. The approval webhook gets AGENTGUARD_APPROVAL_KEY.
    """
    if not all(map(find_spec, _PACKAGES)):
        raise MissingExtraError("The gateway", "server")
    from agentguard.llm.http import is_loopback
    from agentguard.server.run import serve

    keys = _api_keys(api_key_file)
    if keys and no_auth:
        raise InputError("API keys are set, and --no-auth waives them. Leave out one or the other.")
    if not (keys or no_auth or is_loopback(host)):
        raise InputError(
            f"anyone who can reach {host or 'this machine'} could use the gateway. "
            "Give it keys with --api-key-file or AGENTGUARD_API_KEYS, or add --no-auth."
        )
    if "*" in options["cors_origins"] and not keys:
        raise InputError(
            "with --cors-origin '*' any site could use the gateway. Name the sites, or set keys."
        )
    given = click.get_current_context().params  # each worker loads the policy itself, and again on a change
    settings = defaults.Settings(
        upstream_key=os.environ.get("AGENTGUARD_UPSTREAM_KEY", "").strip() or None,
        approval_key=os.environ.get("AGENTGUARD_APPROVAL_KEY", "").strip() or None,
        policy_file=policy.path,
        profile=given["profile"],
        canary_values=given["canary_values"],
        api_keys=keys,
        any_host=no_auth,
        state_seconds=state_days * 86_400,
        max_body_bytes=max_body_mb * 2**20,
        **options,
    )
    serve(settings, host, port, workers, lambda bound: _announce(settings, host, bound))


def _api_keys(path: str | None) -> tuple[str, ...]:
    from agentguard.files.text import read_text

    keys = os.environ.get("AGENTGUARD_API_KEYS", "").replace(",", " ").split()
    if path is None:
        return tuple(keys)
    lines = [(number, line.strip()) for number, line in enumerate(read_text(path).splitlines(), 1)]
    lines = [(number, line) for number, line in lines if line and not line.startswith("#")]
    for number, key in lines:
        if not (key.isascii() and key.isprintable()) or " " in key:
            raise InputError("is not a key. Write one a line, in ASCII, with no spaces.", path, number)
    if not lines:
        raise InputError("holds no keys. Write one a line.", path)
    return (*keys, *(key for _, key in lines))


def _announce(settings: defaults.Settings, host: str, port: int) -> None:
    address = f"[{host.strip('[]')}]" if ":" in host else host
    policy = settings.policy_file or "the default policy"
    doing = "monitoring with" if settings.monitor else "enforcing"
    url = f"http://{address}:{port}{settings.prefix}"
    page = f"{url}/" if settings.prefix else url
    click.echo(printable(f"AgentGuard is on {page}, {doing} {policy}."), err=True)
    if settings.upstream:
        advice = f"Give your agent OPENAI_BASE_URL={url}/v1 or ANTHROPIC_BASE_URL={url}"
    elif settings.config:
        advice = f"Give your agent OPENAI_BASE_URL={url}/v1"
    else:
        advice = "Only checks are served. Add --upstream URL to guard a model's traffic."
    click.echo(printable(advice), err=True)
