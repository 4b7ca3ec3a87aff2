"""What can be seen in a report, under the names that `rules/kinds.yml` gives weights to."""

from collections.abc import Iterator
from itertools import islice, pairwise

from bot.parse.facts.candidates import Place
from bot.parse.facts.collect import Findings
from bot.parse.facts.kind.history import first_loss, for_a_gap, for_a_regression, printed, versions_named
from bot.parse.facts.kind.topic import Circumstances, ReportWords
from bot.parse.figures.comparisons import LOSS, NOTABLE, FigurePair
from bot.parse.figures.figure import FoundIn, ReportedFigure
from bot.parse.lexicon import any_word
from bot.parse.patterns import pattern
from bot.parse.tokens.phrases import Passage
from bot.parse.tokens.quantities import measure_of_label
from bot.parse.zones.document import Document, RawTable

_A_TIMING = pattern(r"\d ?(?:[mu]?s|secs?|seconds|min(?:utes)?|[a-z]{1,9}/s(?:ec)?|[tg]flops|[fqrt]ps|hz)\b")
_READS_A_CLOCK = pattern(r"perf_counter|time\.time\(|timeit|%%?time|do_bench|benchmark\.timer|elapsed_time")
_A_RELEASE = pattern(r"\d\.\d")
_FELL = any_word("fell")
# A report says early what it is about.
_OPENING_WORDS = 140
# Enough of a table, or of output, to tell what it shows.
_TOP_ROWS, _TOP_OF_OUTPUT = 3, 3000
# Any two progress bars differ by up to this factor.
_BARS_DIFFER = 1.5
_LIKELY, _CERTAIN = 0.6, 0.93
_SCORES = (1, 3, 6, 9, 12, 16, 20)


def words_of(document: Document) -> ReportWords:
    tabled = "\n".join(map(_top_of, document.grids))
    output = "\n".join([line for line, zone in zip(document.low, document.zones, strict=True) if zone == "output"])
    known = Circumstances(tabled, document.tasks, lambda: _reads_a_clock(document) or has_timings(document))
    return ReportWords(document.low[document.title], document.own_words, output, known)


def _top_of(grid: RawTable) -> str:
    return "\n".join(map(", ".join, (grid.header, *(cells for _, cells in grid.rows[:_TOP_ROWS]))))


def _reads_a_clock(document: Document) -> bool:
    return bool(_READS_A_CLOCK.search(document.text_of("python")))


def has_timings(document: Document) -> bool:
    return len(list(islice(_A_TIMING.finditer(document.text_of("prose", "output")), 2))) == 2


def word_signs(words: ReportWords) -> set[str]:
    """Those that are quick to find: words and pairs of words, their meanings, and the cues with their verdict."""
    head, body, topic = words.head, words.body, words.topic
    title = _phrases(head.words)
    signs = {*title, *_phrases(body.words[:_OPENING_WORDS]), *[f"title:{phrase}" for phrase in title]}
    signs.update([f"title@{meaning}" for meaning in head.spans])
    signs.update([f"@{meaning}" for meaning, spans in body.spans.items() if spans[0][0] < _OPENING_WORDS])
    for cues in words.book.cues.values():
        signs.update([f"title={cue.name}" for cue in head.holding(cues)])
    if _A_RELEASE.search(words.title):
        signs.update([f"title@{meaning}&release" for meaning in head.spans])
    signs.update([f"prose={cue.name}" for cue in body.holding(words.book.cues["slow"])])
    signs.update([f"cues>={least}" for least in _SCORES if topic.score >= least])
    signs.update((f"cues={topic.kind}", f"cues={topic.kind}&{'sure' if topic.sure else 'unsure'}"))
    verdicts = {"cues=title_objects": topic.title_objects, "cues=final": topic.final}
    return signs.union(filter(verdicts.get, verdicts))


def _phrases(words: list[str]) -> list[str]:
    words = [word or "#" for word in words if word != "\n"]
    return [*words, *map("+".join, pairwise(words))]


