"""The first page: the digest of the stored entries, narrowed as its address asks."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode

import sqlalchemy as sa
from fastapi import HTTPException

from bot.digest.entry import Entry
from bot.digest.facets import priority_name, unique, urgency
from bot.digest.filters import FILTERS, NONE, matches
from bot.digest.sections import DigestSection, is_listed, make_digest, versions_of
from bot.digest.similar import with_similar
from bot.digest.views import summary
from bot.service.page.templating import Values
from bot.service.storage.tables import reports

PAGE_ROWS = 100
SECTION_ROWS = 10
"""Of each section, where all are shown together."""
ALL, LEDGER = "all", "models"
_MOST_CHOICES = 60
_MENUS: dict[str, Callable[[Entry], Iterable[str | None]]] = {
    "repository": lambda entry: [entry.repository],
    "priority": lambda entry: [entry.priority],
    "device": lambda entry: [*entry.devices, *entry.device_groups],
    "module": lambda entry: entry.modules,
    "version": lambda entry: [entry.bad],
    "kind": lambda entry: [entry.kind],
    "state": lambda entry: [entry.status],
    "label": lambda entry: entry.labels,
}


@dataclass(frozen=True)
class PageQuery:
    """What an address asks for. As text, it is that address."""

    chosen: dict[str, tuple[str, ...]] = field(default_factory=dict)
    closed: bool = False
    section: str | None = None
    page: int = 1

    @classmethod
    def read(cls, items: Sequence[tuple[str, str]]) -> Self:
        """A page number without a section counts through all the reports."""
        last = dict(items)
        page = last.get("page", "1")
        if not (page.isascii() and page.isdecimal() and len(page) < 10 and int(page) > 0):
            raise HTTPException(422, "The page in the address must be a whole number from 1.")
        given = {name: [value.strip() for key, value in items if key == name] for name in FILTERS}
        given["priority"] = list(map(priority_name, given["priority"]))
        chosen = {name: unique(values) for name, values in given.items() if any(values)}
        section = last.get("section") or (ALL if "page" in last else None)
        return cls(chosen, last.get("closed", "") not in ("", "0", "false"), section, int(page))

    def items(self) -> list[tuple[str, str]]:
        others = {"closed": "1" if self.closed else None, "section": self.section, "page": self.page > 1 and self.page}
        filters = [(name, value) for name, values in self.chosen.items() for value in values]
        return filters + [(name, str(value)) for name, value in others.items() if value]

    def __str__(self) -> str:
        return f"/?{urlencode(self.items())}".removesuffix("?")

    def replace(self, **changes: Any) -> Self:
        """Any change leads back to the first page."""
        return replace(replace(self, page=1), **changes)

    def has(self, name: str, value: str) -> bool:
        return value.lower() in map(str.lower, self.chosen.get(name, ()))

    def toggle(self, name: str, value: str) -> Self:
        values = self.chosen.get(name, ())
        others = tuple(it for it in values if it.lower() != value.lower())
        return self.replace(chosen=self.chosen | {name: others if others != values else (*values, value)})


class StoredDigest(NamedTuple):
    entries: Sequence[Entry]
    releases: dict[str | None, str | None]


class DigestCache:
    """Entries are read again when a pass has stored one. Duplicates take longer, and wait for a signature to change."""

    def __init__(self) -> None:
        self._last: tuple[object, StoredDigest] | None = None
        self._similar: dict[str | None, tuple[object, dict[int, tuple[int, ...]]]] = {}

    def read(self, connection: sa.Connection) -> StoredDigest:
        marks = sa.select(reports.c.repository, reports.c.number, reports.c.open, reports.c.read_at, reports.c.release)
        marks = marks.order_by(reports.c.read_at)
        found, last = connection.execute(marks).all(), self._last
        if last is None or last[0] != found:
            # An issue that is no performance report may still be the duplicate of one.
            needed = sa.or_(reports.c.kind != "other", reports.c.entry.contains('"signature":'))
            rows = connection.execute(marks.add_columns(reports.c.entry).where(needed)).all()
            by_repository: dict[str, list[Entry]] = {}
            for row in rows:
                by_repository.setdefault(row.repository, []).append(entry_of(row))
            entries = [entry for group in by_repository.values() for entry in self._with_similar(group)]
            last = self._last = found, StoredDigest(entries, {row.repository: row.release for row in rows})
        return last[1]

    def _with_similar(self, entries: Sequence[Entry]) -> list[Entry]:
        """The performance reports among one repository's entries."""
        repository, basis = entries[0].repository, {it.number: (it.signature, it.judged) for it in entries}
        known = self._similar.get(repository)
        if known is None or known[0] != basis:
            similar = {entry.number: entry.similar for entry in with_similar(entries)}
            known = self._similar[repository] = basis, similar
        return [it.model_copy(update={"similar": known[1].get(it.number, ())}) for it in entries if it.kind != "other"]


def entry_of(row: sa.Row[Any]) -> Entry:
    """A pass that reads no report still notes whether the issue is open."""
    return Entry.model_validate_json(row.entry).model_copy(update={"open": row.open})


def digest(stored: StoredDigest, query: PageQuery) -> Values:
    made = make_digest(stored.entries, query.chosen, release=stored.releases, closed=query.closed)
    sections = [*made.sections, DigestSection(ALL, "All reports", made.issues, ("Versions", versions_of))]
    if query.section not in (None, LEDGER, *(section.name for section in sections)):
        raise HTTPException(404, "The digest has no such section.")
    size = PAGE_ROWS if query.section else SECTION_ROWS
    listed = [entry for entry in stored.entries if is_listed(entry, closed=query.closed)]
    return {
        "query": query,
        "summary": summary(made),
        "sections": sections,
        "ledger": made.ledger,
        "first": (query.page - 1) * size,
        "last": query.page * size,
        "menus": {name: _choices(listed, query, name) for name in _MENUS},
        "is_empty": not stored.entries,
    }


def _choices(entries: Sequence[Entry], query: PageQuery, name: str) -> list[tuple[str, int | None]]:
    """The values that the other filters leave, each with its number of reports.

    A version has none, because it also finds the reports whose range spans it.
    """
    others = query.chosen | {name: ()}
    each = [unique(_MENUS[name](entry)) or (NONE,) for entry in entries if matches(entry, others)]
    counts = Counter(value.lower() for values in each for value in values)
    values = sorted(unique(value for values in each for value in values), key=str.lower)
    values = sorted(values, key=lambda value: (value == NONE, -counts[value.lower()]))[:_MOST_CHOICES]
    if name == "priority":
        values.sort(key=lambda value: urgency(None if value == NONE else value))
    return [(value, None if name == "version" else counts[value.lower()]) for value in values]
