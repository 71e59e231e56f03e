"""The games that the harness plays."""

from tests.harness.classic import CLASSIC
from tests.harness.dawn import DAWN

ENTRIES = {entry.name: entry for entry in (DAWN, CLASSIC)}
