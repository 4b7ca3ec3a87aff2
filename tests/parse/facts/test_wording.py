"""What the fitted weights and the further readings add to the clues."""

import pytest

from bot.catalogue import rules
from bot.parse.facts.fitted import weights_for
from bot.parse.tokens.wording import signs_around
from bot.record import Hints
from tests.support.parsing import read


def test_the_signs_of_a_name_are_the_words_of_its_clause():
    line = "it was slow, but torch 2.3 and 2.4 are not affected. thanks"
    signs = signs_around(line, 23, 26, [(23, 26, "V"), (31, 34, "V+")], like="V")
    assert {"<but", "listed>and", ">are+not", ">>!affec", "<<<slow", "next:thank"} <= signs
    assert not any("torch" in sign for sign in signs)


@pytest.mark.parametrize("fact", ["change", "slowdown", "device", "vendor"])
def test_each_fact_with_a_wording_has_weights_and_knows_its_final_clues(fact):
    table = rules("evidence")[fact]
    assert weights_for(fact) and set(table.get("final", ())) <= table["clues"].keys()


@pytest.mark.parametrize(
    ("title", "body", "good", "bad"),
    [
        ("Slow conv with ROCm 7.0", "The problem is not observed in ROCm 6.4.4.", "6.4.4", "7.0"),
        ("Slow conv with ROCm 7.0", "The regression cannot be reproduced with 6.4.4.", "6.4.4", "7.0"),
        ("Slower decode on torch 2.5", "It got slower since torch 2.5. Upgrading to 2.6 fixes it.", None, "2.5"),
        ("Update cuDNN to 9.1 to fix a slowdown", "Conv got slower. Move to 9.1, where that is resolved.", None, None),
        ("Warmup got slower", "It is slow since vLLM 0.8.0. This has been fixed in 0.9.0.", None, "0.8.0"),
        ("Conv is slower in torch 2.5", "This was fixed in 2.3, and it is back in 2.5.", "2.3", "2.5"),
        ("Conv got slower", "It was fine on 2.4. A crash was fixed in 2.5, but now it is 2x slower.", "2.4", "2.5"),
        ("Conv got slower", "Upgrading to 2.5 fixed the problem with NaNs, but it is slower than 2.4.", "2.4", "2.5"),
        ("Conv got slower", "Upgrading from 2.5 to 2.6 fixes it.", None, None),
        ("Decode slower on 2.5", "The fix landed in 2.6.", None, "2.5"),
        ("Decode slower on 2.5", "2.6 no longer has the problem.", None, "2.5"),
        ("Decode slower on 2.5", "Works again in 2.6.", None, "2.5"),
        ("Decode slower on 2.5", "2.4 fixes it.", "2.4", "2.5"),
        ("Decode slower after upgrading to 2.5", "Downgrading to 2.4 gives the same result.", None, "2.5"),
        ("Decode slower after upgrading to 2.5", "I tried going back to 2.4 but it did not help.", None, "2.5"),
        ("Decode got slower", "I see it on everything between 2.4 and 2.6, while 2.3 is fast.", "2.3", "2.4"),
        ("Decode got slower", "All releases from 2.1 to 2.3 are fine, 2.4 is slow.", "2.3", "2.4"),
        ("Conv got slower", "With vLLM v0.21.0 through v0.25.0 warmup takes longer.", None, None),
        ("Conv got slower", "torch 2.5 gives less than the previous release (2.4).", "2.4", "2.5"),
        ("Slower on torch 2.5", "torch 2.4 was fine. Downgrading numpy to 2.4 did not help.", "2.4", "2.5"),
        ("Sort got slower", "The regression range is 2c81d5f..f7a309b.", "2c81d5f", "f7a309b"),
        ("Embeddings are slower", "Working version: 0.9.2\nAffected version: 0.10.1", "0.9.2", "0.10.1"),
        ("Pooling got slower", "Going from 2.1 to 2.2:\n- batch 8: 1.0 ms -> 1.8 ms", "2.1", "2.2"),
        ("Padding got slower", "I tried 2.7.1 (slow), 2.6.0 (slow), 2.5.1 (fast) and 2.4.1 (fast).", "2.5.1", "2.6.0"),
        ("Launches are slower in ROCm 7.0", "* 6.3.4: 2.6 us\n* 6.4.3: 2.7 us\n* 7.0.0: 5.4 us", "6.4.3", "7.0.0"),
        ("Slower in PyTorch", "I run Llama v2.0. v2.4 is fast and v2.5 is 2x slower.", "2.4", "2.5"),
        ("Qwen2.5 is slower on torch 2.5", "It was fine on 2.4.", "2.4", "2.5"),
        ("Mistral-7B-Instruct-v0.3 got slower", "vllm 0.5.4 was fine, and 0.6.0 is slow.", "0.5.4", "0.6.0"),
        ("Slower since vllm 0.7.0", "It was fine on 0.6.6. We serve on 0.0.0.0 and 10.1.2.3:8000.", "0.6.6", "0.7.0"),
    ],
)
def test_versions(title, body, good, bad):
    facts = read(body, title).facts
    assert (facts.kind, facts.good, facts.bad) == ("regression", good, bad)


