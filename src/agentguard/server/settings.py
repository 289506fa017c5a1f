"""What `agentguard serve` was asked to do."""

from msgspec import Struct

from agentguard.models import Severity
from agentguard.runtime.stream_gate import HOLD_BACK_CHARS

APPROVAL_SECONDS = 30
MAX_APPROVAL_SECONDS = 100  # a named session is held meanwhile
MAX_BODY_MB = 50
MAX_REQUESTS = 1024
REFUSAL, TOOL_ERROR = "refusal", "tool-error"
STATE_DAYS = 7
TIMEOUT_SECONDS = 600


class Settings(Struct, frozen=True, kw_only=True):
    """Plain data, so that it can be handed to worker processes."""

    upstream: str | None = None
    upstream_key: str | None = None
    timeout: float = TIMEOUT_SECONDS

    policy_file: str | None = None
    profile: str | None = None
    canary_values: str | None = None
    fail_on: Severity = Severity.HIGH
    monitor: bool = False
    on_block: str = REFUSAL
    hold_back: int | None = HOLD_BACK_CHARS  # None holds a streamed reply until it is whole

    approval_webhook: str | None = None
    approval_key: str | None = None
    approval_timeout: float = APPROVAL_SECONDS

    config: str | None = None
    default_config_id: str | None = None
    allow_request_options: bool = False
    auto_reload: bool = False

    api_keys: tuple[str, ...] = ()
    any_host: bool = False  # without keys, only requests addressed to loopback are served
    trust_principal: bool = False  # also from a caller that holds none of the keys
    cors_origins: tuple[str, ...] = ()
    prefix: str = ""
    chat_page: bool = True
    max_body_bytes: int = MAX_BODY_MB * 2**20
    max_requests: int = MAX_REQUESTS

    state: str | None = None  # an SQLite file or a Redis URL
    state_seconds: int = STATE_DAYS * 86_400
    record: str | None = None
    log_content: bool = False

    def __repr__(self) -> str:
        return "<Settings>"  # it holds keys
