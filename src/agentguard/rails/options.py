"""What one request may ask for."""

from collections.abc import Mapping
from typing import Any

from msgspec import field

from agentguard.files.validation import LocatedData
from agentguard.rails.compat.pydantic import PydanticCompatible


class GenerationRailsOptions(PydanticCompatible):
    """Each kind of rail is on, off, or limited to the flows named."""

    input: bool | list[str] = True
    output: bool | list[str] = True
    retrieval: bool | list[str] = True
    dialog: bool = True
    tool_input: bool | list[str] = True
    tool_output: bool | list[str] = True


class GenerationLogOptions(PydanticCompatible):
    activated_rails: bool = False
    llm_calls: bool = False
    internal_events: bool = False
    colang_history: bool = False


class GenerationOptions(PydanticCompatible):
    rails: GenerationRailsOptions = field(default_factory=GenerationRailsOptions)
    llm_params: dict[str, Any] | None = None
    llm_output: bool = False
    output_vars: bool | list[str] | None = None
    log: GenerationLogOptions = field(default_factory=GenerationLogOptions)

    def __post_init__(self) -> None:
        if not isinstance(self.rails, GenerationRailsOptions):
            self.rails = LocatedData(None).convert(_switches(self.rails), GenerationRailsOptions, ("rails",))
        if not isinstance(self.log, GenerationLogOptions):
            self.log = LocatedData(None).convert(self.log, GenerationLogOptions, ("log",))  # type: ignore[unreachable,unused-ignore]

    @classmethod
    def _readable(cls, obj: Any) -> Any:
        return (
            {**obj, "rails": _switches(obj["rails"])} if isinstance(obj, Mapping) and "rails" in obj else obj
        )


def read_options(options: GenerationOptions | Mapping[str, Any] | None) -> GenerationOptions:
    if isinstance(options, GenerationOptions):
        return options
    if not options:
        return GenerationOptions()
    return LocatedData(None).convert(GenerationOptions._readable(options), GenerationOptions, ("options",))


def _switches(rails: Any) -> Any:
    """A list names the kinds to run. Tool rails are newer than that form, so it leaves them on."""
    if not isinstance(rails, list | tuple):
        return rails
    return dict.fromkeys(("input", "output", "retrieval", "dialog"), False) | dict.fromkeys(
        map(str, rails), True
    )
