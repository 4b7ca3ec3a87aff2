"""Issue-form fields, and the words of a template that are not the reporter's."""

from functools import lru_cache

from bot.parse.lexicon import any_of
from bot.parse.patterns import pattern

_FIELDS = {
    "os": r"os(?: platform.*+| version)?|operating systems?|platforms?",
    "python": r"python(?: version)?",
    "gpu": r"gpus?(?: (?:models?|type|name)\b.*+)?|devices?|hardware|accelerators?|graphics card|amd arch",
    "cpu": r"cpu(?: model)?|processor",
    "cuda": r"cuda(?:/cudnn| runtime)?(?: version)?",
    "cudnn": r"cudnn(?: version)?",
    "rocm": r"rocm(?: version)?",
    "driver": r"(?:nvidia |gpu )?driver(?: version)?",
    "gcc": r"gcc(?:/compiler)? version.*+",
    "package": r"[\w.-]{2,30}+ version",
    "other": r"have i written custom code.*+|custom code|mobile device.*+|[\w-]{2,20}+ installed from.*+|source"
    r"|issue type"
    r"|how you installed.*+|build command.*+|rocm component|exact command to reproduce|are you willing to.*+"
    r"|installed using.*+|\w{3,4}+ used to build.*+|\w{3,8}+ runtime version|is \w++ (?:available|build)",
}
_FIELD = pattern("(?:" + "|".join(f"(?P<{name}>{words})" for name, words in _FIELDS.items()) + r")\s*+$")
# Without groups, the regex engine rules out each choice by its first character.
_ANY_FIELD = pattern(rf"(?:{'|'.join(_FIELDS.values())})\s*+$")
_ASIDE = pattern(r" ?\([^()]{0,200}\)")
_TEMPLATE = pattern(
    rf"{any_of('boilerplate')}|_no response_?$|no response_?$|cc:? @|- \[[ x]\] |(?:github |)policy\S{{0,80}}\s?$"
    r"|performance issues, feature requests|tag: ?\w++_template|\(optional for linux users\)"
    r"|</?(?:html|head|body|meta|link|style)\b|xmlns\b|href=\"file:|[-=_*]{3,}+$"
)


@lru_cache(maxsize=4096)
def field_named(label: str) -> str | None:
    """Which field a heading or a `label:` stands for: one of the keys above."""
    found = _FIELD.match(_bare(label)) if is_a_field_name(label) else None
    return found.lastgroup if found else None


def is_a_field_name(label: str) -> bool:
    """Quicker than `field_named` for a label that is unlikely to come again."""
    return _ANY_FIELD.match(_bare(label)) is not None


def _bare(label: str) -> str:
    return (_ASIDE.sub("", label) if "(" in label else label).strip(" -*#:")


def is_template(line: str) -> bool:
    return _TEMPLATE.match(line) is not None
