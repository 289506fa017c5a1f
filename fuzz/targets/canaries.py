"""A canary is found wherever it stands, and the prefilter hides neither it nor any piece of it.

An input is the canary on the first line, then a text.
"""

import base64
import zlib
from collections.abc import Iterator
from unittest.mock import patch

from agentguard.detect.leaks import canaries
from agentguard.detect.leaks.canaries import CanaryIndex, squeeze
from agentguard.files.canary_values import SHORTEST_VALUE


def seeds() -> Iterator[bytes]:
    for value in ("sk-Zq81xT0pLm4Vb7Kd", "heron quartz", "Ünï-9fK2mQ8xLp3Z", "7Gq2Xw", "ΚΛΕΙΔΙ-7Kq2Xw9ΟΣ"):
        for text in (value[:9], value[3:], value[::-1], base64.b64encode(value.encode()).decode()):
            yield f"{value}\nSee {text}, é and more.".encode()


def run(data: bytes) -> None:
    value, _, text = data.decode(errors="replace").partition("\n")
    if len(squeeze(value := value[:64])) < SHORTEST_VALUE:
        return
    index = CanaryIndex({"it": value})
    with patch.object(canaries, "_prefilter", lambda _sought: bool):
        unfiltered = CanaryIndex({"it": value})
    at = zlib.crc32(data) % (len(text) + 1)
    holding = text[:at] + value + text[at:]
    for each in (text, holding, text[:at] + value[at % 5 :][:8] + text[at:]):
        squeezed = squeeze(each)
        assert index.whole(each, squeezed) == unfiltered.whole(each, squeezed)
        assert set(index.pieces(each, squeezed)) == set(unfiltered.pieces(each, squeezed))
    if not squeeze(value).isdigit():  # a number counts only where it stands by itself
        assert index.whole(holding, squeeze(holding)) == ["it"]
