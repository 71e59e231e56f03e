"""The focus row, and what each type of card does."""
