"""The word lists of `rules/words.yml` as patterns, and the rewording that lets other words stand for them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby

from bot.catalogue import rules
from bot.parse.patterns import pattern

ExtraWords = Mapping[str, Sequence[str]]
"""For a meaning, a repository's own phrases."""

_NUMBER = r"\d\d*+(?:\.\d++)*+"
_SIGNS = {"(": "(?:", ")": ")", "|": "|", " ": "[ -]", "*": r"\w*", "#": _NUMBER, "... ": r"(?:\S++ ){0,3}?"}
_SIGN = pattern(r"\.\.\. |@(\w++)|\W")
_INNERMOST_GROUP = pattern(r"\(([^()]*)\)")
_FIRST_CHOICE = pattern(r"@(\w++)|\(((?:[^()]|\([^()]*+\))*+)\)")
_CHOICE = pattern(r"((?:[^()|]|\([^()]*+\))*+)\|")
_FEW_LETTERS = 6


def phrases_of(meaning: str) -> list[str]:
    """As written, with those of the meanings that the list takes in."""
    return list(_listed(rules("words")["words"][meaning]))


def _listed(phrases: str) -> Iterator[str]:
    for phrase in map(str.strip, phrases.split(",")):
        yield from phrases_of(phrase[1:]) if phrase[0] == "@" and " " not in phrase else [phrase]


def spellings(phrase: str) -> list[str]:
    """A phrase with each of its alternatives written out."""
    group = _INNERMOST_GROUP.search(phrase)
    if not group:
        return [phrase]
    before, after = phrase[: group.start()], phrase[group.end() :]
    return [spelling for choice in group[1].split("|") for spelling in spellings(before + choice + after)]


@cache
def written_out(phrases: str) -> tuple[str, ...]:
    """Every spelling in a list that has no `*` or `...`."""
    return tuple(spelling for phrase in _listed(phrases) for spelling in spellings(phrase))


def _source(phrase: str) -> str:
    def source(sign: re.Match[str]) -> str:
        return any_of(sign[1]) if sign[1] else _SIGNS.get(sign[0]) or re.escape(sign[0])

    return _SIGN.sub(source, phrase)


def as_regex(phrases: str, *, as_words: bool = False, start: str = "") -> str:
    """A regular expression for a list written as those of `rules/words.yml` are. `start` must hold where one begins.

    Phrases are grouped by their first letter, so that the regex engine tries only a few at each place. Where there are
    few such letters, even the word's edge is checked behind the letter, which lets the engine skip to the next one.
    """
    listed = list(_listed(phrases))
    wanted = [opened for phrase in listed if phrase[0] != "-" for opened in _opened(phrase)]
    exceptions, edge = list(_exceptions(listed)), r"\b" if as_words else ""
    start += edge
    initials = {phrase[:1] for phrase in wanted}
    skips = len(initials) <= _FEW_LETTERS and all(map(str.isalnum, initials))
    choices = []
    # The first phrase that fits is taken, so none may be moved past one that could begin with any letter.
    for lettered, run in groupby(wanted, lambda phrase: phrase[:1].isalnum()):
        if not lettered:
            choices += ["".join(source for _, source in exceptions) + _source(phrase) for phrase in run]
            continue
        rests: dict[str, list[str]] = {}
        for phrase in run:
            rests.setdefault(phrase[0], []).append(_source(phrase[1:]))
        for letter, rest in rests.items():
            refusals = "".join(source for first, source in exceptions if first == letter or not first.isalnum())
            checks = start * skips + refusals
            choices.append(f"{letter}{f'(?<={checks}.)' if checks else ''}(?:{'|'.join(rest)})")
    return f"{'' if skips else start}(?:{'|'.join(choices)}){edge}"


def as_short_regex(phrases: str) -> str:
    """Like `as_regex`, for a list that is seldom run: it is slower to match and quicker to compile."""
    listed = list(_listed(phrases))
    refusals = "".join(source for _, source in _exceptions(listed))
    return f"{refusals}(?:{'|'.join(_source(phrase) for phrase in listed if phrase[0] != '-')})"


def _exceptions(listed: list[str]) -> Iterator[tuple[str, str]]:
    """For each phrase that does not count, the character at which it is refused, and the pattern that refuses it."""
    for spelling in (spelling for phrase in listed if phrase[0] == "-" for spelling in spellings(phrase[1:])):
        if last := next((known for known in listed if spelling.endswith(f" {known}")), None):
            yield last[0], f"(?!(?<={spelling.removesuffix(last)}){last})"
        else:
            yield spelling[0], f"(?!{_source(spelling)})"


def _opened(phrase: str) -> list[str]:
    """A phrase that begins with a choice, as one phrase for each."""
    if not phrase.startswith(("(", "@")) or not (first := _FIRST_CHOICE.match(phrase)):
        return [phrase]
    choices = phrases_of(first[1]) if first[1] else _CHOICE.findall(f"{first[2]}|")
    if any(choice.startswith("-") for choice in choices):
        return [phrase]
    return [opened for choice in choices for opened in _opened(choice + phrase[first.end() :])]


@cache
def any_of(*meanings: str, as_words: bool = False) -> str:
    """A regular expression for the phrases of these meanings, to go into a larger one."""
    return as_regex(", ".join(f"@{meaning}" for meaning in meanings), as_words=as_words)


def any_word(*meanings: str) -> re.Pattern[str]:
    """Matches a phrase of one of these meanings as whole words."""
    return pattern(any_of(*meanings, as_words=True))


class Rewording:
    """Puts a known word in the place of each phrase that means the same, so that the parser needs one language."""

    def __init__(self, synonyms: Mapping[str, Sequence[str]]) -> None:
        self._known = {phrase.lower(): word for word, phrases in synonyms.items() for phrase in phrases}
        longest_first = map(re.escape, sorted(self._known, key=len, reverse=True))
        # Chinese has no spaces, so only a Latin letter can carry a word on.
        edge, initials = "(?!(?<=[a-z])[a-z])", re.escape("".join({phrase[:1] for phrase in self._known}))
        self._pattern = pattern(f" ?(?=[{initials}]){edge}({'|'.join(longest_first)}){edge} ?")

    def __call__(self, text: str) -> str:
        if not self._known:
            return text
        return "\n".join(map(self._line, text.split("\n")))

    def _line(self, line: str) -> str:
        reworded, count = self._pattern.subn(lambda found: f" {self._known[found[1]]} ", line)
        return re.sub(r" (?= |[,.:;)]|$)|^ ", "", reworded) if count else line


@cache
def from_chinese() -> Rewording:
    return Rewording({word: phrases.split() for word, phrases in rules("chinese")["words"].items()})


def from_extra_words(words: ExtraWords) -> Rewording:
    return Rewording({spellings(phrases_of(meaning)[0])[0].strip("*"): phrases for meaning, phrases in words.items()})
