"""What the manual shows is a promise: names, the notation and ids. `promised.txt` only grows."""

import re
from pathlib import Path

import pytest

from tests.promises.surface import PROMISED, lines


@pytest.fixture(scope="module")
def offered():
    return set(lines())


@pytest.fixture(scope="module")
def promised():
    return set(PROMISED.read_text("utf-8").splitlines())


def test_nothing_that_was_promised_is_gone_or_changed(offered, promised):
    readable = {line.removesuffix(" ✎") for line in offered}  # a field may become settable
    assert sorted(promised - offered - readable) == []


def test_nothing_is_public_by_accident(offered, promised):
    assert sorted(offered - promised) == [], "If meant: python -m tests.promises.surface"


def test_only_names_that_the_manual_shows_are_promised(promised):
    pages = Path(__file__).parents[2].glob("docs/*.md")
    manual = set(re.findall(r"\w+", " ".join(page.read_text("utf-8") for page in pages)))
    members = (re.fullmatch(r"[a-z ]+\.(\w+)( ✎)?", line) for line in promised)
    named = {found[0] for found in members if found and found[1] not in manual}
    # An environment is PettingZoo's or Gymnasium's, which document their own names.
    assert sorted(line for line in named if " rule " not in line and "env." not in line) == []
