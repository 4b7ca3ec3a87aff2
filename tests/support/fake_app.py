"""A GitHub App on the fake of GitHub: its JWT, installations, narrowed tokens, deliveries and manifest flow."""

import functools
import hmac
import json
import secrets
import uuid
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from urllib.parse import parse_qs

import httpx
import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support.fake_github import Refusal, Response, shapes

APP_ID = 4242
SLUG = "perf-triage"
LOGIN = f"{SLUG}[bot]"
SECRET = "the-webhook-secret"


@functools.cache
def _key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def private_key():
    form = serialization.PrivateFormat.TraditionalOpenSSL
    return _key().private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()


def signed_headers(body, event="issues", guid=None, secret=SECRET):
    return {
        "Content-Type": "application/json",
        "X-GitHub-Event": event,
        "X-GitHub-Delivery": guid or str(uuid.uuid4()),
        "X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest(),
    }


@functools.cache
def http():
    """It keeps no connection: a server may close an idle one just as it is used again."""
    return httpx.Client(trust_env=False, timeout=120, limits=httpx.Limits(max_keepalive_connections=0))


@dataclass(eq=False)
class Delivery:
    """`status` is the last answer, and 0 while there has been none."""

    id: int
    event: str
    payload: dict = field(repr=False)
    at: datetime
    guid: str = field(default_factory=lambda: str(uuid.uuid4()))
    status: int = 0

    def request(self):
        body = json.dumps(self.payload).encode()
        return body, signed_headers(body, self.event, self.guid)

    def send(self, url, timeout=120):
        body, headers = self.request()
        try:
            self.status = http().post(f"{url}/webhook", content=body, headers=headers, timeout=timeout).status_code
        except httpx.TransportError:
            self.status = 0
        return self.status


class FakeApp:
    """It takes `fake.before` to hold each token to its repository, so its users set `before` here instead."""

    def __init__(self, fake):
        self.fake = fake
        self.installations = {}
        self.suspended = set()
        self.deliveries = []
        self.scopes = {}
        self.revoked = []
        self.manifests = {}
        self.before = None
        fake.before = self._check_scope
        for method, path, handler in (
            ("GET", "/app", lambda call: self._shown()),
            ("GET", "/repos/{owner}/{repo}/installation", self._get_installation),
            ("POST", "/app/installations/{id}/access_tokens", self._make_token),
            ("GET", "/app/hook/deliveries", lambda call: call.page(self.deliveries[::-1], self._listed)),
            ("GET", "/app/hook/deliveries/{id}", self._get_delivery),
        ):
            fake.route(method, path, self._as_app(handler), public=True)
        fake.route("DELETE", "/installation/token", self._revoke)
        fake.route("POST", "/settings/apps/new", self._register, public=True)
        fake.route("POST", "/organizations/{org}/settings/apps/new", self._register, public=True)
        fake.route("POST", "/app-manifests/{code}/conversions", self._convert, public=True)

    def install(self, repo, installation=1):
        self.installations[repo.name] = installation
        return repo

    def emit(self, event, action, repo=None, by="reporter", installation=None, **parts):
        """Puts a delivery on the App's list. It reaches the service by `send`, or by the catch-up."""
        payload = {"action": action, "sender": shapes.user(self.fake, by), **parts}
        payload["installation"] = {"id": installation or self.installations[repo.name]}
        if repo:
            payload["repository"] = shapes.repository(repo)
        with self.fake.lock:
            self.deliveries.append(Delivery(self.fake.next_id(), event, payload, self.fake.now()))
            return self.deliveries[-1]

    def was_listed(self):
        """Whether a catch-up has read the list. A service's first one would race with a delivery being sent."""
        return any(call.path == "/app/hook/deliveries" and call.response for call in self.fake.log)

    def issue_event(self, issue, action="opened", by="reporter"):
        return self.emit("issues", action, issue.repo, by, issue=shapes.issue(issue))

    def comment_event(self, comment):
        parts = {"issue": shapes.issue(comment.issue), "comment": shapes.comment(comment)}
        return self.emit("issue_comment", "created", comment.issue.repo, comment.by, **parts)

    def run_event(self, run, action="completed"):
        return self.emit("workflow_run", action, run.repo, run.by, workflow_run=shapes.run(run))

    def _as_app(self, handler):
        def checked(call):
            try:
                claims = jwt.decode(call.token or "", _key().public_key(), ["RS256"], issuer=str(APP_ID))
            except jwt.InvalidTokenError:
                raise Refusal(401, "A JSON web token could not be decoded") from None
            if claims["exp"] - claims["iat"] > 660:
                raise Refusal(401, "'Expiration time' claim ('exp') is too far in the future")
            return handler(call)

        return checked

    def _check_scope(self, call):
        scope = self.scopes.get(call.token)
        if scope and call.path.startswith("/repos/") and not f"{call.path}/".startswith(f"/repos/{scope}/"):
            raise Refusal(404)
        return self.before and self.before(call)

    def _shown(self):
        return {"id": APP_ID, "slug": SLUG, "name": SLUG, "html_url": f"{self.fake.origin}/apps/{SLUG}"}

    def _get_installation(self, call):
        installation = self.installations.get(f"{call.args['owner']}/{call.args['repo']}")
        if installation is None:
            raise Refusal(404)
        suspended = shapes.time(self.fake.now()) if installation in self.suspended else None
        return {"id": installation, "suspended_at": suspended}

    def _make_token(self, call):
        installation = int(call.args["id"])
        covered = {name.partition("/")[2]: name for name, id in self.installations.items() if id == installation}
        (name,) = call.body["repositories"]
        if not covered:
            raise Refusal(404)
        if installation in self.suspended:
            raise Refusal(403, "This installation has been suspended")
        if name not in covered:
            raise Refusal(422, "There is at least one repository that does not exist or is not accessible")
        token = f"ghs_{APP_ID}_{secrets.token_urlsafe(40)}.{secrets.token_urlsafe(90)}"
        self.fake.tokens[token], self.scopes[token] = LOGIN, covered[name]
        return Response(201, {"token": token, "expires_at": shapes.time(self.fake.now() + timedelta(hours=1))})

    def _revoke(self, call):
        del self.fake.tokens[call.token]
        self.revoked.append(call.token)
        return Response(204)

    def _listed(self, delivery):
        return {
            "id": delivery.id,
            "guid": delivery.guid,
            "delivered_at": shapes.time(delivery.at),
            "redelivery": False,
            "duration": 0.1,
            "status": "OK" if delivery.status else "failed to connect to host",
            "status_code": delivery.status,
            "event": delivery.event,
            "action": delivery.payload.get("action"),
            "installation_id": delivery.payload["installation"]["id"],
            "repository_id": delivery.payload.get("repository", {}).get("id"),
        }

    def _get_delivery(self, call):
        for delivery in self.deliveries:
            if delivery.id == int(call.args["id"]):
                request, response = {"headers": {}, "payload": delivery.payload}, {"headers": None, "payload": None}
                return self._listed(delivery) | {"request": request, "response": response}
        raise Refusal(404)

    def _register(self, call):
        manifest, code = json.loads(parse_qs(call.raw.decode())["manifest"][0]), secrets.token_hex(8)
        self.manifests[code] = manifest
        back = f"{manifest['redirect_url']}?code={code}&state={call.query['state']}"
        return Response(302, headers={"Location": back})

    def _convert(self, call):
        if call.args["code"] not in self.manifests:
            raise Refusal(404)
        return Response(201, self._shown() | {"pem": private_key(), "webhook_secret": SECRET})
