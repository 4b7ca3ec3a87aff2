"""What a report says, as typed values. Every fact carries the lines that it came from."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Kind = Literal["regression", "gap", "hang", "warning", "other"]
Verdict = Literal["confirmed", "not_reproduced", "inconclusive", "failed"]
Side = Literal["good", "bad"]
Better = Literal["lower", "higher"]
Aspect = Literal["speed", "memory", "compile_time"]
Mode = Literal["compiled", "eager"]
SnippetPlace = Literal["report", "reply", "maintainer"]
Role = Literal["affected", "compared", "unaffected", "installed"]
ScoredFact = Literal["kind", "change", "slowdown", "device", "dtype", "module"]


class Value(BaseModel):
    """An immutable value. Its validator is built on first use, which keeps start-up short."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Evidence(Value):
    """Lines of `Issue.text`, counted from 1, and a short quote from them. The quote is untrusted text."""

    start: int
    end: int
    quote: str = ""


class Fact(Value):
    """One word or phrase that the report supports."""

    value: str
    evidence: Evidence


class Device(Value):
    """An accelerator. `name` is as precise as the report; `family` is its code name, such as PVC or Hopper."""

    name: str
    vendor: str
    family: str | None = None
    architecture: str | None = None
    role: Role
    count: int | None = None
    blamed: bool = False
    """The reporter's own words name it. False for a device that only a dump or a log shows."""
    evidence: Evidence


class Version(Value):
    """A release, a date (YYYY-MM-DD) or a commit. `build` is the fullest spelling seen: 2.9.1+rocm6.4 for 2.9."""

    value: str
    form: Literal["release", "date", "commit"]
    build: str | None = None
    evidence: Evidence


class Change(Value):
    """What changed, in lower case (`torch`, `scipy`, `triton`, `onednn`, `rocm`, `driver`), and between what."""

    subject: str | None = None
    good: Version | None = None
    bad: Version | None = None


class Claim(Value):
    """The loss in the reporter's words, as bad over good. `high` is the top of a range such as "2-3x"."""

    slowdown: float
    high: float | None = None
    aspect: Aspect = "speed"
    evidence: Evidence


class Environment(Value):
    """One dump, or the issue form's fields.

    `fields` has what is known of: os, platform, python, cpu, driver, cuda, cudnn, rocm, xpu, gcc.
    `packages` maps normalised names to versions as written. `devices` has one entry a card.
    """

    source: str
    side: Side | None = None
    fields: dict[str, str] = {}
    packages: dict[str, str] = {}
    devices: list[str] = []
    evidence: Evidence


class Difference(Value):
    """A field or package that is not the same in the good and the bad environment."""

    name: str
    good: str | None
    bad: str | None


class Series(Value):
    """Readings of one metric under one version, device and setting. A lone figure is a series of one.

    `metric` is the text that names the figure, without its numbers, so it is the same from run to run.
    `unit` is `s`, `B`, a rate such as `it/s`, or empty when the report gives none; `values` are converted to it.
    `steady` is the mean of `values` after the first `warmup` of them.
    """

    metric: str
    unit: str
    better: Better
    aspect: Aspect = "speed"
    values: list[float]
    warmup: int = 0
    steady: float
    version: str | None = None
    side: Side | None = None
    device: str | None = None
    setting: str | None = None
    nan_loss: bool = False
    evidence: Evidence


class Comparison(Value):
    """Two figures set against each other. `slowdown` is the cost of bad over the cost of good: above 1 is worse.

    `good` and `bad` are None where the report gives only a ratio. `label` says what was compared: a setting such as
    `worker=4`, a metric, or a row's name.
    """

    label: str
    across: Literal["version", "device", "setting"] = "version"
    slowdown: float
    aspect: Aspect = "speed"
    mode: Mode | None = None
    good: float | None = None
    bad: float | None = None
    unit: str = ""
    better: Better = "lower"
    good_name: str | None = None
    bad_name: str | None = None
    ratio: float | None = None
    """The ratio as a table states it, such as 0.619."""
    evidence: Evidence


class Row(Value):
    """A data row of a results table. `phase` is its mode column: inference or training."""

    name: str
    suite: str | None = None
    dtype: str | None = None
    phase: str | None = None
    cells: list[str]
    comparisons: list[Comparison] = []
    slowdown: float | None = None
    """The worst of the row's speed comparisons."""
    lost_in: Literal["compiled", "eager", "both"] | None = None
    evidence: Evidence


class Table(Value):
    """A table of benchmark results."""

    columns: list[str]
    rows: list[Row]
    evidence: Evidence


class Reproducer(Value):
    """A script or shell recipe exactly as written. Untrusted."""

    language: Literal["python", "shell"]
    code: str
    evidence: Evidence


class Snippet(Value):
    """Python with any prompts and output, a call quoted in prose, commands that hold Python, or a link. Untrusted.

    `line` counts in `Issue.text`, or for a maintainer's snippet in that comment.
    """

    form: Literal["python", "call", "shell", "link"]
    text: str
    place: SnippetPlace = "report"
    line: int = 1


