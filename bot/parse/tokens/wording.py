"""The words round a name or a figure, as the signs that `rules/fitted.yml` gives weights to."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile

from bot.catalogue import rules
from bot.parse.lexicon import written_out
from bot.parse.patterns import pattern

Mark = tuple[int, int, str]
"""A part of a line, and the word in capitals that stands for it, as V does for any version."""

_TOKEN = pattern(
    r"[A-Z][A-Z+-]*+|[a-z][a-z_']*+|\d[\d.,]*+(?<![.,])|\d++|[-=]>|[<>]=?|\.\.++|[.!?;](?= |$)|[,:()=/%+~✅❌-]"
)
_SENTENCE_ENDS = frozenset(".!?;")
_LISTS = frozenset((",", "and", "or", "nor", "/", "-", "~"))
_STEM = 5
_REACH, _CLAUSE, _NEXT_SENTENCE = 160, 8, 10


@cache
def _known() -> dict[str, str]:
    """The words that are left out, and those that stand as another."""
    products = (name for spellings in rules("subjects")["subjects"].values() for name in spellings)
    known = dict.fromkeys((*products, "the", "a", "an", "v", "my", "our"), "")
    return known | dict.fromkeys(written_out("@not"), "not") | dict.fromkeys(written_out("@but"), "but")


def tokens_of(line: str, start: int, end: int, marks: Iterable[Mark] = ()) -> list[str]:
    """The stems of `line[start:end]`. A number is `#`."""
    pieces, at, known = [], max(start, 0), _known()
    for first, last, name in marks:
        if at <= first and last <= end:
            pieces += [line[at:first], name]
            at = last
    words = _TOKEN.findall(" ".join([*pieces, line[at:end]]))
    return list(filter(None, ["#" if word[0].isdigit() else known.get(word, word[:_STEM]) for word in words]))


def signs_around(line: str, start: int, end: int, marks: Iterable[Mark] = (), like: str = "") -> set[str]:
    """`marks` are in order. Those that begin with `like` are of its sort, and a list of them shares its wording.

    `<a+b` and `>a+b` are the words next to it, `<<a` and `>>a` those of its clause, and `!` follows a denial.
    """
    before, after = tokens_of(line, start - _REACH, start, marks)[::-1], tokens_of(line, end, end + _REACH, marks)
    signs = set()
    while like and len(before) > 1 and before[0] in _LISTS and before[1].startswith(like):
        signs.add(f"listed<{before[0]}")
        before = before[2:]
    while like and len(after) > 1 and after[0] in _LISTS and after[1].startswith(like):
        signs.add(f"listed>{after[0]}")
        after = after[2:]
    # The words before an arrow are about its other end.
    before = before[: before.index("->") + 1] if "->" in before[:_CLAUSE] and like == "V" else before
    left, right = _to_sentence_end(before), _to_sentence_end(after)
    near_left, near_right = [*left[:3], "^"], [*right[:3], "$"]
    signs.update([f"<{'+'.join(near_left[count::-1])}" for count in range(min(3, len(near_left)))])
    signs.update([f">{'+'.join(near_right[: count + 1])}" for count in range(min(3, len(near_right)))])
    signs.add(f"{near_left[0]}<>{near_right[0]}")
    own_left, own_right = _to_clause_end(left, like), _to_clause_end(right, like)
    clause = list(_with_denials([*reversed(own_left), *own_right]))
    signs.update([f"<<{word}" for word in clause[: len(own_left)]], [f">>{word}" for word in clause[len(own_left) :]])
    signs.update([f"near:{word}" for word in clause])
    signs.update([f"<<<{word}" for word in _with_denials(left[len(own_left) :][::-1])])
    signs.update([f">>>{word}" for word in _with_denials(right[len(own_right) :])])
    following = _to_clause_end(_to_sentence_end(after[len(right) + 1 :]), like, _NEXT_SENTENCE)
    return signs | {f"next:{word}" for word in _with_denials(following)}


def _to_sentence_end(words: list[str]) -> list[str]:
    return list(takewhile(lambda word: word not in _SENTENCE_ENDS, words))


def _to_clause_end(words: list[str], like: str, most: int = _CLAUSE) -> list[str]:
    return list(takewhile(lambda word: word not in (",", "but") and not (like and word.startswith(like)), words[:most]))


def _with_denials(words: list[str]) -> Iterator[str]:
    denied = False
    for word in words:
        yield f"!{word}" if denied else word
        denied = word == "not" or (denied and word not in (",", "but", "and"))
