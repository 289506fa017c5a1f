"""The knowledge base: the Markdown files under `kb/`, cut into chunks that can be searched."""

import re
from collections.abc import Iterable, Iterator

from agentguard.llm.embeddings import IndexItem
from agentguard.rails.colang_v1.search import LazyIndex, Providers

CHUNK_CHARS = 400  # a chunk ends at the first blank line after this many
MAX_CHUNK_CHARS = 4000


class KnowledgeBase:
    def __init__(self, documents: Iterable[str], providers: Providers) -> None:
        self.chunks = [chunk for document in documents for chunk in split_markdown(document)]
        items = [IndexItem(f"# {chunk['title']}\n\n{chunk['body']}", chunk) for chunk in self.chunks]
        self._search = LazyIndex(providers, "knowledge_base", items)

    async def search_relevant_chunks(self, text: str, max_results: int = 3) -> list[dict[str, str]]:
        """The nearest chunks first, each with its `title` and `body`."""
        return [dict(item.meta) for item in await self._search.nearest(text, max_results)]


def split_markdown(text: str) -> Iterator[dict[str, str]]:
    for title, lines in _sections(re.sub(r"(?s)\A---\n\w+:.*?\n---\n", "", text)):
        body: list[str] = []
        size = 0
        for line in lines:
            if (size > CHUNK_CHARS and not line.strip()) or size + len(line) > MAX_CHUNK_CHARS:
                yield from _chunk(title, body)
                body, size = [], 0
            body.append(line)
            size += len(line) + 1
        yield from _chunk(title, body)


def _chunk(title: str, lines: list[str]) -> Iterator[dict[str, str]]:
    if body := "\n".join(lines).strip():
        yield {"title": title, "body": body}


def _sections(text: str) -> Iterator[tuple[str, list[str]]]:
    """The lines under each heading, whose title includes the headings above it."""
    headings: dict[int, str] = {}
    lines: list[str] = []
    is_code = False
    for line in text.splitlines():
        is_code ^= line.lstrip().startswith(("```", "~~~"))
        if not is_code and (heading := re.match(r"(#{1,6})\s+(.*)", line)):
            yield " - ".join(headings.values()), lines
            level, lines = len(heading[1]), []
            headings = {outer: name for outer, name in headings.items() if outer < level} | {
                level: heading[2].strip()
            }
        else:  # a line too long for one chunk is cut between words
            lines += re.findall(rf".{{1,{MAX_CHUNK_CHARS - 1}}}(?:\s|$)|.{{1,{MAX_CHUNK_CHARS}}}", line) or [
                ""
            ]
    yield " - ".join(headings.values()), lines
