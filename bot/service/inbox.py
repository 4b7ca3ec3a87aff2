"""Stores a delivery and, in the same transaction, makes its issue due."""

from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from bot.service import history
from bot.service.database import NOW, Database, earlier, upsert
from bot.service.events import Delivery
from bot.service.outcome import Place
from bot.service.tables import deliveries, installations, schedule

# A pass starts when its issue has been quiet for this long, so a burst of events becomes one pass.
QUIET_SECONDS = 0.25
QUIET_AFTER_EDIT_SECONDS = 1.0
LONGEST_BURST_SECONDS = 10.0


def store(database: Database, *batch: Delivery) -> list[bool]:
    """Returns once the deliveries are on disk: True for each that is new, False for a duplicate."""
    columns = ("id", "event", "action", "repository", "number")
    rows = [{name: getattr(delivery, name) for name in columns} for delivery in batch]
    answers, waiting = [], []
    with database.write(synced=True) as connection:
        insert = upsert(connection, deliveries).values(received_at=NOW).on_conflict_do_nothing()
        new = set(connection.scalars(insert.returning(deliveries.c.id), rows))
        for delivery in batch:
            answers.append(delivery.id in new)
            if delivery.id not in new:
                continue
            new.remove(delivery.id)
            if delivery.number is None:
                _change_installation(connection, delivery)
            elif delivery.event != "workflow_run" or _is_known(connection, delivery):
                waiting.append(delivery)
                continue
            connection.execute(sa.update(deliveries).where(deliveries.c.id == delivery.id).values(handled_at=NOW))
        want(connection, waiting)
    return answers


def _is_known(connection: sa.Connection, delivery: Delivery) -> bool:
    """Anyone can name a run, so a run only wakes an issue that its own installation already has."""
    known = sa.exists().where(
        schedule.c.repository == delivery.repository,
        schedule.c.number == delivery.number,
        schedule.c.installation == delivery.installation,
    )
    return bool(connection.scalar(sa.select(known)))


def want(connection: sa.Connection, batch: Sequence[Delivery | Place]) -> None:
    """Makes each issue due, in the same few round trips however many there are."""
    if not batch:
        return
    # Asking first avoids an INSERT that would wait for whoever is updating the installation's row.
    named = {issue.installation for issue in batch}
    for id in sorted(
        named - set(connection.scalars(sa.select(installations.c.id).where(installations.c.id.in_(named))))
    ):
        connection.execute(upsert(connection, installations).on_conflict_do_nothing(), {"id": id})
    rows = [
        {
            "repository": issue.repository,
            "number": issue.number,
            "installation": issue.installation,
            "quiet": _quiet_seconds(issue),
        }
        for issue in batch
    ]
    due = NOW + sa.bindparam("quiet", type_=sa.Double)
    insert = upsert(connection, schedule).values(due_at=due, wanted_at=NOW, changed_at=NOW)
    newer = insert.excluded.installation > schedule.c.installation
    again = {
        # A reinstalled App has a higher id, and the events of its earlier installation may come late.
        "installation": sa.case((newer, insert.excluded.installation), else_=schedule.c.installation),
        "due_at": earlier(schedule.c.wanted_at + LONGEST_BURST_SECONDS, insert.excluded.due_at),
        "wanted_at": sa.func.coalesce(schedule.c.wanted_at, NOW),
        "changed_at": NOW,
    }
    connection.execute(insert.on_conflict_do_update(index_elements=["repository", "number"], set_=again), rows)


def _quiet_seconds(issue: Delivery | Place) -> float:
    return QUIET_AFTER_EDIT_SECONDS if isinstance(issue, Delivery) and issue.action == "edited" else QUIET_SECONDS


def _change_installation(connection: sa.Connection, delivery: Delivery) -> None:
    """Events come in any order, so only a deletion is taken at its word. For the rest, a pass finds out."""
    ours = schedule.c.installation == delivery.installation
    if (delivery.event, delivery.action) == ("installation", "deleted"):
        history.forget(connection, ours)
        connection.execute(sa.delete(installations).where(installations.c.id == delivery.installation))
    elif delivery.event == "installation_target":
        connection.execute(sa.update(schedule).where(ours).values(due_at=NOW))
    elif delivery.stale:
        # Only the new owner's installation hears of a transfer. The issues are woken in the one that has them.
        whose = sa.true() if delivery.action == "transferred" else ours
        stale = sa.and_(whose, schedule.c.repository.in_(delivery.stale))
        looked_at = sa.update(schedule).where(stale).values(due_at=NOW).returning(schedule.c.number)
        numbers = connection.scalars(looked_at).all()
        if delivery.repository:
            want(connection, [replace(delivery, number=number) for number in numbers])
    else:
        # More access, or the end of a suspension, may be what the failed passes lacked.
        pause = sa.update(installations).where(installations.c.id == delivery.installation)
        connection.execute(pause.values(paused_until=0, pause_reason=None))
        connection.execute(
            sa.update(schedule).where(ours, schedule.c.error.is_not(None)).values(due_at=NOW, attempts=0)
        )
