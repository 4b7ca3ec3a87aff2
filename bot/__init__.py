"""Reads, labels and measures performance reports."""

__version__ = "0.1.0"