class Doubt(Value):
    """Something that the rules could not settle, in our own words."""

    about: Literal["kind", "sides", "direction", "ratio", "module", "dtype", "device", "versions", "slowdown"]
    note: str
    evidence: Evidence | None = None
    options: list[str] = []
    """The candidates that came too close to call. They may hold words from the report."""


class Clue(Value):
    """One piece of evidence for a candidate, or against it if `weight` is negative. See `rules/evidence.yml`.

    Those for the kind are weighed in `rules/kinds.yml`, and `wording` is the sum of those in `rules/fitted.yml`.
    """

    name: str
    weight: float
    evidence: Evidence | None = None


class Candidate(Value):
    """A possible value of a fact. `score` is the sum of its clues; `stated` says that the record gives it as true."""

    about: ScoredFact
    value: str
    score: float
    stated: bool
    clues: list[Clue] = []
    change: Change | None = None
    """The versions themselves, for a candidate about the change."""


class Facts(Value):
    """The record summed up, whatever the preset."""

    kind: Kind
    vendor: str | None
    devices: list[str]
    dtypes: list[str]
    modules: list[str]
    good: str | None
    bad: str | None
    slowdown: float | None
    rows: int
    reproducer: Literal["python", "shell"] | None


class Record(Value):
    """The whole structured report."""

    title: str
    kind: Kind
    kind_evidence: Evidence | None = None
    vendor: Fact | None = None
    devices: list[Device] = []
    dtypes: list[Fact] = []
    """Worst case first."""
    modules: list[Fact] = []
    """Likeliest first."""
    systems: list[Fact] = []
    """`windows`, `linux`, `wsl` or `macos`, only where the report ties the problem to it."""
    traits: list[Fact] = []
    """Names from `rules/traits.yml`, such as `inference`, `e2e`, `memory`, `compile_time` and `multi_gpu`."""
    models: list[Fact] = []
    """Models of the benchmark suites that the report names outside its tables and scripts."""
    change: Change = Change.model_construct()
    suspects: list[Fact] = []
    """Commits (a hash) and pull requests (`#123`) that the report blames."""
    claim: Claim | None = None
    worst: Comparison | None = None
    """The comparison that the slowdown is computed from."""
    comparisons: list[Comparison] = []
    """Those from logs and prose, unchanged ones too. A table's own are on its rows."""
    series: list[Series] = []
    tables: list[Table] = []
    environments: list[Environment] = []
    differences: list[Difference] = []
    warnings: list[Fact] = []
    """Performance warnings that a program printed."""
    reproducers: list[Reproducer] = []
    """The likeliest first."""
    snippets: list[Snippet] = []
    """What a script can be made of, in the thread's order. Most reproducers are among them."""
    doubts: list[Doubt] = []
    candidates: list[Candidate] = []
    """The best few for each fact, the likeliest first."""

    @property
    def slowdown(self) -> float | None:
        """The time of bad over the time of good: from the figures if there are any, else the worst claimed."""
        if self.worst:
            return self.worst.slowdown
        return (self.claim.high or self.claim.slowdown) if self.claim and self.claim.aspect != "memory" else None

    @property
    def facts(self) -> Facts:
        return Facts(
            kind=self.kind,
            vendor=self.vendor.value if self.vendor else None,
            devices=[device.name for device in self.devices if device.role == "affected"],
            dtypes=[fact.value for fact in self.dtypes],
            modules=[fact.value for fact in self.modules],
            good=self.change.good.value if self.change.good else None,
            bad=self.change.bad.value if self.change.bad else None,
            slowdown=round(self.slowdown, 3) if self.slowdown else None,
            rows=sum(len(table.rows) for table in self.tables),
            reproducer=self.reproducers[0].language if self.reproducers else None,
        )


class Hints(Value):
    """Facts set from outside the rules, by a maintainer or the model. Each beats whatever the report seems to say.

    `good` and `bad` are releases, dates or commits, which the report need not name. `device` is a name from
    `rules/devices.yml` (or any other, with `vendor`), several with commas between, or `cpu`. `dtype` and `module` are
    values from their vocabularies.
    """

    kind: Kind | None = None
    subject: str | None = None
    good: str | None = None
    bad: str | None = None
    device: str | None = None
    dtype: str | None = None
    module: str | None = None
    slowdown: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    vendor: str | None = None
    better: Better | None = None
    """Which way is better for figures whose unit and label do not say."""
    worst: Comparison | None = None
    """The two figures that the slowdown is to be computed from."""
    absent: frozenset[str] = frozenset()
    """The names of the facts that the report does not give."""
    evidence: dict[str, Evidence] = {}
    """By the name of a fact, the lines that support its hint."""

    def over(self, earlier: "Hints") -> "Hints":
        """These hints, and those of `earlier` for the facts that these leave alone."""
        own = {name: value for name, value in self if value}
        replaced = {*own, *self.absent, *(["worst"] if self.slowdown else [])}
        kept = {name: value for name, value in earlier if value and name not in replaced}
        evidence = {name: lines for name, lines in earlier.evidence.items() if name not in replaced} | self.evidence
        absent = self.absent | (earlier.absent - replaced)
        return Hints(**kept | own | {"evidence": evidence, "absent": absent})
