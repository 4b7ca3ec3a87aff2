"""Samples in, verdicts out. Pure."""

from bot.verdict.whole import blank_result, judge, verify

__all__ = ["blank_result", "judge", "verify"]
