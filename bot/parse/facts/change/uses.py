"""Collects the versions that a report shows, with what is said of each, and the commits that it blames."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import pairwise

from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens import sides
from bot.parse.tokens.versions import FINAL, VersionName, VersionScanner
from bot.parse.zones.document import OWN_WORDS, Document
from bot.record import Environment, Fact, Side

_HAS_VERSION = pattern(r"\d[\d.a-f]|\d\b")
_LIKE_A_RELEASE = pattern(r"\d(?<![\d.]\d)\d?\.\d\d?(?![\d%x]|\.\d)")
_BLAME = any_word("blame")
_UNDOES = any_word("undoes")
_NOT_TRIED = any_word("not_tried")
_INSTALLS = pattern(r"\binstall\b|git (?:checkout|reset)")
_PINNED = ("==", "@", "checkout ", "checkout v", "--hard ")
_STAGE = pattern(r"(rc|post)(\d{0,3})")
_A_MOVE = pattern(
    rf"->|\bfrom\b.{{1,60}}\b(?:to|on(?:wards?)?)\b|\bto\b.{{1,40}}\bfrom"
    rf"|\b{any_of('about_versions', 'moved', 'got_worse', 'regressed', 'slow', 'less')}\b"
)
_LINK = pattern(r"\)? ?(?:->|=>|\.\.(?=v?\d|$)|vs\.?|versus|to|over) ?(?:[a-z][a-z_/.:-]{0,40}+[ =]*+)?v?")
_ALL_OF_A_RANGE = pattern(rf"\b{any_of('affected_range')}(?::| are| from| between)? (?:[a-z]++ )?v?$")
_ONTO = pattern(r"(?: [a-z]++)? (?:to|->) (?:[a-z]++ ){0,2}")
_FORM_HEADING = any_word("form_heading")
_A_LABEL = pattern(r"(?::| on| with| in)$")
_PULL = pattern(r"(?:\bpr|pull request|(?<!issue) ) ?#(\d{2,8})\b|\bpr (\d{3,8})\b")
_DIFF_MARKS: dict[str, Side] = {"-": "good", "+": "bad"}
# Further on, a report is pasted material, whose versions count only where they label a figure.
_MOST_LINES = 300
_MOST_PER_LINE = 60
_MOST_POSSIBLE = 8


@dataclass(slots=True)
class VersionUse:
    """`where` is the zone of the line, or `figure` for the label of one."""

    mention: VersionName
    where: str
    side: Side | None = None
    outright: bool = False
    baseline: bool = False
    caveat: str | None = None
    """A clue against it, by its name in `rules/evidence.yml`."""


def dumped_versions(environments: list[Environment], scanner: VersionScanner) -> list[list[VersionName]]:
    """For each environment, the versions of what could be the change."""
    found = []
    for environment in environments:
        listed = environment.packages | {key: environment.fields.get(key, "") for key in ("rocm", "cuda", "driver")}
        mentions = []
        for name, version in listed.items():
            if version and (subject := scanner.subject_named(name)):
                for mention in scanner.scan(version.lower(), environment.evidence.start - 1, bare=True)[:1]:
                    mention.subject, mention.beside_subject = subject, True
                    mentions.append(mention)
        found.append(mentions)
    return found


def spoken_versions(document: Document, scanner: VersionScanner, *, bare: bool = False) -> list[VersionUse]:
    """The versions in the reporter's words and the form, each with the side that its clause gives it."""
    asked = {index: name for index, name, _ in document.form}
    uses: list[VersionUse] = []
    for index, line, mentions in _lines_with_versions(document, scanner, bare):
        zone = document.zones[index]
        if "/" in asked.get(index, ""):
            continue  # "CUDA/cuDNN version: 12.1 / 8.9" names two things, not two versions of one.
        for position, mention in enumerate(mentions):
            floor = mentions[position - 1].end if position else 0
            ceiling = mentions[position + 1].start if position + 1 < len(mentions) else None
            outright = baseline = untried = False
            if zone == "field":
                mention.subject = mention.subject or scanner.subject_named(asked.get(index, "").partition(" ")[0])
                side = _DIFF_MARKS.get(line[:1]) if line[1:2].isalpha() and "==" in line else None
                label = asked.get(index, "")
                side = (
                    side or sides.side_word(label.replace("current", "")) or sides.verdict_of(label.partition(" ")[0])
                )
            elif position and _shares_its_side(line[floor : mention.start], line[mention.end :], uses[-1]):
                side = uses[-1].side
            else:
                before, after = sides.clause_around(line, mention.start, mention.end, floor, ceiling)
                if ceiling and after.count("(") > after.count(")"):
                    after = after.rpartition("(")[0]  # The rest is said of the next version.
                if not before.strip() and line[: mention.start].endswith(", ") and not (position and uses[-1].outright):
                    before = sides.clause_around(line, mention.start - 2, mention.end, floor)[0][-16:]
                baseline, untried = sides.is_baseline(before), bool(_NOT_TRIED.search(f"{before[-24:]} {after[:24]}"))
                outright = sides.is_outright(before, after) and not baseline
                if "from" in before and not _A_MOVE.search(line):
                    before = before.replace("from", "")  # "Adapted from 1.x" and "built from 2.4" compare nothing.
                if mention.form == "commit" and position and _UNDOES.search(before):
                    side = "good"  # The commit before it in the line takes this one back.
                elif not (side := sides.side_of_version(before, after)):
                    side = _side_from_above(document, index, line)
                    outright = outright or side is not None
            if side is None and mention.form == "commit" and len(mentions) < 3 and _BLAME.search(line[: mention.start]):
                side = "bad"
            if position and mention.subject is None and mentions[position - 1].form == mention.form:
                is_near = mention.start - floor < 40 and ". " not in line[floor : mention.start]
                mention.subject = mentions[position - 1].subject if is_near else None
            uses.append(
                VersionUse(
                    mention, zone, None if untried else side, outright, baseline, "not_tried" if untried else None
                )
            )
    _part_from_patches(uses)
    _part_from_candidates(uses)
    _order_linked(uses, document)
    return uses


