"""Works out which package changed, and between which versions as the report writes them."""

import re
from dataclasses import dataclass, replace

from bot.config.runners import Backend, Stage
from bot.plan.blocked import Blocked, quoted
from bot.plan.builds.available import AvailableBuilds
from bot.plan.builds.components import torch_sides
from bot.plan.builds.history import NIGHTLY_REACH, Moment, day_in, moment_of
from bot.plan.builds.requirements import implied_frameworks, mentioned, reported_versions
from bot.plan.builds.toolkits import Toolkit
from bot.plan.builds.versions import Unrunnable, Wanted, find
from bot.plan.format import Assumption, Overrides, PlanKind
from bot.plan.packages import distribution, is_name, known, leader, matches, normalise, spoken
from bot.plan.script.shell import Recipe
from bot.plan.workloads import Work
from bot.record import Change, Record, Side, Version

_HASH = re.compile(r"[0-9a-f]{7,40}")
_MOST_CANDIDATES = 8


@dataclass(frozen=True)
class Sides:
    """What to look up. A side is None where the report does not name it. A script may need no package at all."""

    package: str | None
    good: Wanted | None = None
    bad: Wanted | None = None
    toolkit: Toolkit | None = None
    """The CUDA or ROCm that the reporter ran."""
    toolkits: tuple[Toolkit, Toolkit] | None = None
    """Where CUDA or ROCm is what changed: the good and the bad one."""
    component: str | None = None
    """Where a library inside the package is what changed: its name."""
    assumptions: tuple[Assumption, ...] = ()


def subject_of(record: Record, overrides: Overrides) -> str | None:
    subject = overrides.package or record.change.subject
    return normalise(subject) if subject else None


def check_pairable(record: Record, overrides: Overrides) -> None:
    """Raises when what changed is not in any wheel."""
    subject = subject_of(record, overrides)
    if subject in known().machine:
        raise Blocked(
            "driver",
            f"A change of {subject} cannot be paired on one machine, which has only one at a time. "
            "Do two versions of a package show it too?",
        )
    if subject == "python":
        raise Blocked("versions", "Python itself changed. Can a maintainer name a prebuilt interpreter for each side?")


def find_sides(
    record: Record, recipe: Recipe, work: Work, overrides: Overrides, kind: PlanKind, available: AvailableBuilds
) -> Sides:
    named = mentioned(record, recipe, overrides)
    imports = [found for found in work.script.imports if found.top and found.top not in known().local]
    used = [name for name in (*work.requirements, *(distribution(i.module, named) for i in imports)) if is_name(name)]
    used = list(dict.fromkeys([*used, *implied_frameworks(work, used)]))
    subject = subject_of(record, overrides)
    has_torch = "torch" in map(leader, used)
    is_inside = subject in known().built_in or (has_torch and matches(subject or "", known().brought))
    if subject and (is_inside or subject in known().toolkits) and kind == "gap":
        record, subject = record.model_copy(update={"change": Change()}), None
    if subject and subject in known().toolkits:
        sides = _toolkit_sides(record, recipe, overrides, subject, used)
    elif subject and is_inside:
        sides = _component_sides(record, recipe, overrides, subject, has_torch, available.backend)
    else:
        # A suite is run to judge its framework, and only a framework has nightlies to tell commits and dates apart.
        if subject is None and (work.suite or any(side.form != "release" for side in _reported_sides(record))):
            subject = next((leader(name) for name in used if leader(name) in known().frameworks), None)
        candidates = _candidates(record, recipe, subject and spoken(subject, named), used, bool(overrides.package))
        options = [_sides(package, record, recipe, overrides, kind) for package in candidates[:_MOST_CANDIDATES]]
        sides = _likeliest(options, record, recipe, kind, available)
    return replace(sides, toolkit=_reported_toolkit(record, sides, available.backend))


def _likeliest(
    options: list[Sides], record: Record, recipe: Recipe, kind: PlanKind, available: AvailableBuilds
) -> Sides:
    """The one package that the versions can belong to, or that the report points to, or else the script's framework."""
    if len(options) == 1 or (kind in ("gap", "warning") and not (options and options[0].good)):
        return options[0] if options else Sides(None)
    fitting = [sides for sides in options if _exist(sides, available)]
    if len(fitting) == 1:
        return fitting[0]
    first = (fitting or options or [Sides(None)])[0]
    if first.package and first is options[0] and _stands_out(record, recipe, first.package):
        return first
    frameworks = [sides for sides in fitting if sides.package in known().runs_on]
    if len(frameworks) == 1:
        text = f"The report does not say which package changed, so {frameworks[0].package} is taken to be the one."
        return replace(frameworks[0], assumptions=(Assumption(about="package", text=text),))
    choices = f" It could be {' or '.join(str(sides.package) for sides in fitting or options)}." if options else ""
    raise Blocked("package", f"The report does not say what changed.{choices} Which package changed?")


