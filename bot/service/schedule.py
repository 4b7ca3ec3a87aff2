"""The life of a pass in the `schedule` table: claimed, held under a lease, then settled or taken over.

`pass_id` is the issue's lock and the id of its DBOS workflow. `holder` names one execution of that workflow, and
`host` is set for as long as that execution may write. Each change is one conditional UPDATE, so hosts need no other
agreement.
"""

import random
import uuid
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bot.github.refs import IssueRef
from bot.service import history, inbox
from bot.service.database import NOW, Database, earlier
from bot.service.outcome import Done, Failed, Gone, Outcome, Paused
from bot.service.settings import Settings
from bot.service.tables import deliveries, installations, schedule

LONGEST_BACKOFF_SECONDS = 3600

_FREE = {"pass_id": None, "holder": None, "host": None, "lease_until": None, "sealed_token": None}
_READY = sa.and_(schedule.c.due_at <= NOW, schedule.c.pass_id.is_(None))
_WAITING_INSTALLATIONS = (
    sa.select(installations.c.id)
    .where(
        installations.c.paused_until <= NOW, sa.exists().where(schedule.c.installation == installations.c.id, _READY)
    )
    .order_by(installations.c.served_at)
)

STATES = ("failed", "retrying", "running", "queued", "waiting", "idle")
STATE = sa.case(
    (schedule.c.pass_id.is_not(None), "running"),
    (sa.and_(schedule.c.error.is_not(None), schedule.c.due_at.is_(None)), "failed"),
    (schedule.c.error.is_not(None), "retrying"),
    (sa.or_(schedule.c.wanted_at.is_not(None), schedule.c.due_at <= NOW), "queued"),
    (schedule.c.due_at.is_not(None), "waiting"),
    else_="idle",
).label("state")
"""An issue's place in the queue. `waiting` has a deadline ahead; `failed` has used up its attempts."""


class LeaseLost(Exception):
    """Another host has taken the issue over."""


@dataclass(frozen=True)
class Held:
    """An issue that this execution may work on. `token_to_revoke` is what a seized holder was writing with, sealed."""

    pass_id: str
    holder: str
    installation: int
    repository: str
    number: int
    deliveries: list[str]
    attempts: int
    token_to_revoke: str | None


