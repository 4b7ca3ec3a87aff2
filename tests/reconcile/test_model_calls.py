"""The model's answer lives in our comment, and its calls are capped for each issue."""

import pytest

from bot.llm import DiskCache
from tests.support.fake_model import INPUT_TOKENS, OUTPUT_TOKENS

VAGUE = "After upgrading torch from 2.4.0 to 2.5.0 the second stage is 3x slower."


@pytest.fixture
def model(scene, model):
    scene.issue.edit(VAGUE, title="Slower in torch 2.5.0")
    # Without pools the model is asked for no reproducer.
    scene.configure(pools=[], github={"budgets": {"model_calls_per_issue": 2}})
    model.answers = {"module": ("gemm", "the second stage is 3x slower")}
    return model


def test_an_unchanged_report_costs_one_call(scene, model):
    spent = []
    scene.run_pass(on_model_usage=spent.append)
    assert scene.is_settled(on_model_usage=spent.append)
    assert (len(model.requests), spent) == (1, [INPUT_TOKENS + OUTPUT_TOKENS])
    assert "module: gemm" in scene.issue.labels


def test_the_cap_holds_through_edits_and_the_loss_of_our_comment_and_costs_no_label(scene, model):
    for number in range(5):
        scene.issue.edit(f"{VAGUE} I have tried it {number} times.")
        scene.run_pass()
        if number == 3:
            scene.comment.delete()
    assert len(model.requests) == 2
    assert "module: gemm" in scene.issue.labels


@pytest.mark.parametrize("options", [{"use_model": False}, {"model_budget_left": False}])
def test_the_caller_can_forbid_new_model_calls(scene, model, options):
    scene.run_pass(**options)
    assert (model.requests, "regression" in scene.issue.labels) == ([], True)


def test_a_preview_and_its_application_share_a_call(scene, model):
    preview = scene.run_pass(dry_run=True, cache=DiskCache())
    assert scene.run_pass(cache=DiskCache()).changes.add_labels == preview.changes.add_labels
    assert scene.is_settled()
    assert len(model.requests) == 1


def test_an_issue_without_our_comment_reaches_the_model_only_while_new_or_on_request(scene, model):
    scene.issue.edit("What throughput should I expect?", title="Question about throughput")
    model.answers = {"kind": ("other", "What throughput should I expect?")}
    scene.run_pass()
    for _ in range(3):
        scene.fake.advance(minutes=15)
        scene.say("Any news?", by="reporter")
    assert (len(model.requests), scene.fake.writes) == (1, [])
    scene.say("/triage relabel")
    scene.run_pass()
    assert len(model.requests) == 2
