"""What is compared of a report. Forms and environment dumps have no part in it."""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Literal

from pydantic import Field

from bot.catalogue import rules
from bot.duplicates.terms import pattern, terms_in
from bot.duplicates.wording import weighed_terms
from bot.issue import Issue
from bot.parse import parse
from bot.parse.report import document_of
from bot.record import Hints, Record, Value
from bot.suite_models import model_named
from bot.versions import version_key

Complaint = Literal["speed", "memory", "compile_time", "hang", "warning"]
_CALL = re.compile(r"(?<!\w)([A-Za-z_]\w{1,60})\(")
_NAMED_VERSION = re.compile(r"\b(?:py)?([a-z]{2,12})(?:[ -]|==)?v?(\d{1,2}\.\d{1,2}(?:\.\d{1,2})?)(?![\dx%])")
_TORCH_BUILD = re.compile(r"(?<![\d.])\d\.\d{1,2}\.\d(?=\+(?:cu\d|cpu|xpu|rocm))")
_DAY = re.compile(r"(?<!\d)(20\d\d)-?(\d\d)-?(\d\d)(?!\d)")
_AUTOCAST = {"amp_bf16": "bfloat16", "amp_fp16": "float16"}
_SCRIPT_READ = 20_000
_MOST = 80


class Signature(Value):
    """Words and names are in the form that `term` gives. The App stores it, so a new field needs a default."""

    complaint: Complaint
    names_cost: bool = True
    """The title or a figure says what is lost, so `complaint` is no mere default."""
    is_report: bool = True
    package: str | None = None
    good: str | None = None
    bad: str | None = None
    seen_in: dict[str, str] = Field(default_factory=dict)
    """The reporter's version of each framework, even where no change is blamed."""
    nightly: date | None = None
    slowdown: float | None = None
    maker: str | None = None
    blames_maker: bool = True
    """False where the maker may be only what the reporter happens to have."""
    families: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    suspects: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    causes: tuple[str, ...] = ()
    title: tuple[str, ...] = ()
    """All its words, in order."""
    terms: dict[str, tuple[str, float]] = Field(default_factory=dict)
    """Each with its spelling and its weight, the heaviest first."""
    headline: tuple[str, ...] = ()
    """The terms of the title."""
    calls: tuple[str, ...] = ()
    script: tuple[int, ...] = ()
    """Hashes of its lines."""


def _complaint(record: Record) -> Complaint:
    if record.kind in ("hang", "warning"):
        return record.kind
    traits = {fact.value for fact in record.traits}
    if pattern("memory_title").search(record.title):
        return "memory"
    if figure := record.worst or record.claim:
        return figure.aspect
    return "memory" if "memory" in traits else "compile_time" if "compile_time" in traits else "speed"


def _rows(record: Record) -> list[str]:
    """The benchmark models that lost, or all where a table does not tell. A size or a metric names no workload."""
    rows = [row for table in record.tables for row in table.rows if row.suite or model_named(row.name)]
    lost = [row for row in rows if row.slowdown and row.slowdown > 1.03] or rows
    models = [
        fact.value for fact in record.models if fact.evidence.start == 1 and not pattern("workloads").match(fact.value)
    ]
    return [name[:100] for name in (*(row.name for row in lost), *models)]


def _seen_in(record: Record, own_words: str) -> dict[str, str]:
    """The latest version that the report gives, but for a good one: a dump may have been taken there."""
    found = [it for one in record.environments if one.side != "good" for it in (one.packages | one.fields).items()]
    change = record.change
    found += [(change.subject, change.bad.value)] if change.subject and change.bad else []
    stated = {name for name, _ in found}
    named = (("tensorflow" if name == "tf" else name, it) for name, it in _NAMED_VERSION.findall(own_words))
    in_prose = (*named, *(("torch", it) for it in _TORCH_BUILD.findall(own_words)))
    found += [it for it in in_prose if it[0] not in stated]
    seen: dict[str, tuple[int, ...]] = {}
    for name, value in found:
        key = (
            version_key(value.lower().removeprefix(name).strip()) if name in rules("duplicates")["frameworks"] else None
        )
        good = version_key(change.good.value) if change.good and change.subject == name else None
        if key and key.form == "release" and len(key.numbers) > 1 and not (good and good.holds(key)):
            seen[name] = max(key.numbers, seen.get(name, ()))
    return {name: ".".join(map(str, seen[name])) for name in rules("duplicates")["frameworks"] if name in seen}


def _nightly(record: Record) -> date | None:
    bad = record.change.bad
    if found := _DAY.search(f"{bad.build or bad.value if bad else ''} {record.title[:300]}"):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    return None


def _maker(record: Record, own_words: str) -> tuple[str | None, bool]:
    """With whether the reporter blames it. A busy CPU beside a GPU is a symptom, and not where the work runs."""
    maker = record.facts.vendor
    if maker == "cpu" and not pattern("on_cpu").search(own_words):
        return next((device.vendor for device in record.devices), None), False
    named = any(device.blamed and device.role == "affected" for device in record.devices)
    return maker, maker != "nvidia" or named or bool(pattern("on_nvidia").search(own_words + _script(record)))


def _script(record: Record) -> str:
    scripts = [one.code for one in record.reproducers if one.language == "python"]
    return "\n".join(scripts or [one.text for one in record.snippets if one.form == "python"])[:_SCRIPT_READ]


def speaks_of_a_cost(title: str, text: str) -> bool:
    """Whether an issue may be about performance, at a glance."""
    if pattern("failure_title").search(title):
        return bool(pattern("cost_title").search(title))
    return bool(pattern("cost").search(text))


def _first(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))[:_MOST]


def signature_of(issue: Issue, record: Record, causes: Iterable[str] = ()) -> Signature | None:
    """`causes` name the code that our measurement blames.

    An issue that was not read as a performance report can still be the same problem, if it speaks of a cost at all.
    """
    document, is_report = document_of(issue), record.kind != "other"
    if not is_report:
        if not speaks_of_a_cost(record.title[:300], document.own_words):
            return None
        record = parse(issue, Hints(kind="gap"))
    script, facts, terms = _script(record), record.facts, weighed_terms(document, record)
    lines = {"".join(line.partition("#")[0].split()) for line in script.splitlines() if "import " not in line}
    maker, blames_maker = _maker(record, document.own_words)
    return Signature(
        complaint=_complaint(record),
        names_cost=is_report and bool(record.worst or record.claim or pattern("memory_title").search(record.title)),
        is_report=is_report,
        package=record.change.subject,
        good=facts.good,
        bad=facts.bad,
        seen_in=_seen_in(record, document.own_words),
        nightly=_nightly(record),
        slowdown=facts.slowdown,
        maker=maker,
        blames_maker=blames_maker,
        families=_first(device.family or device.name for device in record.devices if device.role == "affected"),
        modules=tuple(facts.modules[:2]),
        dtypes=_first(_AUTOCAST.get(dtype, dtype) for dtype in facts.dtypes),
        rows=_first(_rows(record)),
        suspects=_first(fact.value for fact in record.suspects),
        warnings=_first(" ".join(re.findall(r"[a-z_]\w+", fact.value.lower())[:40]) for fact in record.warnings),
        causes=_first(causes),
        title=tuple(re.findall(r"\w+(?:\.\d+)*", record.title[:300].lower())),
        terms=terms,
        headline=_first(it.key for it in terms_in(record.title[:300]) if it.key in terms),
        calls=tuple(sorted(_first(_CALL.findall(script)))),
        script=tuple(sorted(zlib.crc32(line.encode(errors="replace")) for line in lines if line))[:_MOST],
    )