def _lines_with_versions(
    document: Document, scanner: VersionScanner, bare: bool
) -> Iterator[tuple[int, str, list[VersionName]]]:
    """A bare number counts by the versions of the whole report, so its line is read again once they are known."""
    lines = [(index, line) for index, line in document.each(*OWN_WORDS, "field") if _HAS_VERSION.search(line)]
    first_pass = [(index, line, scanner.scan(line, index, bare=bare)) for index, line in lines[:_MOST_LINES]]
    scanner.learn(mention for _, _, mentions in first_pass for mention in mentions)
    for index, line, mentions in first_pass:
        if index in scanner.unsettled and line.count(".") > len(mentions):
            mentions = scanner.scan(line, index, bare=bare)
        if mentions:
            named = [mention for mention in mentions if not mention.incidental]
            yield index, line, _without_aliases(named[:_MOST_PER_LINE], line)


def possible_versions(
    document: Document, scanner: VersionScanner, taken: Container[tuple[int, int]]
) -> list[VersionUse]:
    """The other numbers in the reporter's words that have a release's form. Only their wording can make them one.

    `taken` has the line and the start of each version and figure that was read.
    """
    lines = [(index, line) for index, line in document.each(*OWN_WORDS) if _LIKE_A_RELEASE.search(line)]
    found = []
    for index, line in lines[:_MOST_POSSIBLE]:
        for name in scanner.scan(line, index, bare=True):
            if (index, name.start) not in taken and _LIKE_A_RELEASE.fullmatch(name.value):
                side = sides.side_of_version(*sides.clause_around(line, name.start, name.end))
                found.append(VersionUse(name, "prose", side, caveat="may_be_no_version"))
    return found[:_MOST_POSSIBLE]


def installed_versions(document: Document, scanner: VersionScanner) -> list[VersionUse]:
    """The versions that the report's commands install, with the side that a comment beside or above gives them."""
    uses = []
    for index, line in [entry for entry in document.each("shell") if _INSTALLS.search(entry[1])][:_MOST_PER_LINE]:
        command, _, comment = line.partition(" #")
        above = document.low[index - 1].strip()
        label = comment or (above if above.startswith("#") or above.endswith(":") else "")
        side = (sides.verdict_of(label) or sides.side_word(label)) if len(label.split()) < 8 else None
        pinned = [name for name in scanner.scan(command, index) if command[: name.start].endswith(_PINNED)]
        uses += [VersionUse(name, "shell", side, outright=bool(side)) for name in pinned[:_MOST_PER_LINE]]
    return uses


def _without_aliases(mentions: list[VersionName], line: str) -> list[VersionName]:
    """In "b5017 (1a2b3c4)" the commit is the build's own, and no second version."""
    return mentions[:1] + [
        mention
        for before, mention in pairwise(mentions)
        if (before.form, line[before.end : mention.start], mention.form) != ("release", " (", "commit")
    ]


def _shares_its_side(between: str, after: str, previous: VersionUse) -> bool:
    """Versions in a list do. A slash may part the two sides, but not in "slower than 2.3 / 2.4"."""
    if previous.side and between.startswith(", ") and after.startswith((" was ", " is ", " = ")):
        return False  # "Slow on 2.1, 2.0 was fine" is two clauses.
    if "/" in between:
        return previous.side == "good" and previous.baseline and between.strip(" v") == "/"
    return sides.is_listed_with(between)


