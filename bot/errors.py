"""Errors meant for the user. Each message is one line that names the cause and the next step."""


class TriageError(Exception):
    """The work could not be done."""

    exit_status = 1


class InputError(TriageError):
    """Bad usage or bad input."""

    exit_status = 2
