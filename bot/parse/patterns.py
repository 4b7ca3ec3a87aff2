"""Regular expressions that are compiled when first used: most reports need few of them, and start-up counts."""

import re
from typing import Any, cast

_PUBLIC = [name for name in dir(re.Pattern) if not name.startswith("_")]


class _Compiled:
    """Holds a pattern's methods. It has no `__getattr__`, which would slow every look-up."""

    __slots__ = ("_flags", "_source", *_PUBLIC)
    _source: str
    _flags: int


class _Lazy(_Compiled):
    __slots__ = ()

    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        source, flags = self._source, self._flags
        has_foreign_letter = not source.isascii() and any(char.isalpha() and not char.isascii() for char in source)
        compiled = re.compile(source, flags if has_foreign_letter or flags & re.UNICODE else flags | re.ASCII)
        for public in _PUBLIC:
            setattr(self, public, getattr(compiled, public))
        self.__class__ = cast("type[_Lazy]", _Compiled)
        return getattr(compiled, name)


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`. Report text is hostile to backtracking, so keep repeats bounded or possessive.

    Letters, digits and spaces are those of ASCII, which are far quicker to tell. A pattern that must know the letters
    of other languages asks for `re.UNICODE`, or has one in its source. In a pattern that most lines meet,
    `(?:a|)` is quicker than `(?:a)?`.
    """
    return cast("re.Pattern[str]", _Lazy(source, flags))


DIGIT = pattern(r"\d")
