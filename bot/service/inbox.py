"""Stores a delivery and, in the same transaction, makes its issue due."""

import sqlalchemy as sa

from bot.service import history
from bot.service.database import NOW, Database, earlier, upsert
from bot.service.events import Delivery
from bot.service.tables import deliveries, installations, schedule

# A pass starts when its issue has been quiet for this long, so a burst of events becomes one pass.
QUIET_SECONDS = 0.25
QUIET_AFTER_EDIT_SECONDS = 1.0
LONGEST_BURST_SECONDS = 10.0
SUSPENDED_SECONDS = 3600


def store(database: Database, *batch: Delivery) -> list[bool]:
    """Returns once the deliveries are on disk: True for each that is new, False for a duplicate."""
    with database.write(synced=True) as connection:
        return [_store(connection, delivery) for delivery in batch]


def _store(connection: sa.Connection, delivery: Delivery) -> bool:
    row = {name: getattr(delivery, name) for name in ("id", "event", "action", "repository", "number")}
    insert = upsert(connection, deliveries).values(received_at=NOW).on_conflict_do_nothing()
    if connection.scalar(insert.returning(deliveries.c.id), row) is None:
        return False
    if not _apply(connection, delivery):
        connection.execute(sa.update(deliveries).where(deliveries.c.id == delivery.id).values(handled_at=NOW))
    return True


def _apply(connection: sa.Connection, delivery: Delivery) -> bool:
    """Does what the delivery asks for. True if the delivery now waits for a pass."""
    if delivery.repository is None or delivery.number is None:
        _change_installation(connection, delivery)
        return False
    if delivery.event == "workflow_run" and not _is_known(connection, delivery):
        return False
    quiet = QUIET_AFTER_EDIT_SECONDS if delivery.action == "edited" else QUIET_SECONDS
    _want(connection, delivery.installation, delivery.repository, delivery.number, quiet)
    return True


def _is_known(connection: sa.Connection, delivery: Delivery) -> bool:
    """Anyone can name a run, so a run only wakes an issue that its own installation already has."""
    known = sa.exists().where(
        schedule.c.repository == delivery.repository,
        schedule.c.number == delivery.number,
        schedule.c.installation == delivery.installation,
    )
    return bool(connection.scalar(sa.select(known)))


def _want(connection: sa.Connection, installation: int, repository: str, number: int, quiet: float) -> None:
    connection.execute(upsert(connection, installations).on_conflict_do_nothing(), {"id": installation})
    first = {"installation": installation, "due_at": NOW + quiet, "wanted_at": NOW, "changed_at": NOW}
    again = first | {
        "due_at": earlier(schedule.c.wanted_at + LONGEST_BURST_SECONDS, NOW + quiet),
        "wanted_at": sa.func.coalesce(schedule.c.wanted_at, NOW),
    }
    insert = upsert(connection, schedule).values(repository=repository, number=number, **first)
    connection.execute(insert.on_conflict_do_update(index_elements=["repository", "number"], set_=again))


def _change_installation(connection: sa.Connection, delivery: Delivery) -> None:
    """Events come in any order, so only a deletion is taken at its word. For the rest, a pass finds out."""
    ours = schedule.c.installation == delivery.installation
    pause = sa.update(installations).where(installations.c.id == delivery.installation)
    if delivery.action == "deleted":
        history.forget(connection, ours)
        connection.execute(sa.delete(installations).where(installations.c.id == delivery.installation))
    elif delivery.action == "suspend":
        connection.execute(pause.values(paused_until=NOW + SUSPENDED_SECONDS, pause_reason="suspended"))
    elif delivery.stale:
        stale = sa.and_(ours, schedule.c.repository.in_(delivery.stale))
        looked_at = sa.update(schedule).where(stale).values(due_at=NOW).returning(schedule.c.number)
        for number in connection.scalars(looked_at).all():
            if delivery.repository:
                _want(connection, delivery.installation, delivery.repository, number, QUIET_SECONDS)
    else:
        # More access, or the end of a suspension, may be what the failed passes lacked.
        connection.execute(pause.values(paused_until=0, pause_reason=None))
        connection.execute(
            sa.update(schedule).where(ours, schedule.c.error.is_not(None)).values(due_at=NOW, attempts=0)
        )
