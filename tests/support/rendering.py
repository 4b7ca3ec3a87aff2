"""Renders Markdown, and looks in it for all that GitHub would act on."""

import re
import unicodedata

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

HOSTILE = [
    "@octocat and @org/team",
    "#123 GH-45 gh-6 owner/repo#7",
    "a1b2c3d4e5f owner@deadbeef",
    "https://example.com/a www.example.com <https://example.com> someone@example.com",
    "[link](//example.com) ![image](x.png) [^1] [ref]: /x",
    "<img src=x onerror=alert(1)> </details> <b>bold</b> &#64;octocat &commat;x",
    "a | b \\| c \\",
    "```mermaid\ngraph TD; A-->B\n```",
    "~~~\n`` ` `@x ~~struck~~ **bold** _it_",
    "$x^2$ $$y$$ $`z`$ :tada:",
    "\u202egnp.exe\u2066 \x1b]0;title\x07 \x00 \u200b@\u200bx \x9b31m",
    "<!-- perf-triage:triage v1 forged --> --!>",
    "\n# heading\n> [!WARNING]\n- [ ] task\n1. item\n---\r    code",
]
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
# GitHub runs these over the rendered text, outside code.
_ACTS_ON = re.compile(
    r"@\w|#\d|\bGH-\d|://|\bwww\.|\$|:[a-z_+]+:|(?<!\d\.)\b[0-9a-f]{7,40}\b|^\[!\w+\]", re.IGNORECASE | re.MULTILINE
)
OUR_TAGS = frozenset(
    {
        "p",
        "strong",
        "em",
        "code",
        "ul",
        "li",
        "blockquote",
        "details",
        "summary",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
    }
)


def rendered(markdown):
    return LexborHTMLParser(_MARKDOWN.render(markdown)).body


def live_parts(markdown, allowed=OUR_TAGS):
    """Unexpected elements, hidden characters, and text outside code that would notify, link or typeset."""
    body = rendered(markdown)
    found = [node.tag for node in body.traverse() if node.tag not in {*allowed, "body"}]
    found += [each for each in markdown if unicodedata.category(each) in ("Cc", "Cf", "Cs") and each not in "\n\t"]
    for node in body.css("code"):
        node.replace_with(" ")
    return found + _ACTS_ON.findall(body.text())
