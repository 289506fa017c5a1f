"""The rails folders that are served. A caller picks among their ids, and never names a path."""

import asyncio
from pathlib import Path
from typing import Any, NamedTuple

from cachetools import LRUCache

from agentguard.errors import AgentGuardError, InputError
from agentguard.files.json import parse_json
from agentguard.files.text import read_text
from agentguard.files.validation import suggestion
from agentguard.rails import LLMRails, RailsConfig
from agentguard.rails.config.ignored_keys import warn
from agentguard.rails.config.loader import FolderCode
from agentguard.server.file_watcher import Watcher
from agentguard.server.middleware.errors import HttpError
from agentguard.server.middleware.logs import describe, log
from agentguard.server.rails_api.main_model import main_model
from agentguard.server.settings import Settings

_MAX_COMBINATIONS = 32
_SOURCES = (".yml", ".yaml", ".co", ".py", ".md")


class _LoadedFolder(NamedTuple):
    """One with a configuration but no engine may still run with another, which defines its flows."""

    config: RailsConfig | None = None
    rails: LLMRails | None = None


class ConfigRegistry:
    def __init__(self, root: str, settings: Settings) -> None:
        self._root = Path(root).resolve()
        self._settings = settings
        self._loaded: dict[str, _LoadedFolder] = {}
        self._combined: LRUCache[str, LLMRails] = LRUCache(_MAX_COMBINATIONS)
        folders = self._folders()
        if not folders:
            message = "holds no config.yml, and no folder with one. Give --config a rails folder."
            raise InputError(message, root)
        self.default = settings.default_config_id or (self._root.name if _is_config(self._root) else None)
        if self.default is not None and self.default not in folders:
            raise InputError(
                f"holds no configuration {self.default!r}. {suggestion(self.default, folders)}", root
            )
        self._watcher = Watcher(self._files if settings.auto_reload else tuple)
        self._run_shared_setup()
        self._load(folders, required=self.default)
        self.challenges = _challenges(self._root / "challenges.json")

    @property
    def ids(self) -> list[str]:
        return list(self._loaded)

    @property
    def model_names(self) -> list[str]:
        return sorted(set(filter(None, map(self.model_name, self._loaded))))

    def model_name(self, config_id: str) -> str | None:
        """That of a configuration's main model, if it names one."""
        models = config.models if (config := self._loaded[config_id].config) else []
        return next((model.model for model in models if model.type == "main"), None)

    async def engine(self, ids: list[str]) -> LLMRails:
        folders = [self._folder(config_id) for config_id in ids]
        if len(folders) == 1 and (rails := folders[0].rails):
            return rails
        configs = [folder.config for folder in folders if folder.config]
        if len(folders) == 1 or len(configs) < len(folders):
            raise _unloadable()
        key = "/".join(ids)
        if (rails := self._combined.get(key)) is None:
            try:
                rails = await asyncio.to_thread(self._build, sum(configs[1:], configs[0]))
            except Exception as error:
                _report(ids, error)
                raise _unloadable() from None
            self._combined[key] = rails
        return rails

    async def follow(self) -> None:
        async for _ in self._watcher.changes():
            await asyncio.to_thread(self._load, self._folders())
            self._combined.clear()
            log("rails_reloaded")

    def _folder(self, config_id: str) -> _LoadedFolder:
        if config_id not in self._loaded:
            message = "There is no such configuration. Their ids are listed at /v1/rails/configs."
            raise HttpError(400, "config_not_found", message, "guardrails.config_id")
        return self._loaded[config_id]

    def _files(self) -> list[Path]:
        return [file for file in self._root.rglob("*") if file.suffix in _SOURCES]

    def _folders(self) -> dict[str, Path]:
        if _is_config(self._root):
            return {self._root.name: self._root}
        return {
            folder.name: folder
            for folder in sorted(self._root.glob("[!._]*"))
            if _is_config(folder) and folder.resolve().is_relative_to(self._root)
        }

    def _run_shared_setup(self) -> None:
        """A `config.py` beside the folders registers what they share, such as a model provider."""
        file = self._root / "config.py"
        if file.is_file() and not _is_config(self._root):
            setup, _ = FolderCode(self._root).load(self)
            if hasattr(setup, "init"):
                remedy = "Use the options of `agentguard serve` for keys, CORS and state."
                warn(InputError(f"init(app) is not called: there is no FastAPI app. {remedy}", str(file)))

    def _load(self, folders: dict[str, Path], required: str | None = None) -> None:
        """One broken folder does not take the others down, nor its own last good version."""
        loaded = {name: kept for name, kept in self._loaded.items() if name in (*folders, self.default)}
        for config_id, folder in folders.items():
            before = loaded.setdefault(config_id, _LoadedFolder())
            try:
                config = RailsConfig.from_path(folder)
                if before.config:
                    _refuse_emptied(before.config, config)
                if not before.rails:
                    loaded[config_id] = _LoadedFolder(config)
                loaded[config_id] = _LoadedFolder(config, self._build(config))
            except Exception as error:
                if config_id == required:
                    raise
                _report([config_id], error)
        self._loaded = loaded

    def _build(self, config: RailsConfig) -> LLMRails:
        return LLMRails(config, main_model(config, self._settings))


def _is_config(folder: Path) -> bool:
    return (folder / "config.yml").is_file() or (folder / "config.yaml").is_file()


def _refuse_emptied(before: RailsConfig, now: RailsConfig) -> None:
    if emptied := (now.sources.empty_files - before.sources.empty_files) & before.sources.files:
        raise InputError("is now empty, so the previous rails stay. Delete it or fill it.", min(emptied))


def _report(ids: list[str], error: Exception) -> None:
    log(
        "rails_rejected",
        ids=ids,
        message=str(error) if isinstance(error, AgentGuardError) else describe(error),
    )


def _unloadable() -> HttpError:
    message = "The configuration could not be loaded. The gateway's log says why."
    return HttpError(400, "config_not_loaded", message, "guardrails.config_id")


def _challenges(file: Path) -> Any:
    if not file.is_file():
        return []
    try:
        return parse_json(read_text(file))
    except ValueError:
        raise InputError("is not valid JSON. Repair or remove it.", str(file)) from None
