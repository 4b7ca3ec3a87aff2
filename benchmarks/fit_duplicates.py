"""Fits the weights and word counts of `rules/duplicates.yml`, and scores each third of the sets by a fit to the rest.

    uv run --with scipy python -m benchmarks.fit_duplicates SET... [--unrelated EXPORT.jsonl] [--write]

The sets are those of `benchmarks.duplicates`. Every pair of the export counts as unrelated: real issues are longer
and more alike than written ones. In a set every report has a partner, which a fit would come to rely on, so it also
sees random parts of each set.
"""

import argparse
import random
import textwrap
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.duplicates import read_issues, read_pairs
from bot.catalogue import rules
from bot.duplicates.among import Reports
from bot.duplicates.compare import weigh
from bot.duplicates.signature import signature_of
from bot.duplicates.text import WordCounts
from bot.issue import Issue
from bot.parse import parse
from bot.resources import resource

# For each question, the signs that may speak for a pair and those that may speak against it.
SIGNS = {
    "same_subject": (
        "closeness ahead title title_in_body rows versions device module dtype size",
        "behind crowd far_versions no_versions other_framework other_maker other_dtype other_versions other_cost "
        "one_hangs one_regressed",
    ),
    "same_problem": (
        "title_in_body versions size",
        "other_title other_story other_maker other_versions other_cost one_hangs",
    ),
}
FOLDS = 3
PENALTY = 0.3
PART_SIZES = (36, 12, 4)
LEAST_COUNT = 3


def read_signatures(path):
    issues = {it["number"]: Issue(it["title"], body=it["body"] or "") for it in read_issues(path)}
    return {number: found for number, issue in issues.items() if (found := signature_of(issue, parse(issue)))}


def count_words(sets):
    every = WordCounts(0, {}).with_reports([one for signatures in sets for one in signatures.values()])
    return WordCounts(every.reports, {key: count for key, count in every.counts.items() if count >= LEAST_COUNT})


def examples(signatures, pairs, counts):
    """The signs of each candidate, with True for a duplicate, False for a near miss, and else None."""
    reports = Reports(signatures, counts)
    found = {frozenset((a, b)): it.signs for a in signatures for b, it in reports.candidates(a).items()}
    return [(signs, pairs.get(pair)) for pair, signs in found.items()]


def parts(signatures):
    chooser = random.Random(1)
    for size in PART_SIZES:
        numbers = chooser.sample(sorted(signatures), len(signatures))
        for start in range(0, len(numbers), size):
            yield {number: signatures[number] for number in numbers[start : start + size]}


def retellings(signatures, pairs, counts):
    """One report of each duplicate pair, beside one that only repeats its title. The sets lack such easy duplicates."""
    for number in (min(pair) for pair, is_duplicate in pairs.items() if is_duplicate):
        if one := signatures.get(number):
            short = one.model_copy(update={"terms": {key: one.terms[key] for key in one.headline}, "script": ()})
            yield from examples({1: one, 2: short}, {frozenset((1, 2)): True}, counts)


def regress(question, rows):
    """A weight cannot take the wrong sign, so no habit of the sets' writers makes a likeness count against a pair."""
    pro, contra = map(str.split, SIGNS[question])
    x = np.array([[1, *(signs.get(name, 0) for name in pro + contra)] for signs, _ in rows], float)
    y = np.array([bool(answer) for _, answer in rows])
    known = np.array([weigh(signs, rules("duplicates")["set_weights"]) for signs, _ in rows])
    penalty = PENALTY * np.array([0] + [1] * len(pro + contra))

    def loss(weights):
        odds = known + x @ weights
        value = np.sum(np.logaddexp(0, odds) - y * odds) + penalty @ weights**2 / 2
        return value, x.T @ (expit(odds) - y) + penalty * weights

    bounds = [(None, None)] + [(0, None)] * len(pro) + [(None, 0)] * len(contra)
    weights = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x
    return {name: round(float(weight), 2) for name, weight in zip(["base", *pro, *contra], weights, strict=True)}


def fit(sets, unrelated):
    """`sets` are signatures with pairs. A set's words are weighed by the others' counts, as a new report's are."""
    whole, easy, more = [], [], examples(unrelated, {}, count_words(signatures for signatures, _ in sets))
    for signatures, pairs in sets:
        counts = count_words(other for other, _ in sets if other is not signatures)
        whole += examples(signatures, pairs, counts)
        easy += retellings(signatures, pairs, counts)
        more += [row for part in parts(signatures) for row in examples(part, pairs, counts)]
    return {
        "same_subject": regress("same_subject", [row for row in whole + more if row[1] is not False]),
        "same_problem": regress("same_problem", [row for row in whole + easy if row[1] is not None]),
    }


def write(weights, counts):
    lines = ["fitted:"]
    for question, its_weights in weights.items():
        lines += [f"  {question}:", *(f"    {name}: {weight}" for name, weight in its_weights.items())]
    lines += [f"  reports: {counts.reports}", "  # By how many of those reports use them.", "  words:"]
    for count in sorted(set(counts.counts.values()), reverse=True):
        keys = " ".join(sorted(key for key, it in counts.counts.items() if it == count))
        lines += textwrap.wrap(f'{count}: "{keys}"', 120, initial_indent="    ", subsequent_indent="      ")
    path = resource("rules/duplicates.yml")
    path.write_text(path.read_text().partition("\nfitted:")[0] + "\n" + "\n".join(lines) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--unrelated", type=Path)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    if len(options.sets) < 3:
        parser.error("it takes at least three sets")
    sets = {path: (read_signatures(path), read_pairs(path)) for path in options.sets}
    unrelated = read_signatures(options.unrelated) if options.unrelated else {}
    total = Counter()
    for fold in range(FOLDS):
        left_out = list(sets)[fold::FOLDS]
        others = [it for path, it in sets.items() if path not in left_out]
        weights, counts = fit(others, unrelated), count_words(it for it, _ in others)
        for path in left_out:
            signatures, pairs = sets[path]
            reports = Reports(signatures, counts)
            suggested = {frozenset((a, b.number)) for a in signatures for b in reports.duplicates_of(a, weights)}
            right = sum(pairs.get(pair, False) for pair in suggested)
            total.update(right=right, duplicates=sum(pairs.values()), suggested=len(suggested))
            print(f"{path.name}: {right} of {sum(pairs.values())} duplicates, in {len(suggested)} suggestions")
    print("In all: {right} of {duplicates} duplicates, in {suggested} suggestions".format_map(total))
    if options.write:
        write(fit(list(sets.values()), unrelated), count_words(it for it, _ in sets.values()))


if __name__ == "__main__":
    main()
