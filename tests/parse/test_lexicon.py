import re
from pathlib import Path

import pytest

import bot.parse
from bot.catalogue import rules
from bot.config import ConfigError, parse_config
from bot.issue import Issue
from bot.llm import assess
from bot.parse.lexicon import any_word, as_regex
from bot.resources import resource
from tests.support.parsing import read


@pytest.mark.parametrize(
    ("phrases", "matching", "others"),
    [
        ("slow(|er), roll* back", ["slower", "rolled-back"], ["slowest"]),
        ("got ... worse", ["got worse", "got very much worse"], ["got a b c d worse"]),
        ("since #", ["since 2.4"], ["since then"]),
        ("fine, -fine tun*", ["fine"], ["fine-tuning"]),
        ("good, -for good", ["is good"], ["for good"]),
        ("very @slow", ["very sluggish"], ["very fast"]),
        ("a.b+", ["a.b+ "], ["axbb"]),
    ],
)
def test_the_syntax_of_a_list(phrases, matching, others):
    found = [text for text in matching + others if re.search(rf"\b{as_regex(phrases)}(?!\w)", text)]
    assert found == matching


def test_every_meaning_compiles_and_is_used():
    source = "".join(path.read_text() for path in Path(bot.parse.__file__).parent.rglob("*.py"))
    source += "".join(resource(f"rules/{name}.yml").read_text() for name in ("topic", "reasons"))
    source += " ".join(re.findall(r"@\w+", str(rules("words"))))
    used = set(re.findall(r"\w+", source))
    assert [meaning for meaning in rules("words")["words"] if any_word(meaning).match("") or meaning not in used] == []


def test_a_repository_adds_words_for_every_part_of_the_parser():
    config = parse_config("words: {slow: [langsamer], works: [in Ordnung], good_label: [vorher], bad_label: [nachher]}")
    issue = Issue("torch 2.6 ist 3x langsamer", "torch 2.5 ist in Ordnung")
    assert assess(issue, parse_config("")).record.kind == "other"
    facts = assess(issue, config).record.facts
    assert (facts.kind, facts.good, facts.bad, facts.slowdown) == ("regression", "2.5", "2.6", 3)
    table = Issue("Langsamer", "|op|vorher (ms)|nachher (ms)|\n|-|-|-|\n|add|2|8|")
    assert assess(table, config).record.slowdown == 4


def test_a_repositorys_words_are_no_patterns():
    config = parse_config("words: {slow: ['(a+)+$']}")
    assert [assess(Issue(title), config).record.kind for title in ("aaa", "it is (a+)+$")] == ["other", "gap"]


def test_an_unknown_meaning_is_refused_with_the_nearest_one():
    with pytest.raises(ConfigError, match=r"line 2: `words.slwo` is not a meaning.*slow"):
        parse_config("words:\n  slwo: [träge]")


@pytest.mark.parametrize(
    ("title", "body", "wanted"),
    [
        (
            "[Performance]: 升级到0.8.0后推理变慢",
            "在两张A100上，吞吐量从120 tokens/s下降到80 tokens/s。0.7.3没有问题。",
            {"kind": "regression", "good": "0.7.3", "bad": "0.8.0", "slowdown": 1.5, "devices": ["A100"]},
        ),
        ("fp8比fp16慢了2倍", "", {"kind": "gap", "slowdown": 2, "dtypes": ["float8"]}),
        ("vllm 0.6.0 相比 0.5.4 性能下降30%", "", {"kind": "regression", "good": "0.5.4", "slowdown": 1.429}),
        ("多卡启动时卡住", "日志停在初始化。", {"kind": "hang"}),
        ("顯存佔用過高，推理速度很慢", "", {"kind": "gap"}),
        ("安装失败", "编译时报错。", {"kind": "other"}),
        ("量化后精度下降", "准确率从80降到60。", {"kind": "other"}),
    ],
)
def test_chinese(title, body, wanted):
    assert read(body, title).facts.model_dump(include=set(wanted)) == wanted


def test_full_width_digits_and_letters_read_as_plain_ones():
    facts = read("", "ｔｏｒｃｈ ２.６ is ３ｘ ＳＬＯＷＥＲ than ２.５").facts
    assert (facts.kind, facts.good, facts.bad, facts.slowdown) == ("regression", "2.5", "2.6", 3)


def test_a_list_with_a_foreign_letter_knows_it_as_one():
    assert [bool(any_word("difference").search(header)) for header in ("δ (%)", "αδα")] == [True, False]
