"""Chooses the good and the bad version. Every pair of versions of one thing is a candidate."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import filterfalse, permutations, product

from bot.parse.facts.candidates import Candidates, Signs
from bot.parse.facts.change.clues import clues_for
from bot.parse.facts.change.hinted import with_hints
from bot.parse.facts.change.known import ONLY_LISTED, KnownPair, KnownVersion, known_versions
from bot.parse.facts.change.pair import VersionPair
from bot.parse.facts.change.ruled_out import without_ruled_out
from bot.parse.facts.change.subjects import MAIN_PACKAGES, name_subjects, subject_clues
from bot.parse.facts.change.uses import VersionUse
from bot.parse.facts.change.wording import VersionWording
from bot.parse.figures.figure import FoundIn, ReportedFigure
from bot.parse.tokens.versions import VersionName, VersionScanner, is_background
from bot.parse.zones.document import Document
from bot.record import Candidate, Doubt, Hints

_MOST_USES = 600
# Only so many of the best pairs are weighed by their wording too.
_MOST_WORDED = 8
# The score from which the report can be said to set the two versions against each other.
_FIRM = 4.5


class ChangeReader:
    """`likeliest` is the best pair, which sorts the figures into sides. `stated` leaves out what is in doubt."""

    def __init__(self, document: Document, uses: list[VersionUse], figures: list[ReportedFigure], hints: Hints) -> None:
        self.document = document
        labels = {
            id(name): VersionUse(name, "figure", None if f.source == FoundIn.SENTENCE else f.tags.side)
            for f in figures
            for name in f.tags.versions
        }
        uses = without_ruled_out(uses[:_MOST_USES], document) + list(labels.values())[:_MOST_USES]
        name_subjects(uses)
        self._of_main = [use for name in MAIN_PACKAGES for use in uses if use.mention.subject == name]
        self._groups = known_versions(uses, figures)
        self._wording = VersionWording(document, uses)
        self.candidates: Candidates[KnownPair] = Candidates("change", document)
        if given := hints.subject and hints.subject.lower():
            hints = hints.model_copy(update={"subject": VersionScanner().subject_named(given) or given})
        self._weigh_pairs(hints.subject)

        best = next(iter(self.candidates.ranked()), (None, None))
        self.likeliest = self._versions(best)
        good_is_open, bad_is_open = (self.candidates.in_doubt(_agree_at(end)) if best[end] else [] for end in (0, 1))
        self.stated = self._versions((None if good_is_open else best[0], None if bad_is_open else best[1]))
        self._open = list(dict.fromkeys(good_is_open + bad_is_open)) if self.candidates.best_by_clues() else []
        if hints.good or hints.bad or hints.subject:
            # Naming an end that was in doubt settles the other end too.
            settled = self._open and ((hints.good and good_is_open) or (hints.bad and bad_is_open))
            hinted = with_hints(self.likeliest if settled else self.stated, hints, uses)
            self.likeliest = self.stated = replace(
                hinted, subject=hinted.subject or self._main(hinted.bad or hinted.good)
            )
            self._open = [] if hinted.firm else self._open
        if "good" in hints.absent:
            self.stated, self._open = replace(self.stated, good=None), []
        if "bad" in hints.absent:
            self.stated, self._open = replace(self.stated, bad=None) if self.stated.good else VersionPair(), []

    @property
    def installs_two(self) -> bool:
        """Whether the report's commands install two versions of one thing."""
        return any(sum("shell" in version.places for version in group) > 1 for group in self._groups.values())

    @property
    def behave_alike(self) -> bool:
        return any(self.candidates.has(pair, "said_to_behave_alike") for pair in self.candidates.scores)

    @property
    def blames_bad(self) -> bool:
        """Whether the bad version is said to be so, and is not just the one at hand."""
        return any(self.candidates.has(pair, "called_so", "implied_so") for pair in self.candidates.ranked()[:1])

    @property
    def goes_backwards(self) -> bool:
        return any(self.candidates.has(pair, "newer_is_good") for pair in self.candidates.ranked()[:1])

    @property
    def title_sets_them_apart(self) -> bool:
        """Whether the title judges one of the two versions, and the prose names the other."""
        good, bad = next(iter(self.candidates.ranked()), (None, None))
        return any(
            other and "prose" in other.places and any(use.where == "title" and use.side == side for use in end.uses)
            for end, other, side in ((bad, good, "bad"), (good, bad, "good"))
            if end
        )

    def doubts(self) -> list[Doubt]:
        if not self._open:
            return []
        options = [self._describe(pair) for pair in self._open[:3]] if len(self._open) > 1 else []
        return [Doubt(about="versions", note="It is unclear which versions are good and bad.", options=options)]

    def listed(self, stated: bool) -> list[Candidate]:
        winner = self.candidates.ranked()[:1] if stated and self.stated == self.likeliest else []
        listed = self.candidates.listed(winner, self._describe)
        changes = (self._versions(pair).to_change(self.document) for pair in self.candidates.best_few())
        return [each.model_copy(update={"change": change}) for each, change in zip(listed, changes, strict=True)]

    def _weigh_pairs(self, only_subject: str | None) -> None:
        titled = {
            subject
            for (subject, _), group in self._groups.items()
            if subject and any("title" in each.places and each.lean < 0 for each in group)
        }
        groups: dict[KnownPair, list[KnownVersion]] = {}
        for (subject, form), group in self._groups.items():
            if only_subject and subject not in (None, only_subject):
                continue
            if is_background(subject) and not only_subject and not any("title" in each.places for each in group):
                continue
            of_subject = list(subject_clues(self.document, subject))
            judged = any(each.lean and each.places & {"title", "prose"} for each in group)
            if titled and subject not in (None, *titled) and not judged:
                of_subject.append(("title_blames_another_subject", self.document.title))
            for pair in filterfalse(groups.__contains__, filter(_is_anchored, self._pairs(subject, form, group))):
                groups[pair] = group
                for clue, line in (*of_subject, *clues_for(pair, group, self.document)):
                    # A title's subject tells changes apart. It says nothing for a version that is only installed.
                    if all(pair) or clue != "subject_in_title":
                        self.candidates.add(pair, clue, line)
        self.candidates.keep(best := set(self.candidates.best_few(_MOST_WORDED)))
        for pair in filter(best.__contains__, groups):
            signs = self._wording.of_pair(pair, groups[pair])
            self.candidates.add_wording(pair, signs, *self._of_versions(pair, groups[pair]))

    def _of_versions(self, pair: KnownPair, group: list[KnownVersion]) -> list[Signs]:
        """Versions before the good one are good too, and those after the bad one are bad."""
        (good, bad), wording = pair, self._wording
        if sum(bool(version.costs) for version in group) > 2:
            return []
        signs = [(wording.for_an_end(end), 1) for end in pair if end]
        for version in filter(None, dict.fromkeys([*group, *pair])):
            if good and (version is good or _comes_before(version, good)) and version is not bad:
                signs.append((wording.for_good(version), 1))
            elif bad and (version is bad or _comes_before(bad, version)):
                signs.append((wording.for_good(version), -1))
        return signs

    def _pairs(self, subject: str | None, form: str, group: list[KnownVersion]) -> Iterator[KnownPair]:
        yield from permutations(group, 2)
        yield from ((None, version) for version in group)
        yield from ((version, None) for version in group if _is_spoken_of(version))
        # One end may be a release and the other a nightly date or a commit, and either may lack its subject.
        for (other_subject, other_form), others in self._groups.items():
            if (other_subject, other_form) != (subject, form) and (other_subject in (None, subject) or not subject):
                good_ones, blamed = (
                    sorted(filter(_is_spoken_of, some), key=lambda each: each.side != side)[:3]
                    for some, side in ((others, "good"), (group, "bad"))
                )
                yield from (pair for pair in product(good_ones, blamed) if _may_pair(*pair, others))

    def _versions(self, pair: KnownPair) -> VersionPair:
        good, bad = (end.name if end else None for end in pair)
        if not (good or bad):
            return VersionPair()
        subject = (bad and bad.subject) or (good and good.subject) or self._main(bad or good)
        return VersionPair(subject, good, bad, self._is_firm(pair))

    def _main(self, name: VersionName | None) -> str | None:
        """The likeliest subject of a version that names none. What is at 4.55 has no release 2.12."""
        for use in self._of_main:
            known = use.mention
            if name is None or name.form != "release":
                fits = use.where != "shell" or known.form != "release"
            else:
                fits = known.form != "release" or abs(known.order[0] - name.order[0]) <= 1
            if fits:
                return known.subject
        return None

    def _is_firm(self, pair: KnownPair) -> bool:
        """Whether the report sets the two against each other, and does not just name both."""
        good, bad = pair
        if not (good and bad) or self.candidates.has(pair, "said_to_behave_alike"):
            return False
        side_by_side = good.name.line == bad.name.line and self.candidates.has(pair, "the_only_two_named")
        judged = good.side == "good" and (bad.side == "bad" or "title" in bad.places or good.lean > 1 or side_by_side)
        tabled = all(not end.places.isdisjoint(("table", "figure")) for end in (good, bad))
        contrasted = judged or tabled or self.candidates.has(pair, "one_leads_to_the_other", "two_dumps")
        return contrasted and self.candidates.scores.get(pair, 0) >= _FIRM

    def _describe(self, pair: KnownPair) -> str:
        good, bad = (end.name.value[: 12 if end.name.form == "commit" else 40] if end else "?" for end in pair)
        return f"{self._versions(pair).subject or ''} {good} to {bad}".strip()


