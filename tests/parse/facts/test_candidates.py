import re
from pathlib import Path

import pytest

import bot.parse
from bot.catalogue import rules
from bot.config import Config
from bot.issue import Issue
from bot.llm import assess
from bot.record import Hints
from bot.report.triage import render
from tests.support.parsing import TITLE, read

TWO_CHANGES = "keras went from 3.1.0 to 3.2.0, and scipy from 1.11.0 to 1.12.0."


def about(record, fact):
    return [each for each in record.candidates if each.about == fact]


def test_a_score_is_the_sum_of_clues_that_point_at_their_lines():
    record = read("It has a T4.\nThere is no slowdown on the A100.")
    best, other = about(record, "device")
    assert [(each.value, each.stated) for each in (best, other)] == [("T4", True), ("A100", False)]
    assert other.score == pytest.approx(sum(clue.weight for clue in other.clues))
    assert [(it.name, it.evidence.start) for it in other.clues if it.weight < 0 and it.evidence] == [
        ("said_to_be_fine", 3)
    ]


def test_a_close_call_is_a_doubt_and_stays_out_of_the_facts_the_headline_and_the_labels():
    assessment = assess(Issue(TITLE, TWO_CHANGES), Config())
    record = assessment.record
    assert (record.facts.good, record.facts.bad, record.change.subject) == (None, None, None)
    assert sorted(record.doubts[0].options) == ["keras 3.1.0 to 3.2.0", "scipy 1.11.0 to 1.12.0"]
    assert "3.1.0" not in render(assessment).partition("\n")[0] + str(assessment.labels)
    assert " or ".join(record.doubts[0].options) in assessment.question


def test_doubted_versions_stay_in_the_record_for_the_planner():
    first, second = sorted(about(read(TWO_CHANGES), "change")[:2], key=lambda each: each.value)
    assert [(each.change.subject, each.change.good.value, each.stated) for each in (first, second)] == [
        ("keras", "3.1.0", False),
        ("scipy", "1.11.0", False),
    ]


def test_a_doubtful_regression_is_only_called_a_gap():
    record = read("Could it be a regression?", "Sorting is slow")
    assert (record.kind, record.doubts[0].options) == ("gap", ["regression", "gap"])


def test_a_ratio_too_large_to_believe_is_a_doubt():
    record = read("```\ncopying: 1.0 s\nsolving: 500.0 s\n```", "Solving is slow beside copying")
    assert (record.slowdown, [doubt.about for doubt in record.doubts]) == (None, ["ratio"])


def test_every_weight_is_used():
    source = "".join(path.read_text() for path in Path(bot.parse.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'"(\w+)"', source))
    named |= {how + what for how in ("called", "implied") for what in ("_so", "_the_opposite")}
    clues = {clue for fact, table in rules("evidence").items() if fact != "version" for clue in table["clues"]}
    assert clues - named == set()


@pytest.mark.parametrize(
    ("hints", "wanted"),
    [
        (Hints(kind="hang"), {"kind": "hang", "slowdown": None}),
        (Hints(good="2.3"), {"good": "2.3", "bad": "2.5"}),
        (Hints(good="2.5"), {"good": "2.5", "bad": None}),
        (Hints(bad="2025-01-02"), {"good": "2.4", "bad": "2025-01-02"}),
        (Hints(device="mi300x"), {"devices": ["MI300X"], "vendor": "amd"}),
        (Hints(device="cpu"), {"devices": [], "vendor": "cpu"}),
        (Hints(dtype="int8", module="conv"), {"dtypes": ["int8"], "modules": ["conv"]}),
        (Hints(slowdown=7), {"slowdown": 7}),
        (
            Hints(absent={"good", "slowdown", "dtype", "device"}),
            {"good": None, "slowdown": None, "dtypes": [], "devices": []},
        ),
    ],
)
def test_any_fact_can_be_set_from_outside(hints, wanted):
    facts = read("A float16 matmul on an A100 takes 1 s on torch 2.4 and 2 s on 2.5.", hints=hints).facts
    assert facts.model_dump(include=set(wanted)) == wanted


def test_naming_the_subject_settles_its_versions():
    record = read(TWO_CHANGES, hints=Hints(subject="scipy"))
    assert (record.facts.good, record.facts.bad, record.doubts) == ("1.11.0", "1.12.0", [])


def test_later_hints_replace_only_their_own_facts():
    merged = Hints(good="2.4", absent={"dtype"}).over(Hints(bad="2.6", dtype="int8", absent={"good"}))
    assert merged == Hints(good="2.4", bad="2.6", absent={"dtype"})
