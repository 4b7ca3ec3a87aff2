"""The worker on a real DBOS, with a stand-in for the pass."""

import threading
from contextlib import contextmanager

import pytest
from dbos import DBOS

from bot.service import worker
from bot.service.outcome import Done
from bot.service.schedule import Schedule
from bot.service.tables import schedule
from tests.support.service import unhandled, wait_for
from tests.support.service_data import deliver, let_time_pass, rows, settings

LEASE = 3000


@contextmanager
def running(database, perform, name="a", kind=Schedule, **values):
    chosen = settings(lease_seconds=LEASE, retry_seconds=0.01, **values)
    it = worker.Worker(database, chosen, kind(database, chosen, name), perform)
    it.start(name)
    try:
        yield it
    finally:
        assert it.stop(grace=60)


class Crash(BaseException):
    """Ends a workflow's thread the way that the death of its process would, leaving it pending."""


def leave_a_pass_unfinished(database, perform, kind=Schedule):
    deliver(database)
    reached = threading.Event()

    def first(held):
        reached.set()
        return perform(held)

    with running(database, first, kind=kind):
        assert reached.wait(60)
    let_time_pass(database, LEASE + 1)
    return rows(database, schedule)[0].pass_id


def crash(*_):
    raise Crash


def test_a_stuck_installation_does_not_hold_up_another(database):
    release, started = threading.Event(), []

    def perform(held):
        started.append(held.installation)
        assert held.installation == 2 or release.wait(60)
        return Done()

    with running(database, perform, workers=3):
        for number in range(1, 9):
            deliver(database, number)
        wait_for(lambda: started.count(1) == 2)
        for number in range(1, 4):
            deliver(database, number, installation=2, repository="other/lib")
        wait_for(lambda: started.count(2) == 3)
        assert started.count(1) == 2
        release.set()
        wait_for(lambda: not unhandled(database))
        assert len(DBOS.list_workflows()) == 11
        worker.prune_checkpoints()
        assert len(DBOS.list_workflows()) == 11
        wait_for(lambda: not DBOS.list_workflows(status="PENDING"))
        worker.prune_checkpoints(older_than=-60)
        assert not DBOS.list_workflows()


def test_a_stop_waits_for_an_issue_that_is_just_being_claimed(database):
    claiming, release = threading.Event(), threading.Event()

    class SlowToClaim(Schedule):
        def claim(self, busy):
            if claimed := super().claim(busy):
                claiming.set()
                release.wait(60)
            return claimed

    deliver(database)
    with running(database, lambda held: Done(), kind=SlowToClaim) as it:
        assert claiming.wait(60)
        finished = it.stop(grace=0)
        release.set()
    assert not finished
    assert not unhandled(database)


def test_another_host_resumes_from_the_checkpoint_without_repeating_the_pass(database):
    class DiesBeforeSettling(Schedule):
        settle = crash

    leave_a_pass_unfinished(database, lambda held: Done(again_in=500), DiesBeforeSettling)
    repeated = []
    with running(database, lambda held: repeated.append(held) or Done(), "b"):
        wait_for(lambda: not unhandled(database))
    assert not repeated
    assert rows(database, schedule)[0].due_at is not None


@pytest.mark.parametrize("upgraded", [False, True])
def test_a_pass_that_was_cut_short_is_made_again_also_after_an_upgrade(database, monkeypatch, upgraded):
    first = leave_a_pass_unfinished(database, crash)
    if upgraded:
        monkeypatch.setattr(worker, "WORKFLOW_VERSION", "next")
    made = []
    with running(database, lambda held: made.append(held.pass_id) or Done(), "b"):
        wait_for(lambda: not unhandled(database))
    assert len(made) == 1
    assert (made[0] == first) != upgraded


def test_a_pass_that_keeps_killing_its_host_becomes_a_visible_failure(database):
    leave_a_pass_unfinished(database, crash)
    with running(database, crash, "b", max_attempts=1):
        row = wait_for(lambda: next((row for row in rows(database, schedule) if row.error), None))
    assert (row.pass_id, row.due_at) == (None, None)
    assert "cut short" in row.error
