"""The manual's commands exist, its links lead somewhere, and its Python runs."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer.main
from markdown_it import MarkdownIt

from bot.cli.main import COMMANDS, build_app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PYTORCH_LABEL = "triage review"
INVOCATION = re.compile(r"(?:^|[ /])(?<! /)(?<!^/)triage ((?:[a-z]+)\b[^#|>;]*)")


def tokens(page):
    for token in MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8")):
        yield token
        yield from token.children or ()


def commands():
    for page in PAGES:
        for token in tokens(page):
            if token.type in ("code_inline", "code_block") or (
                token.type == "fence" and token.info in ("shell", "console")
            ):
                for line in token.content.replace("\\\n", " ").split("\n"):
                    found = INVOCATION.search(line.partition(" # ")[0])
                    if found and line != PYTORCH_LABEL and (token.type != "code_inline" or line.startswith("triage ")):
                        yield page.name, found[1].strip()


def test_every_command_is_documented():
    assert {line.split()[0] for _, line in commands()} == set(COMMANDS)


@pytest.mark.parametrize(("page", "line"), sorted(set(commands())))
def test_a_documented_command_has_its_options(page, line):
    command, words = typer.main.get_command(build_app()), shlex.split(line)
    while words and words[0] in getattr(command, "commands", {}):
        command = command.commands[words.pop(0)]
    assert command.name in line.split()
    known = {"--help"} | {name for option in command.params for name in (*option.opts, *option.secondary_opts)}
    assert {word.partition("=")[0] for word in words if word.startswith("--")} <= known


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for token in tokens(page):
        if token.type == "link_open" and "://" not in (link := token.attrs["href"]):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


def test_the_python_example_runs(capsys):
    [example] = [token for token in tokens(ROOT / "docs/architecture.md") if token.info == "python"]
    exec(example.content, {})
    assert capsys.readouterr().out.startswith("2.0 ['module: performance'")


def test_the_readme_shows_the_comment_that_its_command_prints():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    command, quoted = re.search(r"```shell\n(triage label .+)\n```\n\n((?:>.*\n)+)", readme).groups()
    run = subprocess.run(
        [Path(sys.executable).with_name("triage"), *shlex.split(command)[1:]], cwd=ROOT, capture_output=True, check=True
    )
    assert run.stdout.decode().startswith(re.sub(r"(?m)^> ?", "", quoted))
