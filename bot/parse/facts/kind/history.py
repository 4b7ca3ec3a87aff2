"""What speaks for a regression, and what for a gap, by the names in `rules/kinds.yml`."""

import re
from collections.abc import Iterator

from bot.parse.facts.candidates import Place
from bot.parse.facts.change.uses import VersionUse
from bot.parse.facts.collect import Findings
from bot.parse.facts.kind.topic import CHANGED
from bot.parse.figures.comparisons import LOSS, FigurePair
from bot.parse.figures.figure import FoundIn
from bot.parse.lexicon import any_of, any_word, as_regex
from bot.parse.patterns import pattern
from bot.parse.tokens.versions import MONTHS
from bot.parse.tokens.wording import signs_around, tokens_of
from bot.parse.zones.document import Document
from bot.record import Evidence

_MOVED = pattern(rf"\b(?:{any_of('moved', 'got_worse')}|(?:went|dropped|fell) \S{{1,12}} ?->)")
_REGRESSED = pattern(as_regex("@regressed", as_words=True, start="(?<!linear )(?<!logistic )"))
_WITH_A_VERSION = pattern(rf"\b{any_of('compared_with')}\.? v?(?=\d)")
_SINCE = pattern(rf"\b{any_of('opens_a_range')} (?:\S++ ){{0,2}}?(?:v|b|cu)?\d\S*+ (?:\S++ )?(?:to|on(?:wards?)?$)")
_NOT_CHANGED = any_word("not_changed")
_DEPENDS_ON_INPUT = any_word("depends_on_input")
_DENIED = pattern(rf"\b(?:{any_of('not')}|whether|if) (?:\w++ ){{0,3}}$")
_COMPARES = pattern(rf"\b{any_of('compared_with')}\.? (?P<other>(?:\S++ ?){{1,3}})")
_OF_THE_PAST = pattern(
    rf"\b(?:{any_of('the_past')}|cu\d\d\d|b\d++)\b|^expected"
    rf"|\b(?:{'|'.join(MONTHS)})[a-z]{{0,6}}\.? \d"
)
# An expected figure is a data sheet's or a hope, unless the report says that it was once measured.
_AN_EXPECTATION = any_word("expected")
_ONCE_MEASURED = any_word("once_measured")
# In characters: where a report says on what it ran.
_FIRST_PARAGRAPHS = 1000


def first_loss(pairs: list[FigurePair], margin: float = LOSS) -> Evidence | None:
    return next((pair.comparison.evidence for pair in pairs if pair.comparison.slowdown > margin), None)


def printed(pairs: list[FigurePair]) -> list[FigurePair]:
    return [pair for pair in pairs if pair.source != FoundIn.SENTENCE]


def versions_named(findings: Findings) -> list[VersionUse]:
    """Those that the reporter wrote, as against those of a dump, a form or a log."""
    return [use for use in findings.uses if use.where in ("title", "prose", "table")]


def for_a_regression(findings: Findings) -> Iterator[tuple[str, Place]]:
    document, versions, pairs = findings.document, findings.versions, findings.by_version
    text = document.own_words
    measured = [pair for pair in pairs if not _AN_EXPECTATION.search((pair.comparison.good_name or "").lower())]
    if len(measured) < len(pairs) and not _ONCE_MEASURED.search(text) and not _REGRESSED.search(text):
        pairs = measured
    if lost := first_loss(pairs):
        # Figures that only versions tell apart say no more than those versions do.
        like_with_like = [pair for pair in printed(pairs) if not pair.labels_differ]
        of_a_setting = not versions.good and _DEPENDS_ON_INPUT.search(document.low[document.title])
        believed = versions.firm or (first_loss(like_with_like) and not (findings.change.behave_alike or of_a_setting))
        yield "figures_lost_between_versions" if believed else "figures_moved", lost
    if versions.good and versions.bad:
        yield "good_and_bad_version" if versions.firm else "two_versions", versions.good.line
        if findings.change.title_sets_them_apart and not versions.firm:
            yield "title_blames_the_newer", document.title
    elif versions.good or (versions.bad and findings.change.blames_bad):
        yield "one_version_judged", (versions.good or versions.bad).line  # type: ignore[union-attr]
    if versions.bad and _SINCE.search(document.low[document.title]):
        yield "title_says_since", document.title
    good, compared = versions.good, _WITH_A_VERSION.search(document.low[document.title])
    if good and compared and not versions.firm and compared.string.startswith(good.value[:3], compared.end()):
        yield "title_compares_with_a_version", document.title
    yield from _by_what_is_said(findings)


