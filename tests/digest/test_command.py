import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli.main import main
from bot.digest.entry import Entry
from bot.digest.threads import read_outcome
from tests.duplicates.test_compare import CUMSUM, FORM
from tests.support.fake_github import TOKEN, shapes
from tests.support.fake_model import error, picking
from tests.support.scene import BODY, TITLE

REPORTS = Path(__file__).parents[1] / "parse/reports"


@pytest.fixture
def digest(monkeypatch, capsys, fake):
    monkeypatch.setenv("GITHUB_API_URL", fake.url)
    monkeypatch.setenv("GITHUB_TOKEN", TOKEN)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["triage", "digest", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        document = json.loads(out) if "--json" in arguments and out else None
        return SimpleNamespace(status=stop.value.code, out=out, err=err, json=document)

    return run


def export(folder, *items):
    path = folder / "issues.jsonl"
    path.write_text("\n".join(item if isinstance(item, str) else json.dumps(item) for item in items))
    return path


def test_a_repository_in_each_format(digest, scene):
    scene.run_pass()
    (issue,) = digest("acme/ml", "--json").json["issues"]
    published = {"number": 1, "kind": "regression", "slowdown": 3.0, "state": "awaiting_approval", "similar": []}
    assert issue.items() >= published.items()
    assert f"/triage run {scene.digest}" in digest("ACME/ml").out
    assert f"[#1]({scene.fake.origin}/acme/ml/issues/1)" in digest("acme/ml", "--markdown").out
    assert digest("acme/ml", "--device", "H100").out == "No performance reports.\n"
    assert len(scene.repo.issues) == 1


def test_apply_writes_once(digest, scene):
    assert digest("acme/ml", "--apply").err == "Opened acme/ml#2 for the digest, and pinned it.\n"
    assert digest("acme/ml", "--apply").err == "The digest in acme/ml#2 is up to date.\n"
    scene.run_pass()
    assert digest("acme/ml", "--apply").err == "Updated the digest in acme/ml#2.\n"


def test_an_export_by_gh_gives_the_same_as_its_repository(digest, scene, tmp_path):
    scene.say("/triage set good=1.11.0")
    scene.measure()

    def as_gh(post):
        login = post["user"]["login"].removesuffix("[bot]")
        return {
            "body": post["body"],
            "author": {"login": login},
            "createdAt": post["created_at"],
            "url": post["html_url"],
        }

    issue = shapes.issue(scene.issue)
    comments = [as_gh(shapes.comment(it)) | {"id": "IC_kw"} for it in scene.issue.comments]
    item = as_gh(issue) | {
        "number": 1,
        "title": TITLE,
        "state": "OPEN",
        "labels": issue["labels"],
        "comments": comments,
    }
    path = tmp_path / "issues.json"
    path.write_text(json.dumps([item]))
    from_file = digest(path, "--json").json
    assert from_file == digest("acme/ml", "--json").json
    assert (from_file["issues"][0]["state"], from_file["issues"][0]["good"]) == ("confirmed", "1.11.0")


@pytest.mark.parametrize("number", [120, "120", 120.0])
def test_a_number_is_read_however_it_was_exported(digest, tmp_path, number):
    (issue,) = digest(export(tmp_path, {"number": number, "title": TITLE, "body": BODY}), "--json").json["issues"]
    assert issue["number"] == 120


def test_a_bad_line_is_named_and_the_rest_is_kept(digest, tmp_path):
    report = {"title": TITLE, "body": BODY}
    odd = report | {"number": "7", "created_at": 5, "comments": [3, {"id": [], "user": 1}], "milestone": {"title": 2}}
    pull, typo = report | {"pull_request": {}}, {"title": "A typo"}
    done = digest(export(tmp_path, report, "{broken", odd, odd, pull, typo, report | {"state": "closed"}), "--json")
    assert (done.status, sorted(issue["number"] for issue in done.json["issues"])) == (2, [1, 7])
    assert "line 2" in done.err and "line 2" in done.json["errors"][0] and done.err.count("\n") == 1


def test_the_ledger_has_the_models_of_a_table(digest, tmp_path):
    title, body = (REPORTS / "cpu-html-star-rows.md").read_text().split("\n", 1)
    path = export(tmp_path, *({"title": title, "body": body, "created_at": f"2026-0{n}-01"} for n in (5, 2)))
    ledger = digest(path, "--json").json["ledger"]
    assert ledger and all(line["model"] in body and line["device"] == "cpu" for line in ledger)
    assert {tuple(report["number"] for report in line["reports"]) for line in ledger} == {(2, 1)}
    assert "Benchmark models" in digest(path).out


def test_the_ledger_compares_the_versions_where_each_has_its_own_table(digest, tmp_path):
    title, body = (REPORTS / "cpu-csv-two-models-good-first.md").read_text().split("\n", 1)
    ledger = digest(export(tmp_path, {"title": title, "body": body}), "--json").json["ledger"]
    sizes = {line["model"]: line["reports"][0]["slowdown"] for line in ledger}
    assert sizes == pytest.approx({"mobilevit_s": 105.31 / 71.40, "poolformer_m36": 219.87 / 188.25}, abs=0.001)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["exports/issues.jsonl"], "does not exist"),
        (["acme/missing"], "was not found"),
        (["acme/ml#1"], "is not a repository"),
        (["issues.jsonl", "--apply"], "needs a repository"),
        (["acme/ml", "--apply", "--device", "H100"], "leave out the filters"),
        (["acme/ml", "--json", "--markdown"], "choose one"),
        (["acme/ml", "--release", "next"], "not the number of a release"),
    ],
)
def test_bad_usage_gets_one_line(digest, scene, arguments, words):
    done = digest(*arguments)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert words in done.err