def _candidates(record: Record, recipe: Recipe, subject: str | None, used: list[str], certain: bool) -> list[str]:
    """The packages that may have changed, the likeliest first. A subject that the report backs is the only one."""
    if subject and certain and not is_name(subject):
        raise Blocked("package", f"{quoted(subject)} is not a package's name. Which package changed?")
    versions = reported_versions(record, recipe)
    if subject and (certain or subject in used or subject in versions):
        return [subject]
    differing = [normalise(found.name) for found in record.differences if normalise(found.name) in versions]
    pool = [*used, *differing, *(name for name in versions if _has_a_side(record, versions[name]))]
    pool += [subject] if subject and is_name(subject) else []

    def likelihood(name: str) -> tuple[bool, ...]:
        evidence = _has_a_side(record, versions.get(name, "")), _in_title(record, name), name in differing
        return *evidence, name == subject, name in known().runs_on, leader(name) == name

    return sorted(dict.fromkeys(pool), key=likelihood, reverse=True)


def _reported_sides(record: Record) -> list[Version]:
    return [side for side in (record.change.good, record.change.bad) if side]


def _has_a_side(record: Record, version: str) -> bool:
    return any(_extends(version, side.value) for side in _reported_sides(record))


def _in_title(record: Record, name: str) -> bool:
    return any(spoken(word, [name]) == name for word in re.findall(r"[A-Za-z][\w-]*", record.title[:300]))


def _stands_out(record: Record, recipe: Recipe, name: str) -> bool:
    return _has_a_side(record, reported_versions(record, recipe).get(name, "")) or _in_title(record, name)


def _extends(full: str, short: str) -> bool:
    """Whether 2.9.1+cu128 is a fuller spelling of 2.9."""
    return re.match(rf"{re.escape(short)}(?!\d)", full) is not None


def _exist(sides: Sides, available: AvailableBuilds) -> bool:
    try:
        return all(find(available, sides.package or "", wanted) for wanted in (sides.good, sides.bad) if wanted)
    except Unrunnable:
        return sides.package in known().frameworks
    except Blocked:
        return False


def _sides(package: str, record: Record, recipe: Recipe, overrides: Overrides, kind: PlanKind) -> Sides:
    good, bad = (_wanted(package, side, record, recipe, overrides) for side in ("good", "bad"))
    installed = reported_versions(record, recipe).get(package)
    installed = installed or (_release_in_use(record, package) if kind in ("gap", "warning") else None)
    commit = next((fact.value for fact in record.suspects if _HASH.fullmatch(fact.value)), None)
    is_datable = package in known().repositories and not (bad and _is_release(bad.text))
    if kind != "gap" and good is None and commit and is_datable:
        # A date that the report calls bad needs no look-up, and says when the commit was made.
        good, bad = Wanted(commit, "good"), bad or Wanted(commit, "bad")
    if bad is None and installed and not (good and _extends(installed, good.text)):
        bad = Wanted(installed, "bad")
    moment = _moment_of_report(record, bad, installed)
    # The good side of a nightly run is at most some days older.
    earlier = replace(moment, day=moment.day and moment.day - NIGHTLY_REACH)
    good = good and replace(good, hint=_moment_of_commit(record, package, good) or earlier)
    bad = bad and replace(bad, hint=_moment_of_commit(record, package, bad) or moment)
    return Sides(package, None if kind == "gap" else good, bad)


def _release_in_use(record: Record, package: str) -> str | None:
    """A report without a change may still say "with torch 2.5"."""
    best = next((each.change for each in record.candidates if each.change), None)
    if best is None or best.subject != package or best.good or not best.bad or best.bad.form != "release":
        return None
    in_use = rf"(?i)(?:^|\b(?:with|on|using|running|under) )[\w-]+ v?{re.escape(best.bad.value)}"
    return best.bad.value if re.search(in_use, best.bad.evidence.quote) else None


def _is_release(text: str) -> bool:
    return "." in text and not moment_of(text)


