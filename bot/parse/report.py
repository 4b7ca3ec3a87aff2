"""Puts the parsers' findings together into a record."""

import math
from dataclasses import replace

from bot.errors import InputError
from bot.issue import MAX_BYTES, Issue
from bot.parse import change, kind
from bot.parse.blocks import split_report
from bot.parse.claims import read_claim
from bot.parse.code import imported_names, read_reproducers
from bot.parse.compare import Comparer, Paired, harmonised
from bot.parse.devices import DeviceScanner, read_devices
from bot.parse.document import OWN_WORDS, Document
from bot.parse.environments import differences, read_environments
from bot.parse.figures import Source, Tagger
from bot.parse.logs import LogReader
from bot.parse.tables import read_tables
from bot.parse.terms import TermReader
from bot.parse.topic import read_topic
from bot.parse.versions import VersionScanner
from bot.parse.words import Text
from bot.record import Claim, Comparison, Doubt, Evidence, Hints, Kind, Record

# Below this a difference between two figures is not a loss.
LOSS = 1.02
# A pair of figures of unknown sides is believed over the reporter's claim only within this factor of it.
_NEAR_THE_CLAIM = 2.0


def _document(issue: Issue) -> Document:
    text = issue.text
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise InputError("the report is over the limit of 1 MB; shorten its logs or attach them as files")
    return split_report(text)


def _prose(document: Document) -> str:
    return "\n".join(line for _, line in document.each(*OWN_WORDS))


def prose_of(issue: Issue) -> str:
    """The title and the reporter's own words, without dumps, code, tables or the form's boilerplate."""
    document = _document(issue)
    return "\n".join(document.lines[index].strip() for index, _ in document.each(*OWN_WORDS))


def parse(issue: Issue, hints: Hints | None = None) -> Record:
    """The record of a report. Raises `InputError` for one over 1 MB, and nothing else whatever the text."""
    return _Reading(_document(issue), hints or Hints()).record()


def _worst(pairs: list[Paired], claim: Claim | None, compile_time: bool) -> Comparison | None:
    """The largest loss of time in the most trusted source that shows one."""
    losses = [paired for paired in pairs if paired.comparison.slowdown > LOSS and paired.comparison.aspect != "memory"]
    if claim and claim.aspect != "memory":
        reach = math.log(_NEAR_THE_CLAIM * (claim.high or claim.slowdown) / claim.slowdown)
        losses = [p for p in losses if p.sure or abs(math.log(p.comparison.slowdown / claim.slowdown)) <= reach]
    wanted = "compile_time" if compile_time else "speed"
    best = min(
        losses,
        key=lambda p: (not p.sure, p.comparison.aspect != wanted, p.source, -p.comparison.slowdown),
        default=None,
    )
    return best.comparison if best else None


