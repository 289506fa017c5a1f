"""Values that have the shape of a credential but give nobody access."""

import re
from binascii import a2b_base64
from typing import Any

import msgspec

from agentguard.detect.secrets.tokens import GOOGLE_API_KEY, JWT
from agentguard.detect.text.rewrite import LabelledSpan

# Bundlers copy variables with these prefixes into the page.
PUBLIC_NAME = r"(?:NEXT_PUBLIC|NUXT_PUBLIC|EXPO_PUBLIC|PUBLIC|VITE|REACT_APP|VUE_APP|GATSBY)_"
_PUBLIC_ROLES = ("anon", "anonymous")
_BROWSER_KEY = (
    rf"(?:{PUBLIC_NAME}\w*(?:FIREBASE|MAPS)\w*|FIREBASE_API_KEY|current_key)\W{{1,6}}$"
    r"|maps\.googleapis\.com/maps/api/js\S*$"
)
_FIREBASE_CONFIG = r"authDomain|messagingSenderId|\.firebaseapp\.com"
_LOCAL_HOST = r"(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|host\.docker\.internal)(?![\w.@-])"
_NEARBY_CHARS = 300
_SESSION_SECONDS = 24 * 3600


def is_public(text: str, token: LabelledSpan) -> bool:
    """Whether it is made to be shipped to browsers, as Supabase's anon key and Firebase's web key are."""
    if token.kind == JWT:
        claims = _claims(text[token.start : token.end])
        return claims.get("role") in _PUBLIC_ROLES and "sub" not in claims
    if token.kind != GOOGLE_API_KEY:
        return False
    before, after = (
        text[max(0, token.start - _NEARBY_CHARS) : token.start],
        text[token.end : token.end + _NEARBY_CHARS],
    )
    in_config = re.search(r"\bapiKey\W{1,6}$", before) and re.search(_FIREBASE_CONFIG, before + after)
    return bool(in_config or re.search(_BROWSER_KEY, before))


def is_local_password(text: str, secret: LabelledSpan) -> bool:
    """Whether it is the password of a service on this machine."""
    if not secret.kind.startswith("password in"):
        return False
    before = text[max(0, secret.start - _NEARBY_CHARS) : secret.start].rpartition("\n")[2]
    after = text[secret.end : secret.end + _NEARBY_CHARS].partition("\n")[0]
    if after.startswith("@"):
        return re.match(f"@{_LOCAL_HOST}", after) is not None
    hosts = re.findall(r"(?i)(?:://|\b(?:server|host|data source)=(?:tcp:)?)([^\s;/]*)", before + after)
    return bool(hosts) and all(re.match(_LOCAL_HOST, host) for host in hosts)


def is_session_token(text: str, secret: LabelledSpan) -> bool:
    """Whether it is a JSON Web Token that was issued for a day at most."""
    claims = _claims(text[secret.start : secret.end]) if secret.kind == JWT else {}
    issued, expires = claims.get("iat"), claims.get("exp")
    return isinstance(issued, int) and isinstance(expires, int) and expires - issued <= _SESSION_SECONDS


def _claims(token: str) -> dict[str, Any]:
    payload = token.partition(".")[2].partition(".")[0].replace("-", "+").replace("_", "/")
    try:
        return msgspec.json.decode(a2b_base64(payload + "=="), type=dict[str, Any])
    except (ValueError, msgspec.DecodeError, RecursionError):
        return {}
