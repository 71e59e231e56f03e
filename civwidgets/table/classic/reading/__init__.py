"""What is only read: the players, the news, the squares and the pages."""
