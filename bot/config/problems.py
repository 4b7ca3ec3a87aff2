"""What can be wrong with a config, and how it is said."""

from collections.abc import Iterable, Sequence

from bot.errors import InputError

KeyPath = tuple[str | int, ...]


class ConfigError(InputError):
    """A config that cannot be used. The message is the first of `problems`, each of which is one line."""

    def __init__(self, problems: Sequence[str]) -> None:
        self.problems = tuple(problems)
        super().__init__(problems[0] + (f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""))


class SettingError(InputError):
    """A fault in the setting at `path`, whose line only the loader knows."""

    def __init__(self, path: KeyPath, complaint: str) -> None:
        self.path = path
        super().__init__(f"`{dotted(path)}` {complaint}" if path else f"the config {complaint}")


def dotted(path: KeyPath) -> str:
    """A path as people write it: `rules[0].when`."""
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key[:60]}" for key in path).removeprefix(".")


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is likely a slip for."""
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word[:100].lower(), by_lower, n=1, cutoff=0.7)
    return by_lower[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """The end of a message about a name that is not among `choices`."""
    names = list(dict.fromkeys(choices))
    if match := closest(word, names):
        return f"did you mean `{match}`?"
    if not names:
        return "there are none to choose from"
    return "choose from " + ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
