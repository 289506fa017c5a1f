"""Import statements, in Python and JavaScript."""

from agentguard.detect.static.code.tokens import CodeToken, split


def imported_names(statement: tuple[CodeToken, ...]) -> dict[str, str]:
    """Each name that it binds, and the dotted name that this stands for."""
    tokens = tuple(inner for token in statement for inner in token.inner or (token,))
    words = [token.text for token in tokens]
    module, imported = "", tokens[1:]
    if words[0] == "from" and "import" in words:
        module, imported = "".join(words[1 : words.index("import")]), tokens[words.index("import") + 1 :]
    elif "from" in words[1:]:
        module, imported = words[-1].removeprefix("node:"), tokens[1 : words.index("from")]
    bound = {}
    # In JavaScript, a name outside the braces is the module itself.
    whole_module = (
        statement[1].text if words[0] == "import" and module and statement[1].kind == "name" else None
    )
    for part in split(imported, (",",)):
        path = [token.text for token in part]
        original = "".join(path[: path.index("as")] if "as" in path else path)
        if module or "as" in path:
            bound[path[-1]] = module if original in ("*", whole_module) else f"{module}.{original}".strip(".")
    return bound
