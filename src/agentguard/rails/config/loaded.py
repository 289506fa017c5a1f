"""A configuration that knows which file and line set each key."""

from typing import Any

from msgspec import structs

from agentguard.files.validation import KeyPath, LocatedData
from agentguard.rails.config.folder import Sources
from agentguard.rails.config.schema import ColangSource, ConfigSchema
from agentguard.rails.errors import ConfigurationError, InvalidRailsConfigurationError


class LoadedConfig(ConfigSchema, dict=True):
    colang: list[ColangSource] = []  # noqa: RUF012 (a Struct copies its empty defaults)

    def __post_init__(self) -> None:
        self.sources = Sources()
        given = LocatedData(None, None, InvalidRailsConfigurationError)  # the constructor takes plain data
        for field in structs.fields(self):
            setattr(self, field.name, given.convert(getattr(self, field.name), field.type, (field.name,)))

    def error(
        self,
        path: KeyPath,
        message: str,
        item: Any = None,
        kind: type[ConfigurationError] = InvalidRailsConfigurationError,
    ) -> ConfigurationError:
        """An error at the file and line that set `path`; in a list, at the entry that is or holds `item`."""
        for document in reversed(self.sources.documents):
            if place := _place(document.data, path, item):
                located = document.error(place, message)
                return kind(located.message, located.source, located.line)
        return kind(LocatedData(None).error(path, message).message, self.config_path)


def _place(value: Any, path: KeyPath, item: Any) -> KeyPath | None:
    for key in path:
        if not isinstance(value, dict) or key not in value:
            return None
        value = value[key]
    if item is None or value == item:
        return path
    for index, entry in enumerate(value if isinstance(value, list) else ()):
        if entry == item or (isinstance(entry, dict) and item in entry.values()):
            return (*path, index)
    return None
