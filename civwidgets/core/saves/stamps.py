"""When a file was changed, by which copies on two servers are merged."""

import os
from pathlib import Path


def stamp_of(path: Path) -> int:
    """When a file was changed, in milliseconds, or 0 if it is not there."""
    try:
        return path.stat().st_mtime_ns // 10**6
    except OSError:
        return 0


def backdate(path: Path, stamp: int) -> None:
    """Give a file the time at which it was first written, on whichever server."""
    os.utime(path, ns=(stamp * 10**6, stamp * 10**6))
