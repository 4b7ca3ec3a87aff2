"""Finds the cache, and `rules/`, `prompts/` and `reproducers/`: inside the wheel, or beside the package."""

import os
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


def resource(name: str) -> Path:
    """The path of a bundled file, such as `rules/devices.yml`."""
    return _ROOT / name


def cache_folder() -> Path:
    """Where this user's caches are kept."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "perf-triage"


def load_yaml(name: str) -> Any:
    """A bundled YAML file, read with the C loader where there is one: it is ten times quicker to start."""
    return yaml.load(resource(name).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
