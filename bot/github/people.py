"""Who counts as us, and who may give commands."""

from dataclasses import dataclass, field
from urllib.parse import quote

from bot.config.github import ACTIONS_BOT, GitHubConfig
from bot.github.client import Client
from bot.github.errors import Denied, NotFound
from bot.github.markers import is_marked
from bot.github.payloads import Comment, User


@dataclass(frozen=True, slots=True)
class Trust:
    """The accounts whose comments, labels and reactions are ours, in lower case."""

    logins: frozenset[str]
    unlisted: str | None = None
    """The running account, if it is a person whom the config does not name."""

    @classmethod
    def of(cls, client: Client, settings: GitHubConfig, login: str | None) -> "Trust":
        listed, own = frozenset(map(str.lower, settings.trusted_authors)), login or own_login(client)
        return cls(listed | {own.lower()}, None if own.endswith("[bot]") or own.lower() in listed else own)

    def __contains__(self, user: User) -> bool:
        return user.login.lower() in self.logins

    def wrote(self, comment: Comment, kind: str) -> bool:
        return comment.user in self and is_marked(comment.body, kind)


@dataclass
class Writers:
    """Who has write access, each asked about once. Only those who can push may ask, so a preview may be `blind`."""

    client: Client
    repository: str
    preview: bool
    blind: bool = False
    _answers: dict[User, bool] = field(default_factory=dict)

    def __contains__(self, user: User) -> bool:
        self.blind |= not self.client.has_token
        if user not in self._answers and not self.blind:
            try:
                self._answers[user] = can_write(self.client, self.repository, user)
            except Denied as error:
                if not self.preview or error.status == 401:
                    raise
                self.blind = True
        return self._answers.get(user, False)


def own_login(client: Client) -> str:
    """An installation's token may not ask who it is. The Actions token is by far the likeliest of those."""
    if client.is_installation or not client.has_token:
        return ACTIONS_BOT
    try:
        return User.read(client.get("/user")).login
    except Denied as error:
        if error.status == 401:
            raise
        return ACTIONS_BOT


def can_write(client: Client, repository: str, user: User) -> bool:
    """The permission API folds maintain into write, and triage into read."""
    if user.is_bot or user.login == "ghost" or not client.has_token:
        return False
    try:
        answer = client.get(f"/repos/{repository}/collaborators/{quote(user.login)}/permission")
    except NotFound:
        return False
    return answer["permission"] in ("admin", "write")


def our_reactions(client: Client, subject: str, trust: Trust) -> set[str]:
    """What we have left on the issue or comment at the path `subject`."""
    return {it["content"] for it in client.paginate(f"{subject}/reactions") if User.read(it["user"] or {}) in trust}
