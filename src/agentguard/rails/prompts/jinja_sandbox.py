"""Where templates run."""

from typing import Any

from jinja2.sandbox import ImmutableSandboxedEnvironment

_OUT_OF_BOUNDS = ("agentguard", "pathlib")


class TemplateSandbox(ImmutableSandboxedEnvironment):
    """Jinja's own lets any public method be called. Those of a configuration and its paths reach the disk."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        home = str(getattr(value, "__module__", "")).partition(".")[0] if callable(value) else ""
        if home in _OUT_OF_BOUNDS and attr != "get":  # an outcome is read as the dict that it stands in for
            return False
        return super().is_safe_attribute(obj, attr, value)
