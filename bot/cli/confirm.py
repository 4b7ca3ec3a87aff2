"""`triage confirm`."""

import typer

from bot.cli.measure_options import Request, with_request


def register(app: typer.Typer) -> None:
    app.command()(with_request(confirm))


def confirm(request: Request) -> None:
    """Run a report's script under the good and the bad version, and print the before and after."""
    from bot.cli.measuring import measure

    measure(request)
