"""Making lessons with no code: the form beside a map, and the set that it fills."""
