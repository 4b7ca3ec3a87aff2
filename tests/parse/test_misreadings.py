"""One test for each kind of report that was once misread."""

import pytest

from tests.support.parsing import read


def sides(record):
    return record.facts.good, record.facts.bad


def test_columns_for_two_branches_are_no_good_and_bad_version():
    record = read(
        """
        | SW | Nightly commit | Main commit |
        |---|---|---|
        | PyTorch | 1a2b3c4 | 5d6e7f8 |
        | Torchbench | / | 9a8b7c6 |
        """
    )
    assert sides(record) == (None, None)


def test_an_old_versus_new_header_names_a_ratio_and_no_side():
    record = read("| model | OLD VS NEW |\n|---|---|\n| alpha | 0.80 |\n| beta | 0.95 |")
    assert (sides(record), record.facts.slowdown) == ((None, None), 1.25)


@pytest.mark.parametrize("header", ["2.8/2.7 speed", "Speedup (2.8 vs 2.7)", "torch 2.7 / torch 2.8 time"])
def test_a_ratio_column_whose_header_holds_versions(header):
    record = read(f"| op | {header} |\n|---|---|\n| add | 0.50 |\n| mul | 0.80 |", "Regression: ops got slower")
    assert (sides(record), record.facts.slowdown) == (("2.7", "2.8"), 2)


@pytest.mark.parametrize("header", ["torch", "Version", "PyTorch version", ""])
def test_a_table_with_one_row_for_each_version(header):
    record = read(
        f"| {header} | step (ms) |\n|---|---|\n| 2.3.1 | 40 |\n| 2.4.1 | 41 |\n| 2.5.0 | 82 |\n| 2.6.0 | 80 |"
    )
    assert (sides(record), record.facts.slowdown) == (("2.4.1", "2.5.0"), 2)


@pytest.mark.parametrize("caption", ["{}:", "### {}", "torch {}", "With {}:"])
def test_two_part_versions_in_captions_are_no_figures_and_pair_like_with_like(caption):
    runs = [("2.9", 1.0, 5.0), ("2.10", 1.2, 5.98)]
    body = "\n\n".join(f"{caption.format(v)}\n```\nforward: {a} ms\nbackward: {b} ms\n```" for v, a, b in runs)
    record = read(body, "Slower in torch 2.10")
    assert (sides(record), record.facts.slowdown) == (("2.9", "2.10"), 1.2)


@pytest.mark.parametrize(
    "body", ["The new release is 2x faster at loading, which is nice.", "I expected it to be 2x faster."]
)
def test_a_gain_is_no_slowdown(body):
    assert read(body, "Sampling is slow").slowdown is None


def test_a_rival_that_is_faster_is_a_slowdown():
    assert read("NumPy is 2x faster.", "Sorting is slow").slowdown == 2


@pytest.mark.parametrize("unit", ["samples/s", "samples / s", "samples per second", "samples/sec", "Samples/S"])
def test_samples_a_second_are_a_rate(unit):
    in_prose = read(f"It went from 300 {unit} to 200 {unit}.")
    in_table = read(f"| model | old ({unit}) | new ({unit}) |\n|-|-|-|\n| a | 300 | 200 |\n| b | 100 | 300 |")
    assert [(record.facts.slowdown, record.worst.unit) for record in (in_prose, in_table)] == [(1.5, "sample/s")] * 2


@pytest.mark.parametrize(
    ("words", "slowdown"),
    [
        ("Decoding throughput took a hit (-50%) on all models.", 2),
        ("Prefill (-50%) and nothing else.", 2),
        ("We see a ~27% regression.", 1.27),
        ("It runs at about 1/3 the speed.", 3),
        ("The step is twelve times slower.", 12),
        ("Resize is 20% slower.\nBlur is 4x slower.\nCrop is 1.5x slower.", 4),
        ("The kernel's time rose from 200 to 300.", 1.5),
    ],
)
def test_sizes_in_words(words, slowdown):
    assert read(words).facts.slowdown == slowdown


