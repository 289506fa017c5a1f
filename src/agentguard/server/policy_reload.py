"""The policy in force, which follows its files."""

import asyncio
from pathlib import Path

from msgspec.structs import replace

from agentguard.engine import Policy
from agentguard.engine.policy_layers import files_of
from agentguard.errors import AgentGuardError, PolicyError
from agentguard.files.yaml_document import read_yaml
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.recorders.log import LogRecorder
from agentguard.server.file_watcher import Watcher
from agentguard.server.middleware.logs import log
from agentguard.server.settings import Settings


class PolicySource:
    def __init__(self, settings: Settings, protected_paths: tuple[str, ...]) -> None:
        self._settings = settings
        recorders = (LogRecorder(settings.record),) if settings.record else ()
        self.options = GuardOptions(
            policy=self._load(),
            fail_on=settings.fail_on,
            monitor=settings.monitor,
            protected_paths=(*protected_paths, *(recorder.path for recorder in recorders)),
            recorders=recorders,
        )
        self._empty = _empty_files(self.options.policy)
        self.generation = 0
        self.stale = False  # whether the file now holds a policy that could not be used
        self._rejected: list[str] = []  # the files of that policy, since mending any of them may do
        self._watcher = Watcher(lambda: map(Path, (*self.options.policy.files, *self._rejected)))

    async def follow(self) -> None:
        async for _ in self._watcher.changes():
            await self._reload()

    async def _reload(self) -> None:
        try:
            policy = await asyncio.to_thread(self._load_again)
        except AgentGuardError as error:
            self.stale, path = True, self._settings.policy_file
            self._rejected = await asyncio.to_thread(files_of, path) if path else []
            log("policy_rejected", message=f"{error} The previous policy stays in force.")
            return
        self.options = replace(self.options, policy=policy)
        self.generation, self.stale = self.generation + 1, False
        log("policy_reloaded")

    def _load_again(self) -> Policy:
        """A failed deployment or a full disk leaves an empty file, which would drop every rule in it."""
        policy = self._load()
        empty = _empty_files(policy)
        if emptied := empty - self._empty:
            raise PolicyError("is now empty. To go back to the defaults, write {} in it.", min(emptied))
        self._empty = empty
        return policy

    def _load(self) -> Policy:
        settings = self._settings
        policy = Policy.from_file(settings.policy_file) if settings.policy_file else Policy()
        return policy.overridden(settings.profile, settings.canary_values)


def _empty_files(policy: Policy) -> set[str]:
    return {file for file in policy.files if read_yaml(file, PolicyError).data is None}
