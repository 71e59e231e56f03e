"""Seeded random play that checks every decision. A game joins with an `Entry` in `games.py`.

For a longer run: ``python -m tests.harness --games 200``.
"""
