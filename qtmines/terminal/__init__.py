"""The typed-coordinate game."""
