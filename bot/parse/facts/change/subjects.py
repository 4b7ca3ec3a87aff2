"""Which product each version belongs to, and what a report says of that product's part in the problem."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

from bot.catalogue import rules
from bot.parse.facts.change.uses import VersionUse
from bot.parse.lexicon import any_of
from bot.parse.patterns import pattern
from bot.parse.tokens.versions import OWN_PROGRAM, VersionName, is_background
from bot.parse.zones.code import imported_names
from bot.parse.zones.document import Document
from bot.record import Environment

MAIN_PACKAGES: list[str] = rules("subjects")["main"]

_PIN = pattern(r"(?<![\w.-])([a-z][\w-]{1,30}+)(?:\[\w++\])?==\d++\.\d")
# The subject stands between the two parts of each.
_BLAMED = (pattern(rf"\b{any_of('blames_next')} (?:\w++ ){{0,2}}$"), pattern(rf" (?:\S++ )?{any_of('blames_last')}\b"))
_CLEARED = (pattern(rf"\b{any_of('clears_next')} (?:the )?$"), pattern(rf" (?:\S++ ){{0,2}}?{any_of('clears_last')}\b"))
_MOST_NAMED = 60
_NEAR = 8


def packages_named(document: Document, environments: list[Environment]) -> set[str]:
    """Those that the report pins, imports or gives in its form, and so may be the thing that changed."""
    in_form = {name for found in environments if found.source == "form" for name in found.packages}
    pinned = {name for _, line in document.each("shell", "prose") if "==" in line for name in _PIN.findall(line)}
    return (in_form | pinned | imported_names(document)) - set(rules("subjects")["everyday"])


def name_subjects(uses: list[VersionUse]) -> None:
    """A bare version belongs to what else has that version, or to the subject most spoken of with its major number."""
    _drop_unlikely([use.mention for use in uses if use.mention.form == "release"])
    # The second round reaches the kin of those that the first one named.
    for _ in range(2):
        if any(use.mention.subject is None for use in uses):
            _name_by_kin(uses)
    for one, other in pairwise(use.mention for use in uses):
        related = one.form == other.form and (one.form != "release" or abs(one.order[0] - other.order[0]) <= 1)
        if related and one.line == other.line and not (is_background(one.subject) or is_background(other.subject)):
            one.subject, other.subject = one.subject or other.subject, other.subject or one.subject


def _drop_unlikely(releases: list[VersionName]) -> None:
    """In "Not a torch problem: slower in 0.9.2", the version is of what else has a 0.x, if torch has none."""
    majors = {(name.subject, name.order[0]) for name in releases if name.beside_subject}
    subjects, numbers = {subject for subject, _ in majors}, {major for _, major in majors}
    for name in releases:
        if name.subject in subjects and name.order[0] in numbers and (name.subject, name.order[0]) not in majors:
            name.subject = None


def _name_by_kin(uses: list[VersionUse]) -> None:
    first_uses = {
        (use.mention.subject, use.mention.value): use.mention for use in reversed(uses) if use.mention.subject
    }
    named = list(first_uses.values())[::-1][:_MOST_NAMED]
    weights: Counter[str | None] = Counter()
    for use in uses:
        subject = use.mention.subject
        if not is_background(subject):
            weights[subject] += 4 if use.where == "title" else 1 + (subject in MAIN_PACKAGES)
    spoken = {*MAIN_PACKAGES, *(use.mention.subject for use in uses if use.where not in ("dump", "field"))}
    titled = [use.mention for use in uses if use.where == "title" and use.side == "bad" and use.mention.subject]
    for name in (use.mention for use in uses if use.mention.subject is None):
        kin = [other for other in named if other.same(name)]
        alike = [other for other in named if other.order[:1] == name.order[:1] and weights[other.subject]]
        near = [other for other in alike if _minors_apart(other, name) <= _NEAR]
        kin = kin or near or [other for other in alike if other.subject in spoken]
        if not kin and name.form == "release":
            # What came before 2.0 is a 1.x.
            kin = [other for other in titled if other.order[:2] == (name.order[0] + 1, 0)]
        name.subject = max(kin, key=lambda other: weights[other.subject]).subject if kin else None


def _minors_apart(one: VersionName, other: VersionName) -> int:
    return abs(sum(one.order[1:2]) - sum(other.order[1:2]))


@lru_cache(maxsize=128)
def _naming(subject: str) -> re.Pattern[str]:
    """The edge is checked behind each spelling, which lets the regex engine skip ahead."""
    spellings = map(re.escape, rules("subjects")["subjects"].get(subject, [subject]))
    return pattern("(?:" + "|".join(rf"{name}(?<=\b{name})" for name in spellings) + ")(?![a-z_-])")


def subject_clues(document: Document, subject: str | None) -> Iterator[tuple[str, int | None]]:
    """What speaks for and against this being the thing that changed."""
    if subject is None:
        return
    kinds = {
        "main_package": subject in MAIN_PACKAGES,
        "subject_in_title": bool(_naming(subject).search(document.low[document.title])),
        "background": is_background(subject),
        "application": subject in rules("subjects")["applications"],
        "reporters_own_program": subject == OWN_PROGRAM,
    }
    yield from ((clue, None) for clue, holds in kinds.items() if holds)
    text = document.own_words
    if subject not in text and not any(name in text for name in rules("subjects")["subjects"].get(subject, ())):
        return
    places = list(islice(_naming(subject).finditer(text), 40))
    for clue, (before, after) in (("subject_cleared", _CLEARED), ("subject_blamed", _BLAMED)):
        for place in places:
            if before.search(text[max(place.start() - 60, 0) : place.start()]) or after.match(text, place.end()):
                yield clue, document.own_line_at(place.start())
                return