@pytest.mark.parametrize(
    ("title", "body", "kind"),
    [
        ("FP8 is slow", "I run vllm 0.7.0. I also tried downgrading to v0.6.6, but it did not help.", "gap"),
        ("Throughput regression with --enable-lora", "Turning the flag on takes us from 900 to 600 tok/s.", "gap"),
        ("Performance regression: DeepSeek V3.2 has a third of the throughput of V3.1", "Same flags.", "gap"),
        ("torch 2.5 is 2x faster than 2.4, why?", "What changed?", "other"),
        ("Why is vllm 0.9 so much faster?", "Latency went from 40 ms on 0.8 to 25 ms on 0.9. Thanks!", "other"),
        ("Error executing method load_model. This might cause deadlock in distributed execution.", "", "other"),
    ],
)
def test_what_only_sounds_like_a_regression_or_a_hang(title, body, kind):
    facts = read(body, title).facts
    assert (facts.kind, facts.good, facts.bad) == (kind, None, None)


@pytest.mark.parametrize(
    ("title", "body", "slowdown"),
    [
        ("Loading is slow", "Reading the weights takes 9 minutes, and capturing graphs another 40 s.", None),
        ("Training is very slow", "An epoch takes 50 minutes and validation 5 minutes. What can I do?", None),
        ("Matmul is 30 times slower since torch 2.1", "On my Ryzen 5950X, which is x86. 2.0.1 was fine.", 30),
        ("Export got slower in torch 2.6", "It took two minutes on 2.5 and takes half an hour now.", 15),
        ("Decode is slower in vllm 0.7", "I got 48 tok/s on 0.6, and now I only see 30.", 1.6),
        ("Sorting is slow", "It is slower by a factor of 64.", 64),
        ("Sorting is slow", "It is 3600x slower.", 3600),
        ("Throughput drops by one third with flashinfer", "", 1.5),
        ("Slow OpenCL", "Performance is about 20% of what the Windows driver achieves.", 5),
        ("Slower since an update", "old: Prompt executed in 00:10:00\nnew: Prompt executed in 00:25:00", 2.5),
        ("Speedup dropped last week", "| config | HF | TIMM |\n|-|-|-|\n| default | 2.0x → 2.0x | 1.8x → 1.5x |", 1.2),
        ("Slower in torch 2.6", "|node|torch|samples/s|\n|-|-|-|\n|4x V100|2.5|18|\n|4x V100|2.6|12|", 1.5),
    ],
)
def test_the_size_of_the_loss(title, body, slowdown):
    facts = read(body, title).facts
    assert (facts.kind != "other", facts.slowdown) == (True, slowdown)


@pytest.mark.parametrize(
    ("title", "body", "vendor", "devices"),
    [
        ("Attention is slow", "On H100x2.", "nvidia", ["H100"]),
        ("Server hangs on 2*4090", "One CPU core is at 100%.", "nvidia", ["RTX 4090"]),
        ("Hidden states are slow", "My H100 is the only card. The GPU stays idle 90% of the time.", "nvidia", ["H100"]),
        ("Slow matmul on H100 with an EPYC host", "", "nvidia", ["H100"]),
        ("Conv on Xeon is 5x slower than on A100", "", "cpu", []),
        ("CPU bottleneck in the scheduler on A100", "Throughput is low.", "nvidia", ["A100"]),
        ("Conv is slow on M3 Pro", "", "apple", ["M3 Pro"]),
        ("Mining is slow on Vega FE", "", "amd", ["Vega FE"]),
    ],
)
def test_devices(title, body, vendor, devices):
    facts = read(body, title).facts
    assert (facts.vendor, facts.devices) == (vendor, devices)


