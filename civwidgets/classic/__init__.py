"""The 2010 board game.

`rules/` has a file for each topic of the rulebook, and `model/` says what a position is.
`packs/` has the cards, which are made of the kinds in `content/` and the phrases in `effects/`.
"""
