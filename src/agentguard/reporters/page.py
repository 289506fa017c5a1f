"""One offline HTML file: the frame, theme and security policy that every page shares."""

from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from agentguard._version import __version__
from agentguard.files.terminal import printable
from agentguard.reporters import wording


def render_page(name: str, /, **context: object) -> Iterator[str]:
    """Render templates/NAME.html, which extends page.html, with NAME.css and NAME.js if they exist.

    Only those styles and that script may run, so a template can use no `style` or `on...` attribute.
    """
    css, script = (_asset(f"page.{kind}") + _asset(f"{name}.{kind}") for kind in ("css", "js"))
    policy = (
        f"default-src 'none'; style-src '{_digest(css)}'; script-src '{_digest(script)}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    template = _environment().get_template(f"{name}.html")
    stream = template.stream(context, css=Markup(css), script=Markup(script), security_policy=policy)
    stream.enable_buffering(1000)
    return stream


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("agentguard.reporters"),
        autoescape=True,
        finalize=lambda value: visible(value) if isinstance(value, str) else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(version=__version__, wording=wording)
    environment.filters.update(counted=wording.counted, number="{:,}".format)
    return environment


def visible(value: str) -> str:
    """Invisible characters are where attacks hide, so they are shown as escapes."""
    if isinstance(value, Markup) or value.isprintable():
        return value
    lines = value.replace("\r\n", "\n").split("\n")
    return "\n".join(printable(line, keep_lines=True) for line in lines)


def _asset(name: str) -> str:
    file = files("agentguard.reporters") / "templates" / name
    return file.read_text(encoding="utf-8") if file.is_file() else ""


def _digest(text: str) -> str:
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"
