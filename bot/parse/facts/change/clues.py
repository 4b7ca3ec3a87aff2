"""What speaks for and against two versions as the good and the bad one, by the names in `rules/evidence.yml`."""

import math
from collections.abc import Iterator
from itertools import product

from bot.parse.facts.change.known import ONLY_LISTED, KnownPair, KnownVersion, step_between
from bot.parse.figures.comparisons import LOSS, NOTABLE
from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens.sides import clause_around, is_listed_with
from bot.parse.tokens.versions import FINAL, FIRST_STAMP
from bot.parse.zones.document import Document
from bot.record import Side

_LEADS_TO = pattern(rf"->|=>|\b(?:to|as|between|{any_of('compared_with', 'going_back')})\b")
_BUT = any_word("but")
_IN_PASSING = any_word("version_in_passing")
_ALIKE = any_word("behave_alike")
_PLACE_CLUES = {"title": "in_title", "table": "labels_figures", "figure": "labels_figures", "prose": "in_prose"}

_Clues = Iterator[tuple[str, int | None]]
"""Each with the index of the line that shows it."""


def clues_for(pair: KnownPair, group: list[KnownVersion], document: Document) -> _Clues:
    """`group` has every version of the same thing."""
    good, bad = pair
    yield from _as_end(good, "good") if good else ()
    yield from _as_end(bad, "bad") if bad else ()
    if good and _is_named_in_passing(good, document):
        yield "named_in_passing", good.name.line
    if good and bad:
        for rule in _PAIR_RULES:
            yield from rule(good, bad, document)
        if {each for each in group if each.places != {"dump"}} == {good, bad} and "prose" in good.places:
            yield "the_only_two_named", None
        if good.places & {"dump", "field"} and bad.places <= {"prose"} and not bad.side:
            yield "good_but_the_one_installed", good.name.line
    elif bad and bad.name.form == "commit" and bad.side == "bad":
        yield "searched_for", bad.name.line
    elif bad and not bad.side and bad.name.form == "commit" and "title" not in bad.places:
        yield "may_be_another_hash", None
    elif bad and not bad.side and bad.places <= {"prose", *ONLY_LISTED}:
        yield "nothing_said_of_it", None
    elif good and "dump" in good.places:
        yield "good_but_the_one_installed", good.name.line
    yield from _by_the_others(good, bad, group)


def _is_named_in_passing(version: KnownVersion, document: Document) -> bool:
    """As in "the checkpoint was saved with 2.1", which does not say that it was fast there."""
    if version.places != {"prose"}:
        return False
    names = (use.mention for use in version.uses)
    return all(_IN_PASSING.search("v".join(clause_around(document.low[at.line], at.start, at.end))) for at in names)


def _by_order(good: KnownVersion, bad: KnownVersion, _: Document) -> _Clues:
    if good.name.form != bad.name.form:
        # A development build's name holds its date.
        if not FIRST_STAMP < good.name.nightly < bad.name.nightly < FINAL:
            yield "different_forms", None
    elif good.name.form == "commit":
        yield "commits", None
    elif not _in_order(good, bad):
        yield "newer_is_good", None
    if good.name.form == bad.name.form and good.name.subject != bad.name.subject:
        yield "only_one_names_its_subject", None


def _by_figures(good: KnownVersion, bad: KnownVersion, _: Document) -> _Clues:
    if _in_order(good, bad) and (step := step_between(good, bad)) is not None:
        gained = step < -math.log(NOTABLE)
        yield "figures_lost" if step > math.log(LOSS) else "figures_gained" if gained else "figures_level", None
    if (good.timed_as, bad.timed_as) == ("good", "bad"):
        yield "largest_step", None


def _by_wording(good: KnownVersion, bad: KnownVersion, document: Document) -> _Clues:
    line = _linked(good, bad, document) if _in_order(good, bad) else None
    if line is not None and not good.side == bad.side == "bad":
        yield "one_leads_to_the_other", line
    elif good.side != "good" and "title" in good.places:
        yield "blamed_by_the_title", good.name.line
    elif not (good.side or bad.side) and good.places | bad.places <= {"prose", "heading"}:
        yield "both_only_mentioned", None


def _by_dumps(good: KnownVersion, bad: KnownVersion, document: Document) -> _Clues:
    if "shell" in good.places & bad.places and "prose" in good.places & bad.places and _in_order(good, bad):
        yield "both_installed_to_compare", bad.name.line
    only_pinned = good.places | bad.places <= ONLY_LISTED and all(
        any("==" in document.low[use.mention.line] for use in end.uses) for end in (good, bad)
    )
    only_dumped = good.places == bad.places == {"dump"} or only_pinned
    if only_dumped and _in_order(good, bad) and good.uses[0].mention.line != bad.uses[0].mention.line:
        yield "two_dumps", bad.name.line


