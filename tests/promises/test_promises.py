"""The API, the notation and the ids in saves are promises. `promised.txt` only ever grows."""

import pytest

from tests.promises.surface import PROMISED, lines


@pytest.fixture(scope="module")
def offered():
    return set(lines())


@pytest.fixture(scope="module")
def promised():
    return set(PROMISED.read_text("utf-8").splitlines())


def test_nothing_that_was_promised_is_gone_or_changed(offered, promised):
    assert sorted(promised - offered) == []


def test_nothing_is_public_by_accident(offered, promised):
    assert sorted(offered - promised) == [], "If meant: python -m tests.promises.surface"
