"""Measures reports from their text alone, in the sandbox, and prints a table of the verdicts.

python benchmarks/regressions.py REPORT...
"""

import subprocess
import sys
from pathlib import Path

from bot.report.figures import times
from bot.report.verdict import spread
from bot.result import load_result

TRIAGE = Path(sys.executable).with_name("triage")


def row(report: str) -> list[str]:
    command = [TRIAGE, "confirm", report, "--yes", "--json", "--no-llm"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        return [Path(report).stem, done.stderr.splitlines()[-1]]
    result = load_result(done.stdout)
    case = result.cases[0]
    claim, measured = (times(ratio) if ratio else "" for ratio in (case.claim, case.slowdown))
    metric = f"{case.metric.source}, {case.metric.unit}".rstrip(", ")
    versions = f"{case.good} to {case.bad}"
    return [Path(report).stem, versions, metric, claim, measured, spread(case), str(result.pairs), result.verdict]


def main() -> None:
    if not sys.argv[1:]:
        sys.exit(__doc__)
    print("| Report | Versions | Figure | Reported | Measured | 90% interval | Pairs | Verdict |\n" + "|---" * 8 + "|")
    for report in sys.argv[1:]:
        print("|", " | ".join(row(report)), "|", flush=True)


if __name__ == "__main__":
    main()
