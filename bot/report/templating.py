"""The Jinja environment of every comment. Whatever a template prints is made inert unless it is marked as ours."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from bot.report import figures, inert

COMMENT_LIMIT = 65_536
"""The longest comment that GitHub takes, in characters."""


def render_template(name: str, /, **values: object) -> str:
    """The Markdown of `templates/NAME`."""
    return environment().get_template(name).render(values).strip() + "\n"


@cache
def environment() -> Environment:
    """Autoescaping is on so that macros return `Markup`, which is how `_text` knows finished Markdown."""
    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(
        text=_text,
        code=lambda value, limit=None: Markup(inert.code(str(value), limit)),
        fence=lambda value, language="text": Markup(inert.fence(str(value), language)),
        join=_join,
        times=figures.times,
        quantity=figures.quantity,
    )
    return jinja


def _text(value: object, limit: int | None = None) -> Markup:
    if isinstance(value, Markup):
        return value
    return Markup("" if value is None else inert.text(str(value), limit))


def _join(values: Iterable[object], separator: str = "") -> Markup:
    """Jinja's own `join` would escape for HTML only. The separator is the template's, so it is trusted."""
    return Markup(separator).join(map(_text, values))
