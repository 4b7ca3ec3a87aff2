"""Runs a config's rules over a record."""

from collections.abc import Collection, Iterator

from bot.config import Config
from bot.config.rulebook import BoundRule, Rulebook
from bot.label.matching import MatchedSignals, UnsureError, is_sized, match
from bot.label.signals import Signal, Signals
from bot.label.types import Label, LabelSource, Measured
from bot.record import Hints, Record


def label_record(
    record: Record,
    config: Config,
    *,
    text: str = "",
    rules_only: Record | None = None,
    measured: Measured | None = None,
    available: Collection[str] | None = None,
    corrections: Hints | None = None,
) -> list[Label]:
    """The record's labels, most important axis first.

    `text` is `Issue.text`, for rules with a pattern. A label that `rules_only`, the record before the model's answer,
    would not get has the source `llm`. One that is not in `available`, or is over the cap, goes only to the comment.
    One that rests on a maintainer's `corrections` has the source `human`.
    """
    if record.kind == "other":
        return []
    signals = Signals(record, text, measured, corrections or Hints())
    return label_signals(signals, config.rulebook, rules_only, available)


def label_signals(
    signals: Signals, book: Rulebook, rules_only: Record | None, available: Collection[str] | None
) -> list[Label]:
    """Like `label_record`, for a caller that has the signals of a report about performance."""
    labels = _labels(signals, book)
    if rules_only is not None and rules_only is not signals.record:
        unaided = [] if rules_only.kind == "other" else _labels(signals.of(rules_only), book)
        own = {(label.axis, label.name) for label in unaided}
        labels = [
            label.model_copy(update={"source": "llm"})
            if label.source == "rule" and (label.axis, label.name) not in own
            else label
            for label in labels
        ]
    return list(_fitted(labels, book.max_labels, available))


def _labels(signals: Signals, book: Rulebook) -> list[Label]:
    labels: dict[tuple[str | None, str], Label] = {}
    for axis in book.axes:
        for label in _axis_labels(axis, signals, book):
            labels.setdefault((label.field, label.name.lower()), label)
    return list(labels.values())


def _axis_labels(axis_name: str, signals: Signals, book: Rulebook) -> Iterator[Label]:
    axis, rules = book.axes[axis_name], book.rules[axis_name]
    for bound in rules:
        try:
            found = _holds(bound, signals, book)
        except UnsureError:
            if axis.single:
                return
            continue
        if found is None:
            continue
        # On a single-valued axis, "Medium" rests on the figure as much as "Urgent" does.
        rivals = rules if axis.single else (bound,)
        sized = any(is_sized(each.rule.when) or is_sized(each.rule.unless) for each in rivals)
        for name, grounds in _named(bound, found):
            if final := book.final_name(name):
                source = _source(grounds, signals, sized)
                cited = (signals.evidence_of(it) for fact, it in grounds.items() if fact not in signals.corrected)
                yield Label(
                    name=final,
                    axis=axis_name,
                    reason=bound.rule.reason or _reason(grounds, source),
                    source=source,
                    target=axis.target,
                    field=axis.field if axis.target == "field" else None,
                    claimed=sized and not signals.settled,
                    evidence=tuple(dict.fromkeys(filter(None, cited))),
                )
            if axis.single:
                return


def _holds(bound: BoundRule, signals: Signals, book: Rulebook) -> MatchedSignals | None:
    rule = bound.rule
    found = match(rule.when, bound.when, signals, book.thresholds) if rule.when else {}
    if found is None or (rule.unless and match(rule.unless, bound.unless, signals, book.thresholds)):
        return None
    # A rule with no condition rests on the report being about performance.
    return found or {"kind": [it._replace(shown_by=()) if rule.reason else it for it in signals.facts["kind"]]}


def _named(bound: BoundRule, found: MatchedSignals) -> Iterator[tuple[str, dict[str, Signal]]]:
    """Each label that the rule gives, with its grounds. The kind of report is a ground only where there is no other."""
    grounds = {fact: signals[0] for fact, signals in found.items() if fact != "kind" or len(found) == 1}
    if bound.placeholder is None:
        yield bound.rule.label, grounds
    else:
        for signal in found[bound.placeholder]:
            yield bound.label_for(signal.value), grounds | {bound.placeholder: signal}


def _source(grounds: dict[str, Signal], signals: Signals, sized: bool) -> LabelSource:
    if "verdict" in grounds or signals.profiled in grounds.values() or (sized and signals.settled):
        return "measured"
    return "rule" if signals.corrected.isdisjoint([*grounds, "loss"] if sized else grounds) else "human"


def _reason(grounds: dict[str, Signal], source: LabelSource) -> str:
    words = " and ".join(signal.phrase for signal in grounds.values())
    return f"{words[:1].upper()}{words[1:]}{', as a maintainer says' if source == 'human' else ''}"


def _fitted(labels: list[Label], cap: int, available: Collection[str] | None) -> Iterator[Label]:
    spellings = None if available is None else {name.lower(): name for name in available}
    room = cap
    for label in labels:
        name = label.name if spellings is None else spellings.get(label.name.lower())
        if label.target != "label":
            yield label
        elif name is None:
            yield _to_comment(label, "the repository has no such label")
        elif room == 0:
            yield _to_comment(label, f"over the cap of {cap} labels")
        else:
            room -= 1
            yield label if name == label.name else label.model_copy(update={"name": name})


def _to_comment(label: Label, why: str) -> Label:
    return label.model_copy(update={"target": "comment", "reason": f"{label.reason} (not applied: {why})"})
