"""What two reports' records have in common, and where they differ. A sign in favour gives its words for the reason."""

import math
from collections.abc import Callable, Collection, Iterable

from bot.catalogue import rules
from bot.duplicates.signature import Signature
from bot.duplicates.terms import key_of
from bot.versions import version_key

_ALIKE = 1.5
"""Two slowdowns are alike when neither adds more than this many times what the other does, as logarithms."""
_FAR_RELEASES = 4
_FAR_DAYS = 90


def _shared(ours: Iterable[str], theirs: Iterable[str], key: Callable[[str], str] = str.lower) -> list[str]:
    known = set(map(key, theirs))
    return [value for value in ours if key(value) in known]


def _share(ours: Collection[object], theirs: Collection[object]) -> float:
    """The cosine of two sets."""
    return len(set(ours) & set(theirs)) / math.sqrt(len(ours) * len(theirs)) if ours and theirs else 0


def _listing(names: Iterable[str]) -> str:
    first, *rest = dict.fromkeys(names)
    return ", ".join([first, *rest[:2]]) + (f" and {len(rest) - 2} more" if rest[2:] else "")


def _cause(a: Signature, b: Signature) -> str | None:
    if shared := _shared(a.causes, b.causes):
        return f"both measurements blame {_listing(shared)}"
    if a.causes and b.causes:
        return None
    named = [cause for one, other in ((a, b), (b, a)) for cause in one.causes if key_of(cause) in other.headline]
    return f"one is about {_listing(named)}, which the other's measurement blames" if named else None


def _suspect(a: Signature, b: Signature) -> str | None:
    shared = _shared(a.suspects, b.suspects, lambda name: name[:8] if name[0] == "#" else name[:7].lower())
    return f"both blame {_listing(name[:10] for name in shared)}" if shared else None


def _warning(a: Signature, b: Signature) -> str | None:
    is_same = any(_share(ours.split(), theirs.split()) > 0.95 for ours in a.warnings for theirs in b.warnings)
    return "the same warning" if is_same else None


def _rows(a: Signature, b: Signature) -> str | None:
    """One row in common means little to two long tables."""
    shared = _shared(a.rows, b.rows)
    return f"both name {_listing(shared)}" if shared and 2 * len(shared) >= min(len(a.rows), len(b.rows)) else None


def _script(a: Signature, b: Signature) -> str | None:
    """A shared harness round different calls is another script."""
    is_same = len(a.script) >= 3 and _share(a.script, b.script) >= 0.7 and a.calls == b.calls
    return "nearly the same script" if is_same else None


def _framework(one: Signature) -> str | None:
    """The topmost one that the reporter runs."""
    return next(iter(one.seen_in), None)


def _is_fine_after(one: Signature, other: Signature) -> bool:
    """Whether `one` was still good at a version where `other` was already bad."""
    package = one.package or _framework(one) or ""
    good = version_key(one.good or "")
    bad = version_key((other.good and other.bad) or other.seen_in.get(package) or other.bad or "")
    if not (good and bad) or one.good == one.bad or (other.good and other.good == other.bad):
        return False
    # A series may have been good at first and bad later.
    own_bad, their_good = version_key(one.bad or ""), version_key(other.good or "")
    is_vague = (own_bad and good.holds(own_bad)) or (their_good and bad.holds(their_good))
    return bad.is_before(good) or ((good.holds(bad) or bad.holds(good)) and not is_vague)


def _packages_differ(a: Signature, b: Signature) -> bool:
    return bool(a.package and b.package and a.package != b.package)


def _versions_differ(a: Signature, b: Signature) -> bool:
    return not _packages_differ(a, b) and (_is_fine_after(a, b) or _is_fine_after(b, a))


def _releases_apart(a: Signature, b: Signature) -> int | None:
    """How many series lie between the versions that they run, of the topmost framework that both name."""
    name = next((name for name in a.seen_in if name in b.seen_in), "")
    keys = [key.numbers for one in (a, b) if (key := version_key(one.seen_in.get(name, "")))]
    if len(keys) < 2:
        return None
    older, newer = sorted(keys)
    return (
        sum(newer[1:2]) - sum(older[1:2]) if older[0] == newer[0] else 3 * (newer[0] - older[0]) - 2 + sum(newer[1:2])
    )


def _distance(a: Signature, b: Signature) -> float | None:
    """How far apart their versions are, from 0 to 1. None where they cannot be compared."""
    if a.nightly and b.nightly:
        return min(1, abs((a.nightly - b.nightly).days) / _FAR_DAYS)
    if _versions(a, b):
        return 0
    releases = _releases_apart(a, b)
    return None if releases is None else min(1, releases / _FAR_RELEASES)


