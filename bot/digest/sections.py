"""Sorts entries into the digest: one section for each question that a maintainer has."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from bot.digest.entry import Entry
from bot.digest.facets import urgency
from bot.digest.filters import Chosen, matches
from bot.digest.model_ledger import LedgerLine, ledger_of
from bot.errors import InputError
from bot.versions import VersionKey, version_key

_COMMIT = re.compile(r"^([0-9a-f]{10})[0-9a-f]+$")
_SERIES = re.compile(r"\d+\.\d+")


@dataclass(frozen=True, slots=True)
class DigestSection:
    """`detail` is the heading of the column that only this section has, and what stands in it."""

    name: str
    title: str
    entries: Sequence[Entry]
    detail: tuple[str, Callable[[Entry], str | None]]


@dataclass(frozen=True, slots=True)
class Digest:
    """`issues` has each entry once, the most urgent first. One entry can be in several sections."""

    issues: Sequence[Entry]
    sections: Sequence[DigestSection]
    ledger: Sequence[LedgerLine]


def by_urgency(entry: Entry) -> tuple[Any, ...]:
    return not entry.open, urgency(entry.priority), -(entry.slowdown or 0), entry.repository or "", -entry.number


def versions_of(entry: Entry) -> str | None:
    if not (entry.good or entry.bad):
        return None
    good, bad = (_COMMIT.sub(r"\1", version or "") for version in (entry.good, entry.bad))
    return f"{entry.package or ''} {f'{good} → ' if good else ''}{bad or '?'}".strip()


def is_listed(entry: Entry, *, closed: bool) -> bool:
    """Of the closed issues only the fixed ones are, unless `closed` is set. The ledger has them all."""
    return entry.open or closed or entry.verdict == "fixed"


def make_digest(
    entries: Iterable[Entry],
    chosen: Chosen | None = None,
    *,
    release: str | Mapping[str | None, str | None] | None = None,
    closed: bool = False,
) -> Digest:
    """`entries` have been through `with_similar`. `release` is the coming one, or that of each repository."""
    every = [entry for entry in entries if entry.kind != "other"]
    releases, usual = (release, None) if isinstance(release, Mapping) else ({}, release)
    tests = {name: _release_test(every, name) for name in {usual, *releases.values()}}
    matching = [entry for entry in every if matches(entry, chosen or {})]
    issues = sorted((it for it in matching if is_listed(it, closed=closed)), key=by_urgency)
    named = {releases.get(entry.repository, usual) for entry in issues}
    coming = named.pop() if len(named) == 1 else usual
    unfixed = [entry for entry in issues if entry.open and entry.verdict != "fixed"]

    def is_in_release(entry: Entry) -> bool:
        return tests[releases.get(entry.repository, usual)](entry)

    def longest_wait(entry: Entry) -> date:
        return entry.waiting_since or date.max

    sections = [
        DigestSection(
            "confirmed",
            "Confirmed",
            sorted((it for it in unfixed if it.verdict == "confirmed"), key=lambda it: -(it.slowdown or 0)),
            ("Versions", versions_of),
        ),
        DigestSection(
            "release",
            f"Affects release {coming}" if coming else "Affects the coming release",
            [it for it in unfixed if it.verdict != "not_reproduced" and is_in_release(it)],
            ("Versions", versions_of),
        ),
        DigestSection(
            "approval",
            "Awaiting approval",
            [it for it in unfixed if it.state == "awaiting_approval" and it.command],
            ("Comment to approve", lambda it: it.command),
        ),
        DigestSection(
            "questions",
            "Unanswered questions",
            sorted((it for it in unfixed if it.question), key=longest_wait),
            ("Question", lambda it: f"{f'Since {it.waiting_since}: ' if it.waiting_since else ''}{it.question}"),
        ),
        DigestSection(
            "fixed", "Fixed", [it for it in issues if it.verdict == "fixed"], ("Fixed in", lambda it: it.fixed_in)
        ),
    ]
    listed = {id(entry) for section in sections for entry in section.entries}
    rest = [entry for entry in issues if id(entry) not in listed]
    sections.append(DigestSection("others", "Other reports", rest, ("Versions", versions_of)))
    return Digest(issues, sections, ledger_of(matching))


def _bad_version(entry: Entry) -> VersionKey | None:
    return version_key(entry.bad_build or "") or version_key(entry.bad or "")


def _release_test(entries: Sequence[Entry], release: str | None) -> Callable[[Entry], bool]:
    """A milestone decides. Without one, a loss counts if it was first seen in a build that is not released yet."""
    wanted = version_key(release) if release else None
    if release and (wanted is None or wanted.form != "release"):
        raise InputError(f"{release[:40]!r} is not the number of a release; give one such as 2.10")
    # The newest release of each package that a report names, and when one first did.
    newest: dict[tuple[str | None, str | None], tuple[tuple[int, ...], date]] = {}
    for entry in sorted(entries, key=lambda entry: entry.opened or date.min):
        bad, package = _bad_version(entry), (entry.repository, entry.package)
        if bad and bad.is_final and bad.numbers[:2] > newest.get(package, ((),))[0]:
            newest[package] = bad.numbers[:2], entry.opened or date.min

    def test(entry: Entry) -> bool:
        if entry.milestone:
            named = _SERIES.search(entry.milestone)
            series = version_key(named[0]) if named else None
            return wanted is None or bool(series and (series.holds(wanted) or wanted.holds(series)))
        if entry.kind not in ("regression", "hang") or entry.bad is None:
            return False
        bad = _bad_version(entry)
        released, since = newest.get((entry.repository, entry.package), ((), date.min))
        if bad and bad.form == "release":
            if wanted:
                return bad.numbers[:2] == wanted.numbers[:2]
            return not bad.is_final and bad.numbers[:2] > released
        return (entry.opened or date.max) >= since

    return test
