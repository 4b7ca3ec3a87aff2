"""Tells a comment's own words from the earlier comments that it repeats."""

import re

# GitHub stars out the addresses in a reply by mail. Some mail programs append the original with no quotation marks.
_MAIL_HEADER = re.compile(r"\*\*\*@\*\*\*|notifications@github\.com|^From: .*\n(?:Sent|Date): ", re.MULTILINE)
_QUOTED = re.compile(r" {0,3}>(?!>> )")
_FENCE = re.compile(r" {0,3}(```|~~~)")


def without_mail(body: str) -> str:
    """The comment up to the notification that a reply by mail carries along."""
    header = _MAIL_HEADER.search(body)
    return body[: body.rfind("\n", 0, header.start()) + 1] if header else body


def own_words(body: str) -> str:
    """A reply that opens with a quote is answering someone. In any other, a quote is likelier to be pasted output."""
    body = without_mail(body)
    if not _QUOTED.match(body.lstrip("\r\n")):
        return body
    kept, in_code = [], False
    for line in body.splitlines(keepends=True):
        in_code ^= bool(_FENCE.match(line))
        if in_code or not _QUOTED.match(line):
            kept.append(line)
    return "".join(kept)
