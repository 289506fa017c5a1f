"""What to check, and what to do about it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from msgspec import json
from msgspec.structs import replace

from agentguard.engine.declared_keys import refuse_empty_keys
from agentguard.engine.policy_format import (
    ClassifierSettings,
    JudgeSettings,
    RuleChoices,
    masked_entities,
    read_policy,
)
from agentguard.engine.policy_layers import Layer, MergedPolicy, absolute, folder_of, model_folder, read_layer
from agentguard.engine.ruleset import Ruleset
from agentguard.errors import InputError, PolicyError
from agentguard.evaluators.declarations import declarations
from agentguard.evaluators.registry import RuleSource, known_rules, rules_of
from agentguard.files.validation import LocatedData
from agentguard.models import Profile

if TYPE_CHECKING:
    from agentguard.engine.classifier import Classifier
    from agentguard.engine.judge import Judge

StrPath = str | os.PathLike[str]


class Policy:
    """The arguments are the keys of `agentguard.yaml`. `extra_rules` run beside the built-in ones."""

    def __init__(
        self,
        profile: Profile | str | None = None,
        *,
        extends: StrPath | Iterable[StrPath] = (),
        workspace: StrPath | None = None,
        canaries: StrPath | None = None,
        on_error: str | None = None,
        mask: bool | Iterable[str] | None = None,
        untrusted_flows: str | None = None,
        rules: Mapping[str, Any] | None = None,
        tools: Mapping[str, Any] | None = None,
        ignore: Iterable[Mapping[str, Any]] = (),
        grants: bool | None = None,
        irreversible: Iterable[Mapping[str, str]] = (),
        classifier: Mapping[str, Any] | None = None,
        judge: Mapping[str, Any] | None = None,
        extra_rules: Iterable[RuleSource] = (),
    ) -> None:
        if isinstance(classifier, Mapping) and isinstance(classifier.get("model"), os.PathLike):
            classifier = {**classifier, "model": os.fspath(classifier["model"])}
        parents = [extends] if isinstance(extends, str | os.PathLike) else extends
        data = {
            "extends": [os.fspath(parent) for parent in parents],
            "profile": profile,
            "workspace": workspace and os.fspath(workspace),
            "canaries": canaries and os.fspath(canaries),
            "on_error": on_error,
            "mask": mask if isinstance(mask, bool | str | None) else list(mask),
            "untrusted_flows": untrusted_flows,
            "rules": rules,
            "tools": tools,
            "ignore": list(ignore) or None,
            "grants": grants,
            "irreversible": list(irreversible) or None,
            "classifier": classifier,
            "judge": judge,
        }
        given = {key: value for key, value in data.items() if value is not None}
        self._load(LocatedData(given, None, PolicyError), extra_rules)

    @classmethod
    def from_file(cls, path: StrPath, *, extra_rules: Iterable[RuleSource] = ()) -> Self:
        """Read a YAML or JSON policy. Relative paths in it count from its folder."""
        from agentguard.files.yaml_document import read_yaml

        policy = cls.__new__(cls)
        policy._load(read_yaml(path, PolicyError), extra_rules)
        return policy

    def _load(self, source: LocatedData | Layer, extra_rules: Iterable[RuleSource]) -> None:
        self._rules = known_rules() | {rule.id: rule for rule in rules_of(extra_rules)}
        layer = source if isinstance(source, Layer) else read_layer(source)
        self._read(layer)
        for ancestor in layer.ancestors:
            if ancestor.locked:
                self._check_lock(ancestor)

    def _read(self, layer: Layer) -> None:
        self.document = document = MergedPolicy(layer)
        content, self._choices = read_policy(document, self._rules)
        for each in document.layers:
            if not each.ancestors:  # in a child, an empty key may take back its parent's
                refuse_empty_keys(each.document)
        self._content = content
        self._plans: dict[Profile, Ruleset] = {}
        self.path = None if document.source is None else os.path.abspath(document.source)  # noqa: PTH100
        folder = Path(self.path).parent if self.path else Path()
        self.profile = content.profile  # None leaves the choice to the trace
        self.workspace = content.workspace and absolute(content.workspace, folder)
        self.on_error = content.on_error
        self.mask = masked_entities(document, content.mask)
        self.untrusted_flows = content.untrusted_flows
        self.tools = content.tools
        self.declared = declarations(content.tools, content.untrusted_flows)
        self.ignore = content.ignore
        self.grants = content.grants
        self.irreversible = content.irreversible
        self.canaries: Mapping[str, str] = {}
        sources = (each.document.source for each in reversed(document.layers))
        self.files: tuple[str, ...] = tuple(map(os.path.abspath, filter(None, sources)))
        if content.canaries:
            self._load_canaries(absolute(content.canaries, folder))
        self.classifier = content.classifier and _classifier(content.classifier, document, folder)
        self.judge = content.judge and _judge(content.judge, document)
        self.has_models = bool(self.classifier or self.judge)  # so a check may take seconds
        models = self.classifier and self.classifier.folder
        self.folders: tuple[str, ...] = (os.fspath(models),) if models else ()

    def _check_lock(self, layer: Layer) -> None:
        from agentguard.engine.policy_lock import Resolved, loosenings

        def resolved(policy: Policy) -> Resolved:
            values = {key: getattr(policy, key) for key in ("workspace", "canaries", "mask")}
            if (classifier := policy.classifier) and classifier.folder:
                values["classifier"] = replace(classifier.settings, model=os.fspath(classifier.folder))
            folder = folder_of(policy.document.origin(("workspace",))[0]).absolute()
            return Resolved(policy._content, policy.plan, values, os.fspath(folder))

        locked = Policy.__new__(Policy)
        locked._rules = self._rules
        locked._read(layer)
        if locked.profile:  # a rule that only its profile turns on stays on under a stricter one
            plan = locked.plan(locked.profile)
            kept = [name for name, rule in plan.rules.items() if self.profile in rule.off_under]
            self._choices = dict.fromkeys(kept, RuleChoices()) | self._choices
        for path, advice in loosenings(resolved(locked), resolved(self)):
            name = layer.document.source or "the managed policy"
            raise self.document.error(path, f"loosens {name}, which is locked. {advice}")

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
            policy._load_canaries(absolute(os.fspath(canaries), Path()))
        return policy

    @property
    def digest(self) -> str:
        """A hash of the merged settings. Comments, layout and the order of keys do not count."""
        from hashlib import sha256

        settings = json.encode(replace(self._content, profile=self.profile), enc_hook=str, order="sorted")
        return sha256(settings).hexdigest()[:16]

    def plan(self, profile: Profile, evaluators: Iterable[RuleSource] | None = None) -> Ruleset:
        """The configured rules. For the engine; not part of the public interface."""
        if evaluators is not None:
            return Ruleset(rules_of(evaluators), profile, self._choices)
        if profile not in self._plans:
            self._plans[profile] = Ruleset(self._rules.values(), profile, self._choices)
        return self._plans[profile]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_plans": {}}


def managed_policy(managed: StrPath | None, project: StrPath | None) -> Policy:
    """A project's policy for coding agents, as if it extended the administrator's and that were locked."""
    from agentguard.files.yaml_document import read_yaml

    profile = Layer(LocatedData({"profile": Profile.CODING_AGENT.value}, None, PolicyError), False, [])
    layer = profile
    for path in filter(None, (managed, project)):
        own = read_layer(read_yaml(path, PolicyError))
        layer.locked = layer is not profile or managed is None
        for each in (*own.ancestors, own):
            if not each.ancestors:
                refuse_empty_keys(each.document)
            each.ancestors[:0] = [*layer.ancestors, layer]
        layer = own
    policy = Policy.__new__(Policy)
    policy._load(layer, ())
    return policy


def _classifier(settings: ClassifierSettings, document: MergedPolicy, folder: Path) -> Classifier:
    from agentguard.engine.classifier import Classifier
    from agentguard.llm.onnx_files import require_extra

    require_extra("The policy's classifier")
    return Classifier(settings, model_folder(settings.model, folder), document.place(("classifier",)))


def _judge(settings: JudgeSettings, document: MergedPolicy) -> Judge:
    from agentguard.engine.judge import Judge

    try:
        return Judge(settings)
    except InputError as fault:
        raise document.error(("judge",), fault.message) from None
