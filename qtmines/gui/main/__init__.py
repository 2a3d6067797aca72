"""The game window and its parts."""
