"""Runs passes as DBOS workflows, keeps their leases alive, and takes over those of hosts that fell silent."""

import threading
import time
from collections import Counter
from collections.abc import Callable

from dbos import DBOS, DBOSPortableJSONSerializer, SetWorkflowID

from bot.errors import TriageError
from bot.service import metrics
from bot.service.database import Database
from bot.service.logs import about, describe, log
from bot.service.loop import Loop
from bot.service.outcome import OUTCOME, Failed, Outcome, Paused
from bot.service.schedule import Held, Schedule
from bot.service.settings import Settings

# DBOS resumes a workflow only under the version that began it. Raise this when the steps or `Outcome` change:
# passes of another version are then started afresh.
WORKFLOW_VERSION = "2"
POLL_SECONDS = 0.1
CHECKPOINT_SECONDS = 3600
# DBOS records a workflow's end after its pass has been released.
RECORDING_SECONDS = 3

Perform = Callable[[Held], Outcome]


class Worker:
    """DBOS is a singleton, so a process has one worker at a time."""

    def __init__(
        self,
        database: Database,
        settings: Settings,
        schedule: Schedule,
        perform: Perform,
        make_way: Callable[[], bool] = lambda: False,
    ) -> None:
        """While `make_way` is true, passes run one at a time."""
        self._database = database
        self._settings = settings
        self._schedule = schedule
        self._perform = perform
        self._make_way = make_way
        self._active: dict[str, int] = {}
        """The installation of each pass on this host."""
        self._changed = threading.Condition()
        self._dispatcher = Loop("dispatch", self._dispatch, POLL_SECONDS)
        self._heartbeat = Loop("heartbeat", self._beat, settings.lease_seconds / 5)
        self._takeover = Loop("takeover", self._take_over, min(settings.lease_seconds / 5, 1))
        self._pruner = Loop("prune checkpoints", prune_checkpoints, 600)

    def start(self, host: str) -> None:
        engine = self._database.workflow_engine()
        DBOS(
            config={
                "name": "perf-triage",
                "system_database_url": engine.url.render_as_string(hide_password=False),
                "system_database_engine": engine,
                "application_version": WORKFLOW_VERSION,
                "executor_id": host,
                "serializer": DBOSPortableJSONSerializer(),
                "use_listen_notify": False,
                "log_level": "WARNING",
            }
        )

        @DBOS.workflow(name="pass")
        def workflow(pass_id: str) -> None:
            try:
                if ended := DBOS.run_step({"name": "reconcile"}, self._reconcile, pass_id):
                    holder, outcome = ended
                    self._schedule.settle(pass_id, holder, OUTCOME.validate_json(outcome))
            except Exception as error:
                log.warning("pass %s was cut short, and is taken over after its lease: %s", pass_id, describe(error))
            finally:
                self._release(pass_id)

        self._workflow = workflow
        try:
            DBOS.launch()
        except Exception as error:
            DBOS.destroy(destroy_registry=True)
            raise TriageError(f"cannot set up DBOS ({describe(error)}): check TRIAGE_DATABASE_URL.") from None
        for loop in (self._heartbeat, self._takeover, self._dispatcher, self._pruner):
            loop.start()

    def stop(self, grace: float) -> bool:
        """Starts no more passes, and waits for those under way. False if some are left for another host."""
        deadline = time.monotonic() + grace
        loops = (self._dispatcher, self._takeover, self._pruner)
        for loop in loops:
            loop.stop()
        # An issue that is being claimed is not among the active ones yet.
        finished = all(loop.join(deadline - time.monotonic()) for loop in loops)
        with self._changed:
            finished &= self._changed.wait_for(lambda: not self._active, deadline - time.monotonic())
        self._heartbeat.stop()
        if finished:
            DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=RECORDING_SECONDS)
        return finished

    def _dispatch(self) -> None:
        while not self._dispatcher.stopping:
            with self._changed:
                busy = Counter(self._active.values())
            room = 1 if self._make_way() else self._settings.workers
            if busy.total() >= room or not (claimed := self._schedule.claim(busy)):
                return
            pass_id, installation = claimed
            with self._changed:
                self._active[pass_id] = installation
            try:
                with SetWorkflowID(pass_id):
                    DBOS.start_workflow(self._workflow, pass_id)
            except Exception:
                self._release(pass_id)
                raise

    def _release(self, pass_id: str) -> None:
        with self._changed:
            self._active.pop(pass_id, None)
            self._changed.notify_all()
        self._dispatcher.wake()

    def _reconcile(self, pass_id: str) -> list[str] | None:
        """The checkpointed step. Settling is not one: it is a single transaction that does nothing a second time."""
        held = self._schedule.hold(pass_id)
        if held is None:
            return None
        with self._changed:
            self._active[pass_id] = held.installation
        started = time.monotonic()
        with about(issue=f"{held.repository}#{held.number}", pass_id=pass_id, deliveries=held.deliveries):
            outcome = self._perform(held)
            seconds = time.monotonic() - started
            metrics.PASSES.labels(outcome.kind).observe(seconds)
            with about(outcome=outcome.kind, seconds=round(seconds, 3)):
                match outcome:
                    case Failed():
                        log.warning("pass failed: %s", outcome.error)
                    case Paused():
                        log.warning("installation paused for %.0f s: %s", outcome.seconds, outcome.reason)
                    case _:
                        log.info("pass ended")
        return [held.holder, outcome.model_dump_json()]

    def _beat(self) -> None:
        with self._changed:
            pass_ids = list(self._active)
        if pass_ids:
            self._schedule.heartbeat(pass_ids)

    def _take_over(self) -> None:
        for pass_id, attempts in self._schedule.seize_expired():
            metrics.TAKEOVERS.inc()
            status = DBOS.get_workflow_status(pass_id)
            unfinished = status is not None and status.status in ("PENDING", "ENQUEUED")
            resumable = unfinished and status is not None and status.app_version == WORKFLOW_VERSION
            with about(pass_id=pass_id):
                if resumable and attempts < self._settings.max_attempts:
                    log.warning("resuming a pass whose lease ran out")
                    DBOS.resume_workflow(pass_id)
                else:
                    log.warning("giving up a pass whose lease ran out")
                    if unfinished:
                        DBOS.cancel_workflow(pass_id)
                    self._schedule.abandon(pass_id, attempts)


def prune_checkpoints(older_than: float = CHECKPOINT_SECONDS) -> None:
    """Deletes old workflows. A pass takes seconds, and one that has lost its workflow is started again."""
    cutoff = time.strftime("%Y-%m-%dT%H:%M:%S+00:00", time.gmtime(time.time() - older_than))
    while old := DBOS.list_workflows(end_time=cutoff, limit=200, load_input=False, load_output=False):
        DBOS.delete_workflows([workflow.workflow_id for workflow in old])
