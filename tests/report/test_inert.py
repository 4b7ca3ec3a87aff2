import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.report import inert
from bot.report.figures import quantity, times
from bot.report.templating import environment
from tests.support.rendering import HOSTILE, live_parts, rendered

PIECES = [*"\\`*_[]()<>&|~#!@$:-+=.1a \n", "<!--", "GH-1", "www.", "://", "abcdef1", "&lt;", "``", "\u202e"]
tricky = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


def as_read(value):
    return inert.terminal(" ".join(value.split()))


def check_inline(function, value):
    markdown = function(value)
    assert live_parts(markdown, {"p", "code"}) == []
    assert "<!--" not in markdown
    assert rendered(markdown).text().strip() == as_read(value)
    cells = rendered(f"| a | b |\n|---|---|\n| {markdown} | end |").css("td")
    assert [cell.text() for cell in cells] == [as_read(value), "end"]


@pytest.mark.parametrize("value", HOSTILE)
def test_the_check_sees_hostile_text_that_is_not_made_inert(value):
    assert live_parts(value, {"p", "code"}) or rendered(value).text().strip() != value


@pytest.mark.parametrize("function", [inert.text, inert.code])
@pytest.mark.parametrize("value", HOSTILE)
def test_hostile_text_reads_the_same_and_does_nothing(function, value):
    check_inline(function, value)


@given(tricky)
def test_any_mix_of_markup_reads_the_same_and_does_nothing(value):
    check_inline(inert.text, value)
    check_inline(inert.code, value)


@given(st.one_of(tricky, st.sampled_from(HOSTILE)))
def test_a_fence_cannot_be_closed_from_inside(value):
    body = rendered(f"{inert.fence(value, 'python')}\n\nafter")
    assert [node.tag for node in body.iter()] == ["pre", "p"]
    assert body.css_first("pre").text().rstrip("\n") == inert.terminal(value).rstrip("\n")


@pytest.mark.parametrize("language", ["mermaid", "math", "suggestion", "python\n@octocat"])
def test_a_fence_takes_no_language_that_github_acts_on(language):
    assert inert.fence("x", language) == "```text\nx\n```"


def test_ordinary_words_stay_as_they_are():
    words = "hf_T5_base (amp_fp16), 1.40x slower: 0.61912345 → 2.9.1+rocm6.4, -3%"
    assert inert.text(words) == words


def test_a_limit_cuts_before_escaping():
    assert inert.text("@octocat " * 9, 12) == "`@octocat` `@o…`"


def test_the_terminal_gets_hidden_characters_spelled_out():
    assert inert.terminal("a\x1b[2J\u202e\ud800\tµ\r\nb\rc") == "a\\x1b[2J\\u202e\\ud800\tµ\nb\nc"


def test_templates_make_values_inert_once_without_being_asked():
    source = (
        "{% macro m(x) %}**{{ x }}**{% endmacro %}{{ m(a) }} {{ [a, a | code] | join('; ') }} {{ c }}{{ b | safe }}"
    )
    assert environment().from_string(source).render(a="a|<b>", b="<br>", c=None) == (
        "**a\\|&lt;b&gt;** a\\|&lt;b&gt;; `a`\\|`<b>` <br>"
    )


def test_figures_are_scaled_for_reading():
    assert [times(1.4), times(21.34), times(1234.5)] == ["1.40x", "21.3x", "1,234x"]
    assert [quantity(0.0125, "s"), quantity(3 * 2**30, "B"), quantity(15234.2, "it/s"), quantity(0, "s")] == [
        "12.5 ms",
        "3 GiB",
        "15,234 it/s",
        "0 s",
    ]
