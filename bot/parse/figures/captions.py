"""Follows the lines between figures, which say under what version, device and setting the next ones were taken."""

import re

from bot.parse.figures.figure import Tagger, Tags, label_words, side_beside
from bot.parse.figures.series import COUNTER, LONGEST_LABEL, is_a_bar
from bot.parse.lexicon import any_of
from bot.parse.patterns import pattern
from bot.parse.tokens.sides import is_listed_with, side_in_time
from bot.parse.tokens.versions import VersionName, is_background
from bot.parse.zones.document import Document

_TRAILING_BUILD = pattern(r"build: [0-9a-f]{7}")
_BARE_VERSION = pattern(r"[ #]*+\d++(?:\.\d++){1,2}[ :]*+$")
_FORM_HEADING = pattern(rf"^\W*+(?:bug|{any_of('form_heading')})\W*+$", re.UNICODE)
_OPENS_A_SETTING = ("(", "[", "#", "--- ", "=== ")
_OF_A_BUILD = pattern(r"\b(?:version|build|commit)\b")
_LONGEST_CAPTION = 14
_LONGEST_SETTING = 6
_FURTHEST_CAPTION = 12
_MOST_VERSIONS = 4
_NO_TAGS = Tags()


class Captions:
    """`tags` are those in force, and `changes` counts how often they changed."""

    def __init__(self, document: Document, tagger: Tagger) -> None:
        self.document, self.tagger = document, tagger
        self.tags, self.changes = _NO_TAGS, 0
        self._unread: list[int] = []
        self._used = False
        self._from_heading = self._named_above_the_block = False

    def add(self, index: int) -> None:
        """Notes a line without figures. It is read only once a figure follows, which mostly none does."""
        self._unread.append(index)

    def use(self) -> Tags:
        """The tags for a figure or table that stands here."""
        lines, self._unread = self._unread, []
        if len(lines) > _FURTHEST_CAPTION:
            self._set(_NO_TAGS)
        for index in lines[-_FURTHEST_CAPTION:]:
            self._read(index)
        self._used = True
        return self.tags

    def use_for_table(self, end: int) -> Tags:
        """Like `use`, but llama-bench names its build below the table."""
        tags = self.use()
        for index, line in enumerate(self.document.low[end : end + 2], end):
            if _TRAILING_BUILD.match(line):
                # The reporter calls "1a2b3c4 (3000)" by its number, as b3000.
                number = f"b{line.rpartition('(')[2].rstrip(') ')}"
                line += f" {number}" if number[1:].isdigit() and number in self.document.own_words else ""
                own = self.tagger.read(line, index)[0].over(tags)
                return own._replace(versions=_with_others(own.versions, tags.versions), setting="")
        return tags

    @property
    def _heads_the_block(self) -> bool:
        return self._named_above_the_block and bool(self.tags.versions)

    def _set(self, tags: Tags) -> None:
        self.changes += tags != self.tags
        self.tags, self._used = tags, False

    def _read(self, index: int) -> None:
        line, zone = self.document.low[index], self.document.zones[index]
        if (zone == "output" and len(line) > LONGEST_LABEL) or _TRAILING_BUILD.match(line) or is_a_bar(line):
            return
        if zone in ("python", "output", "prose") and "%time" in line:
            label, _, timed = line.partition("%time")
            name = label_words(f"{label if zone == 'prose' else ''} {timed.removeprefix('it')}")
            self._set(self.tags._replace(setting=name))
            return
        if zone == "prose":
            line = line.rpartition(". ")[2]
        tags, rest = self._tags_in(line, index, zone)
        length = len(rest.split())
        spoken = zone in ("prose", "heading") and length > _LONGEST_CAPTION
        # A heading's run reaches over the smaller headings and remarks under it.
        sheltered = self._from_heading and self.tags.names_a_run
        if tags is None:
            self._set(_NO_TAGS)
        elif zone == "output" and tags.side and not tags.versions and self._heads_the_block and label_words(rest):
            # "Before compiling", in the output of one version, is a setting and no side.
            self._set(self.tags._replace(setting=" ".join(rest.strip(" :").split())))
        elif tags.names_a_run and (not spoken or line.rstrip().endswith(":")):
            self._start_run(tags, label_words(rest) if length <= 3 else "")
            self._from_heading = zone == "heading"
            self._named_above_the_block = bool(tags.versions) and zone != "output"
        elif spoken:
            self._set(_NO_TAGS)
        elif not sheltered and (zone == "heading" or (zone == "prose" and self._heads_a_block(index, length))):
            self._set(Tags(setting="" if _FORM_HEADING.search(line) else label_words(rest)))
        elif zone not in ("shell", "field") and (name := _setting_in(line, rest, zone)):
            self._set(self.tags._replace(setting=name))

    def _tags_in(self, line: str, index: int, zone: str) -> tuple[Tags | None, str]:
        """What a line says of the run, and its other words. None where it speaks of several runs."""
        versions = self.tagger.versions.scan(line, index, bare=bool(_BARE_VERSION.match(line)))
        if not versions and zone in ("shell", "field"):
            return _NO_TAGS, line
        device, rest = self.tagger.device_and_rest(line, versions)
        short = len(rest.split()) <= _LONGEST_SETTING
        if zone in ("shell", "field") or (zone == "output" and not short):
            if not versions:
                return _NO_TAGS, rest
            named = [found for found in versions if found.subject or zone != "output" or _OF_A_BUILD.search(line)]
            tags = Tags(tuple(found for found in named if not is_background(found.subject)))
        else:
            if zone == "output" and device and device.generic:
                device = None  # Start-up banners list what is not there, as in "TPU available: False".
            tags = Tags(tuple(versions), side_beside(versions, rest) if short else side_in_time(rest), device)
        if len(tags.versions) < 2:
            return tags, rest
        rivals = [found for found in tags.versions if found.subject in (None, tags.versions[0].subject)]
        between = line[rivals[0].end : rivals[1].start] if len(rivals) > 1 else ""
        if short and (is_listed_with(between) or between.lstrip().startswith("(")):
            return tags._replace(versions=tags.versions[:1]), rest
        return (tags if all(found.same(rivals[0]) for found in rivals) else None), rest

    def _start_run(self, tags: Tags, name: str) -> None:
        """A device stays in force over the versions under it, and a version over the devices."""
        afresh = self._used and not tags.device and not self.tags.device
        sizes = " ".join(word for word in name.split() if not word.isalpha())
        if tags.versions and not self._used:
            tags = tags._replace(versions=_with_others(tags.versions, self.tags.versions))
        self._set((tags if afresh else tags.over(self.tags))._replace(setting=sizes))

    def _heads_a_block(self, index: int, length: int) -> bool:
        """Words over a fenced block, such as "With the patch:", head a run of their own."""
        own_run = (self._used and length > 2) or (not self.tags.names_a_run and 0 < length <= _LONGEST_SETTING)
        return own_run and any("```" in line for line in self.document.lines[index + 1 : index + 3])


def _with_others(own: tuple[VersionName, ...], earlier: tuple[VersionName, ...]) -> tuple[VersionName, ...]:
    """One run may be described over several lines, each with the version of another thing."""

    def is_replaced(name: VersionName) -> bool:
        return any(new.form == name.form and (name.subject == new.subject or not new.subject) for new in own)

    return own + tuple(name for name in earlier if not is_replaced(name))[:_MOST_VERSIONS]


def _setting_in(line: str, rest: str, zone: str) -> str:
    """The name of the setting that a line announces, if it does."""
    text = line.strip()
    marked = text.endswith(":") or text.startswith(_OPENS_A_SETTING) or "=" in text.strip("=") or zone == "heading"
    if not (marked or text.isidentifier()):
        return ""
    name = label_words(rest)
    fits = 0 < len(name.split()) <= _LONGEST_SETTING and not _FORM_HEADING.search(line) and not COUNTER.search(text)
    return name if fits else ""
