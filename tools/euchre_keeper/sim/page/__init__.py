"""The simulator's web page and its server. Neither holds any game logic."""
