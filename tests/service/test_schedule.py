from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.github.refs import IssueRef
from bot.service import history, inbox
from bot.service.events import Delivery
from bot.service.history import DAY
from bot.service.outcome import Done, Failed, Gone, Paused, RunReport
from bot.service.schedule import LeaseLost, Schedule, count_states, retry
from bot.service.tables import deliveries, installations, reports, runs, schedule, spending
from tests.support.service_data import deliver, let_time_pass, pass_over, report, rows, settings, take

LEASE = 1000


def host(database, name="a", **values):
    return Schedule(database, settings(lease_seconds=LEASE, **{"retry_seconds": 500} | values), name)


def end(schedule, held, outcome=None):
    schedule.settle(held.pass_id, held.holder, outcome or Done())


def states(database):
    with database.read() as connection:
        return count_states(connection)


def waiting(database):
    return {row.id for row in rows(database, deliveries) if row.handled_at is None}


def test_a_burst_of_edits_is_one_pass(database):
    ids = [deliver(database, action="edited") for _ in range(5)]
    (row,) = rows(database, schedule)
    assert row.due_at - row.changed_at == pytest.approx(inbox.QUIET_AFTER_EDIT_SECONDS, abs=0.01)
    let_time_pass(database, 2)
    held = take(a := host(database))
    assert held.deliveries == sorted(ids)
    end(a, held)
    assert take(a) is None
    assert not waiting(database)


def test_edits_that_never_stop_cannot_put_the_pass_off(database):
    deliver(database, action="edited")
    let_time_pass(database, inbox.LONGEST_BURST_SECONDS)
    deliver(database, action="edited")
    assert take(host(database))


def test_an_event_during_a_pass_waits_for_it_and_gets_its_own(database):
    a, b = host(database), host(database, "b")
    deliver(database)
    let_time_pass(database, 1)
    held = take(a)
    late = deliver(database)
    let_time_pass(database, 1)
    assert take(b) is None
    assert b.hold(held.pass_id) is None
    end(a, held)
    assert waiting(database) == {late}
    assert take(b).deliveries == [late]


def test_hosts_that_race_never_share_an_issue(database):
    for number in range(1, 41):
        deliver(database, number, installation=number % 2 + 1)
    let_time_pass(database, 1)

    def drain(name):
        return [held.number for held in iter(lambda: take(host(database, name)), None)]

    with ThreadPoolExecutor(4) as pool:
        taken = [number for numbers in pool.map(drain, "abcd") for number in numbers]
    assert sorted(taken) == list(range(1, 41))


def test_installations_take_turns_and_one_never_fills_the_workers(database):
    a = host(database, workers=4)
    for number in range(1, 11):
        deliver(database, number)
    let_time_pass(database, 1)
    assert a.claim(Counter({1: 3})) is None
    assert take(a).installation == 1
    deliver(database, installation=2, repository="other/lib")
    let_time_pass(database, 1)
    assert [take(a).installation for _ in range(2)] == [2, 1]


def test_a_rate_limit_pauses_its_installation_alone_and_is_no_failure(database):
    a = host(database)
    pass_over(database, 1, Paused(seconds=600, reason="limit"))
    deliver(database, 2)
    deliver(database, installation=2, repository="other/lib")
    let_time_pass(database, 1)
    assert take(a).installation == 2
    assert take(a) is None
    let_time_pass(database, 600)
    assert [take(a).number, take(a).number] == [1, 2]
    assert all(row.attempts == 0 for row in rows(database, schedule))


def test_failures_back_off_then_stop_until_a_retry(database):
    a, id = host(database, max_attempts=4), deliver(database)
    for expected in (500, 1000, 2000, None):
        let_time_pass(database, 3000)
        end(a, take(a), Failed(error="502"))
        (row,) = rows(database, schedule)
        assert (row.due_at and row.due_at - row.changed_at) == (expected and pytest.approx(expected, rel=0.3))
        assert take(a) is None
    assert (states(database), row.error, waiting(database)) == ({"failed": 1}, "502", {id})
    assert retry(database, IssueRef("acme/ml", 2)) == 0
    assert retry(database, IssueRef("acme/ml", 1)) == 1
    end(a, take(a))
    assert (states(database), waiting(database)) == ({"idle": 1}, set())


