"""The models of the benchmark suites, from `rules/suite-models.yml`, which explains each key."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain

from bot.resources import load_yaml

_WORD = re.compile(r"[A-Za-z][\w./-]{1,99}", re.ASCII)
_ONLY_LETTERS = bytes(byte if bytes([byte]).islower() else ord(" ") for byte in range(256))
# What dashboards put after a model's name.
_SUFFIX = re.compile(r"(?:_dynamo_benchmark|[-_](?:eval|train|inference)\w*)$")


@dataclass(frozen=True, slots=True)
class SuiteModel:
    suite: str
    name: str
    batch_size: int | None = None
    requirements: tuple[str, ...] = ()
    download: bool = False
    config: str | None = None
    unavailable: str | None = None
    has_own_name: bool = False
    has_vague_name: bool = False


@cache
def suite_models() -> dict[str, SuiteModel]:
    """By name in lower case. No two suites share a name."""
    listed = load_yaml("rules/suite-models.yml")
    return {
        name.lower(): SuiteModel(
            suite=group["suite"],
            name=name,
            batch_size=group["models"][name] if isinstance(group["models"], dict) else None,
            requirements=tuple(group.get("requirements", ())),
            download=group.get("download", False),
            config=listed["configs"].get(name),
            unavailable=group.get("unavailable"),
            has_own_name=re.fullmatch(listed["own_names"], name) is not None,
            has_vague_name=re.fullmatch(listed["vague_names"], name) is not None,
        )
        for group in listed["groups"]
        for name in group["models"]
    }


def model_named(name: str, suite: str | None = None) -> SuiteModel | None:
    """The model, however its name is capitalised. With `suite`, only one of that suite."""
    spelled = name.lower()
    found = suite_models().get(spelled) or suite_models().get(_SUFFIX.sub("", spelled))
    return found if found and suite in (None, found.suite) else None


def models_in(text: str) -> list[SuiteModel]:
    """The models that a line names, each once and in order."""
    return list(dict.fromkeys(chain.from_iterable(map(_models_in_word, _WORD.findall(text)))))


def may_name_a_model(text: str) -> bool:
    """A quick look at a long text: whether its words hold every run of letters in some model's name."""
    return any(map(_runs_of_letters(" ".join(_WORD.findall(text))).issuperset, _runs_in_names()))


def _runs_of_letters(text: str) -> set[bytes]:
    return set(text.encode().lower().translate(_ONLY_LETTERS).split())


@cache
def _runs_in_names() -> list[set[bytes]]:
    return [_runs_of_letters(name) for name in suite_models()]


@lru_cache(maxsize=8192)
def _models_in_word(word: str) -> tuple[SuiteModel, ...]:
    whole = model_named(word.rstrip("./-"))
    if whole or ("/" not in word and "-" not in word):
        return (whole,) if whole else ()
    return tuple(filter(None, map(model_named, re.split("[/-]", word.rstrip(".")))))
