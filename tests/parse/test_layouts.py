"""Ways of laying results out, and what each must come to."""

import pytest

from tests.support.parsing import read


def fenced(*lines):
    return "\n".join(("```", *lines, "```"))


def under_versions(good, bad):
    return f"torch 2.4:\n{fenced(*good)}\ntorch 2.5:\n{fenced(*bad)}"


def slowdown(body, title="Training is slower in torch 2.5 than in 2.4"):
    return read(body, title).facts.slowdown


@pytest.mark.parametrize(
    "headings", [("on cpu", "on gpu"), ("== FP32 ==", "== AMP =="), ("Timing a ...", "Timing b ...")]
)
def test_one_label_under_several_headings_is_no_series(headings):
    first, second = headings
    good, bad = ([first, "time: 8.0 s", second, f"time: {seconds} s"] for seconds in (1.0, 3.0))
    assert slowdown(under_versions(good, bad)) == 3


def test_batch_sizes_are_no_steps():
    good, bad = ([f"batch 1: {small} ms", "batch 8: 40 ms", "batch 32: 90 ms"] for small in (10, 30))
    assert slowdown(under_versions(good, bad)) == 3


def test_a_run_described_over_several_lines_keeps_each_version():
    body = "\n".join(
        f"torch version: {torch}\nCuda compilation tools, release {cuda}\n{fenced(f'wall time: {seconds} s')}\n"
        for torch, cuda, seconds in (("2.5.0", "12.4", 30), ("2.4.0", "12.1", 20))
    )
    assert slowdown(body) == 1.5


def test_a_build_below_a_table_does_not_hide_the_version_above_it():
    def bench(rate):
        return fenced(
            "| model | test | t/s |", "|---|---|---|", f"| 8B | tg128 | {rate} ± 0.1 |", "", "build: 1a2b3c4d (100)"
        )

    assert slowdown(f"6.3.3:\n{bench(90.0)}\n6.4.1:\n{bench(60.0)}", "Slower with ROCm 6.4.1 than 6.3.3") == 1.5


def test_a_caption_may_give_the_memory():
    body = f"torch 2.4 (peak: 1100MiB)\n{fenced('elapsed 4.0 s')}\ntorch 2.5 (peak: 1500MiB)\n{fenced('elapsed 6.0 s')}"
    assert slowdown(body) == 1.5


def test_output_without_a_caption_is_of_the_other_side():
    body = f"{fenced('fwd: 20 ms', 'bwd: 90 ms')}\nSame box with 2.4:\n{fenced('fwd: 10 ms', 'bwd: 30 ms')}"
    assert slowdown(body, "RNNs regressed relative to torch 2.4") == 3


def test_the_same_output_twice_under_a_title_that_compares():
    runs = (
        f"**{name}**\n{fenced(f'Duration (s): {total}', f'Mean TPOT (ms): {tpot}')}"
        for name, total, tpot in (("A", 100, 10), ("B", 110, 12))
    )
    assert slowdown("\n".join(runs), "The quantized checkpoint is slower than the plain one") == 1.2


def test_a_table_with_a_blank_corner_and_no_frame():
    rows = (
        "      | small    | large",
        "-------------------------",
        "b4363 | 30.0 t/s | 20.0 t/s",
        "b4365 | 25.0 t/s | 10.0 t/s",
    )
    assert slowdown(fenced(*rows), "Generation is slower in b4365 than in b4363") == 2


def test_whole_numbers_that_keep_coming_back_are_a_setting():
    rows = "\n".join(
        f"| {version} | {load} | {ms} |"
        for version, load, ms in (("v2.4.0", 1, 8.1), ("v2.4.0", 10, 10.1), ("v2.5.0", 1, 8.2), ("v2.5.0", 10, 20.2))
    )
    assert slowdown(f"| version | sessions | TPOT (ms) |\n|---|---|---|\n{rows}") == 2


def test_a_commit_that_starts_with_a_digit_labels_its_rows_like_any_other():
    rows = (
        "| 10K | db2eb475 | 1.0 s |\n| 10K | 95f5ecd3 | 1.2 s |\n| 60K | db2eb475 | 9.0 s |\n| 60K | 95f5ecd3 | 9.9 s |"
    )
    assert slowdown(f"| Input | Commit | TTFT |\n|---|---|---|\n{rows}", "TTFT rose from db2eb475 to 95f5ecd3") == 1.2


