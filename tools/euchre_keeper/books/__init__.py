"""The club's books: its games and names, counting each game once, standings and seasons."""
