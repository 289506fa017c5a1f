"""Text files as editors and shells save them."""

import os
from json import detect_encoding
from pathlib import Path

from agentguard.errors import InputError

MAX_TYPED_FILE_BYTES = 16 * 2**20


def sniff_encoding(head: bytes) -> str:
    """The Unicode codec for a file that starts with `head`. It drops any byte order mark."""
    # A log that was truncated while its writer held it open starts with NULs, and is not UTF-32.
    return detect_encoding(head[:4]) if any(head[:4]) else "utf-8"


def decode_text(data: bytes, errors: str = "replace") -> str:
    return data.decode(sniff_encoding(data), errors)


def read_text(path: str | os.PathLike[str], error: type[InputError] = InputError) -> str:
    """A file that a user typed, in any Unicode encoding, with `\\n` line ends."""
    source = os.fspath(path)
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_TYPED_FILE_BYTES + 1)
    except OSError as cause:
        raise error(f"cannot be read ({cause.strerror}). Check the path.", source) from None
    except ValueError:
        raise error("holds a character that no file's name can. Check the path.", source) from None
    if len(data) > MAX_TYPED_FILE_BYTES:
        raise error(f"is over the {MAX_TYPED_FILE_BYTES // 2**20} MB limit. Check the path.", source)
    try:
        text = decode_text(data, "strict")
    except UnicodeDecodeError as cause:
        line = data.count(b"\n", 0, cause.start) + 1
        raise error("is not valid UTF-8. Save the file as UTF-8.", source, line) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
