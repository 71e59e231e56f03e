"""The games that the harness plays."""

from tests.harness.classic import CLASSIC
from tests.harness.classic_expansions import EXPANSIONS
from tests.harness.dawn import DAWN

ENTRIES = {entry.word: entry for entry in (DAWN, CLASSIC, EXPANSIONS)}
