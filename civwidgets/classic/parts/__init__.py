"""The state as users read and edit it: the position, its players, squares and battle."""
