"""The texts under `define bot`, which are templates."""

import re
from functools import lru_cache

RETRACTION = "(remove last message)"

_VARIABLE = r"\$([^\W\d]\w*(?:\.[^\W\d]\w*|\[\d+\])*)"


@lru_cache(maxsize=4096)
def as_template(text: str) -> str:
    """Jinja's form of a text: `$name` becomes `{{ name }}`, or just `name` where it is already in a tag."""

    def replace(found: re.Match[str]) -> str:
        return re.sub(_VARIABLE, r"\1", found[0]) if found[1] is None else f"{{{{ {found[1]} }}}}"

    return re.sub(rf"(?s:\{{\{{.*?\}}\}}|\{{%.*?%\}})|{_VARIABLE}", replace, text)
