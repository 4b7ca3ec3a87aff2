"""Prometheus metrics. None names a repository or an issue."""

from prometheus_client import Counter, Gauge, Histogram

WEBHOOKS = Histogram(
    "triage_webhook_seconds",
    "Time to answer a delivery",
    ["result"],
    buckets=(0.005, 0.025, 0.1, 0.25, 1, 5),
)
PASSES = Histogram("triage_pass_seconds", "Time of a pass over an issue", ["outcome"], buckets=(0.25, 1, 2, 5, 15, 60))
TAKEOVERS = Counter("triage_takeovers", "Passes whose lease ran out")
CAUGHT_UP = Counter("triage_caught_up_deliveries", "Missed deliveries fetched from GitHub")
TOKENS = Counter("triage_model_tokens", "Model tokens spent by this host")
ISSUES = Gauge("triage_issues", "Issues by their place in the queue, over all hosts", ["state"])
BACKLOG = Gauge("triage_unhandled_deliveries", "Deliveries that wait for a pass, over all hosts")
BACKLOG_AGE = Gauge("triage_oldest_unhandled_seconds", "Age of the oldest delivery that waits for a pass")
