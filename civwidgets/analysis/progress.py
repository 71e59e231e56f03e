"""A progress bar for long work, in a notebook or a terminal."""

from __future__ import annotations

import sys
from typing import Any


def progress_bar(**settings: Any) -> Any:
    """One of tqdm's, which goes away when the work is done."""
    from tqdm.auto import tqdm

    if sys.platform == "emscripten":  # JupyterLite has no thread for it, and tqdm would warn
        tqdm.monitor_interval = 0
    return tqdm(leave=False, **settings)