def _by_what_is_said(findings: Findings) -> Iterator[tuple[str, Place]]:
    document, text = findings.document, findings.document.own_words
    if "\ngood:" in text and "\nbad:" in text:
        yield "says_it_changed", document.own_line_at(text.index("\nbad:") + 1)
    if findings.change.installs_two:
        yield "two_versions_installed", None
    if findings.suspects:
        yield "blames_a_commit", findings.suspects[0].evidence
    for words, clue in ((CHANGED, "says_it_changed"), (_REGRESSED, "called_a_regression"), (_MOVED, "figures_moved")):
        for found in words.finditer(text):
            denied = _DENIED.search(text[max(found.start() - 40, 0) : found.start()])
            if not (denied or _compares_other_things(findings, _COMPARES.match(text, found.end() + 1))):
                line = document.own_line_at(found.start())
                if (early := found.start() < document.opening_end) or words is CHANGED:
                    yield clue if early else "said_far_down", line
                yield from [("said_in_title", line)] * (line == document.title)
                break
    if denial := _NOT_CHANGED.search(text):
        yield "said_not_to_have_changed", document.own_line_at(denial.start())


def signs_of_a_change(document: Document) -> set[str]:
    """The wording round the first word for a change and for a regression, as in "downgrading did not help"."""
    signs = set()
    for name, words in (("changed", CHANGED), ("regressed", _REGRESSED)):
        if found := words.search(document.own_words, 0, document.opening_end):
            start = found.start() - document.own_words.rfind("\n", 0, found.start()) - 1
            line = document.low[document.own_line_at(found.start())]
            phrase = "+".join(tokens_of(line, start, start + len(found[0])))
            around = signs_around(line, start, start + len(found[0]))
            signs |= {f"{name}:{phrase}", *(f"{name}{sign}" for sign in around if "near:" not in sign)}
    return signs


def _compares_other_things(findings: Findings, compared: re.Match[str] | None) -> bool:
    """Whether what follows a "than" is neither a version nor an earlier time."""
    if compared is None:
        return False
    if CHANGED.search(compared.string, compared.end(), compared.end() + 30):
        return False
    return not (_OF_THE_PAST.search(compared["other"]) or findings.tagger.versions.scan(compared["other"], 0))


def _names_two_devices(findings: Findings, text: str) -> bool:
    return len({found.hardware for found in findings.tagger.devices.scan(text)}) > 1


def for_a_gap(findings: Findings) -> Iterator[tuple[str, Place]]:
    document = findings.document
    title = document.low[document.title]
    of_two_devices = _names_two_devices(findings, title) and " to " in title
    if any(_compares_other_things(findings, compared) for compared in _COMPARES.finditer(title)) or (
        of_two_devices and not findings.versions.good and not _REGRESSED.search(title)
    ):
        yield "title_compares_other_things", document.title
    opening = document.own_words[:_FIRST_PARAGRAPHS]
    if not (versions_named(findings) or _REGRESSED.search(opening)):
        yield from [("devices_but_no_version", None)] * _names_two_devices(findings, opening)
    if _DEPENDS_ON_INPUT.search(title) and not findings.versions.good:
        yield "depends_on_the_input", document.title
    if not first_loss(findings.by_version):
        if findings.compares_devices:
            yield "figures_compare_devices", None
        if not findings.versions.firm and (lost := first_loss(printed(findings.by_setting))):
            yield "figures_compare_other_things", lost
