"""The 2010 odds, against careful play with hidden hands."""
