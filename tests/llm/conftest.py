import pytest

from tests.support.fake_model import FakeModel


@pytest.fixture
def model(monkeypatch):
    with FakeModel() as fake:
        for name, value in fake.environment.items():
            monkeypatch.setenv(name, value)
        yield fake
