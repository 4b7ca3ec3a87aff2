"""A repository's settings: a preset plus its own changes."""

from bot.config.load import CONFIG_PATH, load_config, parse_config
from bot.config.model import Config
from bot.config.problems import ConfigError
from bot.config.rulebook import PRESETS

__all__ = ["CONFIG_PATH", "PRESETS", "Config", "ConfigError", "load_config", "parse_config"]
