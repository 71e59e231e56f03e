"""What a click means: a class for each mode, which turns intents into moves."""
