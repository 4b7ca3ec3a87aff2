"""`triage digest`."""

import sys
from datetime import UTC, datetime
from typing import Annotated, Any

import typer

from bot.errors import InputError


def _filter(name: str, text: str) -> Any:
    return typer.Option(metavar=name, help=f"{text} May be repeated.", rich_help_panel="Which issues")


def digest(
    source: Annotated[
        str, typer.Argument(metavar="OWNER/REPO|FILE", help="A repository, or an export as .jsonl or .json.")
    ],
    device: Annotated[list[str] | None, _filter("NAME", "A model, family or maker: H100, PVC, amd.")] = None,
    module: Annotated[list[str] | None, _filter("NAME", "A module, such as sdpa.")] = None,
    version: Annotated[list[str] | None, _filter("VERSION", "A release or date that brought the loss.")] = None,
    label: Annotated[list[str] | None, _filter("NAME", "A label that the issue carries.")] = None,
    closed: Annotated[
        bool, typer.Option("--closed", help="List every closed report, fixed or not.", rich_help_panel="Which issues")
    ] = False,
    since: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], help="Read closed issues that changed since this day, not for 90 days."),
    ] = None,
    release: Annotated[str | None, typer.Option(metavar="VERSION", help="The coming release, such as 2.10.")] = None,
    limit: Annotated[int, typer.Option(min=0, help="Rows in each section; 0 for all. JSON always has all.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    rules: Annotated[
        str | None, typer.Option(metavar="PRESET|FILE", help="A preset or a config file, in place of the repository's.")
    ] = None,
    no_llm: Annotated[bool, typer.Option("--no-llm", help="Do not ask the model about duplicates.")] = False,
    apply: Annotated[bool, typer.Option("--apply", help="Also write it to the repository's pinned issue.")] = False,
) -> None:
    """Show what is confirmed, what affects the release, what waits for approval or an answer, and what is fixed."""
    chosen = {"device": device or [], "module": module or [], "version": version or [], "label": label or []}
    if as_json and markdown:
        raise InputError("--json and --markdown both take standard output; choose one")
    if apply and (closed or any(chosen.values())):
        raise InputError("the pinned issue holds the whole digest; leave out the filters, or --apply")

    from bot.cli.digest_sources import find_similar, open_source, writable
    from bot.cli.printing import print_error, print_view, writing_output
    from bot.config import load_config
    from bot.digest import views
    from bot.digest.entry import Entry
    from bot.digest.sections import make_digest

    make_digest([], release=release)  # A wrong release is refused before the first request.
    opened = open_source(source, None if rules is None else load_config(rules))
    target = writable(opened) if apply else None
    entries, errors = [], []
    for item in opened.entries(since.replace(tzinfo=UTC) if since else None):
        if isinstance(item, Entry):
            entries.append(item)
        else:
            errors.append(item)
            print_error(item, as_json=False)
    status = max((error.exit_status for error in errors), default=0)
    if errors and not entries:
        raise typer.Exit(status)
    entries = find_similar(entries, opened.config, chosen, closed=closed, use_model=not no_llm)
    made = make_digest(entries, chosen, release=release or opened.config.github.digest.release, closed=closed)
    with writing_output():
        if as_json:
            print(views.as_json(made, list(map(str, errors))))
        elif markdown:
            sys.stdout.buffer.write(views.markdown(made, limit or None).encode())
        else:
            print_view(views.terminal(made, limit or None))
    if target:
        print(target.pin(made), file=sys.stderr)
    raise typer.Exit(status)
