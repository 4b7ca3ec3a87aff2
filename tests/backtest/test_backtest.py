import gzip
import json

import pytest
from typer.testing import CliRunner

from bot.cli.main import build_app
from bot.errors import InputError
from tests.support.fake_github import BOT, TOKEN, FakeGitHub, Fault
from tests.support.fake_model import INPUT_TOKENS, OUTPUT_TOKENS

CONFIG = """
preset: none
labels:
  axes: {symptom: {}, module: {single: true}}
rules:
  - {axis: symptom, label: performance, when: {kind: [regression, gap]}}
  - {axis: module, label: "module: {main_module}", when: {main_module: [gemm, conv]}}
"""
HISTORY = [
    ("matmul is 2x slower than numpy", ["Performance", "module: gemm", "triaged"]),
    ("conv2d is 3x slower than expected", ["Performance"]),
    ("Multiplying two big arrays is slow", ["Performance", "module: gemm"]),
    ("Something is odd with my job", ["Performance"]),
    ("matmul is 4x slower on Tuesdays", ["question"]),
    ("conv2d crashes on empty input", ["module: conv"]),
]


@pytest.fixture
def rules(tmp_path):
    path = tmp_path / "triage.yml"
    path.write_text(CONFIG)
    return ["--rules", str(path)]


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "issues.jsonl"
    path.write_text("".join(f"{line(number, *issue)}\n" for number, issue in enumerate(HISTORY, 1)))
    return path


@pytest.fixture
def github(monkeypatch):
    with FakeGitHub() as fake:
        monkeypatch.setenv("GITHUB_API_URL", fake.url)
        monkeypatch.setenv("GITHUB_TOKEN", TOKEN)
        fake.page_size = 2
        labels = sorted({name for _, names in HISTORY for name in names})
        fake.repo = fake.add_repository("acme/ml", labels=labels, writers=["maintainer"], config=CONFIG)
        for title, names in HISTORY:
            fake.advance(days=1)
            issue = fake.repo.open_issue(title)
            for name in names:
                issue.add_label(name)
        yield fake


@pytest.fixture
def model(model):
    model.answers = {"module": ("gemm", "Multiplying two big arrays")}
    return model


def line(number, title, labels):
    return json.dumps({"number": number, "title": title, "body": "", "labels": [{"name": name} for name in labels]})


def run(*arguments):
    return CliRunner().invoke(build_app("backtest"), ["backtest", *map(str, arguments)], catch_exceptions=False)


def report(*arguments, status=0):
    result = run(*arguments, "--json")
    assert result.exit_code == status
    return json.loads(result.stdout)


def counts(scores):
    return {name: (score["agreed"], score["extra"], score["missed"]) for name, score in scores["labels"].items()}


BY_RULES = {"Performance": (3, 1, 1), "module: gemm": (1, 1, 1), "module: conv": (0, 1, 0)}


def test_an_export_is_scored_label_by_label(export, rules):
    found = report(export, *rules, "--no-llm")
    assert (found["schema"], found["issues"], found["scored"], found["model"]) == (1, 6, 5, None)
    assert counts(found["rules"]) == BY_RULES
    assert found["rules"]["overall"] == {"agreed": 4, "extra": 3, "missed": 2, "precision": 0.571, "recall": 0.667}
    assert found["rules"]["labels"]["module: conv"]["recall"] is None


def test_disagreements_say_what_differs_and_why(export, rules):
    found = {each["number"]: each for each in report(export, *rules, "--no-llm")["rules"]["disagreements"]}
    assert found.keys() == {2, 3, 4, 5}
    assert "conv" in found[2]["extra"]["module: conv"]
    assert (found[4]["kind"], found[4]["extra"], found[4]["missed"]) == ("other", {}, ["Performance"])


def test_the_model_is_scored_beside_the_rules_and_its_tokens_are_counted(export, rules, model):
    found = report(export, *rules)
    assert counts(found["rules"]) == BY_RULES
    assert counts(found["model"]) == BY_RULES | {"module: gemm": (2, 1, 0)}
    calls = len(model.requests)
    assert found["usage"]["calls"] == calls > 0
    assert (found["usage"]["input_tokens"], found["usage"]["output_tokens"]) == (
        calls * INPUT_TOKENS,
        calls * OUTPUT_TOKENS,
    )

    again = report(export, *rules)
    assert (again["model"], again["usage"]["calls"], again["usage"]["cached"]) == (found["model"], 0, calls)