def _is_spoken_of(version: KnownVersion) -> bool:
    return bool(version.side) or not version.places <= ONLY_LISTED


def _is_anchored(pair: KnownPair) -> bool:
    """A number that may be no version counts only beside one that is, and near it."""
    guessed = [end for end in pair if end and all(use.caveat == "may_be_no_version" for use in end.uses)]
    good, bad = pair
    if not guessed or not (good and bad) or len(guessed) == 2:
        return not guessed
    return good.name.form != bad.name.form or abs(good.name.order[0] - bad.name.order[0]) <= 1


def _may_pair(good: KnownVersion, bad: KnownVersion, beside_good: list[KnownVersion]) -> bool:
    """Across groups: 2.9 does not come before a 7.1, nor is it the last good one beside a later one."""
    if good.name.form == bad.name.form == "release" and abs(good.name.order[0] - bad.name.order[0]) > 1:
        return False
    return not any(other.side == "good" and _comes_before(good, other) for other in beside_good)


def _comes_before(one: KnownVersion, other: KnownVersion) -> bool:
    return one.name.form == other.name.form and one.name.rank < other.name.rank


def _agree_at(end: int) -> Callable[[KnownPair, KnownPair], bool]:
    def agree(best: KnownPair, other: KnownPair) -> bool:
        """A nightly's date and its commit are two names for one thing, and no rivals."""
        one, another = best[end], other[end]
        if one is None or another is None:
            return one is None
        subjects = {one.name.subject, another.name.subject} - {None}
        return one.name.same(another.name) or (one.name.form != another.name.form and len(subjects) < 2)

    return agree
