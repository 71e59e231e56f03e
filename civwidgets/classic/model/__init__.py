"""What a position is, how users read and edit it, and how it is stored."""
