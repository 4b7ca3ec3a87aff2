"""Pairs of reports, one for each kind of likeness and of false likeness."""

import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from bot.cli.main import build_app
from bot.duplicates import among
from bot.duplicates.among import Reports
from bot.duplicates.signature import Signature, signature_of
from bot.duplicates.text import closeness
from bot.issue import Issue
from bot.parse import parse

FORM = """### Describe the bug

{text}

### Versions

<details>
<summary>The output of <code>python collect_env.py</code></summary>

```text
Collecting environment information...
PyTorch version: {torch}
OS: Ubuntu 22.04.5 LTS (x86_64)
GPU models and configuration: GPU 0: {gpu}
Versions of relevant libraries:
[pip3] onnxscript==0.2.0
[pip3] optree==0.14.0
```
</details>

- [x] I have searched the tracker and read the troubleshooting handbook.
"""
PROFILE = """The step went from 40 ms to 95 ms.

```
----------------  ----------  -----------  ----------
            Name   Self CUDA  Self CUDA %  # of Calls
----------------  ----------  -----------  ----------
    aten::{0}    61.000ms       81.00%          12
    aten::{1}     3.000ms        4.00%          12
```
"""
TABLE = """| suite | name | speedup_new | speedup_old | ratio |
|---|---|---|---|---|
| torchbench | {} | 1.0 | 1.4 | 0.71 |
"""
STARTUP = """It is slow.

```
2024-01-01 10:00:00.1: I tensorflow/stream_executor/platform/default/dso_loader.cc:49] Opened library libcufft.so.10
pciBusID: 0000:01:00.0 computeCapability: 7.5
```
"""
CUMSUM = "torch.cumsum is 3x slower in torch 2.7 than in 2.6"


def report(title, text="", torch="2.7.0+cu126", gpu="NVIDIA H100", causes=()):
    issue = Issue(title, body=FORM.format(text=text, torch=torch, gpu=gpu))
    return signature_of(issue, parse(issue), causes)


def duplicates_among(signatures):
    reports = Reports(signatures)
    return {number: reports.duplicates_of(number) for number in signatures}


def pair(ours, theirs):
    a, b = (report(**it) if isinstance(it, dict) else report(*it) for it in (ours, theirs))
    assert a and b
    found = duplicates_among({1: a, 2: b})
    assert len(found[1]) == len(found[2])
    return next(iter(found[1]), None)


