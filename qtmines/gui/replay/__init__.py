"""The replay window, with its review of the game."""
