"""The shelf of games in the user's data folder."""
