"""How many known duplicates the digest suggests, and how many of its suggestions are right.

    python -m benchmarks.duplicates SET... [--model | --replies FOLDER] [--show]

A set is a .jsonl file of issues, which may be packed with gzip. Each has a `number`, a `title` and a `body`, and
one of each pair has `duplicate_of` or `near_miss_of` with the other's number. All issues of a set are searched
together, and a suggested pair that is not listed counts as wrong.

The rules judge alone, unless `--model` asks the live model or `--replies` stands in for it. Each request is then saved
as HASH.request.txt, and answered with the text of HASH.reply: run once, have a model write the replies, and run again.
"""

import argparse
import hashlib
import json
import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.digest import run
from bot.cli.files import open_text
from tests.support.fake_model import FakeModel, message, picking


class ModelFromFiles(FakeModel):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.unanswered = folder, 0
        folder.mkdir(parents=True, exist_ok=True)

    def reply_to(self, request):
        schema = json.dumps(request.body["output_config"]["format"]["schema"])
        text = f"{request.body['system']}\n\nReply with JSON of this schema: {schema}\n\n{request.prompt}\n"
        name = hashlib.sha256(text.encode()).hexdigest()[:12]
        (self.folder / f"{name}.request.txt").write_text(text, encoding="utf-8")
        if (reply := self.folder / f"{name}.reply").exists():
            return message(reply.read_text(encoding="utf-8"))
        # After three errors the command would stop asking, and the other requests would not be saved.
        self.unanswered += 1
        return picking()


def read_issues(path):
    with open_text(str(path)) as file:
        return list(map(json.loads, file))


def read_pairs(path):
    """Whether each listed pair is a duplicate."""
    keys = {"duplicate_of": True, "near_miss_of": False}
    return {frozenset((it["number"], it[key])): keys[key] for it in read_issues(path) for key in keys if key in it}


def score(paths, use_model):
    true, false, suggested = set(), set(), set()
    for path in paths:
        for pair, is_duplicate in read_pairs(path).items():
            (true if is_duplicate else false).add((path.name, *sorted(pair)))
        for issue in run(path, use_model)[0]["issues"]:
            suggested.update((path.name, *sorted((issue["number"], other))) for other in issue["similar"])
    return true, false, suggested


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="+", type=Path)
    judge = parser.add_mutually_exclusive_group()
    judge.add_argument("--model", action="store_true")
    judge.add_argument("--replies", type=Path)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    if options.model and not os.environ.get("ANTHROPIC_API_KEY"):
        parser.error("--model needs ANTHROPIC_API_KEY")
    with ExitStack() as stack:
        if options.replies:
            model = stack.enter_context(ModelFromFiles(options.replies))
            os.environ.update(model.environment, XDG_CACHE_HOME=stack.enter_context(tempfile.TemporaryDirectory()))
        true, false, suggested = score(options.sets, bool(options.model or options.replies))
    if options.replies and model.unanswered:
        sys.exit(f"{model.unanswered} requests in {options.replies} have no reply yet")
    right = suggested & true
    print(f"{len(right)} of {len(true)} duplicates suggested; {len(right)} of {len(suggested)} suggestions right")
    print(f"{len(suggested & false)} of {len(false)} near misses suggested")
    if options.show:
        print("missed:", sorted(true - right), "\nwrong:", sorted(suggested - right))
    sys.exit(not true or len(right) < 0.8 * len(true) or len(right) < 0.9 * len(suggested))


if __name__ == "__main__":
    main()
