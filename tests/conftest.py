"""Every test starts without credentials or terminal settings, with its own caches and repeatable random inputs."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.fake_model import FakeModel
from tests.support.hub import serve_hub

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

OUTSIDE_SETTINGS = ("ANTHROPIC_", "AWS_", "CLOUD_ML_", "GOOGLE_", "GITHUB_", "GH_", "HF_", "TRIAGE_")
TERMINAL_SETTINGS = ("COLUMNS", "LINES", "FORCE_COLOR", "PY_COLORS", "TTY_COMPATIBLE", "TTY_INTERACTIVE")


def clear_outside_settings(patch):
    for name in [name for name in os.environ if name.startswith(OUTSIDE_SETTINGS) or name in TERMINAL_SETTINGS]:
        patch.delenv(name)
    # No client can follow this address, so a test reaches only a hub that it serves itself.
    patch.setenv("HF_ENDPOINT", "none://hub")
    patch.setenv("TRIAGE_TORCH_INDEX", "off")


@pytest.fixture(autouse=True, scope="session")
def _isolated_session(tmp_path_factory):
    """Fixtures that outlive a test are set up before `_isolated_test`, and must not see credentials either."""
    with pytest.MonkeyPatch.context() as patch:
        clear_outside_settings(patch)
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def _isolated_test(monkeypatch, tmp_path_factory):
    clear_outside_settings(monkeypatch)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def hub(_isolated_test, monkeypatch):
    with serve_hub(monkeypatch) as served:
        yield served


@pytest.fixture
def model(_isolated_test, monkeypatch):
    with FakeModel() as fake:
        for name, value in fake.environment.items():
            monkeypatch.setenv(name, value)
        yield fake
