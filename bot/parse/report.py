"""Puts the parsers' findings together into a record."""

import math
from dataclasses import replace

from bot.errors import InputError
from bot.issue import MAX_BYTES, Issue
from bot.parse.facts.change.pair import VersionPair
from bot.parse.facts.collect import Findings
from bot.parse.facts.devices import read_devices
from bot.parse.facts.environments import differences, read_environments
from bot.parse.facts.kind.choice import KindDecision, KindReader
from bot.parse.facts.replies import corrections
from bot.parse.facts.slowdown.choice import StatedLoss, read_loss
from bot.parse.facts.snippets import read_snippets
from bot.parse.facts.terms import TermReader, read_models
from bot.parse.figures.comparisons import NOTABLE
from bot.parse.lexicon import ExtraWords
from bot.parse.tokens.quantities import aspect_of
from bot.parse.zones.code import read_reproducers
from bot.parse.zones.document import OWN_WORDS, Document, clean_lines
from bot.parse.zones.split import split_report
from bot.record import Candidate, Comparison, Doubt, Environment, Hints, Record, Snippet

NO_HINTS = Hints()
_BLANK = Record(title="", kind="other")


def document_of(issue: Issue, words: ExtraWords | None = None) -> Document:
    text = issue.text
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise InputError("the report is over the limit of 1 MB; shorten its logs or attach them as files")
    return split_report(text, words)


def prose_of(issue: Issue) -> str:
    """The title and the reporter's own words, without dumps, code, tables or the form's boilerplate."""
    document = document_of(issue)
    return "\n".join(document.lines[index].strip() for index, _ in document.each(*OWN_WORDS))


def parse(issue: Issue, hints: Hints | None = None, words: ExtraWords | None = None) -> Record:
    """The record of a report. Raises `InputError` for one over 1 MB, and nothing else whatever the text.

    `hints` beat the reporter's replies, and those beat the report. `words` are a repository's own, from its config.
    A report that is clearly not about performance is read no further than its environments and reproducers.
    """
    document, hints = document_of(issue, words), hints or NO_HINTS
    if issue.replies:
        alone = replace(issue, replies=())
        hints = hints.over(corrections(parse(alone, hints, words), _numbered_replies(issue)))
    environments, kinds = read_environments(document), KindReader(document)
    if hints.kind == "other" or (not hints.kind and kinds.is_clearly_other()):
        return _other(document, environments, [] if hints.kind else kinds.stray_words())
    findings = Findings(document, environments, hints)
    return _record(findings, kinds.decide(findings, hints), hints, read_snippets(issue, document))


def _other(document: Document, environments: list[Environment], candidates: list[Candidate]) -> Record:
    read = {"environments": environments, "reproducers": read_reproducers(document), "candidates": candidates}
    return _BLANK.model_copy(update={"title": document.lines[document.title].strip(), **read})


def _numbered_replies(issue: Issue) -> list[tuple[int, str]]:
    """Each with the number of lines of `Issue.text` before it."""
    numbered, before = [], len(clean_lines(replace(issue, replies=()).text)) + 1
    for reply in issue.replies:
        numbered.append((before, reply))
        before += reply.count("\n") + 2
    return numbered


def _with_sides(findings: Findings, versions: VersionPair) -> list[Environment]:
    sides = [
        versions.side_of(tuple(mention for mention in mentions if mention.subject == versions.subject))
        for mentions in findings.dumped
    ]
    sided = zip(findings.environments, sides, strict=True)
    return [found.model_copy(update={"side": side}) if side else found for found, side in sided]


def _doubts_of_sides(findings: Findings, decision: KindDecision, loss: StatedLoss) -> list[Doubt]:
    if not decision.changed:
        return []
    # Releases and dates have an order. Commits have only what is said of them.
    commits = [use for use in findings.uses if use.mention.form == "commit"]
    unsided = len({found.mention.value[:7] for found in commits}) > 1 and not any(found.side for found in commits)
    if unsided and not findings.change.stated.good:
        return [Doubt(about="sides", note="It is unclear which of the commits is the good one.")]
    ratios = [pair.comparison.slowdown for pair in findings.logged]
    if decision.kind == "regression" and ratios and max(ratios) < 1 / NOTABLE and not loss.worst:
        return [Doubt(about="sides", note="By the report's own figures, the newer version is the faster one.")]
    return findings.change.doubts()


def _each_once(comparisons: list[Comparison], worst: Comparison | None) -> list[Comparison]:
    """A line that gives both a time and a rate has one loss."""
    kept: dict[object, Comparison] = {}
    for each in comparisons:
        key = (
            each.evidence.start,
            each.aspect,
            each.label if each.evidence.start == each.evidence.end else "",
            round(math.log(each.slowdown), 1),
        )
        kept[key] = each if each is worst else kept.get(key, each)
    return list(kept.values())


def _record(findings: Findings, decision: KindDecision, hints: Hints, snippets: list[Snippet]) -> Record:
    document, kind = findings.document, decision.kind
    hardware = read_devices(findings, kind == "gap", hints)
    by_device = findings.comparer.across_devices(hardware.affected)
    pairs = findings.pairs_for(kind, by_device)
    loss = read_loss(findings, pairs, kind, hints)
    worst, claim = loss.worst, loss.claim
    # Logs print memory beside the time. It is a loss of its own only where the report is about it.
    of_memory = worst is None or aspect_of(document.low[document.title]) == "memory"
    growth = [p.comparison for p in pairs if of_memory and p.sure and p.comparison.aspect == "memory"]
    growth = [comparison for comparison in growth if comparison.slowdown > NOTABLE][:1]
    shown = [pair.comparison for pair in findings.logged + by_device]
    in_tables = (each for table in findings.tabled.tables for row in table.rows for each in row.comparisons)
    if worst and (
        worst.across == "setting" or (worst not in shown and (worst is hints.worst or worst not in in_tables))
    ):
        shown.append(worst)
    versions = findings.change.stated if decision.changed else VersionPair()
    environments = _with_sides(findings, versions)
    terms = TermReader(findings, kind, worst or next(iter(growth), None), hints)
    dtypes, modules = terms.dtypes(hardware.vendor), terms.modules(claim)
    of_tables = [] if hints.worst or hints.slowdown else findings.tabled.doubts
    doubts = of_tables + _doubts_of_sides(findings, decision, loss) + loss.doubts + hardware.doubts + terms.doubts
    candidates = list(decision.candidates)
    if kind != "other":
        candidates += (
            findings.change.listed(decision.changed) + loss.candidates + hardware.candidates + terms.candidates
        )
    return Record(
        title=document.lines[document.title].strip(),
        kind=kind,
        kind_evidence=decision.evidence or next((each.evidence for each in (worst, *findings.warnings) if each), None),
        vendor=hardware.vendor,
        devices=hardware.devices,
        dtypes=dtypes,
        modules=modules,
        systems=terms.systems(),
        traits=terms.traits(worst, claim, *growth),
        models=read_models(document) if kind != "other" else [],
        change=versions.to_change(document),
        suspects=findings.suspects,
        claim=claim,
        worst=worst,
        comparisons=_each_once(shown, worst),
        series=[figure.to_series(document) for figure in findings.figures if document.zones[figure.first] != "table"],
        tables=findings.tabled.tables,
        environments=environments,
        differences=differences(environments),
        warnings=findings.warnings,
        reproducers=read_reproducers(document),
        snippets=snippets,
        doubts=decision.doubts + (doubts if kind != "other" else []),
        candidates=candidates,
    )
