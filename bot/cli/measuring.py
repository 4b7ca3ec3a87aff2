"""What `confirm`, `bisect`, `recheck` and `demo` share: plan, ask, measure and print."""

import re
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import typer
from rich.console import Console
from rich.text import Text

from bot.cli.labelling import Labeller
from bot.cli.measure_options import Request
from bot.cli.sources import read_one, read_text
from bot.config import Config, load_config
from bot.errors import InputError, TriageError
from bot.index import SimpleIndex
from bot.issue import Issue
from bot.measure import Isolation, run_plan
from bot.measure.devices import find_devices
from bot.measure.machine import equipment
from bot.measure.runner import use_sandbox
from bot.parse import parse
from bot.plan import Index, Overrides, Plan, Question, make_plan
from bot.record import Hints, Record
from bot.report import inert
from bot.result import Result

Derive = Callable[[Plan, Config, Index], Plan]
_AGAINST_NO_VERSION = re.compile(r"\b(?:than|vs|versus|compared)\b(?!.{0,60}\d\.\d)", re.IGNORECASE)


def measure(request: Request, derive: Derive | None = None) -> None:
    """`derive` turns the plan into that of a bisection or a recheck."""
    overrides = _overrides(request)
    if request.output and (request.output.is_dir() or not request.output.absolute().parent.is_dir()):
        raise InputError(f"--output cannot write {request.output}; name a file in a folder that exists")
    issue = read_one(request.source)
    labeller = Labeller(None if request.rules is None else load_config(request.rules), use_model=not request.no_llm)
    config, assessment = labeller.assess(issue, request.source)
    if request.rules is None:
        # A repository's mounts name folders of its runners. They must not open folders of this machine.
        config = config.model_copy(update={"measure": config.measure.model_copy(update={"mounts": ()})})
    plan = local_plan(to_measure(issue, assessment.record, overrides), config, overrides, derive)
    isolation: Isolation = "off" if request.no_sandbox else "required"
    show_plan(plan)
    use_sandbox(isolation)
    if not request.yes:
        _ask(request)
    result = run_with_progress(plan, isolation).model_copy(update={"repeat": _command()})
    finish(result, as_json=request.as_json, output=request.output)


def to_measure(issue: Issue, record: Record, overrides: Overrides) -> Record:
    """Whoever asks for a measurement takes the report for a regression, so two versions need no telling words."""
    if record.kind not in ("other", "gap"):
        return record
    reread = parse(issue, Hints(kind="regression"))
    if overrides.good or overrides.good_interpreter:
        return reread
    has_rival = record.kind == "gap" and bool(record.worst or _AGAINST_NO_VERSION.search(record.title))
    timed = reread.worst is not None and reread.worst.across == "version"
    return reread if reread.change.good and reread.change.bad and (timed or not has_rival) else record


def local_plan(record: Record, config: Config, overrides: Overrides, derive: Derive | None = None) -> Plan:
    with SimpleIndex() as index:
        plan = make_plan(record, config, index, overrides, machine=equipment(find_devices()))
        if isinstance(plan, Question):
            raise InputError(plan.text)
        return derive(plan, config, index) if derive else plan


def show_plan(plan: Plan) -> None:
    from bot.report.plan import terminal

    Console(stderr=True, highlight=False).print(terminal(plan))


def run_with_progress(plan: Plan, isolation: Isolation, *, from_source: bool = False) -> Result:
    with _progress() as progress:
        return run_plan(plan, progress=progress, isolation=isolation, from_source=from_source)


def finish(result: Result, *, as_json: bool, output: Path | None = None) -> None:
    """Prints the result, and for a failure also its one line, with exit status 1."""
    from bot.cli.render import print_comment
    from bot.report.verdict import cause_of_failure, failed_case

    if as_json:
        print(result.to_json())
    else:
        print_comment(result)
    if output:
        try:
            output.write_text(result.to_json() + "\n")
        except OSError as error:
            raise TriageError(f"cannot write {output}: {error.strerror}; choose another --output") from None
    if result.verdict == "failed":
        log = ((failed_case(result) or result).log or "").strip()
        last_words = f" (its last line: {log.splitlines()[-1][:200]})" if log else ""
        raise TriageError(cause_of_failure(result) + last_words)


def _overrides(request: Request) -> Overrides:
    if malformed := [pair for pair in request.env or () if "=" not in pair]:
        raise InputError(f"--env {malformed[0]} has no value; write it as NAME=VALUE")
    try:
        arguments = None if request.args is None else tuple(shlex.split(request.args))
    except ValueError:
        raise InputError("--args has a quote that is not closed; quote it as in a shell") from None
    return Overrides(
        package=request.package,
        good=request.good,
        bad=request.bad,
        requirements=tuple(request.requirements or ()),
        python=request.python,
        script=None if request.script is None else read_text(request.script),
        arguments=arguments,
        variables=dict(pair.split("=", 1) for pair in request.env or ()),
        rows=tuple(request.row or ()),
        good_interpreter=request.good_python,
        bad_interpreter=request.bad_python,
    )


def _ask(request: Request) -> None:
    if request.source == "-" or not sys.stdin or not sys.stdin.isatty():
        raise InputError("there is no terminal to ask on, so nothing was run; read the plan above, then add --yes")
    where = "WITHOUT a sandbox, with your rights" if request.no_sandbox else "in the sandbox"
    print(f"Run this script {where}? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        print("Nothing was run.", file=sys.stderr)
        raise typer.Exit(1)


@contextmanager
def _progress() -> Iterator[Callable[[str], None]]:
    """A spinner on a terminal, and a line for each step elsewhere."""
    console = Console(stderr=True, highlight=False)
    with ExitStack() as stack:
        if console.is_terminal:
            status = stack.enter_context(console.status("Starting", refresh_per_second=4))
            yield lambda line: status.update(Text(inert.terminal(line)))
        else:
            yield lambda line: print(inert.terminal(line), file=sys.stderr, flush=True)


def _command() -> str:
    """As it was typed, less what would let its reader skip the question or the sandbox."""
    words = [word for word in sys.argv[1:] if word not in ("--yes", "-y", "--no-sandbox", "--json")]
    return shlex.join(["triage", *words])