class _Reading:
    """One report's findings. The constructor reads; `record` decides."""

    def __init__(self, document: Document, hints: Hints) -> None:
        self.document, self.hints = document, hints
        self.environments = read_environments(document)
        self.words = Text(document.text_of(*OWN_WORDS, "field"))
        pinned = {
            name for environment in self.environments if environment.source == "form" for name in environment.packages
        }
        scanner = VersionScanner(pinned | (imported_names(document) - {"time", "os", "sys", "random", "math"}))
        context = self.words.words | {
            word for e in self.environments for word in e.fields.get("os", "").lower().split()
        }
        self.tagger = Tagger(scanner, DeviceScanner(context))

        self.dumped = change.dumped_versions(self.environments, scanner)
        scanner.learn(
            mention for mentions in self.dumped for mention in mentions if mention.subject in change.MAIN_PACKAGES
        )
        self.sightings = change.spoken_versions(document, scanner)
        logs = LogReader(document, self.tagger).read()
        self.tabled = read_tables(document, self.tagger, logs.captions)
        self.figures = harmonised(logs.figures + self.tabled.figures)
        self.sightings += [change.Sighting(mention, "table", side) for mention, side in self.tabled.versions]
        self.sightings += [change.Sighting(mention, "dump") for mentions in self.dumped for mention in mentions]
        self.versions = change.read_versions(self.sightings, self.figures, hints)
        for figure in self.figures:
            by_version = self.versions.side_of(figure.tags.versions)
            figure.side = by_version or figure.tags.side
        self.comparer = Comparer(document, self.figures)
        self.claim = read_claim(document)
        self.warnings = kind.read_warnings(document)
        self.doubts = list(self.tabled.doubts)

    def _from_tables(self, *across: str) -> list[Paired]:
        rows = [row for table in self.tabled.tables for row in table.rows]
        return [Paired(c, Source.STEPS, True) for row in rows for c in row.comparisons if c.across in across]

    def _kind(self, by_version: list[Paired], by_setting: list[Paired]) -> tuple[Kind, Evidence | None]:
        def lost(pairs: list[Paired], printed: bool = False) -> bool:
            return any(p.comparison.slowdown > LOSS and not (printed and p.source == Source.SENTENCE) for p in pairs)

        document = self.document
        title = next((line for _, line in document.each("title")), "")
        rivals = self.comparer.slowest_device() is not None
        printed = "\n".join(line for _, line in document.each("output"))
        topic = read_topic(title, _prose(document), printed, measured=lost(by_version) or rivals)
        at = document.own_words.find(topic.cue.lower()) if topic.cue else -1
        evidence = document.evidence(document.own_words.count("\n", 0, at), near=topic.cue.lower()) if at >= 0 else None
        if self.hints.kind:
            return self.hints.kind, evidence
        if not topic.sure:
            self.doubts.append(Doubt(about="kind", note="The words leave open whether this is about performance."))
        if topic.kind != "slow":
            return topic.kind, evidence
        cue = kind.change_cue(document)
        timed = lost(by_version, printed=cue is None and not self.versions.firm)
        regression, sure = kind.is_regression(self.versions, cue, timed, rivals or lost(by_setting, printed=True))
        if topic.sure and not sure:
            self.doubts.append(Doubt(about="kind", note="It is unclear whether an earlier version was faster."))
        return "regression" if regression else "gap", evidence

    def record(self) -> Record:
        document, comparer = self.document, self.comparer
        logged, by_setting = comparer.across_versions(), comparer.across_settings()
        by_version = logged + self._from_tables("version")
        found_kind, kind_evidence = self._kind(by_version, by_setting)

        timed = {figure.tags.device: figure.first for figure in reversed(self.figures) if figure.tags.device}
        devices, vendor = read_devices(
            document,
            self.tagger.devices,
            self.words,
            self.environments,
            self.warnings,
            timed,
            comparer.slowest_device(),
            found_kind == "gap",
        )
        by_device = comparer.across_devices({device.name for device in devices if device.role == "affected"})
        unsided = by_setting + [replace(paired, sure=False) for paired in self._from_tables("setting")]
        pairs = {"regression": by_version + unsided, "gap": (by_device or by_version) + unsided}.get(found_kind, [])
        worst = _worst(pairs, self.claim, "compil" in document.low[0] and "time" in document.low[0])
        shown = [paired.comparison for paired in logged + by_device]
        shown += [
            paired.comparison
            for paired in by_setting
            if paired.comparison is worst or (found_kind == "gap" and not shown)
        ]

        versions = self.versions
        if found_kind != "regression" and not (
            found_kind in ("hang", "warning") and (versions.firm or kind.change_cue(document) is not None)
        ):
            versions = change.Versions()
        elif (
            found_kind == "regression"
            and not versions.firm
            and len(versions_seen := {s.mention.value for s in self.sightings if s.where != "dump"}) > 1
        ):
            self.doubts.append(
                Doubt(about="sides", note=f"Of {len(versions_seen)} versions, none is clearly the last good one.")
            )
        environments = [
            environment.model_copy(
                update={"side": versions.side_of(tuple(m for m in mentions if m.subject == versions.subject))}
            )
            for environment, mentions in zip(self.environments, self.dumped, strict=True)
        ]
        terms = TermReader(document, self.words, self.tabled.tables, worst)
        title = next((index for index, _ in document.each("title")), 0)
        return Record(
            title=document.lines[title].strip(),
            kind=found_kind,
            kind_evidence=kind_evidence or (worst.evidence if worst else None),
            vendor=vendor,
            devices=devices,
            dtypes=terms.dtypes(vendor.value if vendor else None, self.warnings),
            modules=terms.modules(),
            systems=terms.systems(),
            traits=terms.traits(),
            change=versions.to_change(document),
            suspects=change.read_suspects(document, self.sightings),
            claim=self.claim if found_kind in ("regression", "gap") else None,
            worst=worst,
            comparisons=shown,
            series=[figure.to_series(document) for figure in self.figures if document.zones[figure.first] != "table"],
            tables=self.tabled.tables,
            environments=environments,
            differences=differences(environments),
            warnings=self.warnings,
            reproducers=read_reproducers(document),
            doubts=self.doubts,
        )
