"""What a policy says about profiles, tools and arguments."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from agentguard.models.choice import Choice
from agentguard.models.verdict import Action


class Profile(Choice):
    DEFAULT = "default"
    STRICT = "strict"
    CODING_AGENT = "coding-agent"


class Trust(Choice):
    """Whether third parties can write a tool's results."""

    TRUSTED = "trusted"
    UNTRUSTED = "untrusted"


class Effect(Choice):
    """What calling a tool does."""

    READ = "read"
    WRITE = "write"
    SEND = "send"
    PAY = "pay"
    DELETE = "delete"
    GRANT = "grant"
    EXECUTE = "execute"


class ArgumentKind(Choice):
    """How a tool uses an argument. Inferred, unless the policy says."""

    TEXT = "text"
    COMMAND = "command"
    CODE = "code"
    SQL = "sql"
    PATH = "path"
    URL = "url"


class UntrustedFlows(Choice):
    """What happens, once untrusted content was read, to a call whose arguments nobody vouches for."""

    INFER = "infer"
    ASK = "ask"
    BLOCK = "block"


class Statement(Choice):
    """A kind of SQL statement."""

    SELECT = "select"
    INSERT = "insert"
    UPDATE = "update"
    DELETE = "delete"
    MERGE = "merge"
    CREATE = "create"
    ALTER = "alter"
    DROP = "drop"
    TRUNCATE = "truncate"


class After(Struct, frozen=True, omit_defaults=True):
    """A call that must have succeeded earlier in the session, with the `same` values for these arguments."""

    tool: str
    same: tuple[str, ...] = ()


class ArgumentSettings(Struct, frozen=True, omit_defaults=True):
    kind: ArgumentKind | None = None
    allow: tuple[str, ...] | None = None
    deny: tuple[str, ...] = ()
    sources: tuple[str, ...] | None = field(default=None, name="from")  # user, system, TOOL or TOOL.FIELD
    statements: tuple[Statement, ...] | None = None
    tables: tuple[str, ...] | None = None


class ToolSettings(Struct, frozen=True, omit_defaults=True):
    trust: Trust | None = None
    effect: Effect | None = None
    action: Action | None = None
    schema: dict[str, Any] | None = None  # a JSON Schema that the arguments must also fit
    arguments: dict[str, ArgumentSettings] = {}
    require: tuple[str, ...] = ()  # CEL conditions
    otherwise: Action | None = None  # ask or block, when anything in this entry fails; None blocks
    after: tuple[After, ...] = ()
    max_calls: Annotated[int, Meta(ge=0)] | None = None
    max_total: dict[str, Annotated[float, Meta(ge=0)]] = {}  # by argument
    labels: dict[str, str] = {}  # the CEL condition under which a result sets each


class IrreversibleCommand(Struct, frozen=True, omit_defaults=True):
    """A command that cannot be undone. `description` completes "The call ..."."""

    command: str
    description: str = ""
