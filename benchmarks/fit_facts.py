"""Fits the weights of `rules/fitted.yml`, or scores each fifth of the reports by a fit to the rest.

    uv run --with scipy python -m benchmarks.fit_facts SET... [--write]

A set is a .jsonl file, which may be packed with gzip, of reports with a `title`, a `body`, a `kind` and any of the
other facts.
"""

import argparse
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from benchmarks.duplicates import read_issues
from benchmarks.fitting import FOLDS, rounded, write_weights
from bot.catalogue import rules
from bot.issue import Issue
from bot.parse.facts.collect import Findings
from bot.parse.facts.devices import DeviceReader, read_devices
from bot.parse.facts.environments import read_environments
from bot.parse.facts.fitted import weights_for
from bot.parse.facts.slowdown.choice import weigh_sizes
from bot.parse.facts.slowdown.size import top
from bot.parse.report import NO_HINTS, document_of

LEAST_REPORTS = 3
STEP = 6
# Made-up reports are plainer than real ones, on which the weights do best at this share.
TRUST = 0.8
NEAR = 1.02
# How much a report of full length counts beside a short one, and a gap beside a regression for the versions.
FULL_LENGTH, OF_A_GAP = 2.5, 0.15
FREEDOM = {"clue": 0.35, "layout": 0.45, "word": 0.45}


class Choice(NamedTuple):
    """One report's candidates for one fact. The first stands for none of them."""

    scores: list[float]
    signs: list[Counter]
    right: list[bool]
    importance: float
    fold: int = 0


def choice(candidates, is_right, none_is_right, importance=1, among=None):
    values = among or list(candidates.worded)
    scores, signs = [candidates.needs], [Counter()]
    for score, parts in map(candidates.worded.get, values):
        scores.append(score)
        signs.append(Counter())
        for names, way in parts:
            signs[-1].update(dict.fromkeys(names, way))
    return Choice(scores, signs, [none_is_right, *map(is_right, values)], importance)


def names_version(end, wanted):
    if end is None or wanted is None:
        return end is wanted
    value = end.name.value
    if re.fullmatch(r"\d{4}-\d\d-\d\d", wanted):
        return wanted.replace("-", "") in value.replace("-", "")
    if re.fullmatch(r"[0-9a-f]{7,}", wanted):
        return wanted[:7] in value
    return bool(re.match(rf"{re.escape(wanted)}(?!\d)", value) or re.fullmatch(rf"{re.escape(value)}\.0", wanted))


def of_change(report, findings):
    """In a gap no version is good, and any may be called bad."""
    wanted = {at: report[side] for at, side in enumerate(("good", "bad")) if side in report}
    importance = 1
    if report["kind"] == "gap":
        wanted, importance = {0: None}, OF_A_GAP
    elif report["kind"] != "regression" and not any(wanted.values()):
        return

    def is_right(pair):
        return all(names_version(pair[at], value) for at, value in wanted.items())

    if wanted:
        yield choice(findings.change.candidates, is_right, is_right((None, None)), importance)


def of_slowdown(report, findings):
    """A range is right anywhere between its ends."""
    kind = report["kind"]
    if kind not in ("regression", "gap") or "slowdown" not in report:
        return
    wanted = report["slowdown"] or 0
    low, high = wanted if isinstance(wanted, list) else (wanted, wanted)
    by_device = findings.comparer.across_devices(read_devices(findings, kind == "gap", NO_HINTS).affected)
    candidates = weigh_sizes(findings, findings.pairs_for(kind, by_device), kind)

    def is_right(size):
        return size.slowdown <= high * NEAR and low / NEAR <= top(size)

    yield choice(candidates, is_right, not wanted)


def of_vendor(report, findings):
    reader = DeviceReader(findings, report["kind"] == "gap")
    reader.weigh()
    if "vendor" in report and reader.on_cpu_or_not.worded:
        is_cpu = report["vendor"] == "cpu"
        yield choice(reader.on_cpu_or_not, lambda _: is_cpu, not is_cpu)


