"""Reads what a reproducer printed, with the parsers that read reports."""

from bot.parse.blocks import split_output
from bot.parse.compare import is_spread, says_what
from bot.parse.devices import DeviceScanner
from bot.parse.figures import Figure, Source, Tagger
from bot.parse.logs import LogReader
from bot.parse.tables import read_tables
from bot.parse.versions import VersionScanner
from bot.record import Series


def _name(figure: Figure) -> str:
    named = figure.metric if figure.source == Source.SENTENCE else f"{figure.tags.setting} {figure.metric}".strip()
    if says_what(named):
        return named
    return "memory" if figure.measure.aspect == "memory" else "rate" if figure.measure.better == "higher" else "time"


def read_output(text: str) -> list[Series]:
    """The figures whose direction is known, the main one first. `metric` and `unit` name one from run to run."""
    document = split_output(text)
    tagger = Tagger(VersionScanner(), DeviceScanner(set()))
    logs = LogReader(document, tagger).read()
    figures = logs.figures + read_tables(document, tagger, logs.captions).figures
    figures = [figure for figure in figures if figure.measure.better]
    figures.sort(key=lambda figure: (figure.measure.aspect != "speed", figure.source, is_spread(figure), figure.first))
    found: dict[tuple[str, str], Series] = {}
    for figure in figures:
        if figure.source == Source.PROGRESS_BAR and figure.measure.unit == "s/it":
            figure = figure.inverted("it/s")
        figure.metric = _name(figure)
        found.setdefault((figure.metric, figure.measure.unit), figure.to_series(document))
    return list(found.values())
