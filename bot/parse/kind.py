"""Whether a slow report is a regression or a gap, and the performance warnings that a program printed."""

from bot.parse.change import Versions
from bot.parse.document import Document
from bot.parse.patterns import pattern
from bot.record import Fact

_IT_CHANGED = pattern(
    r"\b(?:(?<!linear )(?<!logistic )regress(?:ion|ions|ed|es)?|(?:after|since|once|when) (?:\w++ ){0,3}?(?:upgrad|updat|mov|switch|bump|migrat)\w++"
    r"|used to (?:be|take|run|get|work|do|finish|give|fit)|(?:got|gotten|became|become|now) (?:\S++ ){0,2}?(?:slow|worse)\w*+"
    r"|(?:previous|older|earlier|last|prior) (?:version|release|nightly|build|driver|commit|week)s?|(?:latest|recent|new|today's) (?:nightly|nightlies|driver|release|update)"
    r"|downgrad\w++|roll(?:ed|ing)? back|bisect\w*+|(?:bad|good|guilty) commit|than (?:before|it used)|since (?:v?\d|version|commit|release|pr\b|#\d|last|yesterday))"
)
_DENIED = pattern(r"(?:\bnot|n't|\bno|\bwhether|\bif) (?:\w++ ){0,3}$")
_OF_PERFORMANCE = pattern(r"performance|slow|sub-?optimal|inefficien|overhead|fall(?:ing|s)? ?back|recompil")
_MOST_WARNINGS = 5


def change_cue(document: Document) -> int | None:
    """The line in which the reporter says that things were once better."""
    text = document.own_words
    for found in _IT_CHANGED.finditer(text):
        if not _DENIED.search(text[max(found.start() - 40, 0) : found.start()]):
            return text.count("\n", 0, found.start())
    return None


def is_regression(versions: Versions, cue: int | None, timed_versions: bool, timed_rivals: bool) -> tuple[bool, bool]:
    """Whether there is a before and an after, and whether that is sure."""
    if timed_versions or (versions.firm and (cue is not None or not timed_rivals)):
        return True, True
    if cue is not None:
        return cue == 0 or not timed_rivals or versions.good is not None, not timed_rivals
    return versions.firm, not (versions.good and versions.bad)


def read_warnings(document: Document) -> list[Fact]:
    found: dict[str, int] = {}
    for index, line in document.each("output", "prose"):
        if (
            "warn" in line
            and _OF_PERFORMANCE.search(line)
            and (document.zones[index] == "output" or "warning:" in line)
        ):
            found.setdefault(document.lines[index].strip()[:500], index)
    return [Fact(value=text, evidence=document.evidence(index)) for text, index in list(found.items())[:_MOST_WARNINGS]]