def of_device(report, findings):
    """Each card is affected or not, whatever the others are."""
    reader = DeviceReader(findings, report["kind"] == "gap")
    reader.weigh()
    for card in reader.candidates.worded:
        name = re.sub(r"[^a-z0-9]", "", card.name.lower())
        yes, no = (
            max([len(it) for it in report.get(key) or () if it in name], default=0) for key in ("device", "not_device")
        )
        if yes != no:
            yield choice(reader.candidates, lambda _: yes > no, yes <= no, among=[card])  # noqa: B023


QUESTIONS = {"change": of_change, "vendor": of_vendor, "device": of_device, "slowdown": of_slowdown}


def freedom(sign, clues):
    return FREEDOM[
        "clue" if sign in clues else "word" if re.search("[<>:=]", sign) and "read:" not in sign else "layout"
    ]


def regress(question, choices):
    """Conditional logistic regression, which starts from the weights in `rules/evidence.yml`."""
    table = rules("evidence")[question]
    choices = [one for one in choices if any(one.right) and not all(one.right)]
    counts = Counter(sign for one in choices for sign in set().union(*one.signs))
    names = sorted(sign for sign, count in counts.items() if count >= LEAST_REPORTS)
    columns = {sign: at for at, sign in enumerate(names)}
    rows = [signs for one in choices for signs in one.signs]
    cells = [
        (share, row, columns[sign]) for row, its in enumerate(rows) for sign, share in its.items() if sign in columns
    ]
    shares, *places = zip(*cells, strict=True)
    x = csr_array((shares, places), shape=(len(rows), len(names)), dtype=float)
    scores, right = (np.concatenate([getattr(one, part) for one in choices]) for part in ("scores", "right"))
    sizes = [len(one.scores) for one in choices]
    starts, importance = np.cumsum([0, *sizes[:-1]]), np.array([one.importance for one in choices])
    scale = np.array([freedom(sign, table["clues"]) for sign in names])

    def chances(odds):
        best = np.maximum.reduceat(odds, starts)
        each = np.exp(odds - best.repeat(sizes))
        total = np.add.reduceat(each, starts)
        return best + np.log(total), each / total.repeat(sizes)

    def loss(steps):
        odds = (scores + x @ (steps * scale)) / table["spread"]
        (of_all, said), (of_right, wanted) = chances(odds), chances(np.where(right, odds, -np.inf))
        misses = (said - wanted) * importance.repeat(sizes) / table["spread"]
        return importance @ (of_all - of_right) + steps @ steps / 2, x.T @ misses * scale + steps

    steps = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return rounded(names, steps * scale * TRUST, STEP)


def is_chosen_right(one, weights):
    added = (sum(weights.get(sign, 0) * share for sign, share in signs.items()) / 100 for signs in one.signs)
    return one.right[int(np.argmax(np.add(one.scores, list(added))))]


def cross_validate(question, choices):
    by_clues, by_wording = sum(is_chosen_right(one, {}) for one in choices), 0
    for fold in range(FOLDS):
        weights = regress(question, [one for one in choices if one.fold != fold])
        by_wording += sum(is_chosen_right(one, weights) for one in choices if one.fold == fold)
    print(f"{question}: {by_clues} of {len(choices)} right by the clues alone, and {by_wording} with the wording")


def read_choices(question, sets):
    """A set stays in one fold, so that no score rests on the habits of its writer."""
    for at, path in enumerate(sets):
        importance = FULL_LENGTH if path.name.startswith("long") else 1
        for report in read_issues(path):
            if report["kind"] != "other" and len(report) > len(("kind", "title", "body")):
                document = document_of(Issue(report["title"], report["body"]))
                findings = Findings(document, read_environments(document), NO_HINTS)
                for one in QUESTIONS[question](report, findings):
                    yield one._replace(fold=at % FOLDS, importance=one.importance * importance)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    if len(options.sets) < FOLDS:
        parser.error(f"it takes at least {FOLDS} sets")
    fitted = {}
    for question in QUESTIONS:
        choices = list(read_choices(question, options.sets))
        if options.write:
            fitted[question] = regress(question, choices)
            # The later questions build on this one's answers.
            weights_for(question).clear()
            weights_for(question).update(fitted[question])
        else:
            cross_validate(question, choices)
    if options.write:
        write_weights("rules/fitted.yml", fitted)


if __name__ == "__main__":
    main()