def _versions(a: Signature, b: Signature) -> str | None:
    if not (a.bad and b.bad) or _packages_differ(a, b) or _versions_differ(a, b):
        return None
    package = a.package or b.package
    ours, theirs = version_key(a.bad), version_key(b.bad)
    if a.bad[:10] == b.bad[:10] or (ours and theirs and (ours.holds(theirs) or theirs.holds(ours))):
        return f"both appear in {package or 'version'} {min(a.bad, b.bad, key=len)[:20]}"
    has_range = bool(ours and theirs and ours.form == theirs.form and (a.good or b.good))
    return f"their {f'{package} ' if package else ''}versions overlap" if has_range else None


def _device(a: Signature, b: Signature) -> str | None:
    shared = _shared(a.families, b.families) or (["the CPU"] if a.maker == b.maker == "cpu" else [])
    return f"both on {_listing(shared)}" if shared else None


def _size(a: Signature, b: Signature) -> str | None:
    sizes = sorted(math.log(one.slowdown) for one in (a, b) if one.slowdown and one.slowdown > 1)
    return "" if len(sizes) == 2 and sizes[1] <= _ALIKE * sizes[0] else None


def _differ(ours: Collection[str], theirs: Collection[str]) -> bool:
    return bool(ours and theirs and not _shared(ours, theirs))


def _makers_differ(a: Signature, b: Signature) -> bool:
    return bool(a.maker and b.maker and a.maker != b.maker)


def _memory_or_not(a: Signature, b: Signature) -> bool:
    """Whether just one is about memory. A warning, a long wait and a long compilation may all be one loss of time."""
    return a.is_report and b.is_report and (a.complaint == "memory") != (b.complaint == "memory")


def causes_differ(a: Signature, b: Signature) -> bool:
    return _differ(a.causes, b.causes)


def kinship(a: Signature, b: Signature) -> float:
    """What their facts add to the closeness of their words, in ranking a shortlist. Misread facts rule nothing out."""
    same = {
        "subject": any(sign(a, b) for sign in SUBJECTS.values()),
        "maker": bool(a.maker) and a.maker == b.maker,
        "other_maker": _makers_differ(a, b),
        "versions": bool(_versions(a, b)),
        "complaint": a.complaint == b.complaint,
        "module": bool(_shared(a.modules, b.modules)),
    }
    return sum(weight for name, weight in rules("duplicates")["shortlist"].items() if same[name])


def in_common(a: Signature, b: Signature) -> dict[str, str]:
    """The signs in favour that hold, each with its words."""
    return {name: said for name, sign in (SUBJECTS | FOR).items() if (said := sign(a, b)) is not None}


def are_different(a: Signature, b: Signature) -> bool:
    """Whether a fact rules the pair out, whatever they share."""
    return (
        (_makers_differ(a, b) and a.blames_maker and b.blames_maker)
        or _differ(a.rows, b.rows)
        or causes_differ(a, b)
        or (_versions_differ(a, b) and bool(a.good and b.good))
        or (a.names_cost and b.names_cost and _memory_or_not(a, b))
        or _distance(a, b) == 1
    )


# The names are those of rules/duplicates.yml.
Sign = Callable[[Signature, Signature], str | None]
SUBJECTS: dict[str, Sign] = {
    "cause": _cause,
    "suspect": _suspect,
    "warning": _warning,
    "rows": _rows,
    "script": _script,
}
FOR: dict[str, Sign] = {
    "versions": _versions,
    "device": _device,
    "module": lambda a, b: "" if _shared(a.modules, b.modules) else None,
    "dtype": lambda a, b: "" if _shared(a.dtypes, b.dtypes) else None,
    "size": _size,
}
AGAINST: dict[str, Callable[[Signature, Signature], float]] = {
    "far_versions": lambda a, b: _distance(a, b) or 0,
    "no_versions": lambda a, b: _distance(a, b) is None,
    "other_framework": lambda a, b: len({_framework(a), _framework(b)} - {None, "rocm"}) > 1,
    "other_maker": _makers_differ,
    "other_versions": _versions_differ,
    "other_cost": _memory_or_not,
    "one_hangs": lambda a, b: (a.complaint == "hang") != (b.complaint == "hang"),
    "one_regressed": lambda a, b: bool(a.good) != bool(b.good),
    "other_dtype": lambda a, b: _differ(a.dtypes, b.dtypes),
    "other_suspect": lambda a, b: bool(a.suspects and b.suspects and not _suspect(a, b)),
}
