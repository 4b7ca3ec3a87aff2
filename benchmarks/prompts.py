"""How large the model's prompts are beside the reports that they are about.

    python benchmarks/prompts.py REPORT...

A prompt is counted whole: instructions, record, prose and schema. "Asked" is what a run would send. "Forced" also
counts a prompt about the module, the dtype and a summary for each report on which the rules need no help.
Exits with 1 when either total reaches a quarter of the reports' size.
"""

import json
import sys
from pathlib import Path

from bot.catalogue import vocabulary
from bot.cli.sources import read_one
from bot.llm.prompt import build_prompt
from bot.llm.questions import open_questions
from bot.parse import parse, prose_of

LIMIT = 0.25


def sizes(path):
    issue = read_one(path)
    record, prose = parse(issue), prose_of(issue)
    questions = open_questions(record, prose)
    forced = questions or {"module": vocabulary("modules"), "dtype": vocabulary("dtypes"), "summary": ()}
    prompt = build_prompt(record, prose, forced)
    size = len(f"{prompt.system}{prompt.user}{json.dumps(prompt.schema, separators=(',', ':'))}".encode())
    return Path(path).stat().st_size, size if questions else 0, size


def main(paths):
    if not paths:
        return __doc__
    rows = {path: sizes(path) for path in paths}
    report, asked, forced = totals = [sum(column) for column in zip(*rows.values(), strict=True)]
    print(f"{'Bytes':>8} {'Asked':>8} {'Forced':>8}")
    for path, row in [*rows.items(), ("total", totals)]:
        print(*(f"{size:8,}" for size in row), Path(path).name)
    print(f"prompts over reports: {asked / report:.3f} asked, {forced / report:.3f} forced; the limit is {LIMIT}")
    return int(forced / report >= LIMIT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
