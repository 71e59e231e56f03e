"""Seeded random play that checks every decision. A game joins with an `Entry` in `games.py`.

``python -m tests.harness`` is the soak: thousands of games, with the checks at intervals.
``python -m tests.harness.thorough`` plays a few, with every check at every decision.
"""
