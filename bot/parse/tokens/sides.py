"""Words that put something on the good or the bad side of a change."""

from functools import lru_cache

from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens.vocabulary import Words
from bot.record import Side

# In a caption, a label or a column header.
SIDE_WORD = pattern(
    rf"(?<![a-z])(?:(?P<good>(?!base[\w-](?!ine)){any_of('good_label')})|(?P<bad>{any_of('bad_label')}))(?![a-z])"
)
_EARLIER = any_word("earlier")
_LATER = any_word("later")
_CLAUSE_END = pattern("".join(rf"\{end}(?<!\bvs.)(?: |$)|" for end in ".!?;") + f", | {any_of('but')} ")

_WORKS = any_word("works")
_FAILS = any_word("fails")
_NEGATION = any_word("not")
# After a word for the problem, as in "the slowdown was not present".
_NOT_SEEN = pattern(rf" (?:[a-z]++ )?{any_of('not')} (?:be )?{any_of('seen')}\b")
# Matched against the end of the words before a name, as are `_TOWARDS` and `_RIVAL`.
_AGAINST = pattern(rf"(?:\b{any_of('compared_with', 'going_back')}|(?<=[\dx%] )of)\b\.?[^.,;:]{{0,32}}$")
_TOWARDS = pattern(rf"(?:\b{any_of('going_forward')}\b|->)[^.,;:]{{0,24}}$")
_RIVAL = pattern(
    rf"\b(?:{any_of('compared_with')}\.?|(?<![gi]b )of (?:an?|the)|trails|(?:(?<=[x%] )|(?<=[.\d]\d ))of|lags)\s\(?"
    r"(?:both [^.,;:]{1,24} and )?[^.,;:(]{0,24}$"
    rf"|\b{any_of('not')}\b.{{0,30}}\b(?:tr(?:y|ied)|test(?:ed)?|access|card|have an?)\b|\bhave no\b"
)
_ONWARDS = pattern(rf"(?: \w++)? (?:(?:on|up)$|onwards?\b|upwards?\b)|\+| {any_of('and_later')}\b")
_BOUND = pattern(r"([<>](?<![-=].)=?) ?v?$")
_ABOVE = pattern(rf"\b{any_of('above')} (?:[a-z-]++ )?v?$")
_WAS_ON = pattern(rf"\b{any_of('was_on')} (?:\S++ )?v?$")
_UNTIL_A_CHANGE = pattern(
    r"until (?<=\buntil )(?:i|we|upgrading|updating|moving|switching) (?![^.,;:]{0,32}from)[^.,;:]{0,32}$"
)
_IN_PASSING = any_word("in_passing")
_TICK = pattern("[✅✔✓🟢❌✗✘🔴]")
_NOT_THERE = pattern(r"not (?<=\bnot )(?:the case |so |like this )?(?:in|on|with|under) (?:\S++ )?v?$")
_UP_TO = pattern(rf" {any_of('and_earlier')}\b")
# "Than float32 on my A100": the card is where both ran.
_RIVAL_THEN_PLACE = pattern(
    r"^\S++ (?!it |that |they |when |what |on |the same|running )(?:\S++ ){1,2}on (?:my |an? |the (?:same )?)?$"
)
# "Than the CPU kernel in torch 2.4": the version is where both ran.
_BASELINE_THEN_PLACE = pattern(
    rf"than (?:the )?(?!{any_of('grammar', 'filler', 'earlier', 'good_label')}\b|they|what|when|same|in |under)"
    r"(?:\S++ ){1,2}(?:in|on|with|under) ++(?:\S++ ?)?$"
)
_LABELLED = pattern(r"(?:good(?<=\bgood)|bad(?<=\bbad))(?: version)?: ?(?:[\w.-]++[ =]*+)?$")
_AN_EDGE = pattern(rf"\({any_of('edge_of_a_range')}\)")
_A_WORD_IN_BRACKETS = pattern(r" \(([a-z]++)\)")
_PREDICATE = pattern(r" (?:(?:is|was|are|were|works|runs)\b|= [a-z])")
_LISTED_WITH = pattern(r"\+?(?:,? (?:and|or|through) |, |/| & )(?:[\w-]++ ?)?$")


@lru_cache(maxsize=256)
def side_word(label: str) -> Side | None:
    """The side that a caption or label names, when it names just one."""
    sides = {match.lastgroup for match in SIDE_WORD.finditer(label)}
    return None if len(sides) != 1 else "good" if "good" in sides else "bad"


def side_in_time(clause: str) -> Side | None:
    """Whether a clause speaks of how things were or of how they are."""
    earlier, later = _EARLIER.search(clause), _LATER.search(clause)
    if earlier and later:
        return "good" if earlier[0] in ("before", "used to", "previously") else "bad"
    return "good" if earlier else "bad" if later else None


