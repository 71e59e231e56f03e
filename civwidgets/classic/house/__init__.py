"""What a user's packs do to the 2010 game. It is imported only for a game that has one."""
