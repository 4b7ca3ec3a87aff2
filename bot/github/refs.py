"""Names of issues, and which API an address belongs to."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from bot.config.github import REPOSITORY_PATTERN
from bot.credentials import DEFAULT_API
from bot.errors import InputError

if TYPE_CHECKING:
    from bot.github.client import Client

_NUMBER = r"[1-9][0-9]{0,9}"
_SHORT = re.compile(rf"({REPOSITORY_PATTERN})#({_NUMBER})")
_URL = re.compile(r"https?://|(www\.)?github\.com/", re.IGNORECASE)
_ISSUE_PATH = re.compile(rf"(?:(?:/api/v3)?/repos)?/({REPOSITORY_PATTERN})/(issues|pulls?)/({_NUMBER})(?:/.*)?")
_REPOSITORY_PATH = re.compile(rf"/({REPOSITORY_PATTERN})(?:/issues)?/?")
_ENTERPRISE_ROOT = "/api/v3"


@dataclass(frozen=True, slots=True)
class IssueRef:
    """`repository` is owner/name."""

    repository: str
    number: int

    def __str__(self) -> str:
        return f"{self.repository}#{self.number}"

    def same(self, other: "IssueRef") -> bool:
        """GitHub ignores letter case in names."""
        return str(self).lower() == str(other).lower()

    @property
    def path(self) -> str:
        return f"/repos/{self.repository}/issues/{self.number}"

    @classmethod
    def parse(cls, text: str) -> "IssueRef | None":
        """Reads owner/repo#N."""
        match = _SHORT.fullmatch(text)
        return cls(match[1], int(match[2])) if match else None


def is_remote(source: str) -> bool:
    """Whether a source is an address or owner/repo#N, and so no file."""
    return bool(_URL.match(source) or _SHORT.fullmatch(source))


def locate(source: str) -> "tuple[Client, IssueRef]":
    """The issue that a URL or owner/repo#N names, and a client for its host."""
    if ref := IssueRef.parse(source):
        return _client_for(None), ref
    origin, path = _split(source)
    match = _ISSUE_PATH.fullmatch(path)
    if not match:
        raise InputError(f"{source} is not an issue; give https://HOST/OWNER/REPO/issues/N or OWNER/REPO#N")
    if match[2] != "issues":
        raise InputError(f"{source} is a pull request; give the address of an issue")
    return _client_for(origin), IssueRef(match[1], int(match[3]))


def locate_repository(source: str) -> "tuple[Client, str]":
    """The repository that a URL or owner/repo names, and a client for its host."""
    if re.fullmatch(REPOSITORY_PATTERN, source):
        return _client_for(None), source
    origin, path = _split(source)
    match = _REPOSITORY_PATH.fullmatch(path)
    if not match:
        raise InputError(f"{source} is not a repository; give OWNER/REPO or its address")
    return _client_for(origin), match[1].removesuffix(".git")


def _split(source: str) -> tuple[str, str]:
    """An address as origin and path. Both are empty for anything else."""
    try:
        url = urlsplit(source.strip() if "://" in source else f"https://{source.strip()}")
        port = f":{url.port}" if url.port else ""
    except ValueError:
        return "", ""
    return (f"{url.scheme}://{url.hostname}{port}", url.path) if _URL.match(source) and url.hostname else ("", "")


def _client_for(origin: str | None) -> "Client":
    """The environment's token belongs to GITHUB_API_URL, so any other host is asked without it."""
    from bot.github.client import Client

    configured = Client.from_env()
    if origin is None:
        return configured
    api = _api_of(origin)
    own = urlsplit(configured.base_url)
    is_enterprise = own.path.endswith(_ENTERPRISE_ROOT) or own.netloc.endswith(".ghe.com")
    # An address that is not an enterprise's stands for github.com: it is that API, or a proxy of it.
    if urlsplit(api).netloc == own.netloc.lower() or (api == DEFAULT_API and not is_enterprise):
        return configured
    return Client(None, api)


def _api_of(origin: str) -> str:
    host = urlsplit(origin).netloc
    site = host.removeprefix("www.").removeprefix("api.")
    return f"https://api.{site}" if site == "github.com" or site.endswith(".ghe.com") else origin + _ENTERPRISE_ROOT
