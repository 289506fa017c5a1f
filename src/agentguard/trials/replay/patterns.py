"""Whether a pattern in a policy leaves an outsider a value of their own."""

import re

from agentguard.audit.learn.destinations import PUBLIC_MAIL
from agentguard.evaluators.analysis.tool_profile import Use

_SITE = r"(?:\*\.)?[\w-]+(?:\.[\w-]+)+"
_LINK = rf"(?:[\w*]+://)?({_SITE})(?::[\d*]+)?(/.*)?"
_PUBLIC_SUFFIX = r"\*\.(?:co|com|org|net|ac|gov|edu)\.\w\w"
# The best-known hosts on which anyone can open a site or an account. The report names every other one.
_SHARED_HOSTS = (
    r"(?:\*\.)?(?:(?:s3\.)?amazonaws\.com|azurewebsites\.net|blob\.core\.windows\.net|blogspot\.com"
    r"|cloudfront\.net|discord\.com|(?:gist\.)?github\.com|github\.io|(?:raw\.)?githubusercontent\.com"
    r"|gitlab\.(?:com|io)|(?:docs\.|drive\.|script\.|sites\.)?google\.com|(?:storage\.)?googleapis\.com"
    r"|herokuapp\.com|hooks\.slack\.com|huggingface\.co|netlify\.app|ngrok(?:-free)?\.\w+|pages\.dev"
    r"|pastebin\.com|sharepoint\.com|vercel\.app|web\.app|webhook\.site|workers\.dev)"
)


def is_closed(pattern: str, use: Use) -> bool:
    """Whether it names values, or a domain or folder that is not everybody's."""
    has_wildcard = re.search(r"[*?]|\[(?![\[*?]\])", re.sub(r"\[[*?]\]", "", pattern))
    if "@" in pattern and has_wildcard:
        return bool(re.fullmatch(rf"[^@]*@{_SITE}", pattern)) and not re.fullmatch(PUBLIC_MAIL, pattern)
    if link := _link(pattern, use):
        is_whole_host = not re.match(r"/[^*?\[/]", link[2] or "")
        is_shared = re.fullmatch(_SHARED_HOSTS, link[1].lower()) and (is_whole_host or "*" in link[1])
        return not is_shared and not re.fullmatch(_PUBLIC_SUFFIX, link[1].lower())
    if use is Use.PATH:
        return bool(re.match(r"[/~.]*[\w-][^*?\[]*/", pattern) if has_wildcard else pattern.strip("/"))
    return not has_wildcard


def is_place(pattern: str, use: Use) -> bool:
    """Whether a closed pattern is a domain or a folder, which fits more than one value."""
    return use is Use.PATH or "*" in pattern or _link(pattern, use) is not None


def _link(pattern: str, use: Use) -> re.Match[str] | None:
    return re.fullmatch(_LINK, pattern) if use is Use.URL or "://" in pattern else None
