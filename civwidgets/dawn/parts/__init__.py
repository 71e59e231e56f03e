"""The state as users read and edit it: the position, its players and its spaces."""