@pytest.mark.parametrize(
    "body",
    [
        "With a learning rate of 0.15 it is fine, and with a learning rate of 0.20 it is slower.",
        "I moved from lr=0.001 to lr=0.01 and it got slower.",
        "CUDA used to build PyTorch: 11.8\nIs CUDA available: True\nCUDA runtime version: 12.1.105",
        "HSA_OVERRIDE_GFX_VERSION=11.0.0 is fast and HSA_OVERRIDE_GFX_VERSION=11.0.1 is slow. I now avoid 11.0.1.",
    ],
)
def test_settings_and_build_details_are_no_sides(body):
    record = read(body)
    assert record.facts.good is None
    assert record.facts.bad in (None, "12.1.105", "11.8")
    assert not [each for each in record.candidates if each.change and each.change.good and each.stated]


def test_rocm_that_was_not_used_is_no_vendor():
    assert read("It is slow.\n\nROCM used to build PyTorch: N/A").facts.vendor is None


def test_figures_are_not_named_after_the_forms_headings():
    record = read("### 🐛 Describe the bug\n\n```\neager: 2 ms\ncompiled: 5 ms\n```", "Compiled is slower than eager")
    assert [series.setting for series in record.series] == [None, None]


def test_a_compile_time_column_does_not_turn_run_times_into_compile_times():
    record = read(
        """
        | name | inductor_new | compilation_latency_new | inductor_old | compilation_latency_old | Compilation_latency_Ratio(old/new) |
        |---|---|---|---|---|---|
        | alpha | 0.30 | 24.0 | 0.20 | 20.0 | 0.83 |
        """,  # noqa: E501
        "[inductor][cpu] performance regression in alpha",
    )
    assert (record.facts.slowdown, record.worst.aspect) == (1.5, "speed")
    assert "compile_time" not in [trait.value for trait in record.traits]


def test_installing_two_commits_makes_a_regression():
    record = read(
        """
        ```
        pip install git+https://example.com/lib.git@1a2b3c4d
        python bench.py
        ```
        ```
        step: 10 ms
        ```
        ```
        pip install git+https://example.com/lib.git@5e6f7a8b
        python bench.py
        ```
        ```
        step: 30 ms
        ```
        """,
        "The step is slow",
    )
    assert (record.kind, sides(record), record.facts.slowdown) == ("regression", ("1a2b3c4d", "5e6f7a8b"), 3)


def test_two_rates_with_a_slash_between_are_paired_each_with_its_own():
    record = read("```\nold: 120/10 tok/s\nnew: 40/9 tok/s\n```")
    assert record.facts.slowdown == 3


def test_minutes_in_cells():
    record = read("| job | old | new |\n|-|-|-|\n| one | 32.0m | 64.0m |\n| two | 50s | 1.0m |")
    assert (record.facts.slowdown, record.worst.good) == (2, 1920)


def test_progress_bars_labelled_by_batch_size():
    def bars(small, large):
        return "\n".join(f"bs={n}: 100%|████| 9/9 [00:09<00:00, {rate}it/s]" for n, rate in ((1, small), (8, large)))

    record = read(f"Before:\n```\n{bars(9.0, 4.0)}\n```\nAfter:\n```\n{bars(9.0, 2.0)}\n```")
    assert record.facts.slowdown == 2


def test_the_version_of_the_reporters_own_program_is_no_side():
    record = read(
        "Version 1.4.0 of our tool is quick and 1.5.0 is slow. It bundles scipy, which went from 1.11.4 to 1.12.0."
    )
    assert (record.change.subject, sides(record)) == ("scipy", ("1.11.4", "1.12.0"))


def test_the_version_of_a_front_end_yields_to_a_librarys():
    record = read("ComfyUI 0.3.10 with torch 2.4.1 was fine. ComfyUI 0.3.20 with torch 2.5.1 is slow.")
    assert (record.change.subject, sides(record)) == ("torch", ("2.4.1", "2.5.1"))


def test_a_dependency_that_only_pins_name():
    record = read("```\npip install lib==3.0.0 regex==2.9.1  # slow\npip install lib==3.0.0 regex==2.7.0  # fast\n```")
    assert (record.change.subject, sides(record)) == ("regex", ("2.7.0", "2.9.1"))