def test_a_cap_that_cuts_the_model_short_is_shown(export, rules, model):
    found = report(export, *rules, "--max-calls", 0)
    assert (found["model"], model.requests) == (found["rules"], [])
    assert "cap on calls" in found["notes"][0]


def test_without_a_key_there_are_no_figures_for_the_model(export, rules):
    found = report(export, *rules)
    assert found["model"] is None
    assert "ANTHROPIC_API_KEY" in found["notes"][0]


def test_the_terminal_shows_figures_disagreements_and_tokens(export, rules, model):
    shown = " ".join(run(export, *rules, "--show", 1).stdout.split())
    assert "module: gemm 2 2 0.50 0.50 3 0.67 1.00" in shown
    assert "#2 conv2d is 3x slower than expected (read as gap) extra: module: conv" in shown
    assert "2 more" in shown
    assert f"Tokens spent: {len(model.requests) * (INPUT_TOKENS + OUTPUT_TOKENS):,}" in shown


def test_a_title_stays_text_in_the_terminal(tmp_path):
    path = tmp_path / "issues.jsonl"
    path.write_text(line(1, "Slow [/bold] \x1b[2J start", []) + "\n" + line(2, "Slow", ["performance"]))
    shown = run(path, "--no-llm").stdout
    assert "[/bold]" in shown
    assert "\x1b" not in shown
    assert "People set no label at all" in shown


def test_labels_are_matched_to_the_repositorys_names(tmp_path):
    path = tmp_path / "issues.jsonl.gz"
    path.write_bytes(gzip.compress(line(1, "Sorting is slow", ["type:performance"]).encode()))
    found = report(path, "--no-llm")
    assert found["renamed"] == {"performance": "type:performance"}
    assert counts(found["rules"])["type:performance"] == (1, 0, 0)
    assert found["rules"]["absent"] == {"priority: medium": 1}


def test_bad_lines_are_reported_and_the_rest_is_scored(export, rules):
    export.write_text(f"{{broken\n{line(9, 'x' * 1_100_000, [])}\n{export.read_text()}")
    found = report(export, *rules, "--no-llm", status=2)
    assert counts(found["rules"]) == BY_RULES
    assert "line 1" in found["errors"][0]
    assert "1 MB" in found["errors"][1]


def test_limit_applies_to_an_export(export):
    assert report(export, "--no-llm", "--limit", 2)["issues"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["exports/none.jsonl"], "does not exist"),
        (["none.jsonl", "--since", "2026-01-01"], "only to a repository"),
        (["acme/ml#1"], "not a repository"),
        (["acme/none"], "not found"),
        (["acme/ml", "--since", "2999-01-01"], "no issues"),
    ],
)
def test_bad_input_gets_one_clear_error(github, arguments, cause):
    with pytest.raises(InputError, match=cause):
        run(*arguments, "--no-llm")


def test_a_live_history_uses_the_repositorys_config_and_writes_nothing(github):
    github.repo.open_issue("Make matmul less slow", pull_request=True)
    github.repo.issues[5].add_label("Performance", by=BOT)
    found = report("acme/ml", "--no-llm")
    assert found["issues"] == 6
    assert counts(found["rules"]) == BY_RULES
    assert github.writes == []


def test_a_label_that_the_repository_lacks_would_not_be_applied(github):
    github.repo.issues[6].remove_label("module: conv")
    github.repo.labels.pop("module: conv")
    scores = report("acme/ml", "--no-llm")["rules"]
    assert "module: conv" not in scores["labels"]
    assert scores["absent"] == {"module: conv": 1}


def test_a_live_history_can_be_narrowed(github):
    assert report("acme/ml", "--no-llm", "--limit", 3)["issues"] == 3
    assert report("acme/ml", "--no-llm", "--since", github.repo.issues[5].created_at.date())["issues"] == 2


def test_a_rate_limit_halfway_keeps_what_was_read(github):
    github.faults.on("/events", Fault.PRIMARY_LIMIT, skip=3)
    found = report("acme/ml", "--no-llm", status=1)
    assert found["issues"] == 3
    assert "only a part" in found["notes"][0]
