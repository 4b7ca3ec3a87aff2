"""A stand-in for the Messages API on loopback, which the real SDK talks to.

    with FakeModel() as model:
        monkeypatch.setenv(...) for each of model.environment       # or pass it to a process
        model.answers = {"module": ("gemm", "words from the report"), "good": "2.4"}  # "2.4" points at a span

A question without an entry in `answers` gets "unknown". `model.script` holds replies to give first, one a request,
`model.scripts` those to requests for a reproducer, and `model.picks` those to requests for duplicates.
"""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "key-for-the-fake-model"
INPUT_TOKENS, OUTPUT_TOKENS = 700, 40


@dataclass
class Reply:
    """`silent` never answers, `drips` sends a space now and then for ever, and `status` None drops the connection."""

    body: dict | bytes = b""
    status: int | None = 200
    headers: dict = field(default_factory=dict)
    silent: bool = False
    drips: bool = False


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def prompt(self):
        return self.body["messages"][0]["content"]

    def pointing_at(self, words):
        """The answer that names the first span with which these words begin."""
        return re.search(r"\{(\d+)\}" + re.escape(words), self.prompt)[1], ""

    @property
    def asked(self):
        """Each question with its allowed values."""
        properties = self.body["output_config"]["format"]["schema"]["properties"]
        return {name: each.get("enum") for name, each in properties.items() if not name.endswith("_quote")}


def message(text, stop_reason="end_turn"):
    return Reply(
        {
            "id": "msg_01",
            "type": "message",
            "role": "assistant",
            "model": "claude-haiku-5-5",
            "content": [{"type": "text", "text": text}],
            "stop_reason": stop_reason,
            "stop_sequence": None,
            "usage": {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS},
        }
    )


def answering(answers):
    fields = {}
    for about, (value, quote) in answers.items():
        fields |= {f"{about}_quote": quote, about: value}
    return message(json.dumps(fields))


def writing(script, missing="nothing"):
    return message(json.dumps({"missing": missing, "script": script}))


def picking(*matches):
    """Each match is a number, a quote, and what to change in the rest of it."""
    usual = {"against": "", "problem": "expm got slower", "verdict": "duplicate"}
    listed = [usual | {"number": number, "quote": quote} | dict(*rest) for number, quote, *rest in matches]
    return message(json.dumps({"matches": listed}))


def error(status, **headers):
    body = {"type": "error", "error": {"type": "api_error", "message": f"private detail about {KEY}"}}
    return Reply(body, status, {name.replace("_", "-"): value for name, value in headers.items()})


class FakeModel:
    def __init__(self):
        self.answers = {}
        self.script = []
        self.scripts = []
        self.picks = []
        self.requests = []
        self.closing = threading.Event()
        self.hung_up = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.environment = {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": KEY}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def shortlists(self):
        """The numbers of the issues in each request for duplicates."""
        asked = (it.prompt for it in self.requests if "matches" in it.asked)
        return [list(map(int, re.findall(r'<issue number="(\d+)">', prompt))) for prompt in asked]

    def reply_to(self, request):
        self.requests.append(request)
        if self.script:
            return self.script.pop(0)
        if "matches" in request.asked:
            return self.picks.pop(0) if self.picks else picking()
        if "script" in request.asked:
            return self.scripts.pop(0) if self.scripts else writing("", "operation")
        answers = {about: self.answers.get(about, ("unknown", "")) for about in request.asked}
        return answering(
            {about: request.pointing_at(each) if isinstance(each, str) else each for about, each in answers.items()}
        )


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        fake = self.server.fake
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        reply = fake.reply_to(Request(self.path, {name.lower(): value for name, value in self.headers.items()}, body))
        if reply.silent:
            fake.closing.wait()
        elif reply.drips:
            self.send_response(200)
            self.end_headers()
            with suppress(ConnectionError):
                while not fake.closing.wait(0.02):
                    self.wfile.write(b" ")
            fake.hung_up.set()
        elif reply.status:
            content = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
            self.send_response(reply.status)
            for name, value in {
                "content-type": "application/json",
                "content-length": len(content),
                **reply.headers,
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass
