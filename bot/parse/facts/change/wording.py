"""The signs of a version and of a pair of them, which `rules/fitted.yml` weighs."""

from collections.abc import Iterator

from bot.parse.facts.change.known import ONLY_LISTED, KnownPair, KnownVersion
from bot.parse.facts.change.uses import VersionUse
from bot.parse.tokens.versions import VersionName
from bot.parse.tokens.wording import Mark, signs_around, tokens_of
from bot.parse.zones.document import OWN_WORDS, Document

_MOST_USES = 5
_MOST_BETWEEN, _NEAR = 5, 80


class VersionWording:
    def __init__(self, document: Document, uses: list[VersionUse]) -> None:
        self._document = document
        self._by_line: dict[int, list[VersionName]] = {}
        for use in uses:
            if use.where in (*OWN_WORDS, "field"):
                self._by_line.setdefault(use.mention.line, []).append(use.mention)
        self._signs: dict[KnownVersion, tuple[frozenset[str], frozenset[str]]] = {}

    def for_good(self, version: KnownVersion) -> frozenset[str]:
        """What weighs for its being good, and as much against its being bad."""
        return self._of(version)[0]

    def for_an_end(self, version: KnownVersion) -> frozenset[str]:
        """What weighs for its being the last good or the first bad one."""
        return self._of(version)[1]

    def _of(self, version: KnownVersion) -> tuple[frozenset[str], frozenset[str]]:
        if version not in self._signs:
            signs = {sign for use in _spoken(version) for sign in self._of_use(use)}
            self._signs[version] = frozenset(signs), frozenset([f"end:{sign}" for sign in signs])
        return self._signs[version]

    def _of_use(self, use: VersionUse) -> set[str]:
        name = use.mention
        signs = signs_around(self._document.low[name.line], name.start, name.end, self._marks(name), like="V")
        read = f"read:{use.side}&{use.where}" + "&outright" * use.outright + "&baseline" * use.baseline
        titled = [f"title{sign}" for sign in signs if use.where == "title" and sign[:2] in ("<<", ">>")]
        return {*signs, *titled, read}

    def _marks(self, name: VersionName) -> list[Mark]:
        """An older version is V-, a newer one V+, and one of something else W."""

        def mark(other: VersionName) -> str:
            if other.subject != name.subject and None not in (other.subject, name.subject):
                return "W"
            return (
                "V" if other.form != name.form or other.rank == name.rank else "V-" if other.rank < name.rank else "V+"
            )

        return [(other.start, other.end, mark(other)) for other in self._by_line[name.line]]

    def of_pair(self, pair: KnownPair, group: list[KnownVersion]) -> frozenset[str]:
        """Where each end stands in the report and among the other versions, and the words between the two."""
        good, bad = pair
        shape = f"{good and good.name.form}..{bad and bad.name.form}"
        signs = {shape, f"{shape}&of{min(len(group), 4)}", *(self._between(good, bad) if good and bad else ())}
        spoken = [each for each in group if not each.places <= ONLY_LISTED]
        for side, end in (("good", good), ("bad", bad)):
            if end:
                role = side if good and bad else f"only_{side}"
                signs.update([f"{role}&{place}" for place in end.places], [f"{role}&{'&'.join(sorted(end.places))}"])
                signs.update((f"{role}&said_{end.side}", f"{role}&of_{end.name.subject}"))
                for other in spoken:
                    if other not in pair and other.name.order and end.name.form == other.name.form:
                        signs.add(f"{role}&{'older' if other.name.rank < end.name.rank else 'newer'}_{other.side}")
        return frozenset(signs)

    def _between(self, good: KnownVersion, bad: KnownVersion) -> Iterator[str]:
        for one in _spoken(good):
            for other in _spoken(bad):
                first, last = sorted((one.mention, other.mention), key=lambda name: (name.line, name.start))
                order = "good_first" if first is one.mention else "bad_first"
                yield f"{order}&{good.name.form}"
                if first.line == last.line and last.start - first.end < _NEAR:
                    line, marks = self._document.low[first.line], self._marks(first)
                    words = tokens_of(line, first.end, last.start, marks)
                    opening = tokens_of(line, first.start - _NEAR, first.start, marks)[-1:]
                    yield from [f"{order}:{word}" for word in words]
                    if len(words) <= _MOST_BETWEEN:
                        yield from (f"{order}={'+'.join(words)}", f"{order}={'+'.join([*opening, 'V', *words])}")


def _spoken(version: KnownVersion) -> list[VersionUse]:
    return [use for use in version.uses if use.where in (*OWN_WORDS, "field")][:_MOST_USES]
