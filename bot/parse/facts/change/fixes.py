"""Finds the release in which the problem is said to be fixed."""

from bot.parse.facts.change.uses import VersionUse
from bot.parse.lexicon import any_of
from bot.parse.patterns import pattern
from bot.parse.tokens import sides
from bot.parse.tokens.versions import VersionName
from bot.parse.zones.document import Document

_FIXED = rf"{any_of('this_problem')} (?:[a-z]++ ){{0,3}}{any_of('a_later_fix')}"
_FIXED_IN = pattern(rf"\b{_FIXED} in (?:\S++ )?v?$")
_WHERE_FIXED = pattern(rf"(?: {any_of('and_later')})?[^ ,]*+, where (?:[a-z]++ )?{_FIXED}")
_UPGRADE_FIXES = pattern(
    rf"\b{any_of('upgrades')} [^,]{{1,40}} {any_of('fixes')} (?:the )?{any_of('this_problem')}\W*+$"
)


def without_the_fix(uses: list[VersionUse], document: Document) -> list[VersionUse]:
    """The release that ends the problem is neither end of the change, unless the problem came back after it."""
    releases = [use.mention for use in uses if use.mention.form == "release" and use.where != "field"]
    fix = next((name for name in releases[::-1] if _is_the_fix(name, document.low[name.line])), None)
    if fix is None or any(name.subject in (None, fix.subject) and name.rank > fix.rank for name in releases):
        return uses
    return [use for use in uses if not use.mention.same(fix)]


def _is_the_fix(name: VersionName, line: str) -> bool:
    before, after = sides.clause_around(line, name.start, name.end)
    said = _FIXED_IN.search(before) or _WHERE_FIXED.match(line, name.end) or _UPGRADE_FIXES.search(f"{before}v{after}")
    return bool(said) and not sides.is_denial(f"{before} {after}")
