"""What passes found and spent, kept for the operator's page, and the pruning of old rows."""

import sqlalchemy as sa

from bot.service.database import NOW, Database, upsert
from bot.service.outcome import Done
from bot.service.tables import deliveries, reports, runs, schedule, spending

DAY = 86_400
# GitHub can redeliver for up to seven days, and a delivery's id is what makes it a duplicate.
DELIVERY_DAYS = 10
_BATCH = 1000


def of_issue(table: sa.Table, repository: str, number: int) -> sa.ColumnElement[bool]:
    return sa.and_(table.c.repository == repository, table.c.number == number)


def _key(table: sa.Table) -> sa.Tuple:
    return sa.tuple_(table.c.repository, table.c.number)


def now(connection: sa.Connection) -> float:
    return connection.execute(sa.select(NOW)).scalar_one()


def save(connection: sa.Connection, repository: str, number: int, done: Done) -> None:
    issue = {"repository": repository, "number": number}
    if done.report:
        row = done.report.model_dump() | {"open": done.open, "read_at": NOW}
        insert = upsert(connection, reports).values(issue | row)
        connection.execute(insert.on_conflict_do_update(index_elements=list(issue), set_=row))
    else:
        connection.execute(sa.update(reports).where(of_issue(reports, repository, number)).values(open=done.open))
    for run in done.runs:
        row = run.model_dump(exclude_none=True)
        insert = upsert(connection, runs).values(issue | row | {"created_at": NOW})
        connection.execute(insert.on_conflict_do_update(index_elements=[*issue, "id"], set_=row))


def stored_results(database: Database, repository: str, number: int) -> set[str]:
    """The ids of the issue's runs whose result we hold."""
    with database.read() as connection:
        held = sa.select(runs.c.id).where(of_issue(runs, repository, number), runs.c.result.is_not(None))
        return set(connection.scalars(held))


def spend(database: Database, repository: str, tokens: int) -> None:
    with database.write() as connection:
        insert = upsert(connection, spending).values(
            day=int(now(connection) // DAY), repository=repository, tokens=tokens
        )
        more = {"tokens": spending.c.tokens + tokens}
        connection.execute(insert.on_conflict_do_update(index_elements=["day", "repository"], set_=more))


_TOKENS_TODAY = sa.select(sa.func.sum(spending.c.tokens)).where(spending.c.day > NOW / DAY - 1)


def tokens_today(database: Database) -> int:
    with database.read() as connection:
        return int(connection.scalar(_TOKENS_TODAY) or 0)


def forget(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    """Drops all that is held about some rows of `schedule`. Their deliveries have nothing left to wait for."""
    issues = sa.select(schedule.c.repository, schedule.c.number).where(which)
    waiting = sa.update(deliveries).where(_key(deliveries).in_(issues), deliveries.c.handled_at.is_(None))
    connection.execute(waiting.values(handled_at=NOW))
    for table in (runs, reports):
        connection.execute(sa.delete(table).where(_key(table).in_(issues)))
    connection.execute(sa.delete(schedule).where(which))


def prune(database: Database, history_days: int) -> None:
    """Deletes old rows. Work that is still to do, and open performance reports, stay."""
    old_deliveries = sa.select(deliveries.c.id).where(deliveries.c.handled_at < NOW - DELIVERY_DAYS * DAY).limit(_BATCH)
    while True:
        # In batches, so that deliveries being stored never wait long.
        with database.write() as connection:
            if connection.execute(sa.delete(deliveries).where(deliveries.c.id.in_(old_deliveries))).rowcount < _BATCH:
                break
    still_open = sa.select(reports.c.repository, reports.c.number).where(reports.c.open, reports.c.kind != "other")
    with database.write() as connection:
        forget(
            connection,
            sa.and_(
                schedule.c.changed_at < NOW - history_days * DAY,
                schedule.c.due_at.is_(None),
                schedule.c.pass_id.is_(None),
                _key(schedule).not_in(still_open),
            ),
        )
        connection.execute(sa.delete(spending).where(spending.c.day < NOW / DAY - history_days - 1))
