"""The kind, as the fitted weights decide it."""

import pytest

from bot.catalogue import rules
from bot.issue import Issue
from bot.parse import parse
from bot.parse.facts.fitted import weights_for
from bot.record import Hints
from tests.support.parsing import read

TIMINGS = "torch 2.5: 10 ms\ntorch 2.6: 19 ms"
WARNING = "```\nUserWarning: The input is not contiguous and will be copied. This may reduce performance.\n```"


@pytest.mark.parametrize(
    ("kind", "title", "body"),
    [
        ("regression", "Sorting regressed", TIMINGS),
        ("regression", "2.5 vs 2.6", TIMINGS),
        ("regression", "Speed is lower with this warning", f"{TIMINGS}\n{WARNING}"),
        ("regression", "Tokens trickle out now", "This model did 16 t/s under 0.5.7. Since 0.5.11 it manages 2.5 t/s."),
        (
            "regression",
            "1.8.0 grabs GPU memory",
            "A forward pass needed 130 MB under 1.7.0. Under 1.8.0 it needs 3.2 GB.",
        ),
        ("regression", "2x performance regression in multinomial between 0.4.1 and 1.0.1", ""),
        ("gap", "My GPU loses to my CPU", "A cumsum needs 0.02 s on the CPU and 0.4 s on the GTX 1660."),
        ("gap", "Performance drop on RX 9070 XT", "The RX 6700 XT is well ahead. I only swapped the card."),
        ("gap", "Throughput lower than expected", ""),
        ("gap", "High latency for first token", "TTFT is 8 seconds for a short prompt."),
        ("gap", "Bad performance", "Please help."),
        ("gap", "Detection is slow", "stage | time\n-|-\npre | 2 ms\npost | 8 ms"),
        ("other", "Change default timeout", "Default timeout is 30 s in 1.2 and 60 s in 1.3, docs say 30 s."),
        ("other", "Generated audio is longer in 1.3", "The clip is 10 s in 1.2 and 14 s in 1.3."),
        ("other", "Wheel size grew", "The wheel is 100 MB in 2.3 and 200 MB in 2.4."),
        ("warning", "What does this warning mean?", WARNING),
        ("other", "CppCompileError in the nightly", "The last good commit took 5 s. The bad commit: 4f0c2d97be6"),
        ("other", "Crash in the second epoch", TIMINGS),
        ("other", "The performance guide has a dead link", "The link on measuring throughput in the docs is a 404."),
        ("other", "Regression: the server won't start on 2.0.3", "It loaded in 94 s on 2.0.1. Now every shard dies."),
        ("hang", "Training does not proceed after the first epoch", ""),
        ("hang", "The rendezvous blocks on two nodes", "The call does not return. Nothing is logged."),
        ("hang", "Sampling is broken", "It sits at the first node forever, and no output ever comes."),
        ("other", "Sampling is broken", "The picture is black."),
        ("gap", "The time of an in-place add on PVC is worse than on A100", ""),
        ("hang", "The server doesn't get past graph capture", ""),
        ("hang", "Requests pending forever", ""),
        ("gap", "Unnecessary host sync in one_hot", ""),
        ("gap", "Sorting takes twice the time of NumPy", ""),
        ("other", "Slow-motion video has artifacts", ""),
        ("gap", "GEMMs run longer on a partitioned card", ""),
        ("regression", "An epoch went from 14 minutes to 3 hours after the update", ""),
        ("gap", "25 minutes to compile a small recurrent cell", ""),
        ("gap", "Creating an FFT plan takes seconds", ""),
        ("other", "The download takes 25 minutes", ""),
        ("gap", "Launch time is proportional to the number of nodes", ""),
        ("gap", "Trace export is O(n^2) in the number of kernels", ""),
        ("gap", "Embedding a corpus eats all RAM", ""),
        ("gap", "One core stays at 100% while the server is idle", ""),
        ("gap", "synchronize() busy-waits", ""),
        ("gap", "Sorting uses only one thread", ""),
        ("gap", "The optimizer step hits the recompile limit", ""),
        ("regression", "TorchBench training regression on A100", ""),
        ("gap", "Cannot reach the published throughput", ""),
        ("gap", "Compilation takes 20 minutes", "On the latest nightly the first step is slow."),
        ("other", "Performance is worse after the upgrade", "mAP fell from 0.41 to 0.35."),
        ("other", "Training is poor vs CUDA", "a: 4 ms\nb: 9 ms\nI'm happy with the speed, but samples are gibberish."),
        ("warning", "nonzero falls back to the CPU", "UserWarning: Op fallback. This may have performance costs."),
        ("other", "[profiler] kernel time is counted twice", "The loop takes 70 ms, so the total is 2x too high."),
        ("other", "[profiler] runtime calls get a device time", "Their time should be 0 us, and it is 5 us."),
        ("other", "benchmark_serving.py computes throughput wrongly", "The printed throughput is too low."),
        (
            "other",
            "Compiled output does not match eager",
            "I turned it on for faster inference. 0.03 ms against 0.05 ms.",
        ),
        (
            "other",
            "My biggest mistake",
            "After I upgraded my desktop, I found some of its cores slow and nothing compatible.",
        ),
        (
            "other",
            "[Regression] A few performance tests now fail",
            "They stop with an AssertionError since the upgrade.",
        ),
        ("other", "MPS trains poorly compared with CPU", "It performs much worse."),
        (
            "other",
            "Performance much worse than in 2.0",
            "An epoch takes as long. The mse is 0.08, val_loss 0.4 and mae 0.3.",
        ),
        ("gap", "The profiler makes training 3x slower", ""),
        (
            "regression",
            "vllm bench throughput drops with torch 2.9",
            "It does 6500 token/s, where torch 2.8 gives 8000 token/s.",
        ),
        ("regression", "torch 2.5 is not so fast as torch 2.4", ""),
        ("regression", "roi_align goes OOM on torch 2.1, torch 2.0 was OK", "It no longer fits in memory."),
        ("gap", "Loading wastes most of its time on the dtype", "One round costs 5 seconds."),
        ("regression", "Scripted model is 14x slower on the nightly", "Compared with stable torch it crawls."),
        ("regression", "Serving is 10% slower from build 4040 on", ""),
        ("regression", "Memory problem with master", "The same training takes more memory than before."),
        ("gap", "Performance Regression: decoding is slower when speculation is turned on", ""),
        ("regression", "Benchmarks are 10% slower", "Good: 307 QPS\nBad: 276 QPS"),
        ("hang", "Server stops producing tokens", "Requests are queued."),
        ("hang", "Please warn on fork", "The child gets stuck for good in zeros."),
        ("regression", "Tracker for perf drops in 2.5 against 2.4", "| Model | Ratio |\n|---|---|\n| alpha | 0.6 |"),
        ("gap", "matmul is slow", "Tried torch 2.3 and 2.4, both slow."),
        ("gap", "2080ti is much slower than 1080ti", "- CUDA/cuDNN version: 10.0 / 7.4"),
        ("gap", "Performance regression with torch.compile versus eager", "It is 20x slower."),
        ("gap", "conv is slow", "This is rocm 6.3.4, image v25.5."),
        ("gap", "Compiled softmax is slow", "This regression compared to eager is worst on small inputs."),
        (
            "gap",
            "Copy bandwidth is low",
            "size | theoretical GB/s | expected GB/s | actual GB/s\n-|-|-|-\n1M | 90 | 80 | 20",
        ),
        ("regression", "Copy is slow", "Against the baseline:\n\nsize | expected ms | actual ms\n-|-|-\n1M | 2 | 8"),
        ("regression", "Export is slower as of March 3", ""),
        ("regression", "Export is slow", "It takes 3x longer than it did before."),
        ("other", "Model performs worse here", "task | metric | theirs | ours\n-|-|-|-\nqa | perplexity | 3.5 | 7.5"),
        ("regression", "Upgrade trouble", "vllm 0.6.1:\nthroughput 900TPS\nvllm 0.6.2:\nthroughput 300TPS"),
        ("regression", "Sampling crawls with 2.6.0", "I want the speed of torch==2.5.1.\nIt is 9x slower."),
        ("regression", "Could torch 2.0 be 3x slower than 1.11?", "It prints a larger total."),
        (
            "gap",
            "FP16 is slower than FP32",
            "```\n         n=1024  n=2048\nfloat32  3.912   4.410\nfloat16  0.541   0.566\n```",
        ),
        ("regression", "savefig is slow", "matplotlib 3.7.3 to 3.8.0 made it 2x slower"),
        ("regression", "parse regression", "dateutil 2.8.2 is twice as fast as 2.9.0, which is much slower"),
        ("hang", "Training hangs", "On torch 2.5.1 it is done in 9 s. On 2.6.0 I gave up."),
    ],
)
def test_kind(kind, title, body):
    assert read(body, title).kind == kind


