"""A page on which to talk through the gateway and see what fired."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response


async def chat_page(_request: Request) -> Response:
    page, policy = _page()
    return HTMLResponse(page, headers={"content-security-policy": policy, "referrer-policy": "no-referrer"})


@cache
def _page() -> tuple[str, str]:
    """The page, in the reports' theme, and a security policy that lets only its own style and script run."""
    theme, own = files("agentguard.reporters") / "templates", files(__name__)
    css, script = (
        (theme / f"page.{kind}").read_text("utf-8") + (own / f"chat.{kind}").read_text("utf-8")
        for kind in ("css", "js")
    )
    style_digest, script_digest = (
        b64encode(sha256(text.encode()).digest()).decode() for text in (css, script)
    )
    policy = (
        f"default-src 'none'; style-src 'sha256-{style_digest}'; script-src 'sha256-{script_digest}'; "
        "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return (own / "chat.html").read_text("utf-8").format(css=css, script=script), policy