def pasted_signs(words: ReportWords) -> set[str]:
    """The meanings in tables and output: a column of accuracies, say, or an error."""
    pasted = {"table": words.known.tabled.lower(), "output": words.printed}
    return {
        f"{place}@{meaning}"
        for place, text in pasted.items()
        for meaning in Passage(text[:_TOP_OF_OUTPUT], words.book.lexicon).spans
    }


def clues_in(findings: Findings) -> dict[str, Place]:
    """The signs among the versions and figures, each with where it was first seen."""
    clues: dict[str, Place] = {}
    for clue, place in (*for_a_regression(findings), *for_a_gap(findings), *_measured(findings), *_shown(findings)):
        clues.setdefault(clue, place)
    return clues


def _is_timing(pair: FigurePair) -> bool:
    """Accuracy is tabled like speed, so only figures known to be times, rates or sizes speak for the topic."""
    comparison = pair.comparison
    named = measure_of_label(f"{comparison.label} {comparison.bad_name}".lower())
    if pair.source == FoundIn.ASIDE and comparison.slowdown < _BARS_DIFFER:
        return False
    return bool(comparison.unit or comparison.mode or named or pair.directed)


def _measured(findings: Findings) -> Iterator[tuple[str, Place]]:
    timed = list(filter(_is_timing, findings.by_version))
    claims = [found.claim for found in findings.claims if not found.loose]
    places = {
        "time_lost_between_versions": first_loss(timed, NOTABLE),
        "printed_time_lost": first_loss(printed([pair for pair in timed if not pair.labels_differ]), NOTABLE),
        "time_lost_between_settings": first_loss(list(filter(_is_timing, findings.by_setting)), NOTABLE),
        "size_claimed": claims[0].evidence if claims else None,
        "memory_claimed": next((claim.evidence for claim in claims if claim.aspect == "memory"), None),
        "warning_printed": findings.warnings[0].evidence if findings.warnings else None,
    }
    yield from ((clue, place) for clue, place in places.items() if place)


def _is_an_amount_in_a_sentence(figure: ReportedFigure) -> bool:
    return figure.source == FoundIn.SENTENCE and figure.measure.unit in ("s", "B")


def _shown(findings: Findings) -> Iterator[tuple[str, Place]]:
    document, versions = findings.document, findings.versions
    spoken = versions_named(findings)
    ratios = [pair.comparison.slowdown for pair in findings.by_version]
    good_chance = findings.change.candidates.chance(lambda pair: pair[0] is not None)
    holds = {
        "title_says_it_fell": _FELL.search(document.low[document.title]),
        "version_in_title": any(use.where == "title" for use in spoken),
        "no_version_named": not spoken,
        "several_versions_named": len({use.mention.value for use in spoken}) > 1,
        "a_version_is_good": any(use.side == "good" for use in spoken),
        "a_version_is_bad": any(use.side == "bad" for use in spoken),
        "a_pair_of_versions": versions.good and versions.bad,
        "a_good_version_is_likely": good_chance > _LIKELY,
        "a_good_version_is_certain": good_chance > _CERTAIN,
        "the_newer_version_is_good": findings.change.goes_backwards,
        "figures_of_both_sides": {"good", "bad"} <= {figure.side for figure in findings.figures},
        "nothing_lost_between_versions": ratios and max(ratios) <= LOSS,
        "only_gained_between_versions": ratios and max(ratios) < 1 / NOTABLE,
        "gained_between_versions": ratios and min(ratios) < 1 / NOTABLE,
        "figures_are_no_times": ratios and not any(map(_is_timing, findings.by_version)),
        "only_amounts_in_sentences": findings.figures and all(map(_is_an_amount_in_a_sentence, findings.figures)),
        "several_figures": len(findings.figures) > 1,
        "several_timings": has_timings(document),
        "a_table_of_results": findings.tabled.tables,
        "script_reads_a_clock": _reads_a_clock(document),
        "a_traceback": "traceback (most" in document.text_of("output"),
    }
    return ((clue, None) for clue in filter(holds.get, holds))
