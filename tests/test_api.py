import doctest

import pytest

import bot


def test_every_public_name_resolves():
    assert all(callable(getattr(bot, name)) for name in bot.__all__)


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="nothing"):
        _ = bot.nothing


def test_the_documented_example_runs():
    outcome = doctest.testmod(bot)
    assert (outcome.failed, outcome.attempted) == (0, 4)
