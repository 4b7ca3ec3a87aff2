"""The digest as JSON, as Markdown and for the terminal."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from bot.digest.entry import Entry
from bot.digest.model_ledger import LedgerLine, LedgerReport
from bot.digest.sections import Digest, DigestSection
from bot.report import inert
from bot.report.figures import times
from bot.report.summary import short

SCHEMA = 1
Link = Callable[[Entry | LedgerReport], str | None]
_ASPECTS = {"speed": "", "memory": " memory", "compile_time": " compile time"}
_REPORTS_SHOWN = 6


def as_json(digest: Digest, errors: Sequence[str] = ()) -> str:
    """ASCII only, so that no control character of a report reaches a terminal."""
    document = {
        "schema": SCHEMA,
        "issues": [entry.model_dump(mode="json", exclude={"signature", "judged"}) for entry in digest.issues],
        "sections": {section.name: [entry.number for entry in section.entries] for section in digest.sections},
        "ledger": [line.model_dump(mode="json") for line in digest.ledger],
        "errors": list(errors),
    }
    return json.dumps(document, separators=(",", ":"))


def summary(digest: Digest) -> str:
    count = len(digest.issues)
    if not count:
        return "No performance reports."
    states = Counter(entry.status for entry in digest.issues)
    listed = ", ".join(f"{number:,} {status}" for status, number in states.most_common())
    return f"{count:,} performance report{'s' if count > 1 else ''}: {listed}."


def size_of(entry: Entry) -> str:
    if entry.slowdown is None:
        return "hang" if entry.kind == "hang" else ""
    return f"{times(entry.slowdown)}{_ASPECTS[entry.aspect]}{'' if entry.measured else ' claimed'}"


def history_of(report: LedgerReport) -> str:
    """What a line of the ledger says about a report, beside its number."""
    ending = "fixed" if report.state == "fixed" else None if report.open else "closed"
    return ", ".join(map(str, filter(None, (report.opened, report.slowdown and times(report.slowdown), ending))))


def _columns(section: DigestSection, most: int | None) -> dict[str, list[str]]:
    """The columns after the issue's own, without those that are empty or only repeat the section's title."""
    cells: dict[str, Callable[[Entry], str | None]] = {
        "Size": size_of,
        "Priority": lambda entry: entry.priority,
        "Where": lambda entry: ", ".join([*entry.devices[:3], *entry.modules[:2]]),
        "State": lambda entry: entry.status + ("" if entry.open else ", closed"),
        section.detail[0]: section.detail[1],
    }
    columns = {name: [cell(entry) or "" for entry in section.entries[:most]] for name, cell in cells.items()}
    if section.name in ("approval", "questions") or set(columns["State"]) == {section.name}:
        del columns["State"]
    return {name: values for name, values in columns.items() if any(values)}


def _names(digest: Digest) -> Callable[[Entry | LedgerReport], str]:
    several = len({entry.repository for entry in digest.issues}) > 1
    return lambda it: f"{it.repository if several and it.repository else ''}#{it.number}"


def _left_out(total: int, most: int | None) -> str | None:
    return f"And {total - most:,} more." if most is not None and total > most else None


def markdown(digest: Digest, most: int | None, link: Link = lambda it: it.url) -> str:
    """At most `most` rows in each section."""
    name = _names(digest)

    def linked(it: Entry | LedgerReport) -> str:
        address = link(it)
        return f"[{name(it)}]({address})" if address else inert.code(name(it))

    def issue_cell(entry: Entry) -> str:
        others = ", ".join(inert.code(f"#{number}") for number in entry.similar)
        return f"{linked(entry)} {inert.text(entry.title, 100)}{f' (like {others})' if others else ''}"

    def reports_cell(line: LedgerLine) -> str:
        shown = [(linked(it), history_of(it)) for it in line.reports[-_REPORTS_SHOWN:]]
        return _earlier(line) + ", ".join(f"{name} ({said})" if said else name for name, said in shown)

    parts: list[str | None] = [summary(digest)]
    for section in (section for section in digest.sections if section.entries):
        columns = {"Issue": list(map(issue_cell, section.entries[:most]))}
        for heading, values in _columns(section, most).items():
            is_command = section.name == "approval" and heading == section.detail[0]
            columns[heading] = [(inert.code if is_command else inert.text)(value, 300) for value in values]
        parts.append(f"## {inert.text(section.title)} ({len(section.entries):,})")
        parts += [_markdown_table(columns), _left_out(len(section.entries), most)]
    if lines := digest.ledger[:most]:
        columns = {
            heading: [inert.text(it, 100) for it in values] for heading, values in _ledger_columns(lines).items()
        }
        parts.append(f"## Benchmark models ({len(digest.ledger):,})")
        parts.append(_markdown_table(columns | {"Reports": list(map(reports_cell, lines))}))
        parts.append(_left_out(len(digest.ledger), most))
    return "\n\n".join(filter(None, parts)) + "\n"


def _earlier(line: LedgerLine) -> str:
    return f"{len(line.reports) - _REPORTS_SHOWN} earlier, " if len(line.reports) > _REPORTS_SHOWN else ""


def _ledger_columns(lines: Sequence[LedgerLine]) -> dict[str, list[str]]:
    return {
        "Model": [line.model for line in lines],
        "Dtype": [line.dtype or "" for line in lines],
        "Device": [line.device or "" for line in lines],
    }


def _markdown_table(columns: dict[str, list[str]]) -> str:
    rows = [tuple(columns), ("---",) * len(columns), *zip(*columns.values(), strict=True)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def terminal(digest: Digest, most: int | None) -> RenderableType:
    return Group(Text(summary(digest)), *_terminal_parts(digest, most))


def _terminal_parts(digest: Digest, most: int | None) -> Iterator[RenderableType]:
    """What is long stands under its issue's title, where a narrow terminal does not cut it up."""
    name = _names(digest)
    for section in (section for section in digest.sections if section.entries):
        entries, columns = section.entries[:most], _columns(section, most)
        places, details = (columns.pop(heading, [""] * len(entries)) for heading in ("Where", section.detail[0]))
        titles = []
        for entry, place, detail in zip(entries, places, details, strict=True):
            similar = "like " + ", ".join(f"#{number}" for number in entry.similar) if entry.similar else ""
            detail = f"in {detail}" if detail and section.name == "fixed" else detail
            said = (short(entry.title, 100), "; ".join(filter(None, (place, similar))), detail)
            titles.append("\n".join(filter(None, said)))
        cells = {"Issue": list(map(name, entries)), "Report": titles}
        yield _terminal_table(section.title, len(section.entries), most, cells | columns)
    if lines := digest.ledger[:most]:
        reports = [
            _earlier(line) + "\n".join(f"{name(it)} {history_of(it)}" for it in line.reports[-_REPORTS_SHOWN:])
            for line in lines
        ]
        yield _terminal_table(
            "Benchmark models", len(digest.ledger), most, _ledger_columns(lines) | {"Reports": reports}
        )


def _terminal_table(title: str, total: int, most: int | None, columns: dict[str, list[str]]) -> Table:
    left_out = _left_out(total, most)
    table = Table(
        title=Text(f"\n{title} ({total:,})", "bold"),
        title_justify="left",
        caption=left_out and f"{left_out} --limit 0 shows all.",
        caption_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )
    for place, heading in enumerate(columns):
        width = 14 if heading in ("Size", "State") else None
        table.add_column(heading, overflow="fold", style="" if place else "cyan", no_wrap=not place, max_width=width)
    for row in zip(*columns.values(), strict=True):
        table.add_row(*(Text(inert.terminal(cell)) for cell in row))
    return table
