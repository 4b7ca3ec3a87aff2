"""`triage demo`."""

from typing import Annotated

import typer

REPORT = "reproducers/demo/markupsafe-striptags.md"


def register(app: typer.Typer) -> None:
    app.command()(demo)


def demo(as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False) -> None:
    """Read, label and measure a bundled report of a real regression. It needs the package index, and no token."""
    from rich.console import Console

    from bot.cli import measuring
    from bot.cli.sources import read_one
    from bot.config import Config
    from bot.llm import assess
    from bot.plan import Overrides
    from bot.report.triage_terminal import view
    from bot.resources import resource

    console = Console(stderr=True, highlight=False)
    issue, config = read_one(str(resource(REPORT))), Config()
    assessment = assess(issue, config, None)
    console.rule("1. The report, read and labelled")
    console.print(view(issue, assessment))
    console.rule("2. The plan")
    plan = measuring.local_plan(assessment.record, config, Overrides())
    measuring.show_plan(plan)
    console.rule("3. The measurement")
    # The report is our own, so it may run without the sandbox, and be built where this Python has no wheel of it.
    result = measuring.run_with_progress(plan, "preferred", from_source=True)
    measuring.finish(result.model_copy(update={"repeat": "triage demo"}), as_json=as_json)
