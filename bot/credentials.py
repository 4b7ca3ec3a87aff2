"""GitHub's API and its token, as the environment names them."""

import os

DEFAULT_API = "https://api.github.com"


def github_api() -> str:
    return os.environ.get("GITHUB_API_URL", "").strip() or DEFAULT_API


def github_token() -> str | None:
    """The token for `github_api()`, and for no other host."""
    return os.environ.get("GITHUB_TOKEN", "").strip() or os.environ.get("GH_TOKEN", "").strip() or None
