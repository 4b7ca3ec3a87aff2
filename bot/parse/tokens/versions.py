"""Finds releases, nightly dates and commits in a line, and what each is a version of."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Literal

from bot.catalogue import rules
from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import DIGIT, pattern

Form = Literal["release", "date", "commit"]

FIRST_STAMP = 20_000_000
"""Above this, the number of a development build is a date."""
FINAL = 10**8
"""Sorts a release after every development build of it."""
OWN_PROGRAM = "the reporter's program"

_OWN_PROGRAM_BEFORE = pattern(rf"{any_of('own_program', as_words=True)}(?:'s)? (?:version |release |v)?$")
_OWN_PROGRAM_AFTER = pattern(rf" of {any_of('own_program')}\b")
_KERNEL_BUILD = pattern(r"-\d++(?:\.\d++)*+[-.](?:generic|oem|aws|azure|gcp|amd64|el\d|fc\d)|-arch\d|-microsoft")
_KERNEL_PATCH = pattern(r"-\d{1,4}+(?![\d.])")
# Begins with a digit and only then looks behind, which lets the regex engine skip ahead quickly.
_RELEASE = pattern(
    r"(?P<numbers>\d(?<![\d,]\d)(?<!\d\.\d)\d{0,3}+\.\d{1,5}+(?:\.\d{1,5}+){0,2}+)(?P<open>\.[x*](?!\w))?"
    r"(?P<stage>(?:[.-]?(?:dev(?:\.(?=20\d{6}))?|post|rc)\d{0,14}+|[ab]\d{1,8}+|-b[1-9]\d?(?!\w)){0,2}+)(?P<local>\+[a-z][\w.]{0,60}(?<!\.))?"
    r"(?P<candidate> rc\d?\b)?"
)
_STAMP = pattern(r"(?:dev\.?|[ab])(20\d{6})|^-b(\d\d?)")
_ROCM_BUILD = pattern(r"\+rocm((\d{1,2}(?:\.\d{1,2}){1,2})(?:(?:a|rc)(20\d{6}))?)")
_DATE = pattern(r"(20(?<![\d.]20)(?<![\d.]dev20)(?<!\d[ab]20)[1-4]\d)([-_/.]?)(\d\d)\2(\d\d)(?!\d|[ t]\d\d:)")
_MONTH_AND_DAY = pattern(r"(?<![\w/.])([01]\d)/([0-3]\d)(?![\w/])")
_US_DATE = pattern(r"(?<![\w/.])([01]?\d)/([0-3]?\d)/(?:20)?([1-4]\d)(?![\w/])")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WORDED_DATE = pattern(
    rf"\b(?:(\d{{1,2}})(?:st|nd|rd|th)? (?:of )?)?({'|'.join(MONTHS)})[a-z]{{0,6}}\.? "
    rf"(?:(\d{{1,2}})(?:st|nd|rd|th)?,? )?(20[1-4]\d)\b"
)
_A_YEAR = pattern(r" 20[1-4]\d\b")
_A_DRIVER = pattern(r"\b(?:to|from|on|with|since|than|vs\.?) [vr]?([4-6]\d\d)(?:\.xx?)?(?![\w%]|[.,]\d)")
_MAY_BE_A_COMMIT = pattern(r"[0-9a-f][0-9a-f]{4}+(?:[0-9a-f]{2}|(?<=b\d{4}))")
_COMMIT = pattern(r"(?:(?<![\w.])|(?<=\.\.))(?:git|g)?([0-9a-f]{7,40})(?![\w]|-[0-9a-f]{4}-)|(?<![\w.-])b(\d{4,5})\b")
# Releases without a dot, such as "CUDA 12" and "build 7063".
_WHOLE_RELEASE = pattern(
    r"(?<![\w.-])(driver|agama|cuda|rocm|cudnn|keras|tf(?!32)|tensorflow|(?:version|build):?(?= \d{4})) ?[vr]?(\d{1,4})"
    r"(?:\.x)?(?![\w%]|[.,]\d)"
)
_MAY_BE_WHOLE = pattern(r"(?:driver|agama|cuda|cudnn|rocm|keras|tf|tensorflow|version|build):? ?[vr]?\d")
# "pt26", in a report that shows 2.6.
_WITHOUT_ITS_DOT = pattern(r"(pt(?<=\bpt)|torch(?<=\btorch)|pytorch(?<=\bpytorch))_?([12])(\d\d?)\b(?!\.\d)")
_A_COMMIT = pattern(r"(?:commit|sha|hash|git|torch|good|bad)\w{0,4}[=:]$")
_ASSIGNS_A_VERSION = pattern(r"(?:[=<>~! ]|version|tag|good|bad)=$")
_MOVED_FROM = pattern(r"([a-z][\w-]*+) from v?(?:[\d.]++ to v?)?$")
_WORD = pattern(r"[a-z][a-z0-9_]*+(?:[-.][a-z][a-z_]*+)*+")
_SUFFIX = pattern(r"(?:[-_]v|_commit|_version|-git|-dev|_++)$")
# Minutes, seconds, milliseconds and microseconds, as llama.cpp stamps its log.
_TIMESTAMP = pattern(r"\d++\.\d\d\.\d{3}\.\d{3} [diwe] ")
# What follows a number that is a figure or a model size, and so no version.
_A_FIGURE = pattern(
    r" ?(?:x\b|%|times|fold|[kmgt]i?b\b|[mun]?s\b|secs?\b|seconds?|min(?:ute)?s?\b|h(?:ours?)?\b|[kmgt]hz|[tg]flop|fps"
    r"|e[-+]?\d|±"
    r"|\w{1,12}(?:/| per )(?:s|sec|second|it|min)\b)|[bmk]\b|-\d++b\b"
)
_LEADS_IN = pattern(
    r"(?:\b(?:on|in|with|from|to|since|than|vs\.?|versus|under|and|or|between|until|after|before|using|against|for|is"
    r"|was|had|pinned|like|not|affects|but|while|whereas)|->|[/\[(,|:<>=;]|\. |^[-*# ]*+) ?$"
)
_NAMES_A_VERSION = pattern(
    r"(?:\bv\.?|\b(?:version|release|nightly|wheel|tag|branch)s?[ :/=(]*+|\b(?:good|bad): ?|[\w\]]==)$"
)
_JUDGED = pattern(r" (?:was|is|works|=) (?:already |still |also )?(?:fine|ok|good|fast|quick|slow|bad|affected)")
_ABOUT_VERSIONS = any_word("about_versions")
_A_FRACTION = pattern(r"0\.(?:0\d|\d{3})\d*+$")
# A leading zero, many decimals, an address, and the tag that `git describe` counts from.
_NO_RELEASE = pattern(
    r"0\d|0\.0(?![\d.])|\d++\.\d{6}|(?:\d{3}(?:\.\d{1,3}){3}|0\.0\.0\.0|(?:\d{1,3}\.){3}\d{1,3}:\d++)\b"
    r"|[\d.]++(?:-(?:rc|beta|alpha)\d)?-\d++-g[0-9a-f]{7}"
)
# In a report that names no version outright, these make a bare number one.
_RUN_UNDER = pattern(r"\b(?:on|in|with|since|under|using|(?:slower|faster) than|(?:going|moving|coming) from) $")
_HAS_A_RESULT = pattern(rf":? (?:{any_of('takes')}|gives|gets|runs|uses) |: ?~?\d| (?:-|->|=>) ~?[\d.]++(?<!\.) ?[a-z]")
_AFTER_A_RESULT = pattern(r"\d ?[a-z/]{1,9} \($")
# NVIDIA's drivers are numbered as 550.54.
_FIRST_DRIVER = 390
_FURTHEST_SUBJECT = 5
_NEARBY_MINORS = range(-6, 7)


@dataclass(slots=True)
class VersionName:
    """A version at `start:end` of line `line`. `order` sorts releases and dates; a commit has none."""

    value: str
    form: Form
    order: tuple[int, ...]
    subject: str | None
    line: int
    start: int
    end: int
    build: str = ""
    nightly: int = 0
    """The date in a development build's name, as YYYYMMDD, or another number that orders builds of one release."""
    incidental: bool = False
    """Only the build tag of another version, as ROCm's in 2.9.0+rocm6.4."""
    beside_subject: bool = False
    """Its subject's name stands right before it, and not just somewhere in the clause."""

    def same(self, other: "VersionName") -> bool:
        """Whether both may name one version: 2.5 and 2.5.1, or a hash and its abbreviation."""
        if "commit" in (self.form, other.form):
            short, long = sorted((self, other), key=lambda mention: len(mention.build))
            return short.form == "commit" and short.value[:7] in long.build
        if self.nightly and other.nightly:
            return self.nightly == other.nightly and (self.form != other.form or self.order == other.order)
        shared = min(len(self.order), len(other.order))
        return self.form == other.form and self.order[:shared] == other.order[:shared]

    @property
    def rank(self) -> tuple[tuple[int, ...], int]:
        return (*self.order, 0, 0, 0)[:4], self.nightly or FINAL


