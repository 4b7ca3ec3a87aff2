"""The releases that are neither end of the change: the one with the fix, and one that going back to did not help."""

from bot.parse.facts.change.uses import VersionUse
from bot.parse.lexicon import any_of, any_word
from bot.parse.patterns import pattern
from bot.parse.tokens import sides
from bot.parse.tokens.versions import VersionName
from bot.parse.zones.document import Document

_FIXED = rf"{any_of('this_problem')} (?:[a-z]++ ){{0,3}}{any_of('a_later_fix')}"
_FIXED_IN = pattern(rf"\b(?:{_FIXED} in|{any_of('gets_the_fix')}) (?:\S++ )?v?$")
_WHERE_FIXED = pattern(rf"(?: {any_of('and_later')})?[^ ,]*+, where (?:[a-z]++ )?{_FIXED}")
_IS_RID_OF_IT = pattern(rf" (?:{any_of('fixes')}|no longer (?:has|shows)) (?:the )?{any_of('this_problem')}\W*+$")
_FINE_IN = pattern(rf"\b{any_of('a_later_fix')} (?:in|on|with) (?:\S++ )?v?$")
_UPGRADES = any_word("upgrades")
_DOWNGRADES = pattern(rf"\b{any_of('downgrades')} (?:[\w-]++ ){{0,3}}v?$")
_IN_VAIN = pattern(rf",? (?:[a-z]++ ){{0,3}}{any_of('in_vain')}\b")
_MAY_RULE_ONE_OUT = any_word("a_later_fix", "fixes", "gets_the_fix", "downgrades", "no_longer")


def without_ruled_out(uses: list[VersionUse], document: Document) -> list[VersionUse]:
    if not _MAY_RULE_ONE_OUT.search(document.own_words):
        return uses
    spoken = [use for use in uses if use.mention.form == "release" and use.where != "field"]
    ruled_out = [
        use.mention
        for use in spoken
        if _did_not_help(use.mention, line := document.low[use.mention.line]) or _has_the_fix(use.mention, line, spoken)
    ]
    return [use for use in uses if not any(use.mention.same(name) and _of_one_thing(use, name) for name in ruled_out)]


def _of_one_thing(use: VersionUse, name: VersionName) -> bool:
    return use.mention.subject in (None, name.subject) or not name.subject


def _did_not_help(name: VersionName, line: str) -> bool:
    return bool(_IN_VAIN.match(line, name.end) and _DOWNGRADES.search(line[max(name.start - 60, 0) : name.start]))


def _has_the_fix(name: VersionName, line: str, spoken: list[VersionUse]) -> bool:
    """Not where a later release is named: the problem may have come back."""
    before, after = sides.clause_around(line, name.start, name.end)
    is_rid_of_it = _IS_RID_OF_IT.match(after)
    said = _FIXED_IN.search(before) or _WHERE_FIXED.match(line, name.end) or (is_rid_of_it and _UPGRADES.search(before))
    if not (said or is_rid_of_it or _FINE_IN.search(before)) or sides.is_denial(before):
        return False
    others = [use for use in spoken if _of_one_thing(use, name)]
    # "2.4 fixes it" may be the way back.
    follows_a_bad_one = any(use.side == "bad" and use.mention.rank < name.rank for use in others)
    return bool(said or follows_a_bad_one) and all(use.mention.rank <= name.rank for use in others)
