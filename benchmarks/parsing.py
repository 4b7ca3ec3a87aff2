"""Throughput, memory, worst case and cold start of `triage label --json --no-llm`, in processor time.

python benchmarks/parsing.py ISSUES.jsonl.gz [MORE.jsonl.gz ...]
"""

import argparse
import compileall
import gzip
import itertools
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import bot

TRIAGE = Path(sys.executable).with_name("triage")
REPORT = Path(bot.__file__).parent.parent / "tests/parse/reports/xpu-release-severity-tables.md"
ROUNDS = 7
KEYWORDS = re.compile(
    r"slow|performance|regression|latency|throughput|speed|faster|memory (?:leak|usage)|takes longer", re.I
)
# Text that makes each parser work hardest: an opening, and a piece to repeat in which {} is a counter.
HOSTILE = {
    "brackets": ("", "!["),
    "fences": ("", "```\n"),
    "figures": ("", "5 ms\n"),
    "versions with figures": ("", "torch 2.{0}: {0} ms\n"),
    "arrows": ("", "1.5 -> 2.{}\n"),
    "sentences": ("", "it was 3 s on A100, now it is {} s.\n"),
    "epochs": ("", "Epoch {} time: 3.2s\n"),
    "pipes": ("", "| a | b |\n"),
    "a long table": ("|model|old (ms)|new (ms)|\n|-|-|-|\n", "|m{0}|1.5|2.{0}|\n"),
    "a wide table": ("".join(f"|c{at} ms" for at in range(190)) + "\n|-|-|\n", "|1|2\n"),
    "many tables": ("", "old|new\n-|-\n1.5|{}\n\n"),
    "unclosed HTML": ("<table>", "<tr><td colspan=50 rowspan=50>1"),
    "dumps": ("", "PyTorch version: 2.{}\nOS: x\nGCC version: 1\n\n"),
}


def label(path: Path, *options: str) -> tuple[float, float]:
    """The processor time in seconds and the peak memory in MB of one command."""
    # A small parent in between, as a child's peak memory starts from that of the process that forks it.
    spy = (
        "import os, sys; _, status, use = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0);"
        "sys.exit(status or f'{use.ru_utime + use.ru_stime:.3f} {use.ru_maxrss}')"
    )
    command = [sys.executable, "-S", "-c", spy, TRIAGE, "label", path, "--no-llm", *options]
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    if not (used := re.fullmatch(r"([\d.]+) (\d+)\n", run.stderr)):
        sys.exit(f"triage label failed: {run.stderr}")
    return float(used[1]), int(used[2]) / 1024


def seconds_to_scan(lines: list[bytes]) -> float:
    began = time.process_time()
    for issue in map(json.loads, lines):
        KEYWORDS.findall(f"{issue['title']}\n{issue['body']}")
    return time.process_time() - began


def throughput(lines: list[bytes], scratch: Path) -> None:
    export = scratch / "issues.jsonl"
    export.write_bytes(b"".join(lines))
    # A shared machine's speed drifts by a third within a minute, so the two take turns.
    rounds = [(*label(export, "--json"), seconds_to_scan(lines)) for _ in range(ROUNDS)]
    seconds, megabytes, scan = map(statistics.median, zip(*rounds, strict=True))
    ratios = sorted(own / its_scan for own, _, its_scan in rounds)
    print(f"{len(lines)} issues: {seconds:.1f} s, or {len(lines) / seconds:.0f} a second, start-up included")
    print(f"keyword scan: {len(lines) / scan:.0f} a second, {statistics.median(ratios):.1f}x as fast", end=" ")
    print(f"(the median of {ROUNDS} rounds, from {ratios[0]:.1f}x to {ratios[-1]:.1f}x)")
    export.write_bytes(b"".join(lines * 4))
    print(f"peak memory: {megabytes:.0f} MB, and {label(export, '--json')[1]:.0f} MB for four times as many")


def seconds_to_read(issue: bot.Issue) -> float:
    began = time.process_time()
    bot.assess(issue, bot.load_config()).record.model_dump_json()
    return time.process_time() - began


def worst_case(lines: list[bytes]) -> None:
    def hostile(name: str, size: int) -> bot.Issue:
        opening, piece = HOSTILE[name]
        pieces = itertools.islice(map(piece.format, itertools.count(1)), size // len(piece.format(1)) + 1)
        return bot.Issue("Regression: much slower since 2.5", (opening + "".join(pieces))[:size])

    longest = [json.loads(line) for line in sorted(lines, key=len)[-30:]]
    real = max(seconds_to_read(bot.Issue(issue["title"], issue["body"])) for issue in longest)
    small = {name: seconds_to_read(hostile(name, 65_536)) for name in HOSTILE}
    growth = {name: seconds_to_read(hostile(name, 15 * 65_536)) / small[name] for name in HOSTILE if small[name] > 0.02}
    slowest, steepest = max(small, key=small.__getitem__), max(growth, key=growth.__getitem__)
    print(
        f"slowest of the 30 longest issues: {real:.2f} s; of hostile 65 kB reports: {small[slowest]:.2f} s ({slowest})"
    )
    print(f"15 times the text takes at most {growth[steepest]:.0f} times as long ({steepest})")


def cold_start() -> None:
    for name, options in (("--json", ["--json"]), ("terminal view", [])):
        print(f"cold start, {name}: {statistics.median(label(REPORT, *options)[0] for _ in range(9)):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exports", nargs="+", type=Path)
    lines = [
        line for path in parser.parse_args().exports for line in gzip.decompress(path.read_bytes()).splitlines(True)
    ]
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    compileall.compile_dir(Path(bot.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        throughput(lines, Path(scratch))
    cold_start()
    worst_case(lines)


if __name__ == "__main__":
    main()
