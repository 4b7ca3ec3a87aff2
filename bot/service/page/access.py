"""Who may see the page, and which requests may press its buttons."""

import base64
import hmac
import time
from collections import deque

from fastapi import HTTPException, Request

GUESSES_A_MINUTE = 10
_CHALLENGE = {"WWW-Authenticate": 'Basic realm="perf-triage", charset="UTF-8"'}


class Access:
    """HTTP Basic authentication with any user name. Called on the event loop alone, so it needs no lock."""

    def __init__(self, password: str, secret: str) -> None:
        self._password = password.encode()
        self._guesses: deque[tuple[float, str]] = deque(maxlen=10_000)
        self.form_token = hmac.new(secret.encode(), b"form " + self._password, "sha256").hexdigest()
        """The same on every host, and unknown to other sites."""

    async def check(self, request: Request) -> None:
        scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "basic":
            raise HTTPException(401, "Sign in with any user name and TRIAGE_PAGE_PASSWORD.", _CHALLENGE)
        now, address = time.monotonic(), request.client.host if request.client else ""
        while self._guesses and self._guesses[0][0] < now - 60:
            self._guesses.popleft()
        if sum(guesser == address for _, guesser in self._guesses) >= GUESSES_A_MINUTE:
            raise HTTPException(429, "Too many wrong passwords. Wait a minute.", {"Retry-After": "60"})
        if not hmac.compare_digest(_password_in(credentials), self._password):
            self._guesses.append((now, address))
            raise HTTPException(401, "Wrong password.", _CHALLENGE)

    def check_form(self, request: Request, token: str) -> None:
        """A browser sends Basic credentials along with any site's form."""
        foreign = request.headers.get("sec-fetch-site", "same-origin") != "same-origin"
        if foreign or not hmac.compare_digest(token.encode(), self.form_token.encode()):
            raise HTTPException(403, "This request did not come from the page. Reload it and try again.")


def _password_in(credentials: str) -> bytes:
    try:
        return base64.b64decode(credentials).partition(b":")[2]
    except ValueError:
        return b""
