"""`triage bisect`."""

from functools import partial
from typing import Annotated

import typer

from bot.cli.measure_options import Request, with_request


def register(app: typer.Typer) -> None:
    app.command()(with_request(bisect))


def bisect(
    request: Request, pre: Annotated[bool, typer.Option("--pre", help="Try release candidates too.")] = False
) -> None:
    """Find the first slow release or nightly between the good and the bad version."""
    from bot.cli.measuring import measure
    from bot.plan import bisect_plan

    measure(request, partial(bisect_plan, prereleases=pre))
