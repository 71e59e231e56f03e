"""House rules: the packs that users write, as data with no code."""
