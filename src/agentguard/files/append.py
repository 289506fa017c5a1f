"""Files of lines that many processes add to."""

import os
from pathlib import Path

from agentguard.errors import InputError

_FLAGS = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0)


class AppendedFile:
    """Each line is one write to a freshly opened file, so processes can share it and it can be rotated."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.fspath(Path(path).absolute())
        self._end = 0  # where the file ends if our last line is still its last

    def append(self, line: bytes) -> int:
        """Returns about how large the file now is. An empty `line` only creates it."""
        try:
            if not line:
                Path(self.path).parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self.path, _FLAGS, 0o600)
            try:
                size = os.fstat(descriptor).st_size
                if line and size not in (0, self._end) and self._is_torn(size):
                    line = b"\n" + line
                end = size + len(line) if line else 0
                while line:
                    line = line[os.write(descriptor, line) :]
                self._end = end
                return end or size
            finally:
                os.close(descriptor)
        except OSError as cause:
            message = f"the log cannot be written ({cause.strerror}). Free space or choose another path."
            raise InputError(message, self.path) from None

    def _is_torn(self, size: int) -> bool:
        """A full disk or a killed writer leaves half a line, and a record joined to it could not be read."""
        try:
            with Path(self.path).open("rb", buffering=0) as log:
                log.seek(size - 1)
                return log.read(1) not in (b"\n", b"")
        except OSError:  # a log that we may only write to; an empty line does no harm
            return True