def _by_likeness(good: KnownVersion, bad: KnownVersion, document: Document) -> _Clues:
    """ "2.2 and 2.6 behave the same", or a title that lists both and singles out neither."""
    shared = {use.mention.line for use in good.uses} & {use.mention.line for use in bad.uses}
    lines = [] if (good.side, bad.side) == ("good", "bad") else [at for at in shared if _ALIKE.search(document.low[at])]
    titled = sorted((use.mention for use in good.uses + bad.uses if use.where == "title"), key=lambda name: name.start)
    if good.lean <= 0 and not good.timed_as:
        lines += [at for at in shared if _opens_with_both(good, bad, at, document.low[at])]
    if len(titled) == 2 and not titled[0].same(titled[1]) and good.lean <= 0 <= bad.lean:
        title = document.low[document.title]
        lines += [document.title] * (is_listed_with(title[titled[0].end : titled[1].start]) and "between" not in title)
    yield from (("said_to_behave_alike", line) for line in lines[:1])


def _opens_with_both(good: KnownVersion, bad: KnownVersion, index: int, line: str) -> bool:
    """As in "With 2.4 and 2.5, it hangs"."""
    one, other = (next(use.mention for use in end.uses if use.mention.line == index) for end in (good, bad))
    return line.startswith(("with ", "on ", "in ")) and one.start < 20 and line[one.end : other.start] == " and "


_PAIR_RULES = (_by_order, _by_figures, _by_wording, _by_dumps, _by_likeness)


def _in_order(good: KnownVersion, bad: KnownVersion) -> bool:
    return good.name.rank <= bad.name.rank


def _linked(good: KnownVersion, bad: KnownVersion, document: Document) -> int | None:
    """The line in which the two stand as in "3.7 to 3.8 made it slower", and not merely in a list."""
    spoken = ([use.mention for use in end.uses[:20] if use.where in _PLACE_CLUES] for end in (good, bad))
    for one, other in product(*spoken):
        if one.line == other.line:
            line, start = document.low[one.line], min(one.start, other.start)
            between = line[min(one.end, other.end) : max(one.start, other.start)]
            leads = _LEADS_TO.search(between) or "between" in line[max(start - 24, 0) : start]
            leads = leads or bool((good.side or bad.side) and _BUT.search(between))
            if leads and len(between) < 40 and ". " not in between.replace("vs. ", ""):
                return one.line
    return None


def _as_end(version: KnownVersion, side: Side) -> _Clues:
    """What speaks for and against a version as the good or the bad one. Each kind of clue counts once."""
    clues: dict[str, int] = {}
    for use in version.uses:
        if use.side:
            said = ("called" if use.outright else "implied") + ("_so" if use.side == side else "_the_opposite")
            clues.setdefault(said, use.mention.line)
        if clue := _PLACE_CLUES.get("prose" if use.where == "heading" else use.where):
            clues.setdefault(clue, use.mention.line)
        if use.caveat == "not_tried" or (use.caveat and all(other.caveat for other in version.uses)):
            clues.setdefault(use.caveat, use.mention.line)
    line = version.name.line
    if "called_so" in clues:
        clues.pop("implied_so", None)
        clues.pop("implied_the_opposite", None)
    if side == "bad" and any(use.baseline and use.side == "good" and use.where == "title" for use in version.uses):
        clues["baseline_of_the_title"] = line
    if side == "bad" and not version.places.isdisjoint(ONLY_LISTED):
        clues["installed"] = line
    if side == "good" and version.side != "good" and "labels_figures" not in clues:
        clues["only_installed" if version.places <= ONLY_LISTED else "only_older"] = line
    if len(version.name.order) == 1 and version.name.order[0] < 100:
        clues["no_minor_number"] = line
    if all(use.mention.incidental for use in version.uses):
        clues["only_a_build_tag"] = line
    yield from clues.items()


def _by_the_others(good: KnownVersion | None, bad: KnownVersion | None, group: list[KnownVersion]) -> _Clues:
    """The last good and the first bad version have no judged one between them, and none on the wrong side."""
    ends = [end for end in (good, bad) if end]
    if any(end not in group or not end.name.order for end in ends):
        return
    if good and bad and good.name.rank > bad.name.rank:
        return
    for other in group:
        if other in ends:
            continue
        if not other.side:
            if good and bad and good.name.rank < other.name.rank < bad.name.rank and not other.places <= ONLY_LISTED:
                yield "skips_a_named_version", other.name.line
            continue
        above_good, below_bad = not good or other.name.rank > good.name.rank, not bad or other.name.rank < bad.name.rank
        if above_good and below_bad and (len(ends) == 2 or (other.side == "bad") == bool(bad)):
            judged = "skips_a_judged_version" if abs(other.lean) > 1 else "skips_a_likely_version"
            is_certain = other.timed_as or ("title" in other.places and other.side == "bad" and good and bad)
            yield "skips_a_certain_version" if is_certain else judged, other.name.line
        elif other.side == ("good" if above_good else "bad") and above_good != below_bad:
            yield "goes_against_a_judged_version", other.name.line
