"""A report without a script, from the model's reproducer to its repair."""

import pytest

from bot.policy.dispatch import RESULT_FILE, Dispatch
from tests.support.fake_model import error, writing
from tests.support.results import crashed
from tests.support.scene import SCRIPT

WORDS = "After upgrading scipy from 1.12.0 to 1.13.0, expm of a 300x300 float32 matrix is 3x slower."


@pytest.fixture
def model(scene, model):
    scene.issue.edit(WORDS)
    model.scripts = [writing(SCRIPT.replace("300", str(size))) for size in range(300, 305)]
    return model


def crash(scene):
    scene.approve()
    run = scene.repo.runs[-1]
    dispatch = Dispatch.from_inputs(run.inputs)
    run.finish({RESULT_FILE: dispatch.envelope(run.id, crashed(dispatch.plan, "TypeError: no such dtype"))})
    scene.run_pass()


def test_the_script_is_written_once_and_runs_only_after_approval_even_for_a_writers_report(scene, model):
    scene.configure(github={"auto_run": True})
    scene.issue = scene.repo.open_issue(scene.issue.title, WORDS, by="maintainer")
    scene.run_pass()
    assert SCRIPT in scene.text and "a language model wrote this one" in scene.text
    assert scene.is_settled() and scene.repo.runs == []
    scene.say("/triage plan good=1.11.0")
    assert len(model.scripts) == 4
    scene.measure()
    assert "a language model wrote" in scene.ours("result")[0].body


def test_a_crash_gives_a_repaired_script_that_needs_a_new_approval(scene, model):
    scene.run_pass()
    first = scene.digest
    crash(scene)
    assert scene.digest != first and "(301, 301)" in scene.text and "TypeError" in model.requests[-1].prompt
    assert scene.is_settled()
    scene.say(f"/triage run {first}")
    assert len(scene.repo.runs) == 1


def test_repairs_end(scene, model):
    for _ in range(3):
        crash(scene)
    assert "(302, 302)" in scene.text and len(model.scripts) == 2


def test_a_repair_that_gets_no_answer_leaves_the_plan(scene, model):
    model.scripts[1:] = [error(400)]
    scene.run_pass()
    first = scene.digest
    crash(scene)
    assert scene.digest == first


def test_an_outage_is_tried_again(scene, model):
    model.scripts.insert(0, error(400))
    assert scene.run_pass().next_check and "Not measurable yet" in scene.text
    scene.run_pass()
    assert SCRIPT in scene.text
