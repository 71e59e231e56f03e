"""The user's data folder, which holds the shelf of games and the progress at lessons."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs


def folder() -> Path:
    """It may not exist yet, or be readable. Ask each time: do not keep the answer."""
    return Path(
        os.environ.get("CIVWIDGETS_HOME") or platformdirs.user_data_dir("civwidgets", False)
    )
