"""Where `triage digest` takes its issues from, a repository or a file, and their duplicates."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from bot.cli.files import display_name
from bot.cli.issue_json import issue_from_json
from bot.cli.sources import read_file
from bot.config import Config
from bot.digest.entry import Entry
from bot.digest.fetch import HISTORY, fetch_entries
from bot.digest.filters import Chosen
from bot.digest.from_file import from_export
from bot.digest.pinned import PinnedIssue
from bot.digest.sections import Digest, make_digest
from bot.digest.similar import ModelJudge, with_similar
from bot.digest.threads import read_issue
from bot.errors import InputError, TriageError
from bot.github.client import Client
from bot.github.locate import locate_repository
from bot.github.payloads import UNDATED
from bot.github.refs import ACTIONS_BOT, REPOSITORY_PATTERN, is_remote
from bot.github.repository import fetch_login
from bot.issue import Issue
from bot.llm import Advisor, DiskCache
from bot.policy.markers import is_marked
from bot.policy.snapshot import TrustedAuthors
from bot.reconcile.fetch import fetch_config
from bot.reconcile.options import utc_now

_FILE_NAME = re.compile(r".*\.(jsonl?|ndjson|gz|md|txt)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class RepositorySource:
    client: Client
    repository: str
    config: Config
    trusted: TrustedAuthors

    def entries(self, since: datetime | None) -> Iterator[Entry | TriageError]:
        return fetch_entries(self.client, self.repository, self.config, self.trusted, since or utc_now() - HISTORY)

    def pin(self, digest: Digest) -> str:
        if self.config.github.dry_run:
            return "The config says github.dry_run, so nothing was written."
        return PinnedIssue.fetch(self.client, self.repository, self.trusted).write(digest, self.config, utc_now())


@dataclass(frozen=True, slots=True)
class FileSource:
    path: str
    config: Config

    def entries(self, since: datetime | None) -> Iterator[Entry | TriageError]:
        """An issue that is in the file twice counts as it stands last."""
        trusted = TrustedAuthors.of(self.config.github, ACTIONS_BOT)
        found: dict[object, Entry] = {}
        for place, item in enumerate(read_file(self.path, _exported), 1):
            if isinstance(item, TriageError):
                yield item
            elif item:
                issue, exported = (item, {}) if isinstance(item, Issue) else item
                data, comments = from_export(issue, exported, place)
                is_old = since and data.state != "open" and UNDATED < data.updated_at < since
                if is_old or is_marked(data.body, "digest"):
                    continue
                try:
                    read = read_issue(data, comments, self.config, trusted)
                except TriageError as error:
                    yield type(error)(f"{display_name(self.path)}, issue {data.number}: {error}")
                    continue
                if read.is_needed:
                    found[(data.ref.repository.lower(), data.number) if exported.get("number") else place] = (
                        read.entry()
                    )
        yield from found.values()


def _exported(item: object) -> tuple[Issue, dict[str, Any]] | None:
    """None for a pull request, which GitHub lists among the issues."""
    if isinstance(item, dict) and item.get("pull_request") is not None:
        return None
    issue = issue_from_json(item)
    assert isinstance(item, dict)
    return issue, item["issue"] if isinstance(item.get("issue"), dict) else item


def open_source(source: str, config: Config | None) -> RepositorySource | FileSource:
    """A name with one slash is a repository, unless there is such a file or it ends like one."""
    is_file = _FILE_NAME.fullmatch(source) or not re.fullmatch(REPOSITORY_PATTERN, source) or Path(source).is_file()
    if is_file and not is_remote(source):
        return FileSource(source, config or Config())
    client, repository = locate_repository(source)
    config = config or fetch_config(client, repository)
    return RepositorySource(client, repository, config, TrustedAuthors.of(config.github, fetch_login(client)))


def find_similar(entries: list[Entry], config: Config, chosen: Chosen, *, closed: bool, use_model: bool) -> list[Entry]:
    """The model is asked only about reports that will be listed, the most urgent first."""
    advisor = Advisor(config.llm, DiskCache())
    is_allowed = config.llm.enabled and config.github.suggest_duplicates and config.github.budgets.model_calls_per_issue
    if not (use_model and is_allowed) or advisor.lacks_key:
        return with_similar(entries)
    print("Asking the model about duplicates; --no-llm leaves that out.", file=sys.stderr)
    judge = ModelJudge(advisor, make_digest(entries, chosen, closed=closed).issues)
    entries = with_similar(entries, judge)
    for cause, count in Counter(judge.failures).items():
        print(f"Duplicates of {count} of the reports are by the rules alone: {cause}.", file=sys.stderr)
    return entries


def writable(source: RepositorySource | FileSource) -> RepositorySource:
    if isinstance(source, FileSource):
        raise InputError(f"--apply needs a repository, not {display_name(source.path)}; give OWNER/REPO")
    if not source.client.has_token:
        raise InputError(f"writing to {source.repository} needs a token; set GITHUB_TOKEN")
    return source
