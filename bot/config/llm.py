"""Settings for the model. Its address and credentials come from the environment, never from a repository."""

from typing import Literal

from pydantic import Field

from bot.config.section import Section


class LlmConfig(Section):
    enabled: bool = True
    """Ask the model about what the rules leave open."""
    provider: Literal["anthropic", "bedrock", "vertex"] = "anthropic"
    """Where the model runs."""
    model: str = Field(default="claude-haiku-5-5", pattern=r"^\w[\w.:@-]*(/\w[\w.:@-]*)*$", max_length=256)
    """The model's id, as the provider spells it."""
    region: str | None = Field(default=None, pattern=r"^[a-z0-9-]+$", max_length=40)
    """The Bedrock or Vertex region. Without it, the provider's own environment variable applies."""
    timeout_seconds: float = Field(default=30, gt=0, le=300)
    """How long to wait for one answer."""
    max_calls: int = Field(default=100, ge=0)
    """The most calls that one command or one event may make. Cached answers are free."""
