"""Walks a document for the figures outside its tables: in output, in short labelled lines and in sentences."""

from bot.parse.figures import sentences, series
from bot.parse.figures.captions import Captions
from bot.parse.figures.figure import ReportedFigure, Tagger, Tags
from bot.parse.figures.measurements import HAS_FIGURE, find_measurements
from bot.parse.patterns import pattern
from bot.parse.zones.code import is_statement
from bot.parse.zones.document import Document

_PUNCTUATION = pattern(r"[^a-z0-9=]++")


def read_logs(document: Document, tagger: Tagger) -> tuple[list[ReportedFigure], dict[int, Tags]]:
    """The figures, and the tags that stand over each table, by its first line."""
    captions, ends = Captions(document, tagger), {grid.start: grid.end for grid in document.grids}
    figures: list[ReportedFigure] = []
    over_tables: dict[int, Tags] = {}
    blocks: dict[object, list[series.LineFigure]] = {}
    for index, zone in enumerate(document.zones):
        if index in ends:
            over_tables[index] = captions.use_for_table(ends[index])
            continue
        line = _results_in_code(document.low[index]) if zone == "python" else document.low[index]
        if zone in ("skip", "dump", "table") or line is None:
            continue
        quantities = [] if zone in ("shell", "field") else find_measurements(document, tagger, index, line)
        if zone != "output":
            quantities = [found for found in quantities if not sentences.is_a_difference(line, found)]
        if not quantities:
            if zone != "title":
                captions.add(index)
        elif sentences.is_sentence(line, quantities, spoken=zone not in ("output", "python")):
            figures += sentences.read_sentences(line, index, quantities, tagger, captions.use())
            if line.rstrip().endswith(":"):
                captions.add(index)
        else:
            readings = series.read_line(line, index, quantities, tagger, captions.use())
            blocks.setdefault((captions.changes, len(over_tables)), []).extend(readings)
            if zone == "prose" and readings[0].tags.versions and all(q.measure.unit == "B" for q in quantities):
                captions.add(index)  # "torch 2.4 (peak 3 GB)" heads the timings under it.
    return figures + [figure for block in blocks.values() for figure in series.gather(block, document)], over_tables


def _results_in_code(line: str) -> str | None:
    """People paste results as comments, and notebook sessions with the output between the cells.

    Gives the text to look for figures in, an empty one for what can only be a caption, and None for plain code.
    """
    statement, mark, comment = line.partition("#")
    if mark and HAS_FIGURE.search(comment):
        return f"{_PUNCTUATION.sub(' ', statement).strip()[:60]}: {comment}".lstrip(": #")
    if "%time" in line or (mark and not statement.strip()):
        return ""
    return line if line[:1].isalnum() and HAS_FIGURE.search(line) and not is_statement(line) else None
