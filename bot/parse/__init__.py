"""Reports in, records out. Pure."""

from bot.parse.output import read_output
from bot.parse.report import parse, prose_of

__all__ = ["parse", "prose_of", "read_output"]
