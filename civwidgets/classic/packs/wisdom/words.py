"""What the options call this expansion."""

from __future__ import annotations

WISDOM = "wisdom"
