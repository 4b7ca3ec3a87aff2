import pytest

from bot.config import Config, parse_config
from bot.setup.labels import map_labels


def renames(*existing):
    return map_labels(Config().rulebook, existing).renames


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("perf", "performance"),
        ("type: Performance", "performance"),
        ("I-slow", "performance"),
        ("⚡ performance", "performance"),
        (":snail: performance", "performance"),
        ("kind/regression", "regression"),
        ("deadlock", "hang"),
        ("compile-time", "compile time"),
        ("high priority", "priority: high"),
        ("P-low", "priority: low"),
        ("prio:normal", "priority: medium"),
        ("CUDA", "hw: nvidia"),
        ("backend: rocm", "hw: amd"),
        ("module: xpu", "hw: intel"),
        ("component:linear-algebra", "module: linalg"),
        ("quantization", "module: quantization"),
        ("platform/windows", "os: windows"),
        ("bf16", "dtype: bfloat16"),
        ("deps: cuda", "dependency: cuda"),
    ],
)
def test_a_label_is_known_by_another_name(theirs, ours):
    assert renames(theirs, "bug", "help wanted") == {ours: theirs}


@pytest.mark.parametrize(
    "theirs",
    ["ciflow/rocm", "release notes: cuda", "needs regression test", "not a regression", "high", "severity: high", "🔥"],
)
def test_a_label_that_means_something_else_is_not_taken(theirs):
    assert renames(theirs) == {}


def test_two_equally_good_candidates_are_left_to_a_person():
    assert renames("perf", "slow") == {}


def test_the_nearer_candidate_wins():
    assert renames("perf", "topic: performance") == {"performance": "perf"}


def test_one_label_serves_one_purpose():
    assert renames("area: memory") == {"module: memory": "area: memory"}
    assert renames("memory") == {}


def test_letter_case_needs_no_mapping():
    labels = map_labels(Config().rulebook, ["Performance", "perf"])
    assert (labels.present, labels.renames) == (["performance"], {})


def test_a_name_that_the_owner_chose_is_missing_and_never_remapped():
    rulebook = parse_config("labels: {rename: {performance: slow}}").rulebook
    labels = map_labels(rulebook, ["perf"])
    assert labels.renames == {}
    assert labels.missing[0].name == "slow"