@pytest.mark.parametrize(
    "body",
    [
        "Startup takes 20 s now. I noticed it two days ago.",
        "A step takes 12 s. I tried a second A100 too.",
        "A step now takes 4 s. I ran it a second time and got the same.",
        "It takes 2 hours now. I run it once a day.",
        "I upgraded 2 days ago and now training takes 5 hours.",
        "Training now takes 10 hours for 3 epochs.",
        "I now get only 12 tok/s with 32 layers offloaded.",
    ],
)
def test_one_figure_beside_another_number_gives_no_size_and_no_question(body):
    record = read(body, "Slower in torch 2.5 than 2.4")
    assert (record.slowdown, record.doubts) == (None, [])


@pytest.mark.parametrize(
    "body",
    [
        "Step time went from 1.2 to 1.9.",
        "I went from 0.1 to 0.3 dropout. Now slower.",
        "I also changed the strength from 3.5 to 7.5.",
        "It was 4.2 before and now it is 2.8.",
    ],
)
def test_numbers_in_the_form_of_releases_are_none_by_themselves(body):
    facts = read(body, "Slower after upgrading torch").facts
    assert (facts.good, facts.bad) == (None, None)
    assert read(body, "Slower after upgrading torch", hints=Hints(good="2.2")).facts.bad is None


def test_the_figures_behind_a_further_reading_are_in_the_record():
    record = read("It took two minutes on 2.5 and takes half an hour now.", "Export got slower in torch 2.6")
    assert [(each.good, each.bad) for each in record.comparisons] == [(120, 1800)]


@pytest.mark.parametrize(
    "body",
    [
        "It used to take 10 ms and now takes 5 ms more.",
        "Latency went up by 5 ms to 15 ms.",
        "Latency went up by 5 ms (from 10 ms).",
        "Throughput dropped by 20 tok/s, it was 100 tok/s.",
        "It adds an extra 5 ms to a step of 20 ms.",
        "About 30% of the requests are slower.",
        "The kernel now takes 40% of the total time.",
        "With 2x the batch size it is slower.",
        "It is not 2x slower, but I notice it.",
        "With 2.4 batch 1 takes 10 ms. With 2.5 batch 32 takes 200 ms.",
        "On 2.4 with an H100 it takes 10 ms, on 2.5 with a T4 it takes 200 ms.",
    ],
)
def test_figures_that_are_not_the_size_of_the_loss(body):
    facts = read(body, "Decode got slower in 2.5").facts
    assert (facts.kind, facts.slowdown) == ("regression", None)


@pytest.mark.parametrize(
    ("body", "good"),
    [
        ("I guess 2.4 would be fine, but I never ran it.", None),
        ("I can't go back to 2.4 because it lacks my model.", None),
        ("2.4 crashes, so I could not compare.", None),
        ("This feature was added in 2.1.", None),
        ("I followed the tutorial for 2.1.", None),
        ("The checkpoint was saved with 2.1.", None),
        ("The checkpoint was saved with 2.1. It was fast on 2.1.", "2.1"),
    ],
)
def test_a_version_named_in_passing_is_not_the_good_one(body, good):
    facts = read(body, "Decode got slower in 2.5").facts
    assert (facts.good, facts.bad) == (good, "2.5")


@pytest.mark.parametrize(
    "body",
    [
        "We plan to move to H100 next year. Today we use A100.",
        "The blog post used an H100. I use an A100.",
        "Seen on A100. H100 might be affected too.",
        "Related to #1234, which was about MI300X. Mine is an A100.",
        "The model was trained on H100 and we run inference on an A100.",
    ],
)
def test_a_device_named_in_passing_is_not_affected(body):
    assert read(body, "Decode got slower in 2.5").facts.devices == ["A100"]


@pytest.mark.parametrize(
    "remark",
    ["Would int8 help?", "I ruled out flash attention.", "We plan to try fp8."],
)
def test_a_dtype_or_a_module_named_in_passing_gets_no_label(remark):
    facts = read(f"We use fp16. {remark}", "Decode got slower in 2.5").facts
    assert (facts.dtypes, facts.modules) == (["float16"], [])
