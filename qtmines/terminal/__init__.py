"""Plays the game in a terminal, by typed coordinates."""
