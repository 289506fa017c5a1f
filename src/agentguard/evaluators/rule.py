"""The base of every rule, built in or the user's own."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Self, get_origin, get_type_hints

import msgspec

from agentguard.detect.secrets.redaction import excerpt
from agentguard.errors import PolicyError
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.evaluators.state import Scope
from agentguard.models import (
    Action,
    AssistantMessage,
    Confidence,
    Document,
    Event,
    Finding,
    Location,
    Profile,
    Severity,
    Span,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
)

Findings = Iterable[Finding]
ProfileSettings = Mapping[Profile, Mapping[str, Any]]
Count = Annotated[int, msgspec.Meta(ge=1)]
Amount = Annotated[float, msgspec.Meta(gt=0)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Rule:
    """Subclass it, describe the rule, and override the `on_...` hooks that it needs.

    The subclass's docstring is its explanation, in Markdown. Its annotated attributes are its settings,
    which a policy or the constructor can change. One instance serves many sessions and threads, so
    anything it remembers goes in `seen.scope.state(...)`.
    """

    id: ClassVar[str]
    name: ClassVar[str] = ""  # a slug, such as "step-budget"
    severity: ClassVar[Severity] = Severity.HIGH
    summary: ClassVar[str] = ""
    remedy: ClassVar[str] = ""
    security: ClassVar[bool] = True  # False for reliability, cost and speed
    enabled: ClassVar[bool] = True  # False: runs only when a policy names it
    off_under: ClassVar[tuple[Profile, ...]] = ()  # the same, for these profiles only
    # Live, ALLOW marks a budget: it only reports until a policy sets one of its numbers.
    action: ClassVar[Action] = Action.BLOCK
    binding: ClassVar[bool] = False  # True: it only does what a policy asked for, so `fail_on` does not apply
    graded: ClassVar[bool] = (
        False  # True: its asks are its doubts, so the policy's action and `fail_on` apply
    )
    profiles: ClassVar[ProfileSettings] = {}  # settings that differ by profile
    chosen: Mapping[str, Any] = {}  # the settings that were given explicitly

    def __init__(self, **settings: Any) -> None:
        self.chosen = self._validated(settings)
        vars(self).update(self.chosen)

    def on_system(self, seen: Inspection[SystemPrompt]) -> Findings:
        return ()

    def on_user(self, seen: Inspection[UserMessage]) -> Findings:
        return ()

    def on_assistant(self, seen: Inspection[AssistantMessage]) -> Findings:
        return ()

    def on_definition(self, seen: Inspection[ToolDefinition]) -> Findings:
        return ()

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        return ()

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        return ()

    def on_document(self, seen: Inspection[Document]) -> Findings:
        return ()

    def on_turn_end(self, scope: Scope) -> Findings:
        """Runs before the next user message and at the end. It may run twice, so it changes no state."""
        return ()

    def redact(self, text: str, scope: Scope, key: str = "") -> str:
        """`text`, found under `key`, without what this rule objects to. If nothing changes, it blocks."""
        return text

    def finding(
        self,
        seen: Inspection[Event],
        message: str,
        *,
        leaf: Leaf | None = None,
        span: Span | None = None,
        pointer: str = "",
        severity: Severity | None = None,
        confidence: Confidence = Confidence.HIGH,
        related: Iterable[Location] = (),
        **details: str | int | float | bool,
    ) -> Finding:
        """A finding on the current event. `span` is within `leaf` if given, else within `seen.text`."""
        if leaf is None and span is not None:
            leaf, span = seen.locate(span)
        if leaf is not None and span is None:
            span = (0, len(leaf.text))
        event = seen.event
        return Finding(
            rule_id=self.id,
            severity=severity or self.severity,
            message=message,
            step_id=getattr(event, "step_id", None),
            tool_name=event.name if isinstance(event, ToolDefinition) else getattr(event, "tool_name", None),
            remedy=self.remedy,
            confidence=confidence,
            event_index=seen.index,
            pointer=leaf.pointer if leaf else pointer,
            span=span,
            line=event.line,
            evidence=excerpt(leaf.text, span, leaf.key) if leaf and span else None,
            related=tuple(related),
            details=details,
            asks=details.get("action") == Action.ASK,
            delegated=bool(details.get("delegated")),
        )

    @classmethod
    def setting_types(cls) -> dict[str, Any]:
        kind: type = cls
        return _setting_types(kind)

    @classmethod
    def explanation(cls) -> str:
        from inspect import cleandoc

        return cleandoc(cls.__doc__ or cls.summary)

    def configured(self, profile: Profile, settings: Mapping[str, Any]) -> Self:
        """A copy for one policy. The constructor's arguments beat the policy, which beats the profile."""
        rule = copy.copy(self)
        rule.chosen = {**self._validated(settings), **self.chosen}
        vars(rule).update(self.profiles.get(profile, {}), **rule.chosen)
        return rule

    def _validated(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        checked = {}
        for name, value in settings.items():
            types = self.setting_types()
            if name not in types:
                known = ", ".join(types) or "none"
                raise PolicyError(f"{self.id} has no setting {name!r}. Its settings: {known}.")
            try:
                checked[name] = msgspec.convert(value, types[name])
            except msgspec.ValidationError as error:
                raise PolicyError(f"{self.id}: {name} cannot be {value!r}. {error}.") from None
        return checked


@cache
def _setting_types(rule: type) -> dict[str, Any]:
    hints = get_type_hints(rule, include_extras=True)
    return {
        name: hint
        for name, hint in hints.items()
        if name not in Rule.__annotations__
        and get_origin(hint) is not ClassVar
        and not name.startswith("_")
        and hasattr(rule, name)
    }


class Evaluator:
    """A family of rules. Its constructor passes each threshold to the rules that have that setting."""

    members: ClassVar[tuple[type[Rule], ...]] = ()

    def __init__(self, **settings: Any) -> None:
        known = {name for member in self.members for name in member.setting_types()} if settings else set()
        if unknown := sorted(settings.keys() - known):
            raise PolicyError(
                f"{type(self).__name__} has no setting {unknown[0]!r}. "
                f"Its settings: {', '.join(sorted(known)) or 'none'}."
            )
        self.rules = tuple(
            member(**{name: value for name, value in settings.items() if name in member.setting_types()})
            for member in self.members
        )