class Schedule:
    """One host's view of the table."""

    def __init__(self, database: Database, settings: Settings, host: str) -> None:
        self._database = database
        self._settings = settings
        self._host = host
        self._lease = NOW + settings.lease_seconds

    def claim(self, busy: Counter[int]) -> tuple[str, int] | None:
        """Locks the next due issue, and returns its pass id and installation.

        Installations take turns, and one alone never fills this host's workers, whose passes `busy` counts.
        """
        with self._database.read() as connection:
            waiting = [id for id in connection.scalars(_WAITING_INSTALLATIONS) if busy[id] < self._settings.workers - 1]
        for installation in sorted(waiting, key=lambda id: busy[id]):
            pass_id = uuid.uuid4().hex
            oldest = (
                sa.select(schedule.c.repository, schedule.c.number)
                .where(schedule.c.installation == installation, _READY)
                .order_by(schedule.c.due_at)
                .limit(1)
                .with_for_update(skip_locked=True)
            )
            with self._database.write() as connection:
                issue = connection.execute(oldest).first()
                lock = sa.update(schedule).values(pass_id=pass_id, lease_until=self._lease)
                if issue and connection.execute(lock.where(history.of_issue(schedule, *issue), _READY)).rowcount:
                    served = sa.update(installations).where(installations.c.id == installation)
                    connection.execute(served.values(served_at=NOW))
                    return pass_id, installation
        return None

    def hold(self, pass_id: str) -> Held | None:
        """Starts an execution, unless another has the pass. It answers for every delivery stored up to now."""
        holder = uuid.uuid4().hex
        take = (
            sa.update(schedule)
            .where(schedule.c.pass_id == pass_id, schedule.c.host.is_(None))
            .values(holder=holder, host=self._host, lease_until=self._lease, due_at=None, wanted_at=None)
        )
        with self._database.write() as connection:
            row = connection.execute(take.returning(schedule)).first()
            if row is None:
                return None
            answered = (
                sa.update(deliveries)
                .where(history.of_issue(deliveries, row.repository, row.number), deliveries.c.handled_at.is_(None))
                .values(pass_id=pass_id)
            )
            ids = sorted(connection.scalars(answered.returning(deliveries.c.id)))
        return Held(
            pass_id, holder, row.installation, row.repository, row.number, ids, row.attempts, row.token_to_revoke
        )

    def fence(self, held: Held, sealed_token: str) -> None:
        """Called before each write to GitHub. Renews the lease, so the write has all of it to land in, or raises."""
        renew = (
            sa.update(schedule)
            .where(schedule.c.pass_id == held.pass_id, schedule.c.holder == held.holder, schedule.c.host.is_not(None))
            .values(lease_until=self._lease, sealed_token=sealed_token)
        )
        with self._database.write() as connection:
            if not connection.execute(renew).rowcount:
                raise LeaseLost("another host has taken the issue over")

    def heartbeat(self, pass_ids: Collection[str]) -> None:
        ours = sa.and_(schedule.c.pass_id.in_(pass_ids), schedule.c.host == self._host)
        with self._database.write() as connection:
            connection.execute(_update_unlocked(ours).values(lease_until=self._lease))

    def settle(self, pass_id: str, holder: str, outcome: Outcome) -> None:
        """Records how a pass ended and frees its issue. Does nothing for an execution that was replaced."""
        ours = sa.and_(schedule.c.pass_id == pass_id, schedule.c.holder == holder)
        with self._database.write() as connection:
            free = sa.update(schedule).where(ours).values(**_FREE, changed_at=NOW)
            row = connection.execute(free.returning(schedule)).first()
            if row is None:
                return
            issue = history.of_issue(schedule, row.repository, row.number)
            change = sa.update(schedule).where(issue)
            match outcome:
                case Done():
                    due = schedule.c.due_at if outcome.again_in is None else _due_within(outcome.again_in)
                    connection.execute(change.values(due_at=due, attempts=0, error=None, token_to_revoke=None))
                    answered = sa.update(deliveries).where(
                        history.of_issue(deliveries, row.repository, row.number), deliveries.c.pass_id == pass_id
                    )
                    connection.execute(answered.values(handled_at=NOW))
                    history.save(connection, row.repository, row.number, outcome)
                case Gone():
                    # An event that came meanwhile may be news of a new installation, so it gets its pass.
                    history.forget(connection, sa.and_(issue, schedule.c.due_at.is_(None)))
                    if outcome.moved_to:
                        inbox.want(connection, [outcome.moved_to])
                case Paused():
                    connection.execute(change.values(due_at=NOW))
                    pause = sa.update(installations).where(installations.c.id == row.installation)
                    connection.execute(pause.values(paused_until=NOW + outcome.seconds, pause_reason=outcome.reason))
                case Failed():
                    connection.execute(change.values(**self._after_failure(row.attempts + 1, outcome.error)))

    def _after_failure(self, attempts: int, error: str) -> dict[str, Any]:
        """Backs off, and in the end stops. An event that came meanwhile still gets its pass."""
        values: dict[str, Any] = {"attempts": attempts, "error": error}
        if attempts < self._settings.max_attempts:
            wait = min(self._settings.retry_seconds * 2 ** min(attempts - 1, 32), LONGEST_BACKOFF_SECONDS)
            values["due_at"] = _due_within(wait * random.uniform(0.75, 1.25))
        return values

    def seize_expired(self) -> list[tuple[str, int]]:
        """Fences out the holders whose leases ran out. Returns each pass id with its count of attempts."""
        expired = sa.and_(schedule.c.pass_id.is_not(None), schedule.c.lease_until < NOW)
        with self._database.read() as connection:
            if not connection.scalar(sa.select(sa.exists().where(expired))):
                return []
        seize = (
            _update_unlocked(expired)
            .values(host=None, lease_until=self._lease, attempts=schedule.c.attempts + 1)
            .values(token_to_revoke=sa.func.coalesce(schedule.c.sealed_token, schedule.c.token_to_revoke))
            .returning(schedule.c.pass_id, schedule.c.attempts)
        )
        with self._database.write() as connection:
            return [(row.pass_id, row.attempts) for row in connection.execute(seize)]

    def abandon(self, pass_id: str, attempts: int) -> None:
        """Frees the issue of a seized pass that cannot be resumed."""
        values = self._after_failure(attempts, "The pass was cut short: its host stopped or lost the database.")
        seized = sa.and_(schedule.c.pass_id == pass_id, schedule.c.host.is_(None))
        with self._database.write() as connection:
            connection.execute(sa.update(schedule).where(seized).values(**_FREE, **values, changed_at=NOW))


def _update_unlocked(which: sa.ColumnElement[bool]) -> sa.Update:
    """Leaves rows that another transaction holds to the next round, since waiting for several could deadlock."""
    unlocked = sa.select(schedule.c.pass_id).where(which).with_for_update(skip_locked=True).correlate(None)
    return sa.update(schedule).where(schedule.c.pass_id.in_(unlocked))


def _due_within(seconds: float) -> sa.ColumnElement[Any]:
    return earlier(schedule.c.due_at, NOW + seconds)


def count_states(connection: sa.Connection) -> Counter[str]:
    states = sa.select(STATE).select_from(schedule).subquery()
    return Counter(dict(connection.execute(sa.select(states.c.state, sa.func.count()).group_by(states.c.state)).all()))


def retry(database: Database, issue: IssueRef | None) -> int:
    """Makes one failing issue due at once, or all of them. Returns how many."""
    again = sa.update(schedule).where(schedule.c.error.is_not(None)).values(due_at=NOW, attempts=0)
    if issue:
        again = again.where(history.of_issue(schedule, issue.repository, issue.number))
    with database.write() as connection:
        return connection.execute(again).rowcount
