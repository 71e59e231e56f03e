"""Words in and out: names, notation, text maps and the log."""
