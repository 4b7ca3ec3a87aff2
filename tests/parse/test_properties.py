import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import InputError
from bot.issue import MAX_BYTES, Issue
from bot.parse import parse, read_output
from bot.record import Record
from tests.support.parsing import TITLE, read

LAYOUTS = {
    "pipes": lambda rows: "\n".join("| " + " | ".join(row) + " |" for row in [rows[0], ["---"] * 3, *rows[1:]]),
    "bare pipes": lambda rows: "\n".join(" | ".join(row) for row in [rows[0], ["--"] * 3, *rows[1:]]),
    "tabs": lambda rows: "\n".join("\t".join(row) for row in rows),
    "csv": lambda rows: "```\n" + "\n".join(",".join(row) for row in rows) + "\n```",
    "aligned": lambda rows: "```\n" + "\n".join("".join(cell.rjust(20) for cell in row) for row in rows) + "\n```",
    "html": lambda rows: (
        "<table>" + "".join("<tr>" + "".join(f"<td>{c}</td>" for c in r) + "</tr>" for r in rows) + "</table>"
    ),
}
figures = st.integers(100, 99_999).map(lambda number: number / 100)


@given(
    st.lists(st.tuples(figures, figures), min_size=1, max_size=6),
    st.sampled_from(sorted(LAYOUTS)),
    st.booleans(),
    st.booleans(),
)
def test_a_rendered_table_parses_back(pairs, layout, rate, bad_first):
    metric = "throughput" if rate else "latency"
    rows = [["model", f"old_{metric}", f"new_{metric}"]]
    rows += [[f"net_{at}", str(old), str(new)] for at, (old, new) in enumerate(pairs)]
    if bad_first:
        rows = [[name, new, old] for name, old, new in rows]
    [table] = read(LAYOUTS[layout](rows)).tables
    assert [row.slowdown for row in table.rows] == pytest.approx(
        [old / new if rate else new / old for old, new in pairs]
    )


LINES = [
    "Epoch {0}/9 - loss: 0.{0}5 - time: {1}s",
    "Train: [{0:2}] 0.9442 33.{0}% [{1}s]",
    "step {0} | {1} s | lr 0.001",
    "2025-01-02 03:04:0{0},123 INFO iteration {0} took {1} sec",
]


@given(st.lists(figures, min_size=3, max_size=8), st.sampled_from(LINES))
def test_a_rendered_log_parses_back(values, line):
    [series] = read_output("\n".join(line.format(at, value) for at, value in enumerate(values, 1)))
    assert series.values == pytest.approx(values)
    assert series.steady == pytest.approx(sum(values[1:]) / len(values[1:]))


REPORT_LINES = sorted(
    {
        line
        for path in (Path(__file__).parent / "reports").iterdir()
        for line in path.read_text(encoding="utf-8").split("\n")
    }
)
pieces = st.one_of(st.sampled_from(REPORT_LINES), st.text(max_size=12), st.text("0123456789.,|-x%s \t`", max_size=12))


@settings(max_examples=200)
@given(st.one_of(st.just(TITLE), pieces), st.lists(pieces, max_size=25), st.sampled_from(["\n", " ", "\r"]))
def test_no_text_raises_and_every_record_is_valid_json(title, parts, joint):
    body = joint.join(parts)
    record = parse(Issue(title, body))
    assert Record.model_validate(json.loads(record.model_dump_json())) == record
    assert all(series.steady > 0 for series in read_output(body))


def test_a_report_over_the_limit_is_refused():
    with pytest.raises(InputError, match="1 MB"):
        parse(Issue(TITLE, "é" * (MAX_BYTES // 2)))