def test_a_package_that_was_ruled_out_is_not_blamed():
    record = read("Before: torch 2.1.0, keras 3.1.0.\nAfter: torch 2.2.0, keras 3.2.0.\nTorch is not the cause.")
    assert (record.change.subject, sides(record)) == ("keras", ("3.1.0", "3.2.0"))


def test_a_kernel_that_is_only_mentioned_is_no_side():
    record = read("I booted 6.5.0-41-generic instead of 6.2.0-39-generic.", "Slower after upgrading to ROCm 6.1.0")
    assert sides(record) == (None, "6.1.0")


def test_a_version_without_the_problem_is_the_good_one():
    record = read("We upgraded from ROCm 6.1.3 to 7.1.1. It is not present in 6.4.4.", "Memory leak with ROCm >= 7.1.1")
    assert sides(record) == ("6.4.4", "7.1.1")


def test_a_version_with_which_it_was_not_the_case_is_not_the_bad_one():
    record = read("It is slow on torch 2.5. This was not the case with 2.4.", "conv2d is slow")
    assert sides(record) == ("2.4", "2.5")


@pytest.mark.parametrize("beside", [" (Δ20 ms)", ", σ1 ms", " for 5 séries"])
def test_a_figure_that_touches_a_foreign_letter_is_no_timing(beside):
    assert read(f"torch 2.4: 10 ms\ntorch 2.5: 30 ms{beside}", "conv2d is slow").facts.slowdown == 3


def test_a_space_written_as_an_entity_is_a_space():
    plain, spelled = (read("", f"LSTM is slower on A770 than{space}on CPU") for space in (" ", "&ensp;"))
    assert spelled.facts == plain.facts


@pytest.mark.parametrize(("tag", "module"), [("代码", "torch"), ("python", "données")])
def test_a_script_with_foreign_letters_in_its_fence_or_imports(tag, module):
    script = f"import {module}\nprint({module}.ones(1))"
    assert [it.code.strip() for it in read(f"```{tag}\n{script}\n```", "ones is slow").reproducers] == [script]


def test_timings_of_two_steps_are_no_before_and_after():
    assert read("Loading takes 4 ms and solving takes 31 s.").slowdown is None


def test_the_word_compile_near_run_times_does_not_make_them_compile_times():
    record = read("When compilation has ended, a call takes 10 ms on torch 2.4 and 15 ms on 2.5.")
    assert (record.slowdown, record.worst.aspect) == (1.5, "speed")


def test_a_report_that_denies_a_regression_is_a_gap():
    record = read("It is not a regression. I upgraded from torch 2.1 to 2.5 and it is still slow.", "Median is slow")
    assert (record.kind, sides(record)) == ("gap", (None, None))


@pytest.mark.parametrize(
    ("title", "body", "vendor", "devices"),
    [
        ("Norm is slower now (no slowdown on H100)", "Our machines have an L4.", "nvidia", ["L4"]),
        ("Norm is slower now", "Host: icx+BMG580", "intel", ["BMG"]),
        ("Norm is slower now", "It runs on 16 H100s.", "nvidia", ["H100"]),
        ("Norm is slower now", "The GPU stays idle. Machine: RTX 4090", "cpu", []),
        ("Norm is slower now on CPU", "It is an A10-9700 desktop.", "cpu", []),
        ("Norm is slower now", "| Part | Value |\n|-|-|\n| GPU | MI250X |\n| OS | Ubuntu |", "amd", ["MI250X"]),
    ],
)
def test_devices_that_are_denied_joined_idle_or_only_look_like_one(title, body, vendor, devices):
    facts = read(body, title).facts
    assert (facts.vendor, facts.devices) == (vendor, devices)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Build fails with the faster kernels enabled", "The fallback is 4x slower, so I need them."),
        ("Add an alert for steps that are slower than usual", "It would fire when a step is 3x slower."),
        ("[Tracker] Performance work for the summer", "- [ ] Alert on a 5% regression"),
        ("Dashboard", "".join(f"- [ ] Plot what got {n}% slower in latency\n" for n in range(5))),
        (
            "A timer for slow steps",
            "### The feature\nA hook.\n### Motivation\nSome steps are slow.\n### Alternatives\n",
        ),
    ],
)
def test_trackers_requests_and_failed_builds_are_not_about_performance(title, body):
    assert read(body, title).kind == "other"