DUPLICATES = {
    "an operator and a profile that it leads": (
        [CUMSUM],
        ["Our ranking model got slower after the upgrade", PROFILE.format("cumsum", "gelu")],
        "both mention cumsum",
    ),
    "two names for one thing": (
        ["scaled_dot_product_attention is 4x slower with an odd head size"],
        ["Flash attention is slow for head size 63", "It takes 9 ms."],
        "scaled_dot_product_attention",
    ),
    "a blamed commit": (
        ["Our detector is 30% slower in the nightly", "git bisect ends at commit 5be1c7a."],
        ["Dashboard regression", f"{TABLE.format('lennard_jones')}\nSuspected guilty commit: 5be1c7a90d44"],
        "both blame 5be1c7a",
    ),
    "a benchmark model": (
        ["Inductor regression from torch 2.6 to 2.7", TABLE.format("lennard_jones")],
        ["lennard_jones is 40% slower in torch 2.7"],
        "both name lennard_jones",
    ),
    "a measured cause": (
        {"title": "Training is 2x slower in torch 2.7 than in 2.6", "causes": ["_check_shapes"]},
        {"title": "Export takes 30% longer since torch 2.7", "causes": ["_check_shapes"]},
        "both measurements blame _check_shapes",
    ),
    "a busy CPU is no other device": (
        ["pin_memory=True is 2x slower in torch 2.7", "The main process shows 2000% CPU."],
        ["Epochs are slower with pinned memory", "The DataLoader went from 50 s to 90 s."],
        "pin_memory",
    ),
    "one is not worded as a slowdown": (
        [CUMSUM],
        ["cumsum falls back to the serial kernel", "The block scan is no longer chosen."],
        "both mention cumsum",
    ),
}
LOOK_ALIKE = {
    "only the form and the dump": (["Training is 2x slower"], ["It got 2x slower after the upgrade"]),
    "only a start-up log": (["Training is 2x slower", STARTUP], ["It got 2x slower after the upgrade", STARTUP]),
    "only the model that they run": (
        ["Llama-3.1-8B-Instruct is slow", "The tokenizer takes 4 s."],
        ["Low throughput for Llama-3.1-8B-Instruct", "Each step waits 9 ms for a broadcast."],
    ),
    "only a minor row of a profile": ([CUMSUM], ["Our model got slower", PROFILE.format("nonzero", "cumsum")]),
    "an operator that was ruled out": (
        [CUMSUM],
        ["Our ranker is 2x slower in torch 2.7 than in 2.6", "The cumsum is unchanged, but the bucketing takes 9 ms."],
    ),
    "one sentence about two operators": ([CUMSUM], [CUMSUM.replace("cumsum", "argsort")]),
    "one operator, slow in two ways": (
        ["softmax is slow on H100 for ragged rows"],
        ["softmax is slow on H100 with deterministic algorithms"],
    ),
    "good where the other was bad": ([CUMSUM], ["torch.cumsum is 3x slower in torch 2.8 than in 2.7", "", "2.8.0"]),
    "releases far apart": (["torch.cumsum is slow"], ["torch.cumsum is slow", "", "2.2.0"]),
    "two makers": ([f"{CUMSUM} on H100"], [f"{CUMSUM} on MI300X", "", "2.7.0+rocm6.3", "AMD Instinct MI300X"]),
    "time and memory": ([CUMSUM], ["torch.cumsum uses 3x more memory in torch 2.7 than in 2.6"]),
    "other rows of one dashboard": tuple(
        ["Inductor regression from torch 2.6 to 2.7", TABLE.format(name)] for name in ("lennard_jones", "hf_Bart")
    ),
    "other measured causes": ({"title": CUMSUM, "causes": ["_scan"]}, {"title": "cumsum is slow", "causes": ["_pad"]}),
}


@pytest.mark.parametrize(("ours", "theirs", "reason"), DUPLICATES.values(), ids=DUPLICATES)
def test_duplicates_are_found_with_their_reason(ours, theirs, reason):
    assert reason in pair(ours, theirs).reason


@pytest.mark.parametrize(("ours", "theirs"), LOOK_ALIKE.values(), ids=LOOK_ALIKE)
def test_reports_that_only_look_alike_are_not(ours, theirs):
    assert pair(ours, theirs) is None


def test_a_form_a_dump_and_an_import_give_no_terms():
    script = "```python\nimport torch\nimport numpy as np\nfrom timeit import timeit\n```"
    assert set(report("Training is 2x slower", script).terms) == {"train", "is", "slower"}


@pytest.mark.parametrize("title", ["cumsum gives wrong values", "RuntimeError in cumsum after 5 s"])
def test_an_issue_about_no_cost_is_not_compared(title):
    assert report(title) is None


def test_the_three_oldest_of_equals_are_suggested():
    found = duplicates_among(dict.fromkeys((9, 4, 7, 2, *range(10, 18)), report(CUMSUM)))
    assert [it.number for it in found[17]] == [2, 4, 7]


def test_five_reports_of_one_bug_in_their_own_words_all_find_each_other():
    reports = [
        report(CUMSUM, "The scan takes 9 ms."),
        report("Our ranking model got slower after the upgrade", PROFILE.format("cumsum", "gelu")),
        report("NeRF rendering lost 20% since torch 2.7", "All of it is in cumsum along the rays."),
        report("Prefix sum regression from torch 2.6 to 2.7", "`x.cumsum(-1)` went from 3 ms to 9 ms."),
        report("Top-p sampling is slower with torch 2.7", "The profile blames `torch.cumsum`, which took 3 ms in 2.6."),
    ]
    found = duplicates_among(dict(enumerate(reports)))
    assert min(map(len, found.values())) >= 2


