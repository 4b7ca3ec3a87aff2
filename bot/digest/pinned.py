"""Keeps the digest in one pinned issue, which is known by the marker that opens its text."""

import base64
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.config import Config
from bot.digest.entry import Entry
from bot.digest.fetch import HISTORY, fetch_entries
from bot.digest.sections import Digest, make_digest
from bot.digest.similar import with_similar
from bot.digest.views import markdown
from bot.errors import TriageError
from bot.github.client import Client
from bot.github.errors import GitHubError
from bot.github.payloads import IssueData
from bot.github.repository import pin_issue
from bot.issue import MAINTAINERS
from bot.policy.markers import is_marked, marker, read_marker
from bot.policy.snapshot import TrustedAuthors
from bot.reconcile.fetch import iter_issues
from bot.report import inert
from bot.report.templating import COMMENT_LIMIT

TITLE = "Performance digest"
_ROW_LIMITS = (30, 10, 3, 1)
# An hourly schedule is never on the minute, and must not miss its turn for that.
_EARLY = timedelta(minutes=30)


@dataclass(frozen=True, slots=True)
class PinnedIssue:
    client: Client
    repository: str
    trusted: TrustedAuthors
    data: IssueData | None

    @classmethod
    def fetch(cls, client: Client, repository: str, trusted: TrustedAuthors) -> "PinnedIssue":
        """It changes often, so it is on one of the first pages. Anyone can write the marker, so the author counts."""
        marked = (it for it in iter_issues(client, repository, "open", sort="updated") if is_marked(it.body, "digest"))
        ours = (it for it in marked if it.user in trusted or it.user.is_bot or it.author_association in MAINTAINERS)
        return cls(client, repository, trusted, next(ours, None))

    def is_due(self, config: Config, now: datetime) -> bool:
        found = read_marker(self.data.body) if self.data else None
        try:
            written = datetime.fromisoformat(base64.b64decode(found[1] if found else "").decode())
            return now - written >= timedelta(hours=config.github.digest.hours) - _EARLY
        except (ValueError, TypeError):
            return True

    def write(self, digest: Digest, config: Config, now: datetime) -> str:
        """Returns what it did, as a sentence."""
        stamp = marker("digest", base64.b64encode(now.isoformat().encode()).decode())
        opening = f"{stamp}\n_perf-triage rewrites this text. As of {now:%Y-%m-%d %H:%M} UTC._\n\n"
        # A relative link, unlike a bare number, leaves no mention in the other issue's timeline.
        texts = (markdown(digest, most, lambda it: f"../issues/{it.number}").strip() for most in _ROW_LIMITS)
        text = next(text for text in texts if len(opening + text) < COMMENT_LIMIT)
        if self.data is None:
            return self._open(opening + text)
        if self.data.body.replace("\r\n", "\n").strip().partition("\n\n")[2] == text and not self.is_due(config, now):
            return f"The digest in {self.data.ref} is up to date."
        self.client.patch(self.data.ref.path, {"body": opening + text})
        return f"Updated the digest in {self.data.ref}."

    def _open(self, body: str) -> str:
        """It is pinned only this once, so that a maintainer can unpin it."""
        answer = self.client.post(f"/repos/{self.repository}/issues", {"title": TITLE, "body": body})
        opened = f"Opened {IssueData.read(answer).ref} for the digest"
        try:
            pin_issue(self.client, answer["node_id"])
        except GitHubError as error:
            return f"{opened}, but could not pin it ({inert.terminal(str(error))}). Pin it on GitHub."
        return f"{opened}, and pinned it."


def update_when_due(
    client: Client, repository: str, config: Config, login: str, now: datetime, *, dry_run: bool = False
) -> list[str]:
    """For the Action's sweep and the App. Returns what it did and which issues it could not read, as sentences."""
    settings = config.github.digest
    if not settings.pinned:
        return []
    pinned = PinnedIssue.fetch(client, repository, TrustedAuthors.of(config.github, login))
    if not pinned.is_due(config, now):
        return []
    if dry_run or config.github.dry_run:
        return [f"Would {'update the' if pinned.data else 'open a'} digest issue."]
    read = list(fetch_entries(client, repository, config, pinned.trusted, now - HISTORY))
    digest = make_digest(with_similar(it for it in read if isinstance(it, Entry)), release=settings.release)
    return [pinned.write(digest, config, now), *(f"Left out {it}." for it in read if isinstance(it, TriageError))]
