"""Games with random packs. `python -m tests.harness --packs classic expansions` plays more."""

import pytest

from tests.harness import soak
from tests.harness.plans import plan


@pytest.mark.parametrize(("seed", "entry"), [(1, "classic"), (2, "expansions")])
def test_a_game_with_a_random_pack_passes_every_check(monkeypatch, seed, entry):
    monkeypatch.setattr(soak, "MOST_WITH_A_PACK", 80)
    report = soak.soak(seed, with_pack=True)
    assert (plan(seed).entry.word, report.get("error")) == (entry, None)
    assert report["checks"]["game saved"] == 1
