"""Share codes: a position, a game or lessons in one line of text. See `docs/saves.md`."""
