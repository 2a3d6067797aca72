"""The Training window: lessons, puzzles and the daily board."""
