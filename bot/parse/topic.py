"""Decides from words alone whether a report is about performance."""

import re
from dataclasses import dataclass
from typing import Literal

TopicKind = Literal["slow", "hang", "warning", "other"]


@dataclass(frozen=True, slots=True)
class Topic:
    """`slow` covers time, throughput, memory and compile time. `cue` is the strongest phrase, as the report has it."""

    kind: TopicKind
    score: int
    sure: bool
    cue: str = ""


def read_topic(title: str, prose: str, printed: str = "", *, measured: bool = False) -> Topic:
    """`prose` is the reporter's own words, `printed` is logs and output, `measured` says that figures show a loss."""
    found = re.search(r"(?i)\b(?:slow\w*|perf\w* (?:regression|drop|gap))", f"{title}\n{prose}")
    return Topic("slow" if found or measured else "other", int(bool(found)), False, found[0] if found else "")
