"""The report and the repository that the Action's tests play on."""

import re

from bot.config import Config
from bot.resources import resource
from tests.support.fake_github import BOT

TITLE, _, BODY = resource("reproducers/demo/markupsafe-striptags.md").read_text().removeprefix("# ").partition("\n")
CONFIG = """\
packages: {allow: [markupsafe]}
pools:
  - {name: gpu, device: H100, labels: [self-hosted, linux, h100]}
  - {name: cpu, labels: [self-hosted, linux, quiet-cpu]}
"""
LABELS = [spec.name for spec in Config().rulebook.declared()]


def approval(issue):
    """The line that the triage comment offers for copying."""
    return re.search(r"/triage run [0-9a-f]{32}", issue.comments_by(BOT)[0].body)[0]
