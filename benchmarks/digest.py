"""The digest of a repository with 1,000 issues in every state, and how its time grows with an export's size.

    python -m benchmarks.digest [EXPORT.jsonl]

Exits with 1 if a state is wrong, an issue costs more than one request, or the time grows faster than the file.
"""

import json
import os
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path

import typer

from bot.cli.commands.digest import digest
from bot.cli.files import open_text
from tests.support import backlog
from tests.support.fake_github import TOKEN, FakeGitHub
from tests.support.index import serve_index
from tests.support.scene import Scene, releases

REPORTS = Path(__file__).parents[1] / "tests/parse/reports"


def run(source, use_model=False):
    """The JSON that the command prints, and its seconds of CPU."""
    printed, started = StringIO(), time.process_time()
    with redirect_stdout(printed), suppress(typer.Exit):
        digest(str(source), as_json=True, no_llm=not use_model)
    return json.loads(printed.getvalue()), time.process_time() - started


def repository():
    with FakeGitHub() as fake, serve_index(releases()) as index:
        os.environ.update(GITHUB_API_URL=fake.url, GITHUB_TOKEN=TOKEN, TRIAGE_TORCH_INDEX="off")
        scene = Scene(fake, index)
        expected = backlog.fill(scene, 1000)
        fake.log.clear()
        found = {issue["number"]: issue["state"] for issue in run("acme/ml")[0]["issues"]}
    wrong = sum(found.get(number) != expected.get(number) for number in found | expected)
    reports = {number for number in expected if scene.repo.issues[number].state == "open"}
    threads = Counter(int(it[1]) for call in fake.log if (it := re.search(r"issues/(\d+)", call.path)))
    print(f"1,000 issues, {len(reports)} of them open performance reports: {wrong} wrong")
    print(
        f"{threads.total()} requests for single issues, and {len(fake.log) - threads.total()} for lists and the config"
    )
    return not wrong and threads.keys() <= reports and threads.total() == len(threads)


def growth(items):
    """Repeating the same reports is the worst case for the search for duplicates."""
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "issues.jsonl")
        for copies in (0, 1, 4):
            repeated = items * copies or items[:50]
            path.write_text("\n".join(json.dumps(item | {"number": n}) for n, item in enumerate(repeated, 1)))
            seconds[copies] = run(path)[1]
            if copies:
                print(f"{len(repeated):,} issues: {seconds[copies]:.1f} s of CPU")
    print(f"4 times the issues took {seconds[4] / seconds[1]:.1f} times as long")
    return seconds[4] < 6 * seconds[1]


def main():
    if sys.argv[1:]:
        with open_text(sys.argv[1]) as file:
            items = list(map(json.loads, file))
    else:
        texts = (path.read_text(encoding="utf-8").split("\n", 1) for path in sorted(REPORTS.glob("*.md")))
        items = [{"title": title, "body": body} for title, body in texts] * 3
    sys.exit(not all([repository(), growth(items)]))


if __name__ == "__main__":
    main()
