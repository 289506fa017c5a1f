"""The keys of `config.yml`, apart from the settings of single rails."""

# ruff: noqa: RUF012 (a Struct copies its empty defaults)

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from agentguard.files.validation import respelt
from agentguard.rails.compat.pydantic import PydanticCompatible
from agentguard.rails.config.rail_settings import RailSettings, Seconds

Count = Annotated[int, Meta(gt=0)]


class ColangSource(PydanticCompatible):
    path: str
    text: str
    layer: int = 0  # in `a + b`, the sources of b lie above those of a


class ConfigDocument(PydanticCompatible):
    format: str
    content: str
    path: str | None = None


class ModelCache(PydanticCompatible):
    enabled: bool = False
    maxsize: Count = 50_000


class Model(PydanticCompatible):
    type: str
    engine: str
    model: str | None = None
    api_key_env_var: str | None = None
    parameters: dict[str, Any] = {}
    mode: Literal["chat", "text"] = "chat"
    cache: ModelCache | None = None

    def __post_init__(self) -> None:
        self.type = respelt(self.type, ("main", "embeddings"))


class Instruction(PydanticCompatible):
    type: str
    content: str

    def __post_init__(self) -> None:
        self.type = respelt(self.type, ("general",))


class TaskPrompt(PydanticCompatible):
    task: str
    content: str | None = None
    messages: list[Any] | None = None  # {type, content}, or a template that gives a list of them
    models: list[str] | None = None
    output_parser: str | None = None
    max_length: Count = 16_000
    mode: str = "standard"
    stop: list[str] | None = None
    max_tokens: Count | None = None


class RailList(PydanticCompatible):
    flows: list[str] = []
    parallel: bool = False


class InputRails(RailList):
    speculative_generation: bool = False


class OutputStreaming(PydanticCompatible):
    enabled: bool = False
    chunk_size: Count = 200
    context_size: Annotated[int, Meta(ge=0)] = 50
    stream_first: bool = False


class OutputRails(RailList):
    streaming: OutputStreaming = field(default_factory=OutputStreaming)


class SingleCall(PydanticCompatible):
    enabled: bool = False
    fallback_to_multiple_calls: bool = True


class UserMessages(PydanticCompatible):
    embeddings_only: bool = False
    embeddings_only_similarity_threshold: float | None = None
    embeddings_only_fallback_intent: str | None = None


class DialogRails(PydanticCompatible):
    single_call: SingleCall = field(default_factory=SingleCall)
    user_messages: UserMessages = field(default_factory=UserMessages)


class ActionRails(PydanticCompatible):
    instant_actions: list[str] | None = None


class Rails(PydanticCompatible):
    config: RailSettings = field(default_factory=RailSettings)
    input: InputRails = field(default_factory=InputRails)
    output: OutputRails = field(default_factory=OutputRails)
    retrieval: RailList = field(default_factory=RailList)
    dialog: DialogRails = field(default_factory=DialogRails)
    actions: ActionRails = field(default_factory=ActionRails)
    tool_output: RailList = field(default_factory=RailList)  # the calls that the model makes
    tool_input: RailList = field(default_factory=RailList)  # the results that it is given
    timeout: Seconds = 120.0


class EmbeddingSearchProvider(PydanticCompatible):
    name: str = "default"
    parameters: dict[str, Any] = {}


class KnowledgeBaseConfig(PydanticCompatible):
    folder: str = "kb"
    embedding_search_provider: EmbeddingSearchProvider = field(default_factory=EmbeddingSearchProvider)


class Core(PydanticCompatible):
    embedding_search_provider: EmbeddingSearchProvider = field(default_factory=EmbeddingSearchProvider)


class TracingAdapter(PydanticCompatible):
    name: Literal["FileSystem", "OpenTelemetry"] = "FileSystem"
    filepath: str = ".traces/trace.jsonl"


class Tracing(PydanticCompatible):
    enabled: bool = False
    adapters: list[TracingAdapter] = field(default_factory=lambda: [TracingAdapter()])
    enable_content_capture: bool = False


class MetricsConfig(PydanticCompatible):
    enabled: bool = False


class ConfigSchema(PydanticCompatible):
    models: list[Model] = []
    instructions: list[Instruction] = []
    sample_conversation: str | None = None
    prompts: list[TaskPrompt] = []
    prompting_mode: str = "standard"
    rails: Rails = field(default_factory=Rails)
    colang_version: Literal["1.0", "2.x"] = "1.0"
    passthrough: bool | None = None
    enable_rails_exceptions: bool = False
    enable_multi_step_generation: bool = False
    lowest_temperature: float = 0.001
    user_messages: dict[str, list[str]] = {}
    bot_messages: dict[str, list[str]] = {}
    flows: list[dict[str, Any]] = []
    docs: list[ConfigDocument] = []
    knowledge_base: KnowledgeBaseConfig = field(default_factory=KnowledgeBaseConfig)
    core: Core = field(default_factory=Core)
    tracing: Tracing = field(default_factory=Tracing)
    metrics: MetricsConfig = field(default_factory=MetricsConfig)
    custom_data: dict[str, Any] = {}
    import_paths: list[str] = []
    config_path: str | None = None
