"""A host that makes whole passes against the fake of GitHub, one at a time and without DBOS."""

from bot.service.auth import App
from bot.service.passes import Passes
from bot.service.schedule import Schedule
from tests.support import stories
from tests.support.fake_app import APP_ID
from tests.support.service_data import deliver, let_time_pass, settings, take

LEASE = 1000


class Host:
    def __init__(self, database, fake, key_file, name="a", **values):
        chosen = settings(GITHUB_API_URL=fake.url, lease_seconds=LEASE, **values)
        self.database = database
        self.schedule = Schedule(database, chosen, name)
        self.passes = Passes(database, chosen, self.schedule, App(str(APP_ID), key_file, fake.url), fake.now)

    def finish(self, held):
        outcome = self.passes.perform(held)
        self.schedule.settle(held.pass_id, held.holder, outcome)
        return outcome

    def work_on(self, issue):
        deliver(self.database, issue.number, repository=issue.repo.name)
        let_time_pass(self.database, 1)
        return self.finish(take(self.schedule))


def approve(host, issue):
    host.work_on(issue)
    issue.comment(stories.offered_command(issue), by="maintainer")
    return host.work_on(issue)
