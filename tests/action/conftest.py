import pytest

from tests.support.fake_github import FakeGitHub


@pytest.fixture
def fake():
    with FakeGitHub() as fake:
        yield fake