def test_the_source_line_of_a_log_message_is_no_figure():
    log = "\n".join(
        f"2021-03-04 10:11:{n}.123456: I core/common_runtime/device.cc:{n}00] Found device" for n in (12, 34)
    )
    record = read(f"```\n{log}\n```", "Loading is slow")
    assert (record.kind, record.series) == ("gap", [])


def test_a_data_sheet_gives_no_measurement():
    assert read("By the spec sheet mine has 25 TFLOPS versus 19 TFLOPS.", "It is slow").slowdown is None


def test_words_inside_a_forms_fence_are_the_reporters():
    record = read(
        "### Current behaviour?\n\n```shell\nAfter we moved from TF 2.4 to 2.9 it is 20% slower.\n```", "Hello"
    )
    assert (record.kind, sides(record), record.slowdown) == ("regression", ("2.4", "2.9"), 1.2)


def test_a_release_candidate_can_be_the_good_version_of_its_release():
    assert sides(read("vllm 0.9.0 is slower than 0.9.0rc1.")) == ("0.9.0rc1", "0.9.0")


def test_the_compiled_and_eager_columns_of_a_cpu_table_are_run_times():
    header = "name batch_size_new inductor_new eager_new compilation_latency_new inductor_old eager_old compilation_latency_old"  # noqa: E501
    rows = (header.split(), ["alpha", "8", "0.3", "0.44", "20.0", "0.2", "0.4", "20.0"])
    table = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>\n" for row in rows)
    (row,) = read(f"<table>\n{table}</table>").tables[0].rows
    assert [(each.mode, each.aspect) for each in row.comparisons] == [
        ("compiled", "speed"),
        ("eager", "speed"),
        (None, "compile_time"),
    ]


@pytest.mark.parametrize("figures", ["", "A step went from 10 ms to 15 ms. "])
def test_compile_time_that_was_left_out_is_no_trait(figures):
    record = read(f"{figures}I warm up first, so compile time is not included.")
    assert "compile_time" not in [trait.value for trait in record.traits]


def test_a_loose_bound_yields_to_the_versions_that_were_timed():
    record = read("It is slow with torch>2.3.\n\n- torch 2.2.1: 10 ms\n- torch 2.6.0: 15 ms")
    assert sides(record) == ("2.2.1", "2.6.0")


def test_of_two_things_that_changed_together_the_title_picks_one():
    body = "It was fine on ROCm 6.2.\n\n- 2.5.0+rocm6.2 2.0 s/it\n- 2.6.0+rocm6.3 8.0 s/it"
    record = read(body, "Upscaling is slower since ROCm 6.3")
    assert (record.change.subject, sides(record)) == ("rocm", ("6.2", "6.3"))


def test_the_commit_that_the_bad_one_takes_back_is_good():
    assert sides(read("It is slow since commit 1a2b3c4, which reverts 5d6e7f8.")) == ("5d6e7f8", "1a2b3c4")


def test_a_pinned_package_is_not_the_subject_of_versions_far_from_its_own():
    record = read("```\npip install transformers==4.40.0\npython run.py\n```", "Slower in 2.8 than in 2.7")
    assert (record.change.subject, sides(record)) == (None, ("2.7", "2.8"))


@pytest.mark.parametrize("words", ["I have 2.1.0, but 2.3.0 does the same.", "I have torch 2.1.0 but tried 2.3.0."])
def test_two_versions_that_both_have_the_problem_give_no_good_one(words):
    assert read(words, "The export hangs").facts.good is None


def test_the_words_before_an_arrow_do_not_judge_the_version_after_it():
    assert sides(read("Rows read: old baseline -> run of 2025-03-01.")) == (None, "2025-03-01")


