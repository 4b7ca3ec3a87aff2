"""Bytes to text, however an editor or a shell saved them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
SAMPLE_BYTES = 4096


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or else by the zero in every other byte of Latin text."""
    for mark, name in _MARKS:
        if start.startswith(mark):
            return name
    even, odd = start[0:SAMPLE_BYTES:2], start[1:SAMPLE_BYTES:2]
    for name, high, low in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 20:
            return name
    return None


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, without a byte order mark."""
    if name := wide_encoding(data):
        return data.decode(name, "replace")
    return data.removeprefix(codecs.BOM_UTF8).decode("utf-8", "windows-1252-fallback")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Only the bytes that are not UTF-8 are read as Windows-1252, so a file that mixes the two loses nothing."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252-fallback", _as_windows_1252)
