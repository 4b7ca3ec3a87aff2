"""Reports whose versions, device, dtype or module a reader could easily get wrong."""

import pytest

from tests.support.parsing import read


@pytest.mark.parametrize(
    ("title", "body", "good", "bad"),
    [
        ("mul got slower", "Moving off torch 2.7.1 and onto torch 2.9.0 cost us 20% of our speed.", "2.7.1", "2.9.0"),
        ("Inference regressed in onnxruntime 1.17.1 over 1.16.3", "It lost speed.", "1.16.3", "1.17.1"),
        ("Speed loss in vllm 0.10.2-b6 compared to 0.10.2-b5", "", "0.10.2-b5", "0.10.2-b6"),
        ("Slower on cudatoolkit 11.0 than on cudatoolkit 10.2", "", "10.2", "11.0"),
        (
            "Training hangs",
            "It is fine on\n`lightning==1.3.8`\nand gets stuck on:\n`lightning==1.4.0`",
            "1.3.8",
            "1.4.0",
        ),
        ("OOM on torch 2.1, torch 2.0 was OK", "It no longer fits in memory.", "2.0", "2.1"),
        ("Sharding stopped working with driver 545.29", "Since updating the driver it sits forever.", None, "545.29"),
        (
            "Perf regressed",
            "Reference\n`pip install torch==2.7.1`\nRegressed\n`pip install torch==2.8.0`",
            "2.7.1",
            "2.8.0",
        ),
        ("Memory regression", "Memory got worse: 1.16 -> 1.04. A bisect is running.", None, None),
        ("Compilation hangs", "With 0.5.0 and 0.5.1, it freezes. The previous release is fine.", None, None),
        ("Generation hangs and throughput goes to 0.0", "It did not before the upgrade.", None, None),
        (
            "Slower with torch 2.10.0a0+rocm7.11.0a20251201 than with 2.10.0a0+rocm7.10.0a20251010",
            "",
            "2.10.0a0+rocm7.10.0a20251010",
            "2.10.0a0+rocm7.11.0a20251201",
        ),
        ("Slower since an update", "torch 2.7.1 = fine, 2.8.0 = slow.", "2.7.1", "2.8.0"),
        ("Slower since an update", "vllm 0.4.3.post1 is fine and 0.4.3.post2 is slow.", "0.4.3.post1", "0.4.3.post2"),
        ("Slower since an update", "Old version: vllm v0.9.1\nNew version: vllm v0.10.0", "0.9.1", "0.10.0"),
        ("Slower since an update", "Pin before: 3a9419c\nPin now: f72e6b0", "3a9419c", "f72e6b0"),
        ("Slower since an update", "I ran b9630 (old) against b9859 (new).", "b9630", "b9859"),
        ("Slower since an update", "Measured with PyTorch 2.0.1.", None, None),
        ("Slower since an update", "qwen3:14b      304bf7349c71    15 GB", None, None),
        ("OOM in torch 2.0.1", "numpy==1.26.4\n\nIt needs more memory now. 1.13.1 was fine.", "1.13.1", "2.0.1"),
        ("Slower since ROCm 7.2", "ROCm0 was fine.", None, "7.2"),
        ("Slower than in earlier releases", "We advise against the library that ships in ROCm 7.1.1.", None, None),
        ("Slower on vllm 0.8.1 and 0.8.2 than on 0.8.0", "It needs 8 s in 0.8.0 and 10 s in 0.8.2.", "0.8.0", "0.8.1"),
        ("Slower after kernel 5.19.0-41 -> 6.2.0-35", "", "5.19.0-41", "6.2.0-35"),
        ("Slower starting from vllm 0.6.4", "At QPS=0.2 it is worst.", None, "0.6.4"),
        ("DeepSeek-V3.1 is slower since vllm 0.18.0", "", None, "0.18.0"),
        ("Training is slower now", "I moved torch from 1.4 to 1.7.", "1.4", "1.7"),
        ("Slower on 1.26.0-dev.20260502 than on 1.26.0-dev.20260416", "", "1.26.0-dev.20260416", "1.26.0-dev.20260502"),
        (
            "Slower with the newer bitsandbytes",
            "Before:\n\ntransformers==4.31.0\nbitsandbytes==0.40.2\n\nAfter:\n\ntransformers==4.34.0\nbitsandbytes==0.41.1",
            None,
            None,
        ),
        ("Slower from Agama 1099 to Agama 1146", "", "1099", "1146"),
        ("Slower after bumping torch 2.6 to the 2025-02-17 nightly", "", "2.6", "2025-02-17"),
        ("Slower from 2.1.0b20240610 to 2.1.0b20240715", "", "2.1.0b20240610", "2.1.0b20240715"),
        (
            "Decoding got slower",
            "- 2026-02-05 - 14 ms (last good)\n- 2026-02-06 - 16 ms\n- 2026-02-07 - 20 ms",
            "2026-02-05",
            "2026-02-06",
        ),
    ],
)
def test_versions(title, body, good, bad):
    facts = read(body, title).facts
    assert (facts.good, facts.bad) == (good, bad)


def test_a_version_is_no_device():
    assert read("", "v1.0.0 has very slow dilated conv").facts.devices == []


def test_float32_beside_another_dtype_is_the_baseline():
    assert read("An epoch takes as long in FP32 as in BF16.", "No speedup on A770").facts.dtypes[0] == "bfloat16"


def test_a_cards_properties_name_no_dtype():
    assert (
        read("[0] _XpuDeviceProperties(name='Arc', has_fp16=1, has_fp64=0)", "The first copy is slow").facts.dtypes
        == []
    )


def test_a_title_about_memory_gives_that_module_and_no_slowdown():
    facts = read("Our attention model takes nearly 3x as much.", "Needs several times more memory in torch 2.9").facts
    assert (facts.modules[0], facts.slowdown) == ("memory", None)