@cache
def _subjects() -> dict[str, str]:
    names = {spelling: name for name, spellings in rules("subjects")["subjects"].items() for spelling in spellings}
    return names | {name: name for name in rules("subjects")["background"] + rules("subjects")["applications"]}


def _is_a_setting(words_before: list[str]) -> bool:
    """Whether a number is the value of something such as a learning rate, as in "lr=0.1" or "a rate of 0.1"."""
    for word in reversed(words_before):
        if word not in ("of", "is", "to", "from", "was", "at"):
            return word in _listed("ignored") or word.endswith(("_rate", "_lr", "_decay"))
    return False


def _is_of_a_model(before: str) -> bool:
    """As in "DeepSeek V3.1" and "Mistral-7B-Instruct-v0.3"."""
    name = before.removesuffix("v").rstrip(" -").rpartition(" ")[2].rpartition("/")[2].lstrip("([")
    return not _listed("models").isdisjoint(name.split("-")) and not before.endswith(": ")


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(rules("subjects")[key])


def may_have_release(subject: str | None, order: tuple[int, ...]) -> bool:
    first, last = rules("subjects")["majors"].get(subject, (0, FINAL))
    return bool(first <= order[0] <= last)


def is_background(subject: str | None) -> bool:
    return subject in rules("subjects")["background"]


