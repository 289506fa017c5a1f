"""Loads a configuration, and refuses one that could not run."""

from __future__ import annotations

import copy
import os
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from agentguard.files.validation import LocatedData
from agentguard.files.yaml_document import parse_yaml
from agentguard.rails.config.folder import Sources
from agentguard.rails.config.ignored_keys import drop_unused_keys
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.config.schema import ColangSource, ConfigSchema
from agentguard.rails.errors import InvalidModelConfigurationError, InvalidRailsConfigurationError
from agentguard.rails.flow_engines import load_flow_engine
from agentguard.rails.library.registry import FLOWS
from agentguard.rails.pipeline.plan import RailPlan

_REPLACED_LISTS = ("adapters", "stop")


class RailsConfig(LoadedConfig):
    """The keys of `config.yml` as attributes, with the folder's Colang sources and knowledge base."""

    @classmethod
    def from_path(cls, config_path: str | os.PathLike[str]) -> RailsConfig:
        """Load a folder, or one YAML file."""
        sources = Sources()
        sources.add_path(Path(config_path).expanduser())
        return cls._from_sources(sources, os.fspath(config_path))

    @classmethod
    def from_content(
        cls,
        colang_content: str | None = None,
        yaml_content: str | None = None,
        config: Mapping[str, Any] | None = None,
    ) -> RailsConfig:
        sources = Sources()
        if config is not None:
            sources.add_document(LocatedData(_plain(config), None, InvalidRailsConfigurationError), Path())
        if yaml_content:
            yaml = parse_yaml(
                yaml_content, "config.yml", InvalidRailsConfigurationError, yes_no_are_text=False
            )
            sources.add_document(yaml, Path())
        if colang_content:
            sources.colang.append(ColangSource("main.co", colang_content))
        return cls._from_sources(sources, None)

    @classmethod
    def parse_object(cls, obj: Mapping[str, Any]) -> RailsConfig:
        return cls.from_content(config=obj)

    @classmethod
    def _from_sources(cls, sources: Sources, path: str | None) -> RailsConfig:
        settings = (document.data for document in sources.documents if isinstance(document.data, dict))
        if any(data.get("colang_version") == "2.x" for data in settings):
            from agentguard.rails.colang_v2.loading import add_imported_folders

            add_imported_folders(sources)
        for document in sources.documents:
            if isinstance(document.data, dict) and "colang_version" in document.data:
                document.data["colang_version"] = str(document.data["colang_version"])
            drop_unused_keys(document)
            document.convert(document.data, ConfigSchema)  # alone first, so that an error names its own file
        data: dict[str, Any] = reduce(_merged, (document.data for document in sources.documents), {})
        config = cls._from_data(data, sources)
        config.colang = sources.colang
        config.docs += sources.docs
        config.config_path = path or config.config_path
        if config.colang and config.colang_version == "1.0":
            from agentguard.rails.colang_v1.loading import defined_messages

            config.user_messages, config.bot_messages = defined_messages(config)
        # Finds the mistakes that span keys and files, but for those that adding a configuration can mend.
        RailPlan(config, FLOWS, load_flow_engine(config), is_final=False)
        return config

    @classmethod
    def _from_data(cls, data: dict[str, Any], sources: Sources) -> RailsConfig:
        config = LocatedData(data, None, InvalidRailsConfigurationError).convert(data, cls)
        config.models = list({model.type: model for model in config.models}.values())
        config.sources = sources
        return config

    def __add__(self, other: RailsConfig) -> RailsConfig:
        """Both sets of rails. `other` comes first in lists, and wins where the two set one value."""
        self._refuse_other_models(other)
        ours, theirs = self.sources, other.sources
        sources = Sources(
            ours.documents + theirs.documents, folders=[*dict.fromkeys(ours.folders + theirs.folders)]
        )
        base, replaced = _plain(self), {model.type for model in other.models}
        base["models"] = [_plain(model) for model in self.models if model.type not in replaced]
        config = self._from_data(_merged(base, _plain(other), second_leads=True), sources)
        above = 1 + max((source.layer for source in self.colang), default=0)
        added = [structs.replace(source, layer=source.layer + above) for source in other.colang]
        known = {(source.path, source.text) for source in added}
        config.colang = [source for source in self.colang if (source.path, source.text) not in known] + added
        return config

    def _refuse_other_models(self, other: RailsConfig) -> None:
        ours = {model.type: f"{model.engine}/{model.model}" for model in self.models}
        for model in other.models:
            if ours.get(model.type, name := f"{model.engine}/{model.model}") != name:
                message = (
                    f"the {model.type!r} model is {name} here, but {ours[model.type]} in the configuration "
                    "that this is added to. Both should have the same engine and the same model for a type."
                )
                raise other.error(("models",), message, model.type, InvalidModelConfigurationError)

    def __copy__(self) -> RailsConfig:
        return self.model_copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> RailsConfig:
        clone = type(self)(**copy.deepcopy(structs.asdict(self), memo))
        clone.sources = self.sources
        return clone

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> RailsConfig:
        clone = super().model_copy(update=update, deep=deep)
        clone.sources = self.sources
        return clone


def verify_flows(config: RailsConfig) -> None:
    """What an engine checks when it is built, without running the folder's code."""
    engine = load_flow_engine(config)
    RailPlan(config, FLOWS, engine)
    if engine:
        engine.attach({}, {})


def _merged(first: Any, second: Any, key: str = "", *, second_leads: bool = False) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        return first | {
            name: _merged(first.get(name), value, name, second_leads=second_leads)
            for name, value in second.items()
        }
    if first is None or second is None:
        return second if first is None else first
    if (isinstance(first, list) or isinstance(second, list) or key == "flows") and key not in _REPLACED_LISTS:
        earlier, later = (value if isinstance(value, list) else [value] for value in (first, second))
        if second_leads or key == "instructions":  # the first is used, and a later file must win
            earlier, later = later, earlier
        return earlier + [item for item in later if item not in earlier]
    return second


def _plain(value: Any) -> Any:
    """A copy without Structs or their defaults. Other objects, such as a model's client, stay as they are."""
    if isinstance(value, Struct):
        values = ((field, getattr(value, field.name)) for field in structs.fields(value))
        return {field.name: _plain(item) for field, item in values if item != field.default}
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
