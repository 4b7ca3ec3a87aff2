"""GitHub's manifest flow: a page on loopback posts the manifest, and GitHub sends the browser back with a code."""

import hmac
import json
import os
import re
import secrets
import time
from dataclasses import dataclass
from html import escape
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import parse_qs, quote, urlsplit

from bot.errors import InputError, TriageError
from bot.github.client import Client
from bot.github.errors import GitHubError
from bot.service.events import SUBSCRIBED
from bot.service.settings import ENV_FILE

PERMISSIONS = {"issues": "write", "actions": "write", "contents": "read", "metadata": "read"}
RUNNER_PERMISSIONS = {"organization": "organization_self_hosted_runners", "repository": "administration"}
KEY_FILE = "private-key.pem"
# GitHub allows an hour for the whole flow.
WAIT_SECONDS = 3600
_PAGE = (
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>perf-triage</title>'
    '<body style="font: 16px/1.5 system-ui; max-width: 36rem; margin: 4rem auto"><h1>perf-triage</h1>{}'
)


def build_manifest(url: str, org: str | None, name: str | None, runners: str | None) -> dict[str, Any]:
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url):
        raise InputError(f"{url} is not an address: give the one that GitHub reaches, as in https://triage.example.com")
    if org is not None and not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", org):
        raise InputError(f"{org} is not the name of an organization")
    if runners == "organization" and org is None:
        raise InputError("--runners organization needs --org")
    base = url.rstrip("/").removesuffix("/webhook")
    return {
        "name": name or (f"perf-triage-{org}"[:34] if org else "perf-triage"),
        "description": "Reads, labels and measures performance reports",
        "url": base,
        "hook_attributes": {"url": f"{base}/webhook", "active": True},
        "public": False,
        "default_permissions": PERMISSIONS | ({RUNNER_PERMISSIONS[runners]: "read"} if runners else {}),
        "default_events": list(SUBSCRIBED),
    }


def site_of(api_url: str) -> str:
    """The web address that belongs to an API address."""
    url = urlsplit(api_url)
    return f"{url.scheme}://{url.netloc if url.path.strip('/') else url.netloc.removeprefix('api.')}"


@dataclass(frozen=True)
class Created:
    slug: str
    install_url: str
    env_file: Path
    key_file: Path


class Registration:
    """One run of the flow. GitHub shows the key only once, so the directory is checked before it begins."""

    def __init__(self, manifest: dict[str, Any], org: str | None, directory: Path, port: int) -> None:
        self._directory = _usable(directory)
        self._client = Client(None, Client.from_env().base_url)
        self._state = secrets.token_urlsafe(24)
        self._created: Created | None = None
        try:
            self._server = HTTPServer(("127.0.0.1", port), self._handler())
        except OSError as error:
            raise TriageError(f"cannot listen on port {port} ({error.strerror}): choose another --port") from None
        self._server.timeout = 1
        origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = f"{origin}/?state={self._state}"
        self._manifest: dict[str, Any] = manifest | {"redirect_url": f"{origin}/created"}
        owner = f"/organizations/{org}" if org else ""
        self._form_url = f"{site_of(self._client.base_url)}{owner}/settings/apps/new?state={self._state}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.server_close()

    def wait(self) -> Created:
        deadline = time.monotonic() + WAIT_SECONDS
        while self._created is None:
            if time.monotonic() > deadline:
                raise TriageError("GitHub did not send the browser back within an hour: run the command again")
            self._server.handle_request()
        return self._created

    def _handler(self) -> type[BaseHTTPRequestHandler]:
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            # Browsers open spare connections and send nothing on them.
            timeout = 2

            def do_GET(self) -> None:
                status, html = answer(self.path)
                self.send_response(status)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.send_header("Referrer-Policy", "strict-origin")
                self.end_headers()
                self.wfile.write(_PAGE.format(html).encode())

            def log_message(self, format: str, *args: Any) -> None:
                """The address holds the code, which is as good as the key."""

        return Handler

    def _answer(self, target: str) -> tuple[int, str]:
        query = {name: values[0] for name, values in parse_qs(urlsplit(target).query).items()}
        if not hmac.compare_digest(query.get("state", "").encode(), self._state.encode()):
            return 403, "<p>Open the address that <code>triage app create</code> printed.</p>"
        if "code" not in query:
            return 200, self._form()
        try:
            app = self._client.post(f"/app-manifests/{quote(query['code'], safe='')}/conversions")
        except GitHubError as error:
            return (
                502,
                f"<p>GitHub did not hand over the App's key ({error.status or 'no answer'}). Reload to retry.</p>",
            )
        try:
            self._created = self._save(app)
        except OSError as error:
            return 500, f"<p>Cannot save the key: {escape(str(error))}. Make a new one in the App's settings.</p>"
        return 200, f'<p>The App is created. <a href="{escape(self._created.install_url)}">Install it</a>.</p>'

    def _form(self) -> str:
        asked = "".join(f"<li>{name}: {access}</li>" for name, access in self._manifest["default_permissions"].items())
        return (
            f"<p>The App asks for these permissions:</p><ul>{asked}</ul>"
            f'<form method="post" action="{escape(self._form_url)}">'
            f'<input type="hidden" name="manifest" value="{escape(json.dumps(self._manifest))}">'
            "<button>Continue on GitHub</button></form>"
        )

    def _save(self, app: dict[str, Any]) -> Created:
        env_file, key_file = self._directory / ENV_FILE, self._directory / KEY_FILE
        _write_private(key_file, app["pem"])
        _write_private(
            env_file,
            f"TRIAGE_APP_ID={app['id']}\n"
            f"TRIAGE_WEBHOOK_SECRET={app['webhook_secret'] or ''}\n"
            f"TRIAGE_PRIVATE_KEY_FILE={KEY_FILE}\n"
            f"GITHUB_API_URL={self._client.base_url}\n",
        )
        return Created(app["slug"], f"{app['html_url']}/installations/new", env_file, key_file)


def _usable(directory: Path) -> Path:
    for name in (ENV_FILE, KEY_FILE):
        if os.path.lexists(directory / name):
            raise InputError(
                f"{directory / name} exists, and would be replaced: move it, or choose another --directory"
            )
    try:
        directory.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make {directory} ({error.strerror}): choose another --directory") from None
    if not os.access(directory, os.W_OK):
        raise InputError(f"cannot write to {directory}: choose another --directory")
    return directory


def _write_private(path: Path, text: str) -> None:
    with open(path, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text)
