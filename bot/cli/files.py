"""Opens a file or standard input as text, whatever its encoding, packed with gzip or not."""

import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO

from bot.encoding import SAMPLE_BYTES, detect
from bot.errors import InputError

STDIN = "-"
_GZIP_MAGIC = b"\x1f\x8b"
# Logs hold escape sequences, backspaces and the odd NUL, so one control character does not make a file binary.
_NOT_TEXT = re.compile(r"[\x00-\x06\x0e-\x1a\x1c-\x1f\ue000-\uf8ff\ufffd]")
_MAX_NOT_TEXT = 0.03


def display_name(source: str) -> str:
    return "standard input" if source == STDIN else source


@contextmanager
def open_text(source: str) -> Iterator[TextIO]:
    """Lines end in `\\n`. A failure to open or to read on is an InputError."""
    if not source:
        raise InputError("a file's name is empty; check for a shell variable that is not set")
    name = display_name(source)
    try:
        with ExitStack() as stack:
            stream: Any = _stdin() if source == STDIN else stack.enter_context(Path(source).open("rb"))
            if stream.peek(2).startswith(_GZIP_MAGIC):
                stream = stack.enter_context(gzip.GzipFile(fileobj=stream))
            start = stream.peek(SAMPLE_BYTES)[:SAMPLE_BYTES]
            encoding, errors = detect(start)
            if _is_binary(start.decode(encoding, errors)):
                raise InputError(f"{name} is a binary file; give the report as text or JSON")
            text = io.TextIOWrapper(stream, encoding, errors)
            # Standard input is not ours to close.
            stack.callback(text.detach)
            yield text
    except FileNotFoundError:
        raise InputError(f"{name} does not exist; check the path") from None
    except IsADirectoryError:
        raise InputError(f"{name} is a folder; name the files in it, such as {Path(name, '*.md')}") from None
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError(f"{name} is a damaged or cut-off gzip file; fetch or pack it again") from None
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}; check the path and its permissions") from None


def _stdin() -> io.BufferedReader:
    if sys.stdin is None:
        raise InputError("standard input is closed; pipe a report in, or name a file")
    if sys.stdin.isatty():
        print("Paste the report, title first, then press Ctrl-D.", file=sys.stderr)
    stream: Any = sys.stdin.buffer
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)


def _is_binary(sample: str) -> bool:
    return sample.startswith("%PDF-") or len(_NOT_TEXT.findall(sample)) > _MAX_NOT_TEXT * len(sample)
