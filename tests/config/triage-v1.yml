# Format 1, frozen: every later release must read this file.
version: 1
preset: torch-xpu-ops
thresholds:
  urgent: 0.05
  huge: 1.0
labels:
  max: 12
  rename: {performance: perf}
  disable: [training]
  axes:
    dtype: {target: comment}
    team: {single: true, color: "0e8a16", description: Who looks first, others: ["team: docs"]}
rules:
  - label: "team: compiler"
    axis: team
    when: {module: [inductor, dynamo], text: 'max.autotune'}
    unless: {vendor: cpu}
    reason: the compiler team looks first
  - label: release blocker
    when: {kind: regression, slowdown_above: huge}
llm: {enabled: true, timeout_seconds: 20}
pools:
  - {name: pvc, device: PVC, labels: [self-hosted, pvc]}
packages:
  allow: [torch, numpy]
measure: {budget_minutes: 20}
github:
  dry_run: true
  off_label: no-bot
  budgets: {runs_per_issue: 3}