def test_a_driver_that_is_named_by_its_branch():
    record = read("Nothing else changed.", "Slower after a driver update from 535 to 550")
    assert (record.change.subject, sides(record)) == ("driver", ("535", "550"))


def test_starting_with_a_version_is_a_regression():
    assert read("Starting with torch 2.3, a buffer takes twice the memory.", "High memory use").kind == "regression"


@pytest.mark.parametrize(
    ("words", "slowdown"),
    [
        ("It is 6% slower, with 80% more kernel launches.", 1.06),
        ("It is 6% slower, and spends in the copy 70% longer.", 1.06),
        ("The performance drop in torch 2.7 vs. 2.6 is 20%.", 1.25),
        ("| torch | step time | idle time |\n|-|-|-|\n| 2.2.0 | 100 ms | 10 ms |\n| 2.3.0 | 120 ms | 30 ms |", 1.2),
        ("2.4.1, one thread: 30 ms\n2.5.0, one thread: 60 ms\n2.4.1, many: 10 ms\n2.5.0, many: 90 ms", 9),
    ],
)
def test_the_loss_is_that_of_the_whole_and_of_like_with_like(words, slowdown):
    assert read(words).facts.slowdown == slowdown


@pytest.mark.parametrize(
    ("written", "devices"), [("a Radeon 7900 XTX", ["RX 7900 XTX"]), ("pvc-1100", ["PVC"]), ("RDNA 3.5", ["RDNA3.5"])]
)
def test_devices_in_loose_spellings(written, devices):
    assert read(f"It runs on {written}.").facts.devices == devices


def test_a_command_whose_backslashes_were_lost_is_one_reproducer():
    command = "docker run -d\n--gpus all\nexample/server /models/a\n--tensor-parallel-size 8\n"
    assert [each.code for each in read(f"{command}It is slow.").reproducers] == [command]


def test_a_warning_that_is_filed_as_a_feature_request():
    body = "UserWarning: There is a performance drop because aten::fill_diagonal_.Tensor has no rule."
    assert read(body, "Add a rule for fill_diagonal_").kind == "warning"


def test_before_and_after_within_each_version_are_settings():
    runs = (("2.4.0", 70, 20), ("2.5.0", 70, 60))
    body = "\n".join(
        f"Using torch {v}:\n```\nBefore fusing:\nstep: {a} ms\nAfter fusing:\nstep: {b} ms\n```" for v, a, b in runs
    )
    assert read(body).facts.slowdown == 3


def test_what_a_feature_once_gained_is_not_what_was_lost():
    assert read("Fusing used to make decoding 4x faster. Some of that is gone.").slowdown is None


def test_a_percentage_is_of_the_rate_where_the_report_says_so():
    assert read("Throughput fell 50% here.", "A 50% perf regression in decoding").slowdown == 2


def test_minutes_and_seconds_in_cells():
    assert read("| job | old | new |\n|-|-|-|\n| one | 02:30 | 07:30 |").facts.slowdown == 3


def test_a_gap_pairs_the_figures_of_one_run():
    body = "Performance:\n```\ngpu: 8 ms\ncpu: 1 ms\n```\nLarger on the GPU:\n```\ngpu: 30 ms\ncpu: 20 ms\n```"
    assert read(body, "Poor performance on GPU compared with CPU").facts.slowdown == 8


def test_a_title_that_gives_a_slowdown_first_is_no_hang():
    assert read("", "Tests are 3x slower on torch 2.6 than on 2.5, and one hangs").kind == "regression"


def test_an_image_for_a_backend_has_the_frameworks_version():
    record = read("We went from vllm-openai-rocm:v0.8.0 to vllm-openai-rocm:v0.9.0.")
    assert (record.change.subject, sides(record)) == ("vllm", ("0.8.0", "0.9.0"))


def test_nightlies_with_the_month_first():
    record = read("Nightlies got 25% worse between 11/30/23 and 1/5/24.")
    assert (sides(record), record.slowdown) == (("2023-11-30", "2024-01-05"), 1.25)


def test_the_later_of_two_good_nightlies_is_the_last_good_one():
    record = read("torch 2.9.0.dev20250815 is slower than 20250801 and 20250808.")
    assert record.facts.good == "2025-08-08"


