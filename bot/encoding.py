"""Bytes to text, however an editor or a shell saved them."""

import codecs

SAMPLE_BYTES = 4096
FALLBACK = "windows-1252-fallback"
"""An error handler: bytes that are not UTF-8 are read as Windows-1252, so a file that mixes the two loses nothing."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def detect(start: bytes) -> tuple[str, str]:
    """The encoding and error handler for a file that starts so. UTF-16 with no mark has a zero in every other byte."""
    for mark, name in _MARKS:
        if start.startswith(mark):
            return name, "replace"
    even, odd = start[0:SAMPLE_BYTES:2], start[1:SAMPLE_BYTES:2]
    for name, high, low in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 20:
            return name, "replace"
    return "utf-8-sig", FALLBACK


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, without a byte order mark."""
    return data.decode(*detect(data))


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(FALLBACK, _as_windows_1252)