def test_words_that_all_of_a_repositorys_reports_have_are_no_subject():
    form = "Filed through the Quokka portal for the wombat_fleet squad. The step takes 9 ms."
    names = (first + second for first in ("ar", "bo", "cu", "di", "ek") for second in ("lam", "mon", "nix", "pod"))
    reports = [report(f"{name} is 2x slower in torch 2.7 than in 2.6", form) for name in names]
    assert not any(duplicates_among(dict(enumerate(reports))).values())


def test_among_many_each_report_is_compared_with_a_fixed_number(monkeypatch):
    compared = []
    monkeypatch.setattr(among, "closeness", lambda ours, theirs: compared.append(ours) or closeness(ours, theirs))
    rare = dict.fromkeys((1, 60), report("torch.bucketize is 3x slower in torch 2.7 than in 2.6"))
    found = duplicates_among(dict.fromkeys(range(1, 61), report(CUMSUM)) | rare)
    assert ([it.number for it in found[60]], max(Counter(compared).values())) == ([1], 20)


def test_a_stored_signature_opens_whole():
    ours = report(CUMSUM, PROFILE.format("cumsum", "gelu"))
    assert Signature.model_validate_json(ours.model_dump_json()) == ours


def test_the_digest_suggests_an_issue_that_it_does_not_list(tmp_path):
    export = tmp_path / "issues.jsonl"
    titles = (CUMSUM, "cumsum falls back to the serial kernel")
    body = FORM.format(text="", torch="2.7.0", gpu="NVIDIA H100")
    export.write_text("".join(json.dumps({"title": title, "body": body}) + "\n" for title in titles))
    digest = json.loads(CliRunner().invoke(build_app(), ["digest", str(export), "--json"]).stdout)
    assert [(it["number"], it["similar"]) for it in digest["issues"]] == [(1, [2])]


def test_a_shortlist_has_a_fixed_length_and_ranks_by_words_and_facts():
    names = [first + second for first in ("ar", "bo", "cu", "di", "ek") for second in ("lam", "mon", "nix", "pod", "z")]
    others = {number: report(f"{name} is slow") for number, name in enumerate(names, 1)}
    on_amd = report(f"{CUMSUM} on MI300X", "", "2.7.0+rocm6.3", "AMD Instinct MI300X")
    others |= {30: on_amd, 31: report(CUMSUM), 32: report(CUMSUM, causes=["_pad"]), 50: report(CUMSUM)}
    reports = Reports(others | {40: report(CUMSUM, causes=["_scan"])})
    shortlist = reports.shortlist(40, others)
    assert (shortlist[:2], len(shortlist), {32, 50} & set(shortlist)) == ([31, 30], 20, set())
    left_out = max(set(range(1, 26)) - set(shortlist))
    assert reports.shortlist(40, others, [left_out])[:2] == [left_out, 31]


def test_among_many_a_shortlist_finds_a_rare_word_far_back():
    rare = dict.fromkeys((1, 300), report("torch.bucketize is 3x slower in torch 2.7 than in 2.6"))
    signatures = dict.fromkeys(range(1, 300), report(CUMSUM)) | rare
    assert Reports(signatures).shortlist(300, signatures)[0] == 1


@pytest.mark.parametrize(("gpu", "are_all", "found"), [("", True, 1), ("", False, 0), ("NVIDIA H100", False, 1)])
def test_words_alone_need_a_higher_chance_where_only_some_reports_are_seen(monkeypatch, gpu, are_all, found):
    monkeypatch.setattr(among, "chance", lambda *_: 0.7)
    signatures = {1: report("torch.cumsum is slow", gpu=gpu), 2: report("Slow cumsum on long rows", gpu=gpu)}
    assert len(Reports(signatures, are_all=are_all).duplicates_of(2)) == found
