"""Runs a folder's `config.py` and `actions.py`.

They are loaded as a private package with an import function of its own. It answers for `nemoguardrails`
and for the folder's other modules, without touching `sys.path` or giving the rest of the process a
`nemoguardrails` that is not the real one.
"""

import builtins
import importlib
import itertools
import sys
import traceback
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from agentguard.errors import InputError
from agentguard.rails.errors import InvalidRailsConfigurationError

_PREFIX = "_agentguard_folder_"
_numbers = itertools.count()


class FolderCode:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._package = f"{_PREFIX}{next(_numbers)}"

    def load(self, owner: object) -> tuple[ModuleType | None, list[Any]]:
        """The `config.py` module and the actions. They stay importable as long as `owner` lives."""
        folder = self._folder
        files = [folder / "config.py", folder / "actions.py", *sorted((folder / "actions").rglob("*.py"))]
        names = [".".join(file.relative_to(folder).with_suffix("").parts) for file in files if file.is_file()]
        if not names:
            return None, []
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(0, _Finder)
        package = sys.modules[self._package] = ModuleType(self._package)
        package.__path__ = [str(folder)]
        weakref.finalize(owner, _unload, self._package)
        importlib.invalidate_caches()
        with self.running():
            modules = {
                name: importlib.import_module(f"{self._package}.{name.removesuffix('.__init__')}")
                for name in names
            }
        setup = modules.pop("config", None)
        # Asking a stand-in module for a name that it lacks would import NeMo Guardrails.
        members = (
            m for module in modules.values() for m in vars(module).values() if type(m) is not ModuleType
        )
        return setup, [member for member in members if isinstance(getattr(member, "action_meta", None), dict)]

    @contextmanager
    def running(self) -> Iterator[None]:
        """Turns an exception in the folder's code into an error with its file and line."""
        try:
            yield
        except InputError:
            raise
        except SyntaxError as error:
            raise InvalidRailsConfigurationError(f"{error.msg}.", error.filename, error.lineno) from error
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [frame for frame in frames if Path(frame.filename).is_relative_to(self._folder)]
            place = (own[-1].filename, own[-1].lineno) if own else (str(self._folder), None)
            raise InvalidRailsConfigurationError(f"{type(error).__name__}: {error}", *place) from error


class _Finder:
    """Only `sys.meta_path` can give `_Loader` to the modules that a folder imports later, at any depth.

    It answers for no name outside the private packages.
    """

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(_PREFIX) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """Always from source: an edit shows at once, and nothing is written into the folder."""
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = {**vars(builtins), "__import__": _import}
        super().exec_module(module)


def _import(name: str, scope: Any = None, local: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    top = name.partition(".")[0]
    if top == "nemoguardrails" and not level:
        from agentguard.rails.compat.nemo_modules import stand_in

        return stand_in(name, fromlist)
    try:
        return builtins.__import__(name, scope, local, fromlist, level)
    except ModuleNotFoundError as error:
        if level or error.name != top:
            raise
        package = str((scope or {}).get("__name__", "")).partition(".")[0]
        if package not in sys.modules or not PathFinder.find_spec(
            top, getattr(sys.modules[package], "__path__", [])
        ):
            raise
    module = builtins.__import__(f"{package}.{name}", scope, local, fromlist)
    return module if fromlist else sys.modules[f"{package}.{top}"]


def _unload(package: str) -> None:
    for name in [name for name in list(sys.modules) if name.partition(".")[0] == package]:
        sys.modules.pop(name, None)