class VersionScanner:
    """Knows which packages a report names and which releases it shows, and so which bare numbers are versions."""

    def __init__(self, packages: Iterable[str] = (), *, speaks_of_drivers: bool = False) -> None:
        self.speaks_of_drivers = speaks_of_drivers
        self._subjects = {name: name for name in packages} | _subjects()
        self._shown: set[tuple[int, ...]] = set()
        self._year = 0
        self._subjects_before: dict[str, tuple[str | None, bool]] = {}
        self._settings: set[tuple[int, ...]] = set()
        self._of_models: set[tuple[int, ...]] = set()
        """After "DeepSeek V3.2", a V3.1 or V3.3 alone is a model too."""
        self.unsettled: set[int] = set()
        """The lines that may read otherwise once more is known of the report."""

    def subject_named(self, word: str) -> str | None:
        return self._subjects.get(word) or self._subjects.get(word.replace("_", "-"))

    def learn(self, mentions: Iterable[VersionName]) -> None:
        """From now on, bare numbers near these releases count as versions, and 03/11 is in these nightlies' year."""
        for name in mentions:
            if name.form == "release" and not is_background(name.subject):
                self._shown.add(name.order[:2])
            if FIRST_STAMP < name.nightly < FINAL:
                self._year = self._year or name.nightly // 10_000

    def scan(self, text: str, line: int, *, bare: bool = False) -> list[VersionName]:
        """The versions in folded `text`, in order. With `bare`, a number such as 2.4 needs no word before it."""
        found: list[VersionName] = []
        if not DIGIT.search(text):
            return found
        if "." in text:
            for match in _RELEASE.finditer(text):
                found += self._release(text, line, match, bare)
        if "20" in text or ("/" in text and (bare or "nightl" in text or text[:1].isdigit())):
            found += self._dates(text, line, bare)
        if first := _MAY_BE_A_COMMIT.search(text):
            for match in _COMMIT.finditer(text, max(first.start() - len("git"), 0)):
                found += self._commit(text, line, match)
        for match in _WHOLE_RELEASE.finditer(text) if _MAY_BE_WHOLE.search(text) else ():
            subject, build = self.subject_named(match[1]), match[2]
            # "ROCm0" is how llama.cpp numbers a card.
            if int(build):
                found.append(VersionName(build, "release", (int(build),), subject, line, *match.span(2), build))
        for match in _WITHOUT_ITS_DOT.finditer(text) if "pt" in text or "torch" in text else ():
            self.unsettled.add(line)
            if (order := (int(match[2]), int(match[3]))) in self._shown:
                value = f"{match[2]}.{match[3]}"
                found.append(
                    VersionName(value, "release", order, self.subject_named(match[1]), line, *match.span(), value)
                )
        for match in _A_DRIVER.finditer(text) if self.speaks_of_drivers and "driver" in text else ():
            if not _A_FIGURE.match(text, match.end()):
                found.append(
                    VersionName(match[1], "release", (int(match[1]),), "driver", line, *match.span(1), match[1])
                )
        return sorted(found, key=attrgetter("start")) if len(found) > 1 else found

    def _subject_before(self, before: str) -> tuple[str | None, bool]:
        """The nearest subject in the same sentence, and whether it stands right before the version."""
        if before not in self._subjects_before:
            self._subjects_before[before] = self._find_subject(before)
        return self._subjects_before[before]

    def _find_subject(self, before: str) -> tuple[str | None, bool]:
        words = _WORD.findall(before.rpartition(". ")[2])
        adjacent = True
        for word in reversed(words[-_FURTHEST_SUBJECT:]):
            if subject := self._subjects.get(word) if word.isalnum() else self._subject_of_compound(word):
                return (subject, adjacent) if adjacent or not is_background(subject) else (None, False)
            if (
                adjacent
                and "_" in word
                and word.partition("_")[0] in rules("subjects")["main"]
                and "version" not in word
            ):
                return word, True  # A package such as torch_xla.
            adjacent = adjacent and word in rules("subjects")["fillers"]
        return None, False

    def _subject_of_compound(self, word: str) -> str | None:
        stem = _SUFFIX.sub("", word)
        # In "vllm-openai-rocm" the framework is the subject, and the rest says which build of it.
        leading = stem.partition("-")[0] if stem.endswith(("-rocm", "-cuda")) else ""
        last = self.subject_named(stem.rpartition("-")[2])
        return self.subject_named(stem) or self.subject_named(leading) or (None if is_background(last) else last)

    def _release(self, text: str, line: int, match: re.Match[str], bare: bool) -> list[VersionName]:
        start, end = match.span()
        numbers = match["numbers"]
        decorated = numbers.count(".") > 1 or end - start > len(numbers)
        a_figure = not (decorated or (bare and not start)) and _A_FIGURE.match(text, end)
        if (
            a_figure
            or _NO_RELEASE.match(text, start)
            or (decorated and (_DATE.match(match[0]) or _TIMESTAMP.match(text, start)))
        ):
            return []
        before, order = text[max(start - 70, 0) : start], tuple(map(int, numbers.split(".")))
        words = _WORD.findall(before[-32:]) or [""]
        last_word = words[-1]
        assigned = before.endswith("=") and not _ASSIGNS_A_VERSION.search(before) and not self.subject_named(last_word)
        if (assigned and not decorated) or (_is_a_setting(words) and not before.endswith("(")):
            self._settings |= {order} if before.endswith("=") else set()
            return []
        if not decorated and _is_of_a_model(before):
            if before.endswith("v") and order[0]:
                self._of_models |= {(order[0], order[1] + step) for step in (-1, 0, 1)}
            return []
        subject, adjacent = self._subject_before(before)
        if not (decorated or adjacent) and before.endswith("v") and order in self._of_models:
            return []
        if not may_have_release(subject, order):
            subject = None
        if _KERNEL_BUILD.match(text, end):
            subject, adjacent = "kernel", True
        elif _OWN_PROGRAM_AFTER.match(text, end) or _OWN_PROGRAM_BEFORE.search(before):
            subject, adjacent = OWN_PROGRAM, True
        adjacent = adjacent and not any(map(str.isdigit, before[before.rfind(last_word) + len(last_word) :]))
        named = adjacent or bool(_NAMES_A_VERSION.search(before[-16:]))
        if not named:
            self.unsettled.add(line)
        if not named and (before[-1:].isalpha() or order in self._settings or _A_FRACTION.match(match[0])):
            return []
        named = named or bool(_JUDGED.match(text, end) or (subject and self._is_moved(before)))
        if not (named or decorated or self._plausible(order, text, before, text[end:], line, bare)):
            return []
        stamp = _STAMP.search(match["stage"] + (match["local"] or "")) if match["stage"] else None
        local_names_the_build = (match["local"] or "").startswith("+git") or (
            stamp and stamp.start() >= len(match["stage"])
        )
        value = numbers + match["stage"] + (match["local"] if local_names_the_build else "")
        if subject == "kernel" and (patch := _KERNEL_PATCH.match(text, end)):
            value, end = value + patch[0], patch.end()
        build = match[0].replace(" ", "").removesuffix(".x").removesuffix(".*")
        found = [
            VersionName(
                value, "release", order, subject, line, start, end, build, int(stamp[1] or stamp[2]) if stamp else 0
            )
        ]
        found[0].beside_subject = adjacent and subject is not None
        if tag := _ROCM_BUILD.match(match["local"] or ""):
            parts, nightly = tuple(map(int, tag[2].split("."))), int(tag[3] or 0)
            found.append(VersionName(tag[1], "release", parts, "rocm", line, *match.span(), tag[1], nightly, True))
        return found

    def _is_moved(self, before: str) -> bool:
        """As in "torch from 1.4 to 1.7"."""
        found = _MOVED_FROM.search(before)
        return bool(found and self.subject_named(found[1]))

    def _plausible(self, order: tuple[int, ...], text: str, before: str, after: str, line: int, bare: bool) -> bool:
        if order in self._shown and after.startswith(":"):
            return True
        if not (bare or line == 0 or _LEADS_IN.search(before[-12:] if len(before) <= 12 else "x" + before[-12:])):
            return False
        if order in self._shown or line == 0 or bare or _ABOUT_VERSIONS.search(text):
            return True
        if (
            not self._shown
            and order[0] < 30
            and order[1] < 60
            and (
                _RUN_UNDER.search(before)
                or _HAS_A_RESULT.match(after)
                or (after[:1] == ")" and _AFTER_A_RESULT.search(before))
            )
        ):
            return True
        if _FIRST_DRIVER <= order[0] < 2 * _FIRST_DRIVER and self.speaks_of_drivers:
            return True
        return not self._shown.isdisjoint([(order[0], order[1] + step) for step in _NEARBY_MINORS])

    def _dates(self, text: str, line: int, bare: bool) -> list[VersionName]:
        written = [(m, m[1], m[3], m[4]) for m in _DATE.finditer(text)]
        if _A_YEAR.search(text):
            worded = WORDED_DATE.finditer(text)
            written += [(m, m[4], MONTHS.index(m[2]) + 1, m[1] or m[3]) for m in worded if m[1] or m[3]]
        if (of_builds := bare or "nightl" in text) and "/" in text:
            written += [(m, f"20{m[3]}", m[1], m[2]) for m in _US_DATE.finditer(text)]
        if "/" in text:
            self.unsettled.add(line)
        if self._year and "/" in text:
            written += [
                (m, self._year, m[1], m[2])
                for m in _MONTH_AND_DAY.finditer(text)
                if of_builds or (not m.start() and text[m.end() :][:1] == ":")
            ]
        found = []
        for match, year, month, day in written:
            try:
                date = datetime.date(int(year), int(month), int(day))
            except ValueError:
                continue
            subject, _ = self._subject_before(text[max(match.start() - 70, 0) : match.start()])
            name, stamp = date.isoformat(), int(date.strftime("%Y%m%d"))
            found.append(VersionName(name, "date", date.timetuple()[:3], subject, line, *match.span(), name, stamp))
        return found

    def _commit(self, text: str, line: int, match: re.Match[str]) -> list[VersionName]:
        if match[2]:
            return [VersionName(match[0], "release", (int(match[2]),), "llama.cpp", line, *match.span(), match[0])]
        before, digits = text[max(match.start() - 70, 0) : match.start()], match[1]
        if (
            digits.isalpha()
            or "0000" in digits
            or "ffff" in digits
            or (before.endswith(("=", "0x", ":")) and not _A_COMMIT.search(before))
            or (digits.isdigit() and not before.rstrip(": ").endswith("commit"))
        ):
            return []
        subject, adjacent = self._subject_before(before.removesuffix("+"))
        return [VersionName(digits, "commit", (), subject if adjacent else None, line, *match.span(), digits)]
