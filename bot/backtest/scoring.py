"""Precision and recall for each label, and the issues on which the bot and people differ."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Literal, Self

from bot.backtest.replay import Reading, Trial
from bot.config import Config
from bot.label import label_record
from bot.record import Kind, Record, Value


class Score(Value):
    """`extra`: only the bot set it. `missed`: only people did. A share of nothing is None."""

    agreed: int
    extra: int
    missed: int
    precision: float | None
    recall: float | None

    @classmethod
    def of(cls, agreed: int, extra: int, missed: int) -> Self:
        precision, recall = (
            round(agreed / (agreed + wrong), 3) if agreed + wrong else None for wrong in (extra, missed)
        )
        return cls(agreed=agreed, extra=extra, missed=missed, precision=precision, recall=recall)


class Disagreement(Value):
    """`extra` has the bot's reason for each label that people did not set."""

    number: int | None
    title: str
    url: str | None
    kind: Kind
    extra: dict[str, str]
    missed: list[str]


class Scores(Value):
    """`overall` pools every label. `absent` counts the bot's labels that the repository does not have."""

    overall: Score
    labels: dict[str, Score]
    absent: dict[str, int]
    disagreements: list[Disagreement]


class Judge:
    """Compares labels under the repository's own names.

    `existing` are the repository's labels, and `renames` leads from the rules' names to some of them. A label outside
    them would never have been applied, and people had no way to agree with it, so it is not scored.
    """

    def __init__(self, config: Config, existing: Collection[str], renames: Mapping[str, str]) -> None:
        self._spellings = {name.lower(): name for name in existing}
        self._renames = renames
        book = config.rulebook
        ours = {spec.name.lower() for spec in book.declared()} | {name.lower() for name in renames.values()}
        reserved = {name.lower() for axis in book.axes.values() for name in axis.others}
        for name in self._spellings.keys() - reserved:
            if (axis := book.axis_of(name)) and book.axes[axis].target == "label":
                ours.add(name)
        self._ours = ours
        # A report with no detail gets only the marks of performance, and defaults such as a medium priority.
        bare = label_record(Record(title="", kind="gap"), config)
        self._marks = {self._name(label.name) for label in bare if not book.axes[label.axis].single}

    def concerns_us(self, trial: Trial) -> bool:
        """People put `module: cuda` on crashes too. The bot leaves those alone by design, which is no miss."""
        by_bot = trial.rules.kind != "other" or trial.model.kind != "other"
        return by_bot or not self._marks.isdisjoint(self._by_people(trial))

    def score(self, trials: Iterable[Trial], mode: Literal["rules", "model"]) -> Scores:
        agreed: Counter[str] = Counter()
        absent: Counter[str] = Counter()
        disagreements = []
        for trial in trials:
            reading = trial.rules if mode == "rules" else trial.model
            given, wanted = self._by_bot(reading), self._by_people(trial)
            agreed.update(wanted.intersection(given))
            absent.update(name for name in reading.labels if self._name(name) not in given)
            if given.keys() != wanted:
                disagreements.append(
                    Disagreement(
                        number=trial.number,
                        title=trial.title,
                        url=trial.url,
                        kind=reading.kind,
                        extra={name: reason for name, reason in given.items() if name not in wanted},
                        missed=sorted(wanted.difference(given)),
                    )
                )
        extra = Counter(name for each in disagreements for name in each.extra)
        missed = Counter(name for each in disagreements for name in each.missed)
        names = sorted(agreed + extra + missed, key=lambda name: (-agreed[name] - missed[name], -extra[name], name))
        return Scores(
            overall=Score.of(agreed.total(), extra.total(), missed.total()),
            labels={name: Score.of(agreed[name], extra[name], missed[name]) for name in names},
            absent=dict(absent.most_common()),
            disagreements=disagreements,
        )

    def _name(self, label: str) -> str:
        renamed = self._renames.get(label, label)
        return self._spellings.get(renamed.lower(), renamed)

    def _by_bot(self, reading: Reading) -> dict[str, str]:
        named = {self._name(label): reason for label, reason in reading.labels.items()}
        return {name: why for name, why in named.items() if name.lower() in self._spellings}

    def _by_people(self, trial: Trial) -> set[str]:
        return {self._spellings.get(name.lower(), name) for name in trial.people if name.lower() in self._ours}
