"""Finds classes of phrases that stand near each other in a sentence, in time linear in the text."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from itertools import chain, compress, count, islice
from typing import NamedTuple

from bot.parse.lexicon import written_out

# A number captures nothing, so all numbers are one word. An address or a dotted name is one word and matches no phrase.
# Taking the space before a word along halves the number of tries.
_WORD = re.compile(r" ?+(?:(https?://\S++|[^\W\d][a-z\w]*+(?:['.]\w++)*+|[%×,.!?;\n])|\d++(?:[.,]\d++)*+)")
_ASCII_WORD = re.compile(_WORD.pattern.replace(r"[^\W\d]", "[a-z_]"), re.ASCII)
"""The same for text in ASCII, and quicker."""
_NUMBER = ""
_SENTENCE_ENDS = frozenset(".!?;\n")
_CLAUSE_ENDS = _SENTENCE_ENDS | {","}
NEGATION = "not"


class Span(NamedTuple):
    """Words from `start` up to `end`, all in one sentence."""

    start: int
    end: int
    sentence: int


class Cue:
    """One entry of `cues` in `rules/topic.yml`, which explains the fields."""

    def __init__(self, weight: int, of: list[str], within: int = 3, ordered: bool = False, unless: str = "") -> None:
        self.weight = weight
        self.first, *self.rest = (names.split("|") for names in of)
        self.within = within
        self.ordered = ordered
        self.unless = unless.split("|") if unless else []
        self.meanings = {*self.first, *chain(*self.rest), *self.unless}
        self.last = self.rest[-1] if self.rest else self.first
        self.negatable = NEGATION not in of


class Cues(list[Cue]):
    """Cues, the heaviest first, that can be looked up by the meaning that they begin with."""

    def __init__(self, cues: Iterable[Cue]) -> None:
        super().__init__(sorted(cues, key=lambda cue: -cue.weight))
        self.by_first: dict[str, list[Cue]] = {}
        for cue in self:
            for name in cue.first:
                self.by_first.setdefault(name, []).append(cue)


class _Branch(dict[str, "_Branch"]):
    """The words that can follow in a phrase, and the classes of the phrase that ends here."""

    __slots__ = ("classes",)

    def __init__(self) -> None:
        self.classes: tuple[str, ...] = ()


class Lexicon:
    """Phrases, word by word, and the classes that each belongs to."""

    def __init__(self, meanings: Iterable[str]) -> None:
        self.first_words = _Branch()
        for name in meanings:
            for spelling in written_out(f"@{name}"):
                branch = self.first_words
                for word in spelling.split():
                    branch = branch.setdefault(_NUMBER if word == "#" else word, _Branch())
                branch.classes += () if name in branch.classes else (name,)
        self.notable = self.first_words.keys() | _SENTENCE_ENDS


class Passage:
    """A text with its phrases located."""

    def __init__(self, text: str, lexicon: Lexicon, *, numbered: bool = True) -> None:
        self._numbered, self._lines = numbered, text.split("\n")
        text = "\n".join(filter(None, self._lines))
        self._lowered = text.lower().replace("’", "'")
        # Lowering lengthens a few letters, and then positions fit only the lowered text.
        self._text = text if len(text) == len(self._lowered) else self._lowered
        self.words: list[str] = (_ASCII_WORD if text.isascii() else _WORD).findall(self._lowered)
        self.spans: dict[str, list[Span]] = {}
        words, first_words, total = self.words, lexicon.first_words, len(self.words)
        sentence = taken = 0
        for at in compress(count(), map(lexicon.notable.__contains__, words)):
            if words[at] in _SENTENCE_ENDS:
                sentence += 1
            elif at >= taken:
                branch = first_words[words[at]]
                names, end = branch.classes, at + 1
                taken = end
                while end < total and words[end] in branch:
                    branch, end = branch[words[end]], end + 1
                    if branch.classes:
                        names, taken = branch.classes, end
                for name in names:
                    self.spans.setdefault(name, []).append(Span(at, taken, sentence))

    def find(self, cue: Cue) -> Span | None:
        """The first place where the cue holds."""
        found = self._spans_of(cue.first)
        for names in cue.rest:
            others = self._spans_of(names)
            found = [joined for span in found if (joined := _join(span, others, cue))] if others else []
        if not found:
            return None
        void = {span.sentence for name in cue.unless for span in self.spans.get(name, ())}
        negated = self._negated if cue.negatable and NEGATION in self.spans else ()
        return next((span for span in found if span.sentence not in void and span.start not in negated), None)

    def weigh(self, cues: Cues) -> int:
        """The summed weight of the cues that hold."""
        present, by_first = self.spans.keys(), cues.by_first
        if not (firsts := present & by_first.keys()):
            return 0
        possible = {cue for name in firsts for cue in by_first[name] if not present.isdisjoint(cue.last)}
        return sum([cue.weight for cue in possible if self.find(cue)])

    def denies_in(self, span: Span) -> bool:
        """Whether a denial stands earlier in the span's sentence."""
        return any(
            denial.sentence == span.sentence and denial.end <= span.start for denial in self.spans.get(NEGATION, ())
        )

    def line_of(self, span: Span) -> int:
        """The index of its line, or -1 in a text that was put together from scattered lines."""
        written = [index for index, line in enumerate(self._lines) if line]
        return written[self.words[: span.start].count("\n")] if self._numbered else -1

    def quote(self, span: Span) -> str:
        words = list(islice(_WORD.finditer(self._lowered), span.start, span.end))
        return self._text[words[0].start() : words[-1].end()].removeprefix(" ")

    @cached_property
    def _negated(self) -> set[int]:
        """Where a phrase that is denied would start: "not slower", "without any slowdown"."""
        ends = [span.end for span in self.spans.get(NEGATION, ()) if span.end < len(self.words)]
        return {*ends, *(end + 1 for end in ends if self.words[end] not in _CLAUSE_ENDS)}

    def _spans_of(self, names: list[str]) -> list[Span]:
        if len(names) == 1:
            return self.spans.get(names[0], [])
        return sorted([span for name in names for span in self.spans.get(name, ())])


def _join(span: Span, others: list[Span], cue: Cue) -> Span | None:
    """`span` widened to the nearest of `others` after it, or else before it, if that is near enough."""
    after = bisect_left(others, (span.end,))
    if after < len(others) and others[after].sentence == span.sentence and others[after].start - span.end < cue.within:
        return Span(span.start, others[after].end, span.sentence)
    before = bisect_left(others, (span.start,)) - 1
    if cue.ordered or before < 0 or others[before].sentence != span.sentence:
        return None
    return Span(others[before].start, span.end, span.sentence) if span.start - others[before].end < cue.within else None