def test_columns_named_for_modes_hold_ratios_where_the_reporter_says_so():
    table = "| Model | Inductor | Eager |\n|---|---|---|\n| alpha | 0.80 | 1.00 |\n| beta | 0.90 | 0.99 |"
    assert slowdown(f"Ratio = old latency / new latency.\n\n{table}") == 1.25


def test_aligned_log_lines_are_no_table_of_versions():
    lines = ("prompt eval time =  900.00 ms /  90 tokens (  10.00 ms per token,  100.50 tokens per second)",) * 2
    facts = read(fenced(*lines), "Generation is slow").facts
    assert (facts.kind, facts.good, facts.rows) == ("gap", None, 0)


def test_a_benchmark_compare_table_is_no_script():
    table = fenced(
        "[------ sort ------]",
        "         |  time",
        "1 threads: ---------",
        "  rows=1 |  1.5",
        "  rows=2 |  1.6",
        "Times are in milliseconds (ms).",
    )
    facts = read(table, "sort is slow").facts
    assert (facts.rows, facts.reproducer) == (2, None)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("With 2.4 it is done after 20 sec whereas 2.5 takes 50 sec.", 2.5),
        ("It used to get 8 warps, 1.0ms, and with that pr it gets 1 warp, 4.0ms", 4),
        ("2.4 prints\n`('time: ', 2.0)`\nand 2.5 prints\n`('time: ', 6.0)`", 3),
        ("Input throughput fell by 10% and output throughput fell by 20%.", 1.25),
        (under_versions(["Wall time: 10 s"], ["%%time gives CPU times: user 90 s, total: 99 s Wall time: 30 s"]), 3),
    ],
)
def test_wordings_of_a_loss(body, expected):
    assert slowdown(body) == expected


def test_a_loss_of_three_percent_is_not_what_much_slower_means():
    assert slowdown(under_versions(["time: 10.0 s"], ["time: 10.3 s"]), "Much slower in torch 2.5 than in 2.4") is None


def test_the_best_and_the_worst_of_many_figures_are_no_pair():
    body = "torch conv: 1.0 ms\nother conv: 4.0 ms\ntorch deconv: 3.0 ms\nother deconv: 6.0 ms"
    assert slowdown(body, "torch beats the other conv and deconv by far, ours is slow") is None


def test_residuals_are_no_timings():
    body = fenced("torch residual: 0.00002801", "cupy residual: 0.00001770")
    assert slowdown(body, "torch eigh is slow") is None


def test_a_rate_of_zero_does_not_join_the_next_label():
    def log(first, steady):
        rates = (("12.4", first), ("0.0", steady), ("0.0", steady))
        return [f"Avg prompt throughput: {a} tokens/s, Avg generation throughput: {b} tokens/s" for a, b in rates]

    assert slowdown(under_versions(log(18.0, 40.0), log(2.0, 10.0))) == 4


def test_a_request_rate_in_the_first_column_is_a_setting():
    rows = "| 1 | 2.4.0 | 40.0 |\n| 1 | 2.5.0 | 60.0 |\n| 8 | 2.4.0 | 60.5 |\n| 8 | 2.5.0 | 80.0 |"
    assert slowdown(f"| QPS | version | TTFT (ms) |\n|---|---|---|\n{rows}") == 1.5


def test_a_cell_with_a_reading_for_each_step():
    row = "| time (ms) | 9.0<br/>2.0<br/>2.0 | 9.0<br/>4.0<br/>4.0 |"
    assert slowdown(f"| | v2.4.0 | v2.5.0 |\n|---|---|---|\n{row}") == 2


def test_over_ten_percent_does_not_favour_figures_that_differ_by_ten_percent():
    header = (
        "| week 2 inductor | week 2 eager | week 1 inductor | week 1 eager | inductor ratio |\n|---|---|---|---|---|"
    )
    assert slowdown(f"{header}\n| 1.5 | 1.08 | 0.99 | 1.06 | 0.66 |", "Inductor performance regressed > 10%") == 1.515
