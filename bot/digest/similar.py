"""Gives each entry its likely duplicates: the model's picks where it has judged a report, and else the rules'."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.digest.entry import Entry
from bot.duplicates.among import MOST_SUGGESTED, Reports
from bot.llm import Advisor
from bot.llm.answer import NoAnswerError
from bot.llm.duplicates import ComparedIssue, pick_duplicates


class ModelJudge:
    """Asks the model about the `wanted` reports that it has not judged yet. `failures` say why it did not answer."""

    def __init__(self, advisor: Advisor, wanted: Iterable[Entry]) -> None:
        self._advisor, self._wanted = advisor, list(wanted)
        self.failures: list[str] = []

    def picks(self, entries: Sequence[Entry], reports: Reports) -> dict[int, tuple[int, ...]]:
        """For the entries of one repository. The cap on calls goes to the reports in the order that they are wanted."""
        own = set(map(id, entries))
        shown = {it.number: ComparedIssue(it.text, it.signature) for it in entries if it.text and it.signature}
        picks = {}
        for number in (it.number for it in self._wanted if id(it) in own and it.judged is None and it.number in shown):
            others = {other: shown[other] for other in reports.shortlist(number, shown)}
            if not others:
                continue
            try:
                picks[number] = tuple(it.number for it in pick_duplicates(shown[number], others, self._advisor))
            except NoAnswerError as error:
                self.failures.append(str(error))
        return picks


def with_similar(entries: Iterable[Entry], judge: ModelJudge | None = None) -> list[Entry]:
    """Each entry with its likely duplicates in its own repository, open or closed."""
    repositories: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        repositories[(entry.repository or "").lower()].append(entry)
    return [entry for group in repositories.values() for entry in _linked(group, judge)]


def _linked(entries: Sequence[Entry], judge: ModelJudge | None) -> list[Entry]:
    signatures = {entry.number: entry.signature for entry in entries if entry.signature}
    reports = Reports(signatures)
    in_comments = {entry.number: entry.judged for entry in entries if entry.judged is not None}
    judged = in_comments | (judge.picks(entries, reports) if judge else {})

    def is_judged(one: int, other: int) -> bool:
        """For a comment, the model saw only earlier issues."""
        asker = reports.asker(one, other)
        return asker in judged and (asker not in in_comments or asker == max(one, other))

    similar: dict[int, list[int]] = defaultdict(list, {number: list(picked) for number, picked in judged.items()})
    for number in sorted(judged):
        for other in judged[number]:
            similar[other].append(number)
    for number in signatures:
        by_rules = (it.number for it in reports.duplicates_of(number))
        similar[number] += [other for other in by_rules if not is_judged(number, other)]
    return [
        entry.model_copy(update={"similar": tuple(dict.fromkeys(similar[entry.number]))[:MOST_SUGGESTED]})
        for entry in entries
    ]