def test_a_deadline_brings_a_pass_without_an_event(database):
    pass_over(database, 1, Done(again_in=600))
    assert states(database) == {"waiting": 1}
    assert take(host(database)) is None
    let_time_pass(database, 601)
    assert take(host(database)).deliveries == []


def test_heartbeats_keep_a_lease(database):
    a, b = host(database), host(database, "b")
    deliver(database)
    let_time_pass(database, 1)
    held = take(a)
    for _ in range(3):
        let_time_pass(database, LEASE * 0.6)
        assert b.seize_expired() == []
        a.heartbeat([held.pass_id])


def test_a_host_that_was_taken_over_can_neither_write_nor_settle(database):
    a, b, id = host(database), host(database, "b"), deliver(database)
    let_time_pass(database, 1)
    old = take(a)
    a.fence(old, "sealed")
    let_time_pass(database, LEASE + 1)
    assert b.seize_expired() == [(old.pass_id, 1)]
    with pytest.raises(LeaseLost):
        a.fence(old, "other")
    new = b.hold(old.pass_id)
    assert (new.token_to_revoke, new.deliveries) == ("sealed", [id])
    with pytest.raises(LeaseLost):
        a.fence(old, "other")
    end(a, old)
    assert (states(database), waiting(database)) == ({"running": 1}, {id})
    end(b, new)
    assert rows(database, schedule)[0].token_to_revoke is None
    assert not waiting(database)


def test_an_issue_that_is_gone_is_forgotten(database):
    pass_over(database, 1, Done(report=report()))
    pass_over(database, 1, Gone())
    assert rows(database, schedule) == rows(database, reports) == []
    assert not waiting(database)


def test_installation_events(database):
    def tell(action, event="installation", **values):
        inbox.store(database, Delivery(action, event, action, 1, **values))

    a = host(database)
    pass_over(database, 9, Done(report=report()), installation=2, repository="other/lib")
    pass_over(database, 1, Done(report=report()))
    pass_over(database, 2, Failed(error="403"), max_attempts=1)
    tell("new_permissions_accepted")
    end(a, take(a), Paused(seconds=3600, reason="suspended"))
    assert take(a) is None
    tell("unsuspend")
    end(a, take(a))
    tell("renamed", "repository", repository="acme/new", stale=("acme/ml",))
    let_time_pass(database, 1)
    woken = {(held.repository, held.number) for held in iter(lambda: take(a), None)}
    assert woken == {("acme/ml", 1), ("acme/ml", 2), ("acme/new", 1), ("acme/new", 2)}
    deliver(database, 3)
    tell("deleted")
    assert [row.number for table in (schedule, reports) for row in rows(database, table)] == [9, 9]
    assert [row.id for row in rows(database, installations)] == [2]
    assert not waiting(database)


@pytest.mark.usefixtures("same_day")
def test_pruning_keeps_open_reports_and_work_to_do(database):
    run = RunReport(id="r", task="confirm", phase="measured", pool=None, url=None, minutes=1)
    pass_over(database, 1, Done(report=report(), runs=[run]))
    pass_over(database, 2, Done(report=report(), runs=[run], open=False))
    pass_over(database, 3, Done(report=report(kind="other")))
    unhandled = deliver(database, 4)
    history.spend(database, "acme/ml", 5)
    with database.write() as connection:
        connection.execute(spending.insert().values(day=1, repository="acme/ml", tokens=9))
    let_time_pass(database, 8 * DAY)
    history.prune(database, history_days=30)
    assert len(rows(database, deliveries)) == len(rows(database, schedule)) == 4
    let_time_pass(database, 23 * DAY)
    history.prune(database, history_days=30)
    assert [row.id for row in rows(database, deliveries)] == [unhandled]
    assert [[row.number for row in rows(database, table)] for table in (schedule, reports, runs)] == [[1, 4], [1], [1]]
    assert [row.tokens for row in rows(database, spending)] == [history.tokens_today(database)] == [5]
