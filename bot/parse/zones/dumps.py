"""Environment dumps: those of torch, vLLM, SGLang, transformers and JAX, nvidia-smi, rocminfo and pip lists."""

import re
from collections.abc import Sequence

from bot.parse.patterns import pattern

# How the dump of each tool begins.
_STARTS = {
    "collect_env": r"collecting environment information|pytorch version\s*+: \S++(?: is debug.*+)?\s*+$"
    r"|versions of relevant libraries|\[pip3?\] |system info\s*+$|cpu: architecture: ++(?:x86_64|aarch64)"
    r"|architecture: ++(?:x86_64|aarch64)",
    "check_env": r"python: 3\.\S++ (?:\(|\| packaged)",
    "transformers": r"- `?(?:transformers|accelerate|🤗 diffusers)`? version:",
    "jax": r"jax: ++\d\S*+\s*+$",
    "nvidia_smi": r"\| nvidia-smi \d",
    "rocminfo": r"rock module (?:version|is)|hsa system attributes|agent \d++\s*+$",
    "pip": r"package ++version\b|# name ++version",
}
_START = pattern(r"\s*+(?:" + "|".join(f"(?P<{tool}>{start})" for tool, start in _STARTS.items()) + ")")
DUMP_START = "|".join(_STARTS.values())
"""To go into a larger pattern. Without groups, the regex engine rules out each choice by its first character."""
# A line that carries a dump on: `key: value`, a package, a rule or a section name.
_ENTRY = pattern(
    r"\s*+(?:[-*] |\[(?:pip3?|conda)\] |[|+=*/-]|[\w(`][^:]{0,70}:(?:\s|$)|gpu\d|nic\d|[a-z_]++=|apple m\d|\w++ ++= "
    r"|\S++\s*+$"
    r"|(?:system|pytorch|cpu|vllm|cuda / gpu|gpu|rocm) info|python environment|environment variables|nv# += "
    r"|versions of relevant)",
    re.UNICODE,
)
_PACKAGE_ROW = pattern(r"[\w.-]++ ++\d[\w.+!-]*+(?: |$)|[- ]++$")
_RESULT = pattern(r"\d ?(?:ms|us|sec|seconds|it/s|s/it|tokens/s|tok/s)\b|\ds\s*+$")
# The rest of lscpu's longest line, where a terminal has wrapped it.
_CPU_FLAGS = pattern(r"(?=.*(?:xsave|avx|sse))(?:\w++ ){6}")
_LAST_ENTRY = ("[conda]", "*** done", "ulimit soft")
_MOST_BLANKS = 2


def dump_at(low: Sequence[str], start: int, stop: int) -> int | None:
    """Where the dump that begins on line `start` ends."""
    opening = _START.match(low[start])
    if not opening:
        return None
    source, end = opening.lastgroup, start + 1
    seen_version = "pytorch version" in low[start]
    for index in range(start + 1, stop):
        line = low[index]
        if not line.strip():
            if index - end >= _MOST_BLANKS + (source == "rocminfo") or source in ("transformers", "jax", "pip"):
                break
            continue
        if "pytorch version" in line:
            if seen_version:
                break
            seen_version = True
        if not _belongs(source, line, low[end - 1], after_blank=index > end):
            break
        end = index + 1
    whole = end - start > 2 or len(low[start]) > 60 or low[start].startswith("[pip")
    return end if whole and _has_entries(low, start, end) else None


def _has_entries(low: Sequence[str], start: int, end: int) -> bool:
    """The first lines of vLLM's and SGLang's dumps are also ones that people write."""
    if low[start].lstrip().startswith("python:"):
        return any(" available: " in line for line in low[start : min(start + 3, end)])
    return low[start].strip() != "system info" or low[start + 1].startswith("===")


def _belongs(source: str | None, line: str, previous: str, after_blank: bool) -> bool:
    if line.startswith(("#", "cc @", "<")):
        return False
    if source == "pip":
        return bool(_PACKAGE_ROW.match(line))
    if source == "nvidia_smi":
        return line.lstrip()[0] in "|+"
    if previous.startswith(_LAST_ENTRY) or (after_blank and "[conda]" in previous):
        return line.startswith(("[conda]", "===", "rocm version"))
    if source == "rocminfo":
        return not after_blank or line[0] in " =*"
    if after_blank and (len(line.split()) == 1 or line.rstrip().endswith(":") or line.startswith(("- ", "**"))):
        return line.startswith(("cpu", "versions of", "===", "legend", "nic legend", "gpu ", "ulimit"))
    if not after_blank and (line[0].isspace() or _CPU_FLAGS.match(line)):
        return True
    return bool(_ENTRY.match(line)) and (len(line) > 200 or not _RESULT.search(line))


def source_of(first_line: str) -> str:
    """The name of the tool that printed a dump."""
    opening = _START.match(first_line)
    return (opening.lastgroup or "" if opening else "").replace("nvidia_smi", "nvidia-smi")