def clause_around(text: str, start: int, end: int, floor: int = 0, ceiling: int | None = None) -> tuple[str, str]:
    """The words of the clause before and after `text[start:end]`, going no further than `floor` and `ceiling`."""
    before = _CLAUSE_END.split(text[max(floor, start - 120) : start])[-1]
    after = _CLAUSE_END.split(text[end : min(ceiling or len(text), end + 120)])[0]
    return before, after


def clause_in(words: Words, offset: int, phrase: str) -> tuple[str, str]:
    """The clause round a phrase of a whole text, within its line."""
    before, after = words.before(offset, 120), words.after(offset + len(phrase), 120)
    return _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after, 1)[0]


def is_rival(before: str) -> bool:
    """Whether the hardware after these words is only a baseline, or was not tried."""
    found = _RIVAL.search(before)
    return bool(found and not _RIVAL_THEN_PLACE.search(found[0]))


def is_in_passing(before: str, after: str) -> bool:
    """Whether the name between these words is only planned, supposed, cleared or someone else's."""
    return bool(_IN_PASSING.search(f"{before[-40:]}it{after[:30]}"))


def is_listed_with(between: str) -> bool:
    """Whether only an "and" or a comma stands between two names."""
    return bool(_LISTED_WITH.match(between))


@lru_cache(maxsize=16)
def is_baseline(before: str) -> bool:
    """Whether what follows these words is what something else is measured against."""
    found = _AGAINST.search(before.rpartition("from ")[2]) or (_AGAINST.search(before) if "from " in before else None)
    if found is None or "starting" in before[max(found.start() - 10, 0) : found.start()]:
        return False
    if _BASELINE_THEN_PLACE.match(found[0]):
        return False
    return not found[0].startswith("from") or len(found[0].split()) <= 4


@lru_cache(maxsize=256)
def verdict_of(words: str) -> Side | None:
    """Whether words say that something works or that it does not. "No regression" is good and "not fast" is bad."""
    works, fails = _WORKS.search(words), _FAILS.search(words)
    first = fails if not works or (fails and fails.start() < works.start()) else works
    if first is None:
        return None
    negated = bool(_NEGATION.search(words[: first.start()]) or (first is fails and _NOT_SEEN.match(words, first.end())))
    return "good" if (first is works) != negated else "bad"


def is_denial(words: str) -> bool:
    return bool(_NEGATION.search(words))


def is_outright(before: str, after: str) -> bool:
    """Whether a version's side is stated, as in "X is fine" or "Good: X", and not just implied by word order."""
    denied = _NEGATION.search(before[-30:]) and verdict_of(before[-30:]) == "good"
    # People write ">2.5" where they mean ">=2.5", so only the second says which side 2.5 is on.
    bound = (found := _BOUND.search(before)) and found[1] != ">"
    labelled = _LABELLED.search(before) or _AN_EDGE.search(after)
    return bool(denied or bound or labelled or (_PREDICATE.match(after) and verdict_of(after)))


def side_of_version(before: str, after: str) -> Side | None:
    """The side that the clause round a version puts it on."""
    if bound := _BOUND.search(before):
        return "good" if bound[1] in (">", "<=") else "bad"
    if _ABOVE.search(before):
        return "good" if verdict_of(f"{before} {after}") != "good" else None
    if ticked := _TICK.search(before[-24:]) or _TICK.search(after[:4]):
        return "good" if ticked[0] in "✅✔✓🟢" else "bad"
    if (aside := _A_WORD_IN_BRACKETS.match(after)) and (
        named := side_word(aside[1].replace("nightly", "")) or verdict_of(aside[1])
    ):
        return named
    if "->" in before[-16:]:
        before = before[before.rfind("->") :]  # The words before an arrow are about its other end.
    if _ONWARDS.match(after) or _UNTIL_A_CHANGE.search(before):
        return "bad"
    if _UP_TO.match(after) and verdict_of(f"{before} {after}") != "bad":
        return "good"
    if is_baseline(before):
        return "bad" if verdict_of(before.rpartition("than")[0]) == "good" else "good"
    if _PREDICATE.match(after) and (verdict := verdict_of(after)):
        return verdict
    if verdict := verdict_of(before[-50:]) or verdict_of(after):
        return verdict
    if before.endswith(": ") and len(before.split()) < 4 and (named := side_word(before)):
        return named
    if _WAS_ON.search(before) or _NOT_THERE.search(before):
        return "good"
    return "bad" if _TOWARDS.search(before) else "good" if "before" in before else None
