"""NeMo's answers to conversations, from one process that stays alive, or from an earlier run."""

import hashlib
import json
import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

from benchmarks.peers import QUIET
from tests.rails.differential import player


class NemoWorker(ExitStack):
    def __init__(self, python, cache):
        super().__init__()
        self.python, self.cache, self.process = python, Path(cache), None
        self.cache.mkdir(parents=True, exist_ok=True)

    def play(self, conversation):
        question = json.dumps(conversation)
        saved = self.cache / f"{hashlib.sha256(question.encode()).hexdigest()}.json"
        if not saved.exists():
            draft = saved.with_suffix(f".{os.getpid()}")
            draft.write_text(self._ask(question), encoding="utf-8")
            draft.replace(saved)
        return json.loads(saved.read_text(encoding="utf-8"))

    def _ask(self, question):
        log = self.cache / "nemo.log"
        if self.process is None:
            self.process = self.enter_context(
                subprocess.Popen(
                    [Path(self.python).absolute(), player.FOLDER / "player.py"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=self.enter_context(log.open("ab")),
                    cwd=self.cache,
                    env=os.environ | QUIET,
                    text=True,
                )
            )
        print(question, file=self.process.stdin, flush=True)
        if not (answer := self.process.stdout.readline()):
            raise RuntimeError(f"NeMo stopped. Its messages are in {log}.")
        return answer