def test_the_record_shows_what_decided():
    regression, gap = (each for each in read(TIMINGS, "Sorting is slower").candidates if each.about == "kind")
    assert (regression.value, regression.stated, gap.value, gap.stated) == ("regression", True, "gap", False)
    assert regression.score == pytest.approx(sum(clue.weight for clue in regression.clues))
    assert (
        next(clue for clue in regression.clues if clue.name == "figures_lost_between_versions").evidence.quote
        == "torch 2.6: 19 ms"
    )


def test_a_report_without_a_cue_is_shown_by_its_figures():
    assert read(TIMINGS, "Sorting").kind_evidence.quote == "torch 2.6: 19 ms"


def test_a_close_call_on_performance_is_a_doubt():
    record = read("", "Question about throughput")
    assert (record.kind, [doubt.options for doubt in record.doubts]) == ("other", [["other", "gap"]])


def test_a_maintainers_kind_stands_where_the_weights_see_none():
    record = parse(Issue("Typo in the tutorial"), Hints(kind="hang"))
    assert (record.kind, record.doubts) == ("hang", [])


@pytest.mark.parametrize("question", rules("kinds")["least"])
def test_the_fitted_weights_are_those_of_the_files_own_limits(question):
    weights = weights_for(question)
    for sign, least in rules("kinds")["least"][question].items():
        way = 1 if least >= 0 else -1
        assert weights.get(sign, 0) * way >= 100 * abs(least) - 4, f"{sign}: run benchmarks/fit_kinds.py"