SAME = {"title": TITLE, "body": BODY}
SOLVER = {"title": "Our Markov solver is 2x slower since scipy 1.13.0", "body": "It calls linalg in a loop."}
CAUSE = {"title": "expm falls back to a generic Pade loop", "body": "See linalg."}


def similar(result):
    return {issue["number"]: issue["similar"] for issue in result.json["issues"]}


def test_a_pick_links_both_reports_replaces_the_rules_and_is_cached(digest, model, tmp_path):
    path = export(tmp_path, SAME, SAME, SOLVER)
    assert similar(digest(path, "--json", "--no-llm")) == {1: [2], 2: [1], 3: []}
    assert model.requests == []
    model.picks = [picking(), picking((1, "expm is 3x slower"))]
    for _ in range(2):
        result = digest(path, "--json")
        assert similar(result) == {1: [3], 2: [], 3: [1]}
    assert model.shortlists == [[1], [1, 2]]
    assert result.json["issues"][0].keys().isdisjoint({"text", "judged", "signature"})


def test_a_later_issue_that_is_no_report_is_on_the_reports_shortlist(digest, model, tmp_path):
    model.picks = [picking((2, "generic Pade loop"))]
    assert similar(digest(export(tmp_path, SAME, CAUSE), "--json")) == {1: [2]}


def test_only_listed_reports_cost_a_call_and_no_switched_off_issue_is_sent(digest, model, tmp_path):
    off, closed = SAME | {"labels": ["triage: off"]}, SAME | {"state": "closed"}
    path = export(tmp_path, SAME, off, closed, SOLVER)
    digest(path, "--json", "--device", "H100")
    assert model.requests == []
    digest(path, "--json")
    assert model.shortlists == [[1, 3]]


def test_past_the_cap_or_in_an_outage_the_rules_suggest_and_it_says_so(digest, model, tmp_path):
    (rules := tmp_path / "rules.yml").write_text("llm: {max_calls: 1}")
    model.picks = [error(401)]
    result = digest(export(tmp_path, SAME, SAME, SAME), "--json", "--rules", rules)
    assert (result.status, similar(result)[3], len(model.requests)) == (0, [1, 2], 1)
    assert "Duplicates of 1 of the reports are by the rules alone: the cap on calls was reached." in result.err
    assert "its credentials were rejected" in result.err


def test_the_picks_in_our_comments_cost_no_call_and_are_stored_without_the_text(digest, model, scene):
    scene.run_pass()
    scene.issue = scene.repo.open_issue(SOLVER["title"], SOLVER["body"])
    model.picks = [picking((1, "expm is 3x slower"))]
    outcome, calls = scene.run_pass(), len(model.requests)
    assert (similar(digest("acme/ml", "--json")), len(model.requests)) == ({1: [2], 2: [1]}, calls)
    stored = read_outcome(outcome, scene.comment.by, scene.fake.now()).entry().to_stored()
    assert (Entry.model_validate_json(stored).judged, SOLVER["body"] in stored) == ((1,), False)


def test_the_rules_judge_a_later_issue_that_the_model_did_not_see_for_the_comment(digest, model, scene):
    body = FORM.format(text="", torch="2.7.0", gpu="NVIDIA H100")
    scene.issue = scene.repo.open_issue(CUMSUM, body)
    scene.run_pass()
    scene.repo.open_issue("cumsum falls back to the serial kernel", body)
    assert (model.shortlists, similar(digest("acme/ml", "--json", "--no-llm"))[2]) == ([[1]], [3])


def test_an_empty_shortlist_is_no_verdict(digest, model, tmp_path):
    path = export(tmp_path, SAME | {"labels": ["triage: off"]}, SAME)
    assert (similar(digest(path, "--json"))[2], model.requests) == ([1], [])


def test_a_budget_of_no_calls_holds_for_the_digest(digest, model, tmp_path):
    (rules := tmp_path / "rules.yml").write_text("github: {budgets: {model_calls_per_issue: 0}}")
    assert (similar(digest(export(tmp_path, SAME, SAME), "--json", "--rules", rules))[2], model.requests) == ([1], [])
