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