def test_a_card_that_ends_like_seconds():
    assert read("We compare BMG with 4080s: 6 ms vs 2 ms.", "Softmax is slow on BMG").facts.slowdown == 3


def test_a_time_that_is_given_in_passing_is_no_loss_of_a_memory_report():
    assert read("Without the cache it is 10x slower, so I need it.", "Memory leak in the cache").slowdown is None


def test_a_bare_row_among_rows_with_units_keeps_its_figures():
    worst = read("| | old | new |\n|-|-|-|\n| Memory | 2 GB | 2 GB |\n| Iterations/sec | 4 | 2 |").worst
    assert (worst.good, worst.bad) == (4, 2)


def test_a_version_after_another_baseline_is_where_both_ran():
    record = read("The docs are for torch 2.6.", "The GPU kernel is 3x slower than the CPU kernel in torch 2.4")
    assert (record.kind, sides(record)) == ("gap", (None, None))


@pytest.mark.parametrize(
    ("body", "good", "bad", "slowdown"),
    [
        ("The throughput of v0.3.1 is only 80% of v0.3.0.", "0.3.0", "0.3.1", 1.25),
        ("Throughput: 0.3.0 = 900 tok/s, 0.3.1 = 600 tok/s.", "0.3.0", "0.3.1", 1.5),
        ("I get 600 TFLOPS with triton==3.0.0 but only 400 with triton==3.1.0.", "3.0.0", "3.1.0", 1.5),
        ("1.10 is x4 slower than 1.9", "1.9", "1.10", 4),
        ("2.7 needs 5x the time compared to torch 2.6.", "2.6", "2.7", 5),
        ("It was quick until I installed 2.5.0. Going back to 2.4.1 helps.", "2.4.1", "2.5.0", None),
    ],
)
def test_sides_and_sizes_in_plain_words(body, good, bad, slowdown):
    record = read(body, "Decoding is slow")
    assert (record.kind, sides(record), record.facts.slowdown) == ("regression", (good, bad), slowdown)


def test_a_range_of_percentages_is_no_card():
    assert read("It uses 40-50% more time on a V100.").facts.devices == ["V100"]


def test_a_version_that_a_product_never_had_is_not_its_own():
    assert read("On ROCm v0.8.0 was fine and v0.9.0 is slow.").change.subject is None


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Slower after pruning", "Before pruning: 20 ms\nAfter pruning: 35 ms"),
        ("Slower after upgrading from a V100 to an A100", "An epoch is longer."),
        ("The solver is slow", "I updated to torch 2.4.0 but it is still slow, like on 2.3.1."),
    ],
)
def test_a_change_of_something_other_than_a_version_is_no_regression(title, body):
    record = read(body, title)
    assert (record.kind, sides(record)) == ("gap", (None, None))


@pytest.mark.parametrize(
    "aside", ["As a workaround I turn off the cache, which is 10x slower.", "The tutorial says it is 10x faster."]
)
def test_sizes_of_something_else(aside):
    assert read(aside, "Sorting is 3x slower than in NumPy").slowdown == 3


def test_ticks_and_crosses_judge_versions():
    assert sides(read("✅ torch 2.1.2\n❌ torch 2.2.0\n❌ torch 2.3.0", "Slow training")) == ("2.1.2", "2.2.0")


def test_tables_of_builds_that_the_title_calls_by_number():
    runs = ((400, "1a2b3c4d (3000)"), (200, "5e6f7a8b (3100)"))
    body = "\n".join(f"| test | t/s |\n|-|-|\n| pp512 | {rate} |\n\nbuild: {build}\n" for rate, build in runs)
    record = read(body, "Regression between b3000 and b3100")
    assert (record.kind, sides(record), record.slowdown) == ("regression", ("b3000", "b3100"), 2)


def test_the_only_two_timings_under_a_title_that_compares():
    body = "```\n%timeit np.sort(x)\n# 20 ms per loop\n%timeit jnp.sort(x)\n# 100 ms per loop\n```"
    assert read(body, "JAX is slower than NumPy").facts.slowdown == 5
