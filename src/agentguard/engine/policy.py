"""What to check, and what to do about it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from agentguard.engine.policy_format import ClassifierSettings, masked_entities, read_policy
from agentguard.engine.ruleset import Ruleset
from agentguard.errors import PolicyError
from agentguard.evaluators.declarations import declarations
from agentguard.evaluators.registry import RuleSource, known_rules, rules_of
from agentguard.files.validation import LocatedData
from agentguard.models import Profile

if TYPE_CHECKING:
    from agentguard.engine.classifier import Classifier

StrPath = str | os.PathLike[str]


class Policy:
    """The arguments are the keys of `agentguard.yaml`. `extra_rules` run beside the built-in ones."""

    def __init__(
        self,
        profile: Profile | str | None = None,
        *,
        workspace: StrPath | None = None,
        canaries: StrPath | None = None,
        on_error: str = "block",
        mask: bool | Iterable[str] = False,
        untrusted_flows: str = "infer",
        rules: Mapping[str, Any] | None = None,
        tools: Mapping[str, Any] | None = None,
        ignore: Iterable[Mapping[str, str]] = (),
        classifier: Mapping[str, Any] | None = None,
        extra_rules: Iterable[RuleSource] = (),
    ) -> None:
        if isinstance(classifier, Mapping) and isinstance(classifier.get("model"), os.PathLike):
            classifier = {**classifier, "model": os.fspath(classifier["model"])}
        data = {
            "profile": profile,
            "workspace": workspace and os.fspath(workspace),
            "canaries": canaries and os.fspath(canaries),
            "on_error": on_error,
            "mask": mask if isinstance(mask, bool | str) else list(mask),
            "untrusted_flows": untrusted_flows,
            "rules": rules,
            "tools": tools,
            "ignore": list(ignore),
            "classifier": classifier,
        }
        self._load(LocatedData(data, None, PolicyError), extra_rules)

    @classmethod
    def from_file(cls, path: StrPath, *, extra_rules: Iterable[RuleSource] = ()) -> Self:
        """Read a YAML or JSON policy. Relative paths in it count from its folder."""
        from agentguard.files.yaml_document import read_yaml

        policy = cls.__new__(cls)
        policy._load(read_yaml(path, PolicyError), extra_rules)
        return policy

    def _load(self, document: LocatedData, extra_rules: Iterable[RuleSource]) -> None:
        self._rules = known_rules() | {rule.id: rule for rule in rules_of(extra_rules)}
        content, self._choices = read_policy(document, self._rules)
        self._plans: dict[Profile, Ruleset] = {}
        self.path = None if document.source is None else os.path.abspath(document.source)  # noqa: PTH100
        folder = Path(self.path).parent if self.path else Path()
        self.profile = content.profile  # None leaves the choice to the trace
        self.workspace = content.workspace and _absolute(content.workspace, folder)
        self.on_error = content.on_error
        self.mask = masked_entities(document, content.mask)
        self.untrusted_flows = content.untrusted_flows
        self.tools = content.tools
        self.declared = declarations(content.tools, content.untrusted_flows)
        self.ignore = content.ignore
        self.canaries: Mapping[str, str] = {}
        self.files: tuple[str, ...] = (self.path,) if self.path else ()
        if content.canaries:
            self._load_canaries(_absolute(content.canaries, folder))
        self.classifier = content.classifier and _classifier(content.classifier, document, folder)
        self.has_models = bool(self.classifier)  # so a check may take seconds
        model_folder = self.classifier and self.classifier.folder
        self.folders: tuple[str, ...] = (os.fspath(model_folder),) if model_folder else ()

    def _load_canaries(self, path: str) -> None:
        from agentguard.files.canary_values import read_canary_values

        self.canaries = {**self.canaries, **read_canary_values(path)}
        self.files += (path,)

    def overridden(self, profile: str | None = None, canaries: StrPath | None = None) -> Self:
        """A copy with another profile, or more canaries."""
        policy = type(self).__new__(type(self))
        vars(policy).update(vars(self))
        if profile:
            policy.profile = Profile(profile)
        if canaries:
            policy._load_canaries(_absolute(os.fspath(canaries), Path()))
        return policy

    def plan(self, profile: Profile, evaluators: Iterable[RuleSource] | None = None) -> Ruleset:
        """The configured rules. For the engine; not part of the public interface."""
        if evaluators is not None:
            return Ruleset(rules_of(evaluators), profile, self._choices)
        if profile not in self._plans:
            self._plans[profile] = Ruleset(self._rules.values(), profile, self._choices)
        return self._plans[profile]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_plans": {}}


def _classifier(settings: ClassifierSettings, document: LocatedData, folder: Path) -> Classifier:
    from agentguard.engine.classifier import Classifier
    from agentguard.llm.onnx_files import require_extra

    require_extra("The policy's classifier")
    path = Path(_absolute(settings.model, folder))
    is_name = re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", settings.model) and not path.is_dir()
    return Classifier(settings, None if is_name else path, (document.source, document.line(("classifier",))))


def _absolute(path: str, folder: Path) -> str:
    """A workspace may be on another system than the audit, so both kinds of absolute path are kept."""
    if path.startswith(("/", "\\\\")) or path[1:3] in (":\\", ":/"):
        return path
    return os.path.abspath(folder / os.path.expanduser(path))  # noqa: PTH100, PTH111
