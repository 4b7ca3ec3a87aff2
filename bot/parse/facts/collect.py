"""Runs every parser over a document and lines up what they found. Nothing is decided here."""

from bot.parse.facts.change.choice import ChangeReader
from bot.parse.facts.change.subjects import MAIN_PACKAGES, packages_named
from bot.parse.facts.change.uses import (
    VersionUse,
    dumped_versions,
    installed_versions,
    possible_versions,
    read_suspects,
    spoken_versions,
)
from bot.parse.facts.warnings import read_warnings
from bot.parse.figures.claims import read_claims
from bot.parse.figures.comparisons import Comparer, FigurePair, without_repeats
from bot.parse.figures.figure import FoundIn, Tagger
from bot.parse.figures.logs import read_logs
from bot.parse.figures.tables import read_tables
from bot.parse.tokens.devices import DeviceScanner
from bot.parse.tokens.versions import VersionScanner
from bot.parse.tokens.vocabulary import Words
from bot.parse.zones.document import OWN_WORDS, Document
from bot.record import Environment, Hints, Kind


class Findings:
    def __init__(self, document: Document, environments: list[Environment], hints: Hints) -> None:
        self.document, self.environments = document, environments
        self.words = Words(document.text_of(*OWN_WORDS, "field"))
        scanner = VersionScanner(
            packages_named(document, environments), speaks_of_drivers="driver" in document.low[document.title]
        )
        systems = {word for found in environments for word in found.fields.get("os", "").lower().split()}
        self.tagger = Tagger(scanner, DeviceScanner(self.words.words | systems), document.reword)

        self.dumped = dumped_versions(environments, scanner)
        dumped = [mention for mentions in self.dumped for mention in mentions]
        scanner.learn(mention for mention in dumped if mention.subject in MAIN_PACKAGES)
        self.uses = spoken_versions(document, scanner)
        installed = installed_versions(document, scanner)
        scanner.learn(use.mention for use in installed)
        figures, captions = read_logs(document, self.tagger)
        self.tabled = read_tables(document, self.tagger, captions, hints.better)
        self.figures = without_repeats(figures + self.tabled.figures)
        self.uses += [VersionUse(mention, "table", side) for mention, side in self.tabled.versions]
        self.uses += [VersionUse(mention, "dump") for mention in dumped]
        taken = {(use.mention.line, use.mention.start) for use in self.uses}
        taken |= {(figure.first, figure.span[0]) for figure in self.figures if figure.span}
        possible = possible_versions(document, scanner, taken)
        self.change = ChangeReader(document, self.uses + installed + possible, self.figures, hints)
        self.versions = self.change.likeliest
        self.suspects = read_suspects(document, self.uses)
        for figure in self.figures:
            figure.side = self.versions.side_of(figure.tags.versions) or figure.tags.side
        if not any(figure.side == "good" for figure in self.figures):
            # The last good version was not timed, so those before it stand in.
            for figure in self.figures:
                figure.side = "good" if self.versions.is_before_good(figure.tags.versions) else figure.side

        self.comparer = Comparer(document, self.figures)
        self.logged = self.comparer.across_versions()
        self.by_version = self.logged + self._from_tables("version")
        self.by_setting = self.comparer.across_settings() + self._from_tables("setting")
        self.compares_devices = self.comparer.fastest_and_slowest() is not None
        self.claims = read_claims(document)
        self.warnings = read_warnings(document)

    def pairs_for(self, kind: Kind, by_device: list[FigurePair]) -> list[FigurePair]:
        """Those that may show the loss of a report of this kind."""
        if kind not in ("regression", "gap"):
            return []
        return (by_device if by_device and kind == "gap" else self.by_version) + self.by_setting

    def _from_tables(self, across: str) -> list[FigurePair]:
        stated = (found for table in self.tabled.tables for row in table.rows for found in row.comparisons)
        return [
            FigurePair(found, FoundIn.STEPS, sure=across == "version") for found in stated if found.across == across
        ]