def _order_linked(uses: list[VersionUse], document: Document) -> None:
    """In "2.5 vs 2.4" and "from 2.5 to 2.4" the older is the good one: people write them in either order."""
    for one, other in pairwise(uses):
        first, second = one.mention, other.mention
        alike = first.line == second.line and first.form == second.form != "commit" and not first.same(second)
        of_one_thing = first.subject == second.subject or None in (first.subject, second.subject)
        settled = one.outright or other.outright or one.caveat or other.caveat
        line = document.low[first.line]
        in_a_range = (
            line[first.end : second.start].startswith(" and ")
            and "between" in line[max(first.start - 24, 0) : first.start]
        )
        is_linked = alike and of_one_thing and (in_a_range or _LINK.fullmatch(line, first.end, second.start))
        spans = in_a_range or line.startswith(" to ", first.end)
        to_a_nightly = (first.line, first.form, second.form) == (second.line, "release", "date")
        if first.form == second.form == "commit" and f"{first.value}..{second.value}" in line.replace("...", ".."):
            one.side, other.side = "good", "bad"
        elif to_a_nightly and not settled and _ONTO.fullmatch(line, first.end, second.start):
            one.side, other.side, second.subject = "good", "bad", second.subject or first.subject
        elif is_linked and spans and _ALL_OF_A_RANGE.search(line[max(first.start - 40, 0) : first.start]):
            one.side = other.side = other.side if other.outright else "bad"
            one.outright = other.outright = True
        elif is_linked and not settled:
            older, newer = sorted((one, other), key=lambda use: use.mention.rank)
            older.side, newer.side = "good", "bad"


def _part_from_patches(uses: list[VersionUse]) -> None:
    """In "6.0 is good and 6.0.1 is bad", 6.0 is one release and does not stand for its patches."""
    patched = {use.mention.order[:-1] for use in uses if use.side == "bad" and any(use.mention.order[2:][-1:])}
    for found in uses:
        mention = found.mention
        if found.side == "good" and mention.order in patched and mention.value.replace(".", "").isdigit():
            mention.order = (*mention.order, 0)
            mention.value = mention.build = f"{mention.value}.0"


def _part_from_candidates(uses: list[VersionUse]) -> None:
    """Where a line names two of 0.13.0rc1, 0.13.0rc2, 0.13.0 and 0.13.0.post1, they are versions in that order."""
    names = [use.mention for use in uses if use.mention.form == "release" and not use.mention.nightly]
    spoken = {(use.mention.line, use.mention.order, _stage(use.mention)) for use in uses if use.where != "field"}
    twins = {order for (_, order), stages in Counter(each[:2] for each in spoken).items() if stages > 1}
    for name in names:
        if name.order in twins:
            name.nightly = _stage(name)


def _stage(name: VersionName) -> int:
    stage = _STAGE.search(name.value)
    return FINAL if stage is None else (FINAL if stage[1] == "post" else 0) + 1 + int(stage[2] or 0)


def _side_from_above(document: Document, index: int, line: str) -> Side | None:
    """A short line takes its side from the label that it stands under, as in "Last good commit:"."""
    if line.startswith("pip install") and len((label := document.low[index - 1]).split()) < 4:
        return sides.verdict_of(label)
    if len(line.split()) > 4 or line.endswith(":"):
        return None
    above = [at for at in range(max(index - 3, 1), index) if document.low[at].strip()]
    labels = [document.low[at] for at in above if document.zones[at] == "heading" or _A_LABEL.search(document.low[at])]
    return (
        sides.verdict_of(labels[-1])
        if labels and len(labels[-1].split()) < 7 and not _FORM_HEADING.search(labels[-1])
        else None
    )


def read_suspects(document: Document, uses: list[VersionUse]) -> list[Fact]:
    """Commits and pull requests in a line that blames something."""
    found: dict[str, int] = {}

    def is_blaming(index: int) -> bool:
        """A heading blames what stands on the two lines under it."""
        zones = (OWN_WORDS, ("heading",), ("heading",))
        near = (index - up for up, allowed in enumerate(zones) if index >= up and document.zones[index - up] in allowed)
        return any(_BLAME.search(document.low[at]) for at in near)

    commits = [use.mention for use in uses if use.mention.form == "commit" and use.side != "good"]
    pulls = [index for index, line in enumerate(document.low) if "#" in line or "pr " in line]
    blaming = set(filter(is_blaming, {*pulls, *(commit.line for commit in commits)}))
    for commit in commits:
        if commit.line in blaming:
            found.setdefault(commit.value, commit.line)
    for index in filter(blaming.__contains__, pulls):
        for pull in _PULL.finditer(document.low[index]):
            found.setdefault(f"#{pull[1] or pull[2]}", index)
    return [
        Fact(value=value, evidence=document.evidence(line, near=value.lstrip("#")))
        for value, line in list(found.items())[:10]
    ]