def _moment_of_report(record: Record, bad: Wanted | None, installed: str | None) -> Moment:
    """When the bad side was built, by its own version, the dump's, or a date in the title or beside the versions."""
    quotes = (record.title, *(side.evidence.quote for side in _reported_sides(record)))
    days = (Moment(day_in(text)) for text in quotes)
    return next(filter(None, (moment_of(bad.text if bad else ""), moment_of(installed or ""), *days)), Moment())


def _moment_of_commit(record: Record, package: str, wanted: Wanted) -> Moment:
    """From a version that holds the commit, as 2.5.0a0+git1a2b3c4 does."""
    spellings = [side.build or "" for side in _reported_sides(record)]
    spellings += [dump.packages.get(package, "") for dump in record.environments]
    return next(filter(None, (moment_of(text) for text in spellings if wanted.text[:7] in text)), Moment())


def _reported_toolkit(record: Record, sides: Sides, backend: Backend) -> Toolkit | None:
    dumps = sorted(record.environments, key=lambda dump: dump.side != "bad")
    builds = [sides.bad.text if sides.bad else "", *(dump.packages.get("torch", "") for dump in dumps)]
    found = [Toolkit.of_build(text.partition("+")[2]) for text in builds]
    found += [Toolkit.written(backend, dump.fields.get(backend, "")) for dump in dumps if backend in known().toolkits]
    return next((toolkit for toolkit in found if toolkit and toolkit.name == backend), None)


def _component_sides(
    record: Record, recipe: Recipe, overrides: Overrides, component: str, has_torch: bool, backend: Backend
) -> Sides:
    if not has_torch:
        raise Blocked("versions", f"{component} is built into a framework's wheels. Which two releases of that differ?")
    good, bad, assumptions = overrides.good, overrides.bad, []
    if overrides.package:
        raise Blocked("package", f"torch brings the {component} that it needs. Which two releases of torch differ?")
    if bad is None:
        found = torch_sides(component, record, reported_versions(record, recipe).get("torch"), backend)
        good, bad, assumptions = good or found.good, found.bad, [found.assumption]
    before = Wanted(good, "good", is_binding=bool(overrides.good)) if good else None
    after = Wanted(bad, "bad", is_binding=bool(overrides.bad)) if bad else None
    return Sides("torch", before, after, component=component, assumptions=tuple(assumptions))


def _wanted(package: str, side: Side, record: Record, recipe: Recipe, overrides: Overrides) -> Wanted | None:
    """The fullest spelling of a side's version that the report has."""
    if supplied := overrides.good if side == "good" else overrides.bad:
        return Wanted(supplied, side, is_binding=True)
    version = record.change.good if side == "good" else record.change.bad
    if version is None:
        return None
    spellings = [version.build or "", reported_versions(record, recipe, side).get(package, "")]
    spellings += [environment.packages.get(package, "") for environment in record.environments]
    short = version.value
    # "2.9 was fine and 2.9.1 is slow" speaks of 2.9.0.
    if (
        side == "good"
        and record.change.bad
        and record.change.bad.value.startswith(f"{short}.")
        and short.count(".") == 1
    ):
        short += ".0"
    fuller = [text for text in spellings if _extends(text, short)]
    text = max(fuller, key=len) if fuller and version.form == "release" else short
    return Wanted(text, side, _stage(package, version.value, recipe))


def _stage(package: str, version: str, recipe: Recipe) -> Stage | None:
    """The channel of the install line whose comment or pin names that version."""
    for install in recipe.installs:
        own = [requirement for requirement in install.requirements if re.match(rf"{package}(?![\w-])", requirement)]
        if own and re.search(rf"(?<![\d.]){re.escape(version)}(?!\d)", f"{install.remark} {own[0]}"):
            return install.stage
    return None


def _toolkit_sides(record: Record, recipe: Recipe, overrides: Overrides, toolkit: str, used: list[str]) -> Sides:
    framework = next((leader(name) for name in used if leader(name) in known().frameworks), None)
    old, new = (
        Toolkit.written(toolkit, supplied or (reported.value if reported else ""))
        for supplied, reported in ((overrides.good, record.change.good), (overrides.bad, record.change.bad))
    )
    if framework is None or old is None or new is None or old == new:
        raise unpairable_toolkit(toolkit)
    release = reported_versions(record, recipe).get(framework)
    return Sides(framework, bad=Wanted(release, "bad") if release else None, toolkits=(old, new))


def unpairable_toolkit(toolkit: str) -> Blocked:
    return Blocked(
        "driver",
        f"A change of {toolkit} cannot be paired on one machine without a framework release built with each version, "
        "and the indexes have none. Do two versions of a package show it too?",
    )
