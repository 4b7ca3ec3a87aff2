"""Fits the weights of `rules/kinds.yml`, or scores each fifth of the reports by a fit to the rest.

    uv run --with scipy python -m benchmarks.fit_kinds SET... [--export ISSUES.jsonl]... [--write]

A set is a .jsonl file, which may be packed with gzip, of reports with a `title`, a `body` and a `kind`. An export holds
real issues with a `repo` and a `number`. Their kinds are in `report_sets/real.json`, and those that it does not list
are `other`.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from benchmarks.duplicates import read_issues
from benchmarks.fitting import FOLDS, rounded, write_weights
from bot.catalogue import rules
from bot.issue import Issue
from bot.parse.facts.collect import Findings
from bot.parse.facts.environments import read_environments
from bot.parse.facts.kind.choice import KindReader
from bot.parse.facts.kind.signs import clues_in
from bot.parse.lexicon import written_out
from bot.parse.report import NO_HINTS, document_of
from bot.parse.tokens.phrases import Cue

# For each question, the kinds that answer yes and those that answer no.
QUESTIONS = {
    "performance": ("regression gap hang warning", "other"),
    "hang": ("hang", "regression gap warning"),
    "warning": ("warning", "regression gap"),
    "regression": ("regression", "gap"),
}
LEAST_REPORTS = 5
FREEDOM = {"clue": 0.7, "meaning": 0.45, "title": 0.4, "word": 0.3}
# How much a report counts. Real performance reports are few, and most sets hold more hard cases than a tracker does.
REAL, TYPICAL, HARD = 2, 1, 0.4


class Example(NamedTuple):
    signs: set[str]
    clues: set[str]
    kind: str
    fold: int
    importance: float


def example(issue, kind, fold, importance):
    """None for a report that the weights are never asked about."""
    document = document_of(Issue(issue["title"], body=issue["body"] or ""))
    reader = KindReader(document)
    if reader.is_ruled_out:
        return None
    clues = set(clues_in(Findings(document, read_environments(document), NO_HINTS)))
    return Example(reader.signs_with(clues), clues, kind, fold % FOLDS, importance)


def read_examples(sets, exports):
    """A set stays in one fold, so that no score rests on the habits of its writer."""
    listed = json.loads((Path(__file__).parent / "report_sets/real.json").read_text())
    kinds = {
        (repo, number): kind for repo, its in listed.items() for kind, numbers in its.items() for number in numbers
    }
    found = []
    for at, path in enumerate(sets):
        importance = TYPICAL if path.name.startswith(("typical", "long")) else HARD
        found += [example(issue, issue["kind"], at, importance) for issue in read_issues(path)]
    for issue in (issue for path in exports for issue in read_issues(path)):
        kind = kinds.get((issue["repo"], issue["number"]), "other")
        found.append(example(issue, kind, issue["number"], TYPICAL if kind == "other" else REAL))
    return list(filter(None, found))


def freedom(sign, clues):
    """How far a weight may stray. A single word of the prose is the likeliest to fit by chance."""
    if sign in clues or sign.startswith(("cues=", "cues>")):
        return FREEDOM["clue"]
    return FREEDOM["meaning" if "@" in sign or "=" in sign else "title" if sign.startswith("title:") else "word"]


def least_weights(question, signs):
    """Those that the file sets. Nor may a cue for a slowdown, or a word for slow, count against one."""
    cues = {f"{at}={Cue(**entry).name}" for entry in rules("topic")["cues"]["slow"] for at in ("title", "prose")}
    slow = set(written_out("@slow"))
    telling = [sign for sign in signs if sign in cues or slow.intersection(sign.removeprefix("title:").split("+"))]
    return dict.fromkeys(telling * (question == "performance"), 0) | rules("kinds")["least"].get(question, {})


def regress(question, examples):
    """Logistic regression, in which a sign is held back the less, the better it tells the answers apart by itself."""
    yes, no = map(str.split, QUESTIONS[question])
    examples = [one for one in examples if one.kind in yes + no]
    counts = Counter(sign for one in examples for sign in one.signs)
    common = [sign for sign, count in counts.items() if count >= LEAST_REPORTS]
    common = [sign for sign in common if question == "performance" or "*" not in sign]
    least = least_weights(question, common)
    names = sorted({*least, *common})
    columns = {sign: at for at, sign in enumerate(names)}
    cells = [(row, columns[sign]) for row, one in enumerate(examples) for sign in one.signs if sign in columns]
    x = csr_array((np.ones(len(cells)), tuple(zip(*cells, strict=True))), shape=(len(examples), len(names)))
    y = np.array([one.kind in yes for one in examples])
    importance = np.array([one.importance for one in examples])

    clues = set().union(*(one.clues for one in examples))
    pro, contra = (x[rows].sum(0) + 2 for rows in (y, ~y))
    telling = 0.2 + np.abs(np.log(pro / pro.sum() / (contra / contra.sum())))
    scale = np.maximum(telling, [sign in clues for sign in names]) * [freedom(sign, clues) for sign in names]
    start = np.array([least.get(sign, 0) for sign in names])

    def loss(steps):
        odds = steps[0] + x @ (start + steps[1:] * scale)
        misses = importance * (expit(odds) - y)
        value = importance @ (np.logaddexp(0, odds) - y * odds) + steps[1:] @ steps[1:] / 2
        return value, np.append(misses.sum(), x.T @ misses * scale + steps[1:])

    ways = {sign: (0, None) if weight >= 0 else (None, 0) for sign, weight in least.items()}
    bounds = [ways.get(sign, (None, None)) for sign in ["=base", *names]]
    steps = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return {"=base": round(100 * steps[0]), **rounded(names, start + steps[1:] * scale)}


def cross_validate(question, examples):
    yes, no = map(str.split, QUESTIONS[question])
    outcomes = Counter()
    for fold in range(FOLDS):
        weights = regress(question, [one for one in examples if one.fold != fold])
        for one in examples:
            if one.fold == fold and one.kind in yes + no:
                said = weights["=base"] + sum(weights.get(sign, 0) for sign in one.signs) > 0
                outcomes[one.kind in yes, said] += 1
    hits, extra, missed = outcomes[True, True], outcomes[False, True], outcomes[True, False]
    print(f"{question}: {hits} found, {missed} missed and {extra} extra, of {outcomes.total()} reports")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--export", type=Path, action="append", default=[])
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    if len(options.sets) < FOLDS:
        parser.error(f"it takes at least {FOLDS} sets")
    examples = read_examples(options.sets, options.export)
    if options.write:
        write_weights("rules/kinds.yml", {question: regress(question, examples) for question in QUESTIONS})
    else:
        for question in QUESTIONS:
            cross_validate(question, examples)


if __name__ == "__main__":
    main()
