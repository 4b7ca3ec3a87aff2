"""The one stateful fake of GitHub, served over real HTTP on loopback.

    with FakeGitHub() as fake:
        repo = fake.add_repository("acme/ml", labels=["performance"], writers=["maintainer"], config="preset: default")
        issue = repo.open_issue("Slower in 2.5", "...", by="reporter")
        client = fake.client()                   # or give a process `fake.url` and `TOKEN`, which is the Actions bot's
        issue.comment("/triage run ...", by="maintainer")
        repo.runs[0].start().finish({"result.json": "..."})

- What people do is a method of `Repository`, `Issue` or `Run` (`world.py`). `fake.advance(minutes=5)` moves the clock.
- `fake.tokens[token] = login` adds an account; a login that ends in `[bot]` is an App's.
- `fake.log` has every exchange and `fake.writes` those that were no GET.
- `fake.faults` breaks requests (`faults.py`). `fake.run_lag` hides new runs from lists for some seconds, and
  `fake.page_size` shortens pages. `fake.on_dispatch` is called with each new `Run`, under `fake.lock`.
- `fake.route(method, "/app/installations/{id}", handler, public=False)` adds or replaces a route. The handler takes a
  `Call` and returns JSON or a `Response`, or raises `Refusal`. `fake.before` may answer any call in its place.
- A runner in another process uploads with `PUT /_runner/runs/RUN_ID/artifacts/NAME/FILE`, which needs no token and ends
  the job `measure`.
"""

from tests.support.fake_github.faults import Fault
from tests.support.fake_github.server import BOT, TOKEN, FakeGitHub
from tests.support.fake_github.wire import Call, Refusal, Response

__all__ = ["BOT", "TOKEN", "Call", "FakeGitHub", "Fault", "Refusal", "Response"]
