"""Looks up vocabularies in text, by way of a set of its words: a pattern for each term would be too slow."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate

from bot.catalogue import rules
from bot.parse.lazy import lazy

_SPACES = bytes(byte if chr(byte) in "abcdefghijklmnopqrstuvwxyz0123456789" else 32 for byte in range(256))
_MOST_HITS = 20


def spaced(text: str) -> str:
    """Folded text with a space for every character that is no letter or digit of ASCII."""
    return text.encode("ascii", "replace").translate(_SPACES).decode()


class Words:
    """Folded text as words. `spaced` has a space for every other character, and one more at each end."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.spaced = f" {spaced(text)} "
        self.words = set(self.spaced.split())

    @lazy
    def _line_starts(self) -> list[int]:
        return list(accumulate([len(line) + 1 for line in self.text.split("\n")]))

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def offsets(self, phrase: str) -> Iterator[int]:
        """Where the first few occurrences of a phrase begin in `text`."""
        at, whole = -1, f" {phrase} "
        for _ in range(_MOST_HITS):
            if (at := self.spaced.find(whole, at + 1)) < 0:
                return
            yield at

    def before(self, offset: int, reach: int = 80) -> str:
        return self.text[max(offset - reach, 0) : offset].rpartition("\n")[2]

    def after(self, offset: int, reach: int = 80) -> str:
        return self.text[offset : offset + reach].partition("\n")[0]


class Vocabulary:
    """Values and the phrases that name each."""

    def __init__(self, terms: Mapping[str, Sequence[str]]) -> None:
        self._by_first_word: dict[str, list[tuple[str, str, str]]] = {}
        for value, phrases in terms.items():
            for phrase in phrases:
                words = phrase.split()
                self._by_first_word.setdefault(words[0], []).append((phrase, words[-1], value))
        self._first_words = set(self._by_first_word)

    def find(self, text: Words) -> list[tuple[int, str, str]]:
        """The offset, value and phrase of each occurrence, in order. Of two that overlap, the longer stays."""
        hits = [
            (offset, value, phrase)
            for word in text.words & self._first_words
            for phrase, last_word, value in self._by_first_word[word]
            if last_word in text.words
            for offset in text.offsets(phrase)
        ]
        hits.sort(key=lambda hit: (hit[0], -len(hit[2]), hit[1]))
        kept: list[tuple[int, str, str]] = []
        for hit in hits:
            if not kept or hit[0] > kept[-1][0] + len(kept[-1][2]) or hit[::2] == kept[-1][::2]:
                kept.append(hit)
        return kept


@cache
def vocabulary_in(file: str, key: str = "terms") -> Vocabulary:
    """The table under `key` in `rules/FILE.yml`."""
    return Vocabulary(rules(file)[key])


@lru_cache(maxsize=1024)
def dtype_in(label: str) -> str | None:
    """The first dtype that a folded label names."""
    hits = vocabulary_in("dtypes").find(Words(label))
    return hits[0][1] if hits else None
