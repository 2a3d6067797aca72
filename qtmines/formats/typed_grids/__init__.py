"""Reads a position that someone typed or pasted. `reader.read_typed_grid` is the way in."""
