"""Reads the replays of other programs, and writes EVF. `reading.read_replay` is the way in."""
