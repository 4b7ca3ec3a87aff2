"""Whole reports, written and answered by a model that had not seen the parser.

In `answers.json` a list holds the accepted answers (for `slowdown`, a range), and a missing key is not judged.
"""

import json
import re
from pathlib import Path

import pytest

from tests.support.parsing import read_file

HERE = Path(__file__).parent
ANSWERS = json.loads((HERE / "answers.json").read_text(encoding="utf-8"))


def text_of(name):
    return (HERE / "reports" / f"{name}.md").read_text(encoding="utf-8")


def squeezed(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())


def holds(key, wanted, facts):
    if key in ("device", "not_device"):
        named = any(name in squeezed(device) for name in wanted for device in facts.devices)
        return named == (key == "device")
    if key in ("dtype", "module"):
        found = getattr(facts, f"{key}s")
        return found[0] in wanted if found else not wanted
    found = getattr(facts, key)
    if None in (found, wanted) or key not in ("good", "bad", "slowdown"):
        return found == wanted
    if key == "slowdown":
        low, high = wanted if isinstance(wanted, list) else (wanted, wanted)
        return low * 0.98 <= found <= high * 1.02
    return found.startswith(wanted) if "." in wanted else squeezed(wanted) in squeezed(found)


@pytest.mark.parametrize("name", ANSWERS)
def test_facts(name):
    facts = read_file(text_of(name)).facts
    assert {key: wanted for key, wanted in ANSWERS[name].items() if not holds(key, wanted, facts)} == {}, facts


SAVED_DIFFERENTLY = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "no-break spaces": lambda text: "#" + text[1:].replace(" ", "\xa0"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "upper case": lambda text: text.replace("µ", "u").replace("μ", "u").upper(),
    "lower case": str.lower,
}


@pytest.mark.parametrize("change", SAVED_DIFFERENTLY)
def test_a_differently_saved_report_has_the_same_facts(change):
    changed = SAVED_DIFFERENTLY[change]
    differing = [name for name in ANSWERS if read_file(changed(text_of(name))).facts != read_file(text_of(name)).facts]
    assert differing == []


def evidence_in(value):
    if isinstance(value, dict):
        if value.keys() == {"start", "end", "quote"}:
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from evidence_in(part)


def test_all_evidence_quotes_its_own_lines():
    checked = 0
    for name in ANSWERS:
        lines = text_of(name).split("\n")
        for evidence in evidence_in(read_file(text_of(name)).model_dump()):
            assert 1 <= evidence["start"] <= evidence["end"] <= len(lines), name
            assert evidence["quote"] in lines[evidence["start"] - 1].replace("\xa0", " "), name
            checked += 1
    assert checked > 1000
